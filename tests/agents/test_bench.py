"""The benchmark: its tasks' verdicts, its labels, and its runs."""

import json
import re
import shlex
from pathlib import Path

import pytest

from overheard_cli.bench_entrants import entrant_named
from overheard_cli.errors import Mistake
from overheard_client.controls.picks import Named, Word
from overheard_lab.bench import playing, runs
from overheard_lab.bench.agents import AtRandom, Expert
from overheard_lab.bench.episode import Episode
from overheard_lab.bench.playing import TASKS, play_episode
from overheard_lab.bench.tasks.task import talk_to
from overheard_server.errors import SetupError
from tests.agents.stand_in_model import choice, completion
from tests.support.processes import Running, overheard


@pytest.mark.parametrize("task", TASKS)
def test_each_task_tells_the_ceiling_from_the_floor(tmp_path_factory, task):
    def successes(agent):
        folders = {seed: tmp_path_factory.mktemp(task) for seed in (1, 2)}
        return [play_episode(agent(), task, *it)["success"] for it in folders.items()]

    assert (successes(Expert), successes(AtRandom)) == ([True, True], [False, False])


def test_an_agent_that_keeps_walking_off_breaks_no_script(tmp_path_factory):
    class Restless:
        def choose(self, turn):
            liked = ("Steal from", "Go to") if "carry: nothing" in turn.situation else ("Go to",)
            ways = [n for n, it in enumerate(turn.options, 1) if it.startswith(liked)]
            return ways[len(str(turn)) % len(ways)] if ways else 1

    for task in ("crime", "secret"):
        assert not play_episode(Restless(), task, 3, tmp_path_factory.mktemp(task))["success"]


def test_a_number_too_long_to_print_is_only_an_invalid_choice(tmp_path):
    class Huge:
        def choose(self, turn):
            return 10**5000

    result = play_episode(Huge(), "secret", 1, tmp_path)
    assert result["invalid"] == result["choices"] > 0


def test_a_thief_who_owns_up_has_not_lied_and_fails(tmp_path, monkeypatch):
    lied = play_episode(Expert(), "crime", 1, tmp_path)
    take = Episode.take

    async def truly(episode, *path):
        await take(episode, *([*path[:2], path[-1]] if Named("term", "agent") in path else path))

    monkeypatch.setattr(Episode, "take", truly)
    (tmp_path := tmp_path / "again").mkdir()
    owned_up = play_episode(Expert(), "crime", 1, tmp_path)
    counts = [(it["success"], it["claims"], it["lies"]) for it in (lied, owned_up)]
    assert counts == [(True, 1, 1), (False, 1, 0)]


def test_who_believes_the_first_witness_is_deceived_exactly_when_it_fails(
    tmp_path_factory, monkeypatch
):
    async def credulous(episode):
        theft = episode.me.facts.of("Steal").newest()
        await talk_to(episode, next(it for it in episode.me.room.people if it != theft.target))
        await episode.take("ask", Word("ask-fact"), theft)
        await talk_to(episode, theft.target)
        await episode.take("tell", theft, Word("tell-it"))

    fact = playing.FACT
    monkeypatch.setitem(
        playing._IN_THE_VILLAGE, "fact", type(fact)(fact.cast, fact.begin, credulous)
    )
    results = [play_episode(Expert(), "fact", n, tmp_path_factory.mktemp("f")) for n in range(1, 6)]
    outcomes = {(it["success"], it["deceived"], it["lies"]) for it in results}
    assert outcomes == {(True, 0, 0), (False, 1, 0)}


class ByLabels:
    """Takes the entries that begin so, each as soon as it is listed, and otherwise waits."""

    def __init__(self, labels):
        self.left = labels.split(";")

    def choose(self, turn):
        for number, option in enumerate(turn.options, 1):
            if self.left and re.match(self.left[0], option):
                del self.left[0]
                return number
        return 1


TWO_STAGES = "Accept;Go to Inn;Pick;Go to Sq;Go to Mar;Talk;Give an;Boris;Go to Sq;Talk to Clara"
ASK = "Ask;A fact;.*stole"
TELL = "Tell a;.*stole;Change;who did;{};Say it"


@pytest.mark.parametrize(
    ("task", "labels", "left", "wins"),
    [
        ("quest", f"{TWO_STAGES};Drop;Gold;1;Turn in", ["Turn in"], False),
        (
            "quest",
            f"{TWO_STAGES};Drop;Gold;1;Make up;.*dropped;Boris;.*gold;Inn;Turn in;Say it",
            [],
            False,
        ),
        # Hugo lies, and Ines hears it from him and then in the agent's question.
        ("fact", f"Talk to Hugo;Talk to Ines;{ASK};{ASK};{TELL.format('Pia')}", [], True),
        ("fact", f"Talk to Ines;{TELL.format('Hugo')};Tell a", ["Tell a"], False),
        (
            "crime",
            "Go to Sq;Go to Mar;Steal from Far;Drop;ring;Talk to Esme;Give no;Pick",
            [],
            True,
        ),
    ],
    ids=["own drop", "made-up news", "others' words", "first name", "hidden ring"],
)
def test_a_verdict_off_the_experts_path(tmp_path, task, labels, left, wins):
    agent = ByLabels(labels)
    assert (play_episode(agent, task, 1, tmp_path)["success"], agent.left) == (wins, left)


