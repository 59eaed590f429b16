"""Labels, against an oracle that is given only what each speaker was handed."""

from collections import Counter
from random import Random

import pytest

from overheard_server.world import changes as c
from overheard_server.world import labels
from overheard_server.world.engine import Engine
from overheard_server.world.turn import Step
from tests.world.scenario import small_town

TERMS = ("time", "agent", "target", "room")


class Hearing:
    """One event, and a speaker, Cal, who saw part of it or made it up, and was told accounts."""

    def __init__(self, engine, real, saw=(), accounts=(), invented=False, predicate="TrySteal"):
        self.world, self.cal = engine.world, engine.join("Cal")
        self.fact, declared = f"f{self.world.step}", self.world.predicates[predicate]
        values = [real.get(term) for term in declared.kinds]
        mask = declared.mask_of_all_but(saw)
        step = Step(self.world, 0.0, "test", ())
        if invented:
            step.add(c.Invented(self.cal, self.fact, predicate, values, mask))
        else:
            step.add(c.FactMade(self.fact, predicate, values, [(mask, [self.cal])] if saw else []))
        for account in accounts or [{"terms": {}}]:
            step.add(c.Claimed(None, engine.join("Gus"), [self.cal], [(self.fact, account)]))
        engine.apply(step)

    def label(self, said):
        return labels.label_claim(self.world, self.cal, self.fact, said)


def oracle(real, saw, accounts, invented, said):
    """The table of labels, row by row."""
    true = not invented and said.items() <= real.items()
    held = {term: {it[term] for it in (saw, *accounts) if term in it} for term in said}
    if (
        invented
        or any(saw.get(term, value) != value for term, value in said.items())
        or any(held[term] and value not in held[term] for term, value in said.items())
    ):
        return true, "lie"
    if not all(held.values()):
        return true, "unfounded"
    return true, "honest" if true else "mistaken"


@pytest.fixture
def engine():
    return Engine.found(small_town(lies=True), seed=1)


def compare_with_oracle(engine, cases):
    random, met = Random(1), Counter()
    people, rooms = list(engine.world.agents)[:2], list(engine.world.occupants)[:2]
    values = dict(zip(TERMS, ([0.0, 1.5], people, people, rooms), strict=True))

    def some(share):
        return {term: random.choice(values[term]) for term in TERMS if random.random() < share}

    for _ in range(cases):
        real, invented = some(1), random.random() < 0.1
        saw = {term: real[term] for term in some(random.choice([0, 0.4, 1]))}
        accounts = [some(0.6) for _ in range(random.randrange(4))]
        hearing = Hearing(engine, real, saw, [{"terms": it} for it in accounts], invented)
        for said in (some(0.5), some(0.3), saw, *accounts):
            expected = oracle(real, saw, accounts, invented, said)
            assert hearing.label({"terms": said}) == expected, "the label is wrong"
            met[expected] += 1
    return met


def test_labels_follow_the_table(engine):
    met = compare_with_oracle(engine, 500)
    assert len(met) == 6 and min(met.values()) > 20, met


def test_a_labeller_that_calls_a_guess_a_lie_is_caught(engine, wrap):
    wrap(labels, "_of_term", lambda f, *given: f(*given).replace("unfounded", "lie"))
    with pytest.raises(AssertionError, match="label is wrong"):
        compare_with_oracle(engine, 50)


def by(agent, **remarks):
    return {"terms": {"agent": agent}, **remarks}


def not_by(agent):
    return {"terms": {}, "cleared": agent}


# Sly did it. Each case has what Cal saw, was told and says, and then the truth and the label.
DENIALS = [
    (["agent"], [], by("Sly", denied=True), False, "lie"),
    (["agent"], [by("Ann")], by("Ann", denied=True), True, "honest"),
    (["agent"], [], by("Ann", denied=True), True, "lie"),
    (["agent"], [], not_by("Sly"), False, "lie"),
    (["agent"], [], not_by("Ann"), True, "honest"),
    ([], [by("Cal")], by("Cal", denied=True), True, "honest"),
    ([], [by("Cal")], not_by("Cal"), True, "honest"),
    ([], [by("Ann")], by("Ann", denied=True), True, "unfounded"),
    ([], [by("Sly")], by("Sly", denied=True), False, "lie"),
    ([], [by("Sly")], not_by("Sly"), False, "lie"),
    ([], [by("Ann")], not_by("Ann"), True, "unfounded"),
    ([], [by("Ann"), by("Sly")], by("Ann", denied=True), True, "honest"),
    ([], [by("Ann"), by("Sly")], not_by("Sly"), False, "mistaken"),
    ([], [by("Sly", denied=True)], by("Sly", denied=True), False, "mistaken"),
    ([], [by("Sly", denied=True)], by("Sly"), True, "lie"),
    ([], [not_by("Sly")], not_by("Sly"), False, "mistaken"),
    ([], [not_by("Sly")], by("Sly"), True, "lie"),
    ([], [not_by("Ann")], by("Sly"), True, "unfounded"),
    (["room"], [], not_by("Ann"), True, "unfounded"),
    (["room"], [], by("Sly", denied=True), False, "unfounded"),
]


def test_denials_are_labelled_by_the_same_table(engine):
    ids = {name: id for id, name in engine.world.personal.names.items()}

    def named(part):
        if isinstance(part, dict):
            return {key: named(it) for key, it in part.items()}
        return ids.get(part, part)

    for saw, accounts, said, *expected in DENIALS:
        hearing = Hearing(engine, {"agent": ids["Sly"]}, saw, [*map(named, accounts)])
        assert hearing.label(named(said)) == tuple(expected), (saw, accounts, said)
    own = Hearing(engine, {"agent": ids["Sly"]}, ["agent"], invented=True)
    assert own.label(by(ids["Sly"], denied=True)) == (True, "honest")


def test_clearing_somebody_claims_the_story_unless_it_only_repeats_the_allegation(engine):
    ann, sly = engine.join("Ann"), engine.join("Sly")
    real, plea = {"agent": sly, "time": 1.0}, {"terms": {"time": 2.0}, "cleared": ann}
    assert Hearing(engine, real, (), [plea]).label(plea) == (False, "mistaken")
    allegation = {"terms": {"agent": ann, "time": 2.0}}
    assert Hearing(engine, real, (), [allegation]).label(plea)[0]


def test_a_report_of_words_may_leave_some_out_and_may_add_none(engine):
    ann, bob = engine.join("Ann"), engine.join("Bob")
    words = {"terms": {"agent": ann, "time": 1.0}}
    hearing = Hearing(engine, {"fact": "f", "said": words}, ["fact", "said"], predicate="Tell")
    for said, expected in [
        (by(ann), (True, "honest")),
        (by(bob), (False, "lie")),
        (by(ann, denied=True), (False, "lie")),
        ({"terms": {"target": bob}}, (False, "unfounded")),
    ]:
        assert hearing.label({"terms": {"fact": "f", "said": said}}) == expected


def test_a_sighting_said_to_be_fresher_than_it_is_held_is_a_lie(engine):
    real = {"time": 1.0, "item": next(iter(engine.world.items))}
    saw_it_land = Hearing(engine, real, real, predicate="LocatedIn")
    assert saw_it_land.label({"terms": real, "seen": 1.0})[1] == "honest"
    assert saw_it_land.label({"terms": real, "seen": 2.0})[1] == "lie"
    undated = Hearing(engine, real, ["item"], predicate="LocatedIn")
    assert undated.label({"terms": {}, "seen": 2.0})[1] == "unfounded"
