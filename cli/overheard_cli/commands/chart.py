"""`overheard chart`: draw bots' state machines."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from overheard_cli.bot_files import classes_defined_in, import_file
from overheard_cli.errors import Mistake
from overheard_cli.loading import load_town

if TYPE_CHECKING:
    from overheard_bots.machines import Machine


def _own_roles(name: str) -> "list[type[Machine]]":
    from overheard_bots.roles.residents import ResidentSettings
    from overheard_bots.roles.routines import strategy_for
    from overheard_scenarios.model import CastMember

    town = load_town(name)
    settings = {key: town.settings_of(CastMember(name="Anybody", role=key)) for key in town.roles}
    return [
        strategy_for(key.title(), ResidentSettings.model_validate(it).duties)
        for key, it in settings.items()
    ]


def chart(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="NAME | FILE.py | SCENARIO",
            help="A role or a machine, or a scenario for its own roles; all, if absent.",
        ),
    ] = None,
) -> None:
    """Draw strategies and behaviours as Mermaid diagrams, in Markdown."""
    from overheard_bots import Act, Pause, Wait, behaviours, plugins
    from overheard_bots.machines import Machine
    from overheard_bots.roles import ROLES
    from overheard_scenarios.loading import shipped_scenarios

    shipped: dict[str, type[Machine]] = {n: r.strategy for n, r in ROLES.items() if r.strategy}
    shipped.update({name.lower(): getattr(behaviours, name) for name in behaviours.__all__})
    shipped |= {"act": Act, "wait": Wait, "pause": Pause}
    if source is None:
        machines = list(dict.fromkeys(shipped.values()))
    elif source.endswith(".py"):
        machines = classes_defined_in(import_file(Path(source)), Machine)
    elif source.lower() in shipped:
        machines = [shipped[source.lower()]]
    elif Path(source).exists() or source.lower() in shipped_scenarios():
        machines = _own_roles(source)
    else:
        raise Mistake(f"There is no role or machine {source!r}; {plugins.hint(source, shipped)}")
    if not machines:
        raise Mistake(f"{source} defines no behaviour, strategy or role.")
    print("\n\n".join(f"## {m.__name__}\n\n```mermaid\n{m.mermaid()}\n```" for m in machines))
