"""`overheard audit`: check each quest against what its giver knew."""

import json
from dataclasses import asdict

import typer

from overheard_cli import options as opt
from overheard_cli.printing import show
from overheard_cli.stores import store_at


def audit(data: opt.Stored, world: opt.OneWorld = None, as_json: opt.AsJson = False) -> None:
    """Check that every quest was made of what its giver knew."""
    import overheard_lab.audit

    found = overheard_lab.audit.audit(store_at(data), world)
    if as_json:
        print(json.dumps({"ok": found.ok, **asdict(found)}))
    else:
        for failure in found.failures:
            show(f"Quest {failure.quest} ({failure.world}, step {failure.step}): {failure.message}")
        failed = len({(failure.world, failure.quest) for failure in found.failures})
        show(
            f"{found.quests - failed} of {found.quests} quests pass. With a reason: "
            f"{found.with_reason}. With one that the giver only heard of: {found.from_hearsay}."
        )
        if found.stages:
            show(
                f"Stages checked, opened or not: {found.stages}. "
                f"Names that receivers found in them: {found.names_found}."
            )
        if found.from_lies:
            show(f"Resting on a lie, which is no fault: {found.from_lies}.")
        if found.erased:
            show(f"With words that were erased, and so not checked: {found.erased}.")
    if not found.ok:
        raise typer.Exit(1)
