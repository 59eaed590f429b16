"""Random legal and illegal play, with every message checked against an independent model."""

import ast
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from overheard_client.protocol.law import Lawbook
from tests.world import law_model, lying_model, model, story_model
from tests.world.effort import EFFORT
from tests.world.plots import PLOTS, Plots
from tests.world.referee import Referee
from tests.world.scenario import CAST, OWN_LAWS, small_town

DEEP_STATES = [
    *("trade", "sold answer", "CompleteQuest", "FailQuest", "Arrest", "Steal", "Assault"),
    *("Confiscate", "masked retelling", "embedded telling", "merge", "depart", "return"),
    *("timer:restock", "refused", "looks", "pages", "menus"),
    *("ItemReclaimed", "GoldReclaimed"),
]


class Game(RuleBasedStateMachine):
    def __init__(self, totals):
        super().__init__()
        self.totals, self.referee, self.turn, self.failed = totals, None, 0, False

    @initialize(seed=st.integers(0, 2**32), disguise=st.sampled_from([0.4, 0]))
    def found(self, seed, disguise):
        chances = {"steal_chance": 0.8, "notice_novice": 0.6, "notice_item": 0.5}
        self.seed = seed
        limits = {"loan_seconds": 90, "keepsakes": 1, "pooled_purses": 1}
        self.referee = Referee(small_town(notice_practised=disguise, **chances, **limits), seed)

    @rule(seed=st.integers(0, 2**16))
    def play(self, seed):
        # Hypothesis repeats its numbers, and the same story over again would teach nothing.
        self.turn += 1
        random, self.failed = Random(f"{self.seed}:{self.turn}:{seed}"), True
        getattr(Plots(self.referee, random), random.choice(PLOTS))()
        self.failed = False

    def teardown(self):
        if referee := self.referee:
            with referee.town:
                if not self.failed:
                    for number, player in enumerate(referee.playing):
                        referee.look(player)
                        referee.read_all(player, **({"after": 0} if number % 2 else {}))
                    referee.check_store()
            self.totals.update(referee.counts + referee.model.reached, games=1)


def test_nothing_leaks_nothing_is_made_or_lost_and_the_store_gives_the_same_world():
    totals = Counter()
    phases = [Phase.generate, Phase.shrink] if EFFORT > 1 else [Phase.generate]
    effort = settings(max_examples=6 * EFFORT, stateful_step_count=45, phases=phases)
    run_state_machine_as_test(lambda: Game(totals), settings=effort)
    print(dict(sorted(totals.items())))
    assert [state for state in DEEP_STATES if not totals[state]] == []


def test_the_same_holds_where_there_are_lies():
    totals = Counter()
    for seed in range(2 * EFFORT):
        chances = {"steal_chance": 0.8, "notice_novice": 0.6, "notice_item": 0.5}
        referee, random = Referee(small_town(lies=True, **chances), seed), Random(seed)
        with referee.town:
            for plot in random.sample(plots := [*PLOTS, "frame_up", "chatter"] * 3, len(plots)):
                getattr(Plots(referee, random), plot)()
            for player in referee.playing:
                referee.look(player)
                referee.read_all(player)
            referee.check_store()
        totals.update(referee.counts + referee.model.reached)
    print(dict(sorted(totals.items())))
    wanted = ["Accuse", "Overturn", "sold answer", "altered", "hidden", "hidden within", "disputed"]
    assert [state for state in wanted if not totals[state]] == []


def play_under_own_laws(lies, seed):
    thugs = {name: {"powers": ["steal", "assault"]} for name in ("Gwen", "Gus")}
    rules = {"respite_seconds": 0, "police_cooldown": 0, "notice_novice": 0.7, "start_hour": 8.9}
    town = small_town(thugs, laws=OWN_LAWS, lies=lies, notice_practised=0.7, **rules)
    referee, random = Referee(town, seed), Random(seed)
    with referee.town:
        for plot in random.sample(plots := [*PLOTS, *["offence"] * 30], len(plots)):
            getattr(Plots(referee, random), plot)()
        for player in referee.playing:
            referee.look(player)
        referee.check_store()
    return referee.court.reached + referee.model.reached


@pytest.mark.parametrize("lies", [False, True])
def test_the_same_holds_under_a_towns_own_laws_and_each_arrest_goes_as_the_model_says(lies):
    totals = sum((play_under_own_laws(lies, seed) for seed in range(EFFORT)), Counter())
    wanted = ["Fine", "theft", "assault", "trespass", "bribery", "night_fruit"]
    assert [state for state in wanted if not totals[state]] == []


@pytest.mark.parametrize(
    ("method", "faulty", "complaint"),
    [
        ("enforced_by", lambda book, _: book.all, "under no law"),
        ("_excuses", lambda *_: True, "could not be charged"),
        ("is_seized", lambda *_: True, "wrong goods"),
    ],
)
def test_the_model_finds_a_fault_in_the_law(method, faulty, complaint, monkeypatch):
    monkeypatch.setattr(Lawbook, method, faulty)
    with pytest.raises(AssertionError, match=complaint):
        play_under_own_laws(False, 0)


STORY_STATES = [
    *(f"stage: {way}" for way in ("deed", "news", "item", "when", "after", "branch 1")),
    *(f"story: {end}" for end in ("proved", "walked_away", "overtaken", "called off")),
]


@pytest.mark.parametrize("lies", [False, True])
def test_the_same_holds_of_quests_with_stages_and_each_goes_as_the_model_says(lies):
    totals = Counter()
    for seed in range(EFFORT):
        rich = {name: {"gold": 100} for name in CAST if name not in ("Captain", "Boss")}
        referee, random = Referee(small_town(rich, lies=lies), seed), Random(seed)
        with referee.town:
            for plot in random.sample(plots := [*PLOTS, *["story"] * 35], len(plots)):
                getattr(Plots(referee, random), plot)()
            for player in referee.playing:
                referee.look(player)
            referee.check_store()
        totals.update(referee.stories.reached)
    print(dict(sorted(totals.items())))
    assert [it for it in STORY_STATES + ["stage: doubted"] * lies if not totals[it]] == []


@pytest.mark.parametrize("module", [model, law_model, lying_model, story_model])
def test_the_model_imports_nothing_of_the_project(module):
    tree = ast.parse(Path(module.__file__).read_text())
    imports = [ast.unparse(n) for n in ast.walk(tree) if isinstance(n, ast.Import | ast.ImportFrom)]
    others = [line for line in imports if not line.startswith("from tests.world.model ")]
    assert others and not any("overheard" in line or "tests" in line for line in others)


def test_nothing_leaks_or_is_lost_when_most_reads_miss_the_cache(tiny_cache):
    game = Game(Counter())
    game.found(seed=1, disguise=0.4)
    try:
        for seed in range(25 * EFFORT):
            game.play(seed=seed)
        assert not game.referee.world.archive.is_whole
    finally:
        game.teardown()
