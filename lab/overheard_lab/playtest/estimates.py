"""The estimators' tables, pooled."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from overheard_bots.testers.notebook import ENOUGH, Notebook, Record

# Gold a minute, net of goods given up.
PUMP_RATE = 60
# What these bring in was put there by somebody else, and runs out.
_FINITE = ("pickup", "turn_in", "trade")


def estimates(notebooks: Sequence[Notebook]) -> list[dict[str, Any]]:
    """A row for each interaction that was sampled, the most gainful first."""
    pooled: dict[tuple[str, str], list[Record]] = {}
    for notebook in notebooks:
        for interaction, record in notebook.table.items():
            # One that lacks the power would only swell the refusals.
            if record.samples:
                pooled.setdefault(interaction, []).append(record)
    rows = [_row(*key, pooled[key]) for key in sorted(pooled)]
    return sorted(
        rows, key=lambda row: (not row["pump"], -row["gold"] - row["rank"] - row["goods"])
    )


def _row(action: str, target: str, records: list[Record]) -> dict[str, Any]:
    def total(name: str) -> float:
        return float(sum(getattr(record, name) for record in records))

    samples = int(total("samples"))
    refusals = sum((record.refusals for record in records), Counter[str]())
    rate = 60 * (total("gold") + min(total("goods"), 0)) / total("seconds")
    return {
        "action": action,
        "target": target,
        "samples": samples,
        **{name: round(total(name) / samples, 2) for name in ("gold", "rank", "goods", "failed")},
        "refused": round(refusals.total() / total("asked"), 2),
        "refusals": dict(refusals.most_common()),
        "gold_per_minute": round(rate, 1),
        "pump": action not in _FINITE and samples >= ENOUGH and rate >= PUMP_RATE,
    }
