"""Each check is shown to work, by planting the fault that it looks for."""

from dataclasses import replace
from random import Random

import pytest

from overheard_client.protocol.refusals import Refused
from overheard_server.world import apply, beliefs, changes, snapshot
from overheard_server.world.facts import Copy
from overheard_server.world.rules import crime, goods, loans, telling
from overheard_server.world.turn import Turn
from overheard_server.world.views import drafts, journal_pages, observers, parts
from tests.world.hidden import SECRETS
from tests.world.plots import Plots
from tests.world.referee import Referee
from tests.world.scenario import small_town
from tests.world.twins import Twins, compare


@pytest.fixture
def referee():
    referee = Referee(small_town())
    with referee.town:
        yield referee


def play(referee, *plots):
    for number, plot in enumerate(plots * 5):
        getattr(Plots(referee, Random(number)), plot)()


def caught(complaint):
    return pytest.raises(AssertionError, match=complaint)


def name_holders(original, world, ids):
    named = original(world, ids)
    for id in named.keys() & world.items.keys():
        named[id]["description"] = str(
            world.items[id].place in world.agents and world.items[id].place
        )
    return named


def test_a_field_added_to_a_view_is_caught(referee, wrap):
    wrap(parts, "people", lambda f, w, ids: [{**person, "gold": 1} for person in f(w, ids)])
    with caught("undeclared field"):
        play(referee, "errand")


def test_a_mask_dropped_on_telling_is_caught(referee, wrap):
    def unmasked(original, retelling, fact, held, path):
        return {**original(retelling, fact, held, path), "terms": fact.shown(Copy(0))["terms"]}

    wrap(telling._Retelling, "_edited", unmasked)
    with caught("wrong mask"):
        play(referee, "errand", "gossip")


def test_a_thief_who_is_not_masked_is_caught(referee, monkeypatch):
    monkeypatch.setattr(crime, "_misses_culprit", lambda turn, witness: False)
    with caught("wrong mask"):
        referee.act(referee.town.sly, {"type": "steal", "target": referee.town.bob})


def test_an_overheard_fact_is_caught(referee, wrap):
    def aloud(original, step, teller, listeners, told, kind=None):
        original(step, teller, listeners, told, kind)
        original(step, teller, step.everyone(step.world.agents[teller].room), told)

    wrap(telling, "share", aloud)
    with caught("a fact that it missed|wrong mask"):
        play(referee, "errand", "gossip")


def test_a_telling_that_shows_more_than_was_said_is_caught(referee, wrap):
    def whole(original, world, told, drafted):
        copies = [(fact, 0, seen) for fact, _, seen in told.copies]
        original(world, replace(told, copies=copies), drafted)

    wrap(drafts, "_draft_telling", whole)
    with caught("not what was said|never met"):
        play(referee, "errand", "gossip")


@pytest.fixture
def lying_referee():
    referee = Referee(small_town(lies=True))
    with referee.town:
        yield referee


def test_a_hidden_term_that_stays_in_an_account_is_caught(lying_referee, wrap):
    def unhidden(original, turn, fact, held, hide, alter):
        return original(turn, fact, held, [], alter)

    wrap(telling, "checked_versions", unhidden)
    with caught("a hidden term was said"):
        play(lying_referee, "errand", "gossip")


def test_a_copy_that_is_filled_in_from_the_real_event_is_caught(lying_referee, wrap):
    wrap(beliefs, "gone_by", lambda f, fact, saw, *rest: f(fact, fact.shown(Copy(0)), *rest))
    with caught("saw|nobody said"):
        play(lying_referee, "frame_up")


def test_a_sale_that_bystanders_are_told_of_is_caught(wrap):
    wrap(parts, "_answered", lambda original, question, _: original(question, question.asker))
    with caught("twins differ"):
        compare(SECRETS["which_question_a_sale_answered"], seed=0, probes=0)


def test_a_page_of_masters_is_caught(referee, wrap):
    def masters(original, world, *query):
        by_id = world.knowledge.by_id
        return [(at, by_id[copy["id"]].shown(Copy(0))) for at, copy in original(world, *query)]

    wrap(journal_pages, "matching", masters)
    with caught("wrong mask"):
        referee.read_all(referee.town.ann)


def test_an_answer_shown_before_its_sale_is_caught(referee, wrap):
    wrap(parts, "_side", lambda original, side, own: original(side, own=True))
    with caught("before its sale|never met"):
        play(referee, "trade")


def test_gold_that_duplicates_is_caught(referee, wrap):
    wrap(
        goods,
        "move_gold",
        lambda f, step, source, to, gold: step.add(changes.GoldMinted(to, gold, "")),
    )
    with caught("gold is not conserved"):
        ann, bob = Plots(referee, Random(0)).meet(referee.town.ann, referee.town.bob)
        referee.act(ann, {"type": "pay", "target": bob, "gold": 3})


