"""docs/server.md's table of limits against the code."""

import re
from pathlib import Path

from overheard_client.protocol import limits
from overheard_scenarios.model import Rules
from overheard_server.gateway import (
    authenticator,
    connection_limits,
    http,
    logins,
    packets,
    sockets,
    tcp,
    wire,
)
from overheard_server.runtime import rate_limits

ROOT = Path(__file__).parents[2]
SHARED = "MESSAGE_BYTES NAME_LENGTH PASSWORD_LENGTH EMBEDDING_DEPTH PAGE_FACTS REMEMBERED_ACTIONS"
RULES = "actions_per_second action_burst joins_per_minute absence_seconds"


def limits_in_code():
    found = {name: [getattr(limits, name)] for name in SHARED.split()}
    found |= {name: [getattr(Rules(), name)] for name in RULES.split()}
    for module in (
        logins,
        connection_limits,
        http,
        authenticator,
        packets,
        sockets,
        tcp,
        rate_limits,
        wire,
    ):
        for name, value in vars(module).items():
            if isinstance(value, rate_limits.Rate):
                found[name] = [value.burst, round(value.per_second * 60)]
            elif isinstance(value, int | float) and name[0].isupper():
                found[name] = [value]
    return found


def test_the_table_has_every_limit_at_its_value():
    section = (ROOT / "docs/server.md").read_text().partition("## Limits")[2].partition("\n## ")[0]
    documented = {
        name: [int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", value)]
        for value, name in re.findall(r"^\|[^|]+\|([^|]+)\|[^|]+\| `(\w+)` \|$", section, re.M)
    }
    assert documented == limits_in_code()
