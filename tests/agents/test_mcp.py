"""`overheard mcp`, through the SDK's own client, in a live town."""

import asyncio
import re
import subprocess
import sys

import pytest
from mcp import Client, StdioServerParameters

from overheard_client import connect
from tests.support.processes import overheard, serve
from tests.support.towns import CROSSROADS


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mcp")
    (folder / "town.toml").write_text(CROSSROADS.replace("[rules]", "[rules]\nlies = true"))
    with serve(folder / "data", folder / "town.toml") as server:
        yield server.url


async def test_a_client_looks_waits_talks_and_recalls(url):
    line = ["-m", "overheard_cli", "mcp", "--url", url, "--name", "Mia", "--faction", "guard"]
    program = StdioServerParameters(
        command=sys.executable, args=line, env={"OVERHEARD_PASSWORD": "secret"}
    )
    async with Client(program) as mcp, connect(url) as client:

        async def call(tool, **arguments):
            result = await mcp.call_tool(tool, arguments)
            return f"{'Error: ' * result.is_error}{result.content[0].text}"

        async def act(label, **more):
            number = re.search(rf"^(\d+)\. {label}", await call("options"), re.M)[1]
            return await call("act", number=int(number), **more)

        tools = {tool.name for tool in (await mcp.list_tools()).tools}
        assert tools == {"look", "options", "act", "recall", "wait"}
        assert "You are in the Watch House." in await call("look")
        assert len(await call("look", budget=100)) <= 100

        bob = await client.join("Bob", "secret", faction="guard")
        await bob.converse(bob.room.people[-1])
        async with asyncio.timeout(30):
            while "Bob wants to talk" not in await call("wait"):
                pass
        assert "You are talking to Bob." in await act("Talk to Bob")
        heard = []
        bob.on("speech", lambda it: heard.append(it.text))
        await act("Say")
        await act("Your own words", text="¿Qué tal?")
        assert await bob.until(lambda: heard == ["¿Qué tal?"], 10)
        assert "Bob talked with Mia" in await call("recall", words="TALKED bob")
        assert (await call("act", number=999)).startswith("Error: ")


def test_the_guides_example(url, repository):
    line = [sys.executable, repository / "examples/agents/mcp_client.py", url]
    done = subprocess.run(line, capture_output=True, text=True, timeout=100)
    assert "Done: Go to Square" in done.stdout, done.stderr


async def test_a_missing_or_wrong_password_is_one_line_off_standard_output(url, monkeypatch):
    async with connect(url) as client:
        await client.join("Cy", "secret", faction="guard")
    for password, words in (("", "OVERHEARD_PASSWORD"), ("wrong", "password")):
        monkeypatch.setenv("OVERHEARD_PASSWORD", password)
        done = overheard("mcp", "--url", url, "--name", "Cy")
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
        assert words in done.stderr