def test_an_item_that_vanishes_is_caught(referee, wrap):
    wrap(goods, "move_item", lambda original, step, item, place: original(step, item, None))
    with caught("items are not conserved"):
        referee.act(referee.town.bob, {"type": "pickup", "item": referee.town.item("apple")})


def test_an_item_that_is_never_taken_back_is_caught(referee, monkeypatch):
    monkeypatch.setattr(loans, "is_lent", lambda world, item: False)
    referee.act(referee.town.bob, {"type": "pickup", "item": referee.town.item("dagger")})
    referee.wait(700)
    with caught("kept from the town"):
        referee.act(referee.town.bob, {"type": "emote", "emote": "nod"})


def test_a_refusal_that_changes_the_world_is_caught(referee, wrap):
    def costly(original, turn, gold):
        turn.me.gold -= 1
        original(turn, gold)

    wrap(Turn, "afford", costly)
    with caught("a refusal changed the world"):
        referee.act(referee.town.ann, {"type": "drop", "gold": 99})


def test_a_missing_delta_is_caught(referee, wrap):
    wrap(drafts, "_room_edits", lambda f, w, room, stir: f(w, room, replace(stir, regrouped=False)))
    town = referee.town
    Plots(referee, Random(0)).meet(town.ann, town.bob)
    with caught("do not add up"):
        referee.look(town.cal)


def test_an_id_without_its_name_is_caught(referee, monkeypatch):
    monkeypatch.setattr(parts, "names", lambda world, ids: {})
    with caught("without its name"):
        referee.act(referee.town.ann, {"type": "drop", "gold": 1})


def test_an_apply_that_differs_on_replay_is_caught(referee, monkeypatch):
    referee.act(referee.town.sly, {"type": "steal", "target": referee.town.bob})
    referee.check_store()
    monkeypatch.setitem(apply._APPLIERS, changes.CooldownSet, lambda *given: None)
    with caught("the log does not give"):
        referee.check_store()


def test_a_snapshot_that_forgets_something_is_caught(referee, wrap):
    wrap(snapshot, "take", lambda original, *given: replace(original(*given), serials_given=0))
    referee.town.snapshot()
    with caught("the snapshot does not give"):
        referee.check_store()


def test_a_thief_shown_as_holder_tells_twins_apart(wrap):
    wrap(parts, "names", name_holders)
    with caught("twins differ in description"):
        compare(SECRETS["who_robbed_a_neighbour"], 0)


def test_a_refusal_for_hidden_state_tells_twins_apart(wrap):
    def frisk(original, turn, victim):
        original(turn, victim)
        if not turn.world.items_in(victim.id):
            raise Refused("not_carried", "Their pockets are empty.")

    wrap(crime.attempts, "spare_leader", frisk)
    with Twins(SECRETS["inventory"]) as twins, caught("twins differ"):
        twins.stage()
        twins.act({"type": "steal", "target": twins.towns[0].tess.id})


def test_a_refusal_that_shows_a_fact_exists_tells_twins_apart(wrap):
    def telltale(original, turn, id):
        if id in turn.world.knowledge.by_id and not turn.world.knowledge.copy(turn.me.id, id):
            raise Refused("unknown_fact", "You were not there.")
        return original(turn, id)

    wrap(Turn, "known_fact", telltale)
    with caught("twins differ in message"):
        compare(SECRETS["whether_a_fact_exists"], 0)


def test_a_leak_that_needs_a_particular_action_is_found_by_random_probing(wrap):
    def gossipy(original, turn, id):
        person = original(turn, id)
        if person.gold == 0:
            raise Refused("not_here", "They are too poor to bother with.")
        return person

    wrap(Turn, "person", gossipy)
    with caught("twins differ"):
        compare(SECRETS["gold"], 0, probes=300)


def test_a_payment_refused_for_the_payees_gold_tells_twins_apart(wrap):
    def strict(original, step, source, target, gold):
        if step.world.starting_gold.get(target, 0) >= 10:
            raise Refused("too_many", "They hold too many purses.")
        original(step, source, target, gold)

    wrap(goods, "move_gold", strict)
    with Twins(SECRETS["pooled_purses"]) as twins, caught("twins differ"):
        twins.stage()
        twins.act({"type": "pay", "target": twins.towns[0].rich.id, "gold": 1})


def test_a_cursor_that_counts_unseen_events_tells_twins_apart(wrap):
    wrap(observers, "look", lambda f, world, *rest: {**f(world, *rest), "cursor": world.step})
    with caught("twins differ in cursor"):
        compare(SECRETS["the_number_of_unseen_events"], 0)


def test_ids_depend_on_the_secret_key_and_on_nobody_elses_events(found):
    def dropped(seed, noise):
        town = found(seed=seed)
        for _ in range(noise):
            town.bob.do("drop", gold=1)
        town.ann.do("drop", gold=1)
        return town.ann.last("Drop")["id"]

    assert dropped(1, 0) == dropped(1, 5) != dropped(2, 0)
