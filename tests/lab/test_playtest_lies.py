"""`overheard playtest --lies`: each measure moves with the fault that is planted for it."""

import json

import pytest
from typer.testing import CliRunner

from overheard_cli.errors import Mistake
from overheard_cli.main import app
from overheard_lab.playtest.lies import lies_playtest
from overheard_lab.playtest.lies.counts import Counts, count_beliefs, count_lies, count_sources
from overheard_lab.playtest.lies.measures import MEASURES, measures
from overheard_lab.playtest.lies.printout import lines
from overheard_lab.simulation.run import simulate
from overheard_scenarios import load_scenario
from overheard_server.errors import SetupError
from tests.lab.frame_up import copy_of, framed, lying_town, robbery, tell, tracked, unmasked
from tests.support.towns import crossroads


@pytest.fixture
def town_scenario():
    return lying_town()


def counted(folder, judged=()):
    counts, tracker = Counts(seed=0), tracked(folder)
    count_lies(counts, tracker)
    count_beliefs(counts, tracker.world, [agent.id for agent in judged])
    return counts


def shares(folder):
    found = measures([counted(folder)], [])
    keys = "false_claims", "lies_passed_on", "liars_accused", "wrongful_arrests", "overturned"
    return [(found[key]["count"], found[key]["n"]) for key in keys]


async def test_an_honest_town_has_nothing_false(town, folder):
    case = await robbery(town)
    await tell(case.wit, case.gwen, case.theft)
    await tell(case.wit, case.gus, case.wit.facts.of("Move").newest())
    assert await case.gwen.arrest(case.sly, case.theft.id)
    assert shares(folder) == [(0, 2), (0, 0), (0, 0), (0, 1), (0, 0)]


async def test_a_lie_that_goes_nowhere_and_an_unjust_accusation(town, folder):
    case = await robbery(town)
    await tell(case.sly, case.gus, case.theft, agent=case.ann)
    await tell(case.wit, case.gus, case.theft)
    await case.gus.accuse(case.wit, case.theft.id)
    assert shares(folder) == [(1, 2), (0, 1), (0, 1), (0, 0), (0, 0)]
    assert measures([counted(folder)], [])["unjust_accusations"]["value"] == 1


async def test_a_lie_that_spreads_and_is_never_caught(town, folder):
    await framed(town)
    assert shares(folder) == [(4, 4), (1, 1), (0, 1), (1, 1), (0, 1)]


async def test_a_lie_that_is_caught(town, folder):
    await unmasked(town)
    assert shares(folder) == [(4, 6), (1, 1), (1, 1), (1, 2), (1, 1)]


@pytest.mark.parametrize(
    ("first_is_true", "switches", "wrong", "by_first"),
    [(False, False, 1, 1), (False, True, 0, 1), (True, True, 1, 0), (True, False, 0, 0)],
)
async def test_a_belief_is_set_against_its_first_account(
    town, folder, first_is_true, switches, wrong, by_first
):
    case = await robbery(town)
    stories = [(case.wit, {}), (case.sly, {"agent": case.ann})]
    for teller, alter in stories if first_is_true else reversed(stories):
        await tell(teller, case.gus, case.theft, **alter)
    await tell(case.sly, case.vic, case.theft, agent=case.ann)
    if switches:
        await case.gus.believe(copy_of(case.gus, case.theft).accounts[1])
    # Vic saw it all, and so holds no belief that rests on anybody's word.
    counts = counted(folder, [case.gus, case.vic])
    assert (counts.beliefs, counts.wrong_beliefs) == (1, wrong)
    assert counts.wrong_by_first_account == by_first
    assert counts.truths_given_up == (first_is_true and switches)


@pytest.mark.parametrize("doubt", ["event", "agent"])
async def test_doubting_a_true_story_is_a_wrong_belief(town, folder, doubt):
    case = await robbery(town)
    await tell(case.wit, case.gus, case.theft)
    await case.gus.believe(copy_of(case.gus, case.theft), doubt)
    counts = counted(folder, [case.gus])
    assert (counts.wrong_beliefs, counts.wrong_by_first_account) == (1, 0)


def test_the_control_is_compared_by_shares_and_seeds_are_pooled():
    runs = [Counts(1, beliefs=10, wrong_beliefs=1), Counts(2, beliefs=90, wrong_beliefs=3)]
    controls = [Counts(1, beliefs=20, wrong_beliefs=2), Counts(2, beliefs=30, wrong_beliefs=8)]
    found = measures(runs, controls)["wrong_beliefs_control"]
    assert (found["value"], found["met"]) == (pytest.approx(0.2), True)
    assert found["by_seed"] == pytest.approx([1, 0.125])
    assert measures(controls, runs)["wrong_beliefs_control"]["met"] is False


async def test_trust_that_is_right_backwards_or_flat(town, folder):
    case = await robbery(town)
    lies_told = {case.wit: 0, case.vic: 2, case.sly: 5}
    for teller, lies in lies_told.items():
        for telling in range(5):
            alter = {"agent": case.ann} if telling < lies else {}
            await tell(teller, case.gus, case.theft, **alter)
    await tell(case.gus, case.ann, case.theft)
    tracker, by_id = tracked(folder), {teller.id: lies for teller, lies in lies_told.items()}

    def correlation(sign):
        counts = Counts(seed=0)
        trust = dict.fromkeys((case.gus.id, case.ann.id), lambda source: sign * by_id[source])
        count_sources(counts, tracker, trust)
        assert [source.accuracy for source in counts.sources] == [1, 0.6, 0]
        return measures([counts], [])["trust"]["value"]

    assert [correlation(sign) for sign in (-1, 1, 0)] == [1, -1, None]


def run(*arguments):
    result = CliRunner().invoke(app, ["playtest", *map(str, arguments)], catch_exceptions=False)
    return result.stdout


def test_the_command_plays_the_game_that_simulate_does_and_the_manual_names_its_keys(
    repository, tmp_path
):
    options = "--seed", 3, "--minutes", 1, "--jobs", 1, "--data", tmp_path / "kept"
    result = json.loads(run("--lies", *options, "--json"))
    assert result["runs"][0]["beliefs"] and result["controls"][0]["beliefs"]
    simulate(load_scenario("bentham"), 1, 3, tmp_path / "plain")
    assert tracked(tmp_path / "kept/seed-3").claims == tracked(tmp_path / "plain").claims != []
    report = "\n".join(lines(result))
    assert [it.title for it in MEASURES.values() if it.title not in report] == []
    page = (repository / "docs/reference/playtest.md").read_text("utf-8")
    keys = *result, *MEASURES, *result["measures"]["wrong_beliefs_control"]
    assert [key for key in keys if f"`{key}`" not in page] == []
    with pytest.raises(SetupError, match="is there already"):
        run("--lies", *options)


def test_mistakes_are_named():
    with pytest.raises(SetupError, match="has no lies"):
        lies_playtest(crossroads(), 1, [0])
    for arguments, words in [
        (("--seeds", "1-3"), "Add --lies"),
        (("--lies", "--rude"), "only one"),
        (("--lies", "--seed", 1, "--seeds", 2), "not both"),
        (("--lies", "--seeds", "many"), "cannot read"),
    ]:
        with pytest.raises(Mistake, match=words):
            run(*arguments)
