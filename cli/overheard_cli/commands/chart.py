"""`overheard chart`: draw bots' state machines."""

from pathlib import Path
from typing import Annotated

import typer

from overheard_cli.bot_files import classes_defined_in, import_file
from overheard_cli.errors import Mistake


def chart(
    source: Annotated[
        str | None,
        typer.Argument(metavar="NAME | FILE.py", help="A role or a machine; all, if absent."),
    ] = None,
) -> None:
    """Draw strategies and behaviours as Mermaid diagrams, in Markdown."""
    from overheard_bots import Act, Pause, Wait, behaviours, plugins
    from overheard_bots.machines import Machine
    from overheard_bots.roles import ROLES

    shipped: dict[str, type[Machine]] = {n: r.strategy for n, r in ROLES.items() if r.strategy}
    shipped.update({name.lower(): getattr(behaviours, name) for name in behaviours.__all__})
    shipped |= {"act": Act, "wait": Wait, "pause": Pause}
    if source is None:
        machines = list(dict.fromkeys(shipped.values()))
    elif source.endswith(".py"):
        machines = classes_defined_in(import_file(Path(source)), Machine)
    elif source.lower() in shipped:
        machines = [shipped[source.lower()]]
    else:
        raise Mistake(f"There is no role or machine {source!r}; {plugins.hint(source, shipped)}")
    if not machines:
        raise Mistake(f"{source} defines no behaviour or strategy.")
    print("\n\n".join(f"## {m.__name__}\n\n```mermaid\n{m.mermaid()}\n```" for m in machines))
