"""Minigames through the Python client and a real socket, and what is kept of them."""

import json
import re
import shutil
import subprocess
import sys

from overheard_bots.minigame_moves import can_play
from overheard_client import connect
from overheard_lab.export import export
from overheard_minigames import from_state, registry
from overheard_scenarios import parse_scenario, stations
from overheard_server.history.replay import replays
from overheard_server.world.views import parts
from tests.server.harness import PASSWORD, TOWN, serving, spare_port
from tests.server.make_stored_world import STATIONS

SCENARIO = TOWN.read_text() + STATIONS.replace("par =", 'name = "easy"\npar =')


async def test_the_manuals_player_is_watched_paid_and_exported(tmp_path, repository):
    scope = {}
    manual = (repository / "docs/reference/stations.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], scope)
    async with (
        serving(tmp_path / "data", parse_scenario(SCENARIO, "town")) as server,
        connect(server.url) as client,
    ):
        ada, bob = [await client.join(name, PASSWORD) for name in ("Ada", "Bob")]
        watched = []
        bob.on("match", lambda match: watched.append(match.status))
        assert ada.room.stations[0].levels == {"easy": 4}
        assert (await scope["pack_crates"](ada))["gold"] == 4
        assert (watched, ada.match, ada.gold) == (["playing", "over"], None, 104)
        assert str(bob.facts.of("Played").newest()) == (
            "Ada excelled at crate packing (easy) in the Square, scoring 100, or 100% of par."
        )
    export(tmp_path / "data", tmp_path / "out")
    [row] = map(json.loads, (tmp_path / "out/plays.jsonl").read_text().splitlines())
    game = from_state(row["start"])
    game.step(*row["moves"])
    assert (row["name"], row["score"], game.score) == ("Ada", 100, 100)


async def test_a_restart_calls_a_race_off_and_returns_the_stakes(tmp_path, quiet):
    scenario, port = parse_scenario(SCENARIO, "town"), spare_port()
    first = serving(tmp_path, scenario, port=port)
    async with connect((await first.__aenter__()).url) as client:
        ada, bob = [await client.join(name, PASSWORD) for name in ("Ada", "Bob")]
        match = await ada.play("pears")
        await bob.play("pears")
        await ada.make_move("DOWN")
        assert (ada.gold, match.turn) == (97, bob)
        await first.__aexit__(None, None, None)
        async with serving(tmp_path, scenario, port=port):
            assert await ada.until(lambda: match.over and ada.gold == 100, 60)
            assert await bob.until(lambda: bob.gold == 100, 60)
            assert not ada.facts.of("Played")


def test_the_server_never_loads_a_compiler():
    script = (
        "import sys, overheard_server.gateway.startup as o, overheard_scenarios as s;"
        "from overheard_scenarios.stations import levels;"
        "games = [p.start() for x in s.load_scenario('bentham').stations.values()"
        " for l in levels(x) for p in l.puzzles];"
        "[(setattr(g, 'may_wait', False), g.step(g.legal_moves()[0]), g.state()) for g in games];"
        "sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


async def test_a_third_partys_game_is_a_station_too(tmp_path, repository, monkeypatch):
    folder = repository / "examples/minigames"
    puzzle = tmp_path / "coins.toml"
    puzzle.write_text((folder / "coins.toml").read_text() + "par = 100\n")
    shutil.copy(folder / "coins.py", tmp_path / "coins.py")
    station = '[stations.coins]\nname = "coin taking"\nroom = "square"\ngame = "coins:Coins"\n'
    text = f'{TOWN.read_text()}{station}puzzles = ["coins.toml"]'
    async with (
        serving(tmp_path / "data", parse_scenario(text, str(tmp_path / "town.toml"))) as server,
        connect(server.url) as client,
    ):
        ada = await client.join("Ada", PASSWORD)
        match = await ada.play("coins")
        assert match.legal == ["left", "right"]
        while not match.over:
            await ada.make_move("left")
        assert (match.results[0]["score"], ada.gold) == (147, 104)
        assert can_play(ada.room.stations[0].game) and not can_play("json:JSONDecoder")

    # A researcher who is handed the data alone can still look at every moment of it.
    monkeypatch.setitem(sys.modules, "coins", None)
    monkeypatch.delitem(registry._known, "coins")
    stations._levels.cache_clear()
    with replays(tmp_path / "data") as worlds:
        replay = next(worlds)
        views = [
            parts.room(replay.world, replay.world.agents[ada.id])
            for _ in replay
            if replay.world.matches
        ]
    assert views[0]["matches"][0]["state"]["game"] == "coins"
    assert views[0]["stations"][0]["levels"] == [{"name": "a row of coins", "wage": 4}]