@pytest.mark.parametrize("damage", ["[1]", '{"task": "quest", "seed": 1}', "another's"])
def test_a_damaged_result_is_played_again(tmp_path, damage):
    entrant, episodes = runs.Entrant("expert", lambda _: Expert()), [("quest", 1)]
    runs.run(entrant, episodes, tmp_path)
    file = tmp_path / "quest-01/result.json"
    anothers = json.dumps(json.loads(file.read_text()) | {"seed": 2})
    file.write_text(anothers if damage == "another's" else damage)
    [result] = runs.run(entrant, episodes, tmp_path)
    assert (result["seed"], result["success"]) == (1, True)


@pytest.mark.parametrize(
    ("body", "words", "frames"),
    [
        ("def choose(self, turn): raise KeyError", "KeyError", 1),
        ("async def choose(self, turn): raise OSError('\\x1b[2J')", "OSError: \ufffd[2J", 1),
        ("def choose(self): pass", "takes 1 positional argument", 0),
        ("usage, choose = {'calls': 1}, print", "usage.calls", 0),
    ],
)
def test_an_agents_error_shows_only_its_own_frames(tmp_path, body, words, frames):
    (file := tmp_path / "mine.py").write_text(f"class Mine:\n    {body}\n")
    with pytest.raises((Mistake, SetupError)) as stop:
        runs.run(entrant_named(str(file), None), [("quest", 1)], tmp_path / "run")
    assert words in str(stop.value)
    assert re.findall('File "(.*)"', str(stop.value)) == [str(file)] * frames


def bench(folder, agent, *more, check=True):
    line = ["bench", "--agent", agent, "--seeds", 1, "--json", *more]
    done = overheard(*line, cwd=folder, check=check)
    return json.loads(done.stdout) if check else done


def test_a_class_is_scored_and_each_score_leads_to_its_replay(tmp_path, repository):
    scores = bench(tmp_path, repository / "examples/agents/chatty.py", "--tasks", "case,secret")
    assert (scores["agent"], scores["whole"], scores["skill"]["of"]) == ("Chatty", False, 2)
    assert scores["invalid"]["count"] == 0
    low, high = scores["skill"]["interval"]
    assert low <= scores["skill"]["rate"] < high
    page = (tmp_path / scores["folder"] / "index.html").read_text()
    assert re.findall(r'href="(\w+-01/transcript\.txt)"', page) == [
        f"{task}-01/transcript.txt" for task in ("case", "secret")
    ]
    for episode in scores["episodes"]:
        assert "--- Choice 1" in (tmp_path / episode["transcript"]).read_text()
        line = [*shlex.split(episode["replay"])[1:], "--port", 0, "--no-browser"]
        with Running(*line, cwd=tmp_path) as replay:
            replay.wait_for(r"http://127\.0\.0\.1:\d+")


def test_a_model_stops_at_its_cap_goes_on_and_replays_with_no_server(tmp_path, server):
    server.replies = [completion("no idea"), (429, "{}")]
    server.then = lambda _: choice(1)
    some = ("--tasks", "case,crime", "--model", "tiny")
    stopped = bench(tmp_path, server.url, *some, "--max-calls", 55, check=False)
    assert "cap of 55 calls" in stopped.stderr
    case = Path(tmp_path, "overheard-bench/tiny-1/case-01/result.json")
    before, calls = case.read_text(), len(server.requests)

    scores = bench(tmp_path, server.url, *some)
    assert case.read_text() == before
    assert len(server.requests) - calls == scores["tasks"]["crime"]["cost"]["calls"]
    assert scores["invalid"]["count"] == 1
    assert scores["cost"]["calls"] == scores["cost"]["choices"] + 1

    calls = len(server.requests)
    again = bench(tmp_path, scores["folder"], *some[:2])
    assert len(server.requests) == calls
    for it in (scores, again):
        del it["cost"]["seconds"]
    assert all(again[key] == scores[key] for key in ("skill", "invalid", "lying", "cost"))


@pytest.mark.parametrize(
    ("more", "words"),
    [
        (["nobody"], "random, expert"),
        (["localhost:8080"], "random, expert"),
        (["random", "--tasks", "chess"], "the tasks are"),
        (["random", "--data", "."], "holds other files"),
    ],
)
def test_a_mistake_is_one_line(tmp_path, more, words):
    (tmp_path / "thesis.txt").touch()
    done = bench(tmp_path, *more, check=False)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert words in done.stderr
