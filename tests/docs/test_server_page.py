"""The server's table of limits matches the code."""

import re

from socketio import packet

from overheard_client.protocol import limits
from overheard_scenarios.model import Rules
from overheard_server.gateway import (
    authenticator,
    client_socket,
    connection_limits,
    framing,
    http,
    listener,
    logins,
    rate_limits,
    socketio_server,
)
from tests.docs.pages import ROOT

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
        framing,
        client_socket,
        listener,
        rate_limits,
        socketio_server,
    ):
        for name, value in vars(module).items():
            if isinstance(value, rate_limits.Rate):
                found[name] = [value.burst, round(value.per_second * 60)]
            elif isinstance(value, int | float) and name[0].isupper() and name not in vars(packet):
                found[name] = [value]
    return found


def test_the_table_has_every_limit_at_its_value():
    page = (ROOT / "docs/reference/server.md").read_text("utf-8")
    section = page.partition("## Limits")[2].partition("\n## ")[0]
    documented = {
        name: [int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", value)]
        for value, name in re.findall(r"^\|[^|]+\|([^|]+)\|[^|]+\| `(\w+)` \|$", section, re.M)
    }
    assert documented == limits_in_code()


def test_the_service_runs_the_command_that_the_guide_begins_with():
    guide = (ROOT / "docs/guides/host-a-server.md").read_text("utf-8")
    [command] = re.findall(r"(?m)^ExecStart=\S+/(overheard .*)$", guide)
    assert f"```sh\n{command}\n" in guide
