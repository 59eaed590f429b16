"""The server never tells a player what is true, and a planted lie detector is found out."""

from collections import Counter

import pytest

from overheard_client.protocol.refusals import Refused
from overheard_server.world import changes as c
from overheard_server.world import labels, size_limits
from overheard_server.world.facts import Copy
from overheard_server.world.knowledge import Knowledge
from overheard_server.world.rules import lies, overturning, police, quests, telling, trade
from overheard_server.world.views import journal_pages, options
from tests.world.effort import EFFORT
from tests.world.lie_plots import compare
from tests.world.lie_twins import DEEDS

ACCEPTED = "tell ask deny invent believe accuse arrest overturn turn_in offer_quest thank assault"
REACHED = [
    *(f"{type}: ok" for type in ACCEPTED.split()),
    *(f"{label} in the second world" for label in ("lie", "unfounded", "mistaken", "honest")),
    *("arrest: failed", "arrest: no_evidence", "arrests for false witness"),
    *("overturn: still_believed", "turn_in: no_match", "invent: cooling_down"),
    *("sales", "menus", "pages", "views", "story: public theft"),
]


def test_a_hearer_is_sent_the_same_bytes_whether_or_not_the_teller_lied():
    counts = Counter()
    for seed in range(12 * EFFORT):
        compare(seed, 400, counts)
    print(dict(sorted(counts.items())))
    assert [state for state in REACHED if not counts[state]] == []
    assert all(counts[f"story: {kind}"] + counts[f"story: invented {kind}"] for kind in DEEDS)
    assert counts["story: invented sighting"] + counts["story: invented steal"]


def is_false(world, copy):
    return not labels.is_true(world, copy["id"], {"terms": copy["terms"]})


def is_invented(world, fact):
    return bool(world.knowledge.by_id[fact].author)


def arrests_fail_on_a_false_story(original, turn, target, copy):
    is_hearsay = "accounts" in copy and "invented" not in copy
    return [] if is_hearsay and is_false(turn.world, copy) else original(turn, target, copy)


def only_wrongful_arrests_are_overturned(original, world, officer, copy):
    return original(world, officer, copy) if not is_false(world, copy) else []


def false_proofs_are_refused(original, turn, quest, id, action):
    proved = original(turn, quest, id, action)
    if is_false(turn.world, telling.as_told(turn, id, action)[0]):
        raise Refused("no_match", "Told like that, it does not prove the quest done.")
    return proved


def inventions_fill_nothing_in_a_sale(original, turn, buyer, answer):
    sale = original(turn, buyer, answer)
    fills = () if is_invented(turn.world, answer.fact) else sale.fills
    return type(sale)(sale.question, sale.fact, sale.hide, fills, (), sale.price, sale.versions)


def options_leave_out_false_evidence(original, world, holder, copy):
    return [] if is_false(world, copy) else original(world, holder, copy)


def a_false_copy_has_its_keys_in_another_order(original, knowledge, agent, fact, copy, *more):
    real = fact.shown(Copy(0))["terms"]
    if copy.held and any(real[term] != it for term, it in copy.held["terms"].items()):
        copy.held = dict(reversed(copy.held.items()))
    return original(knowledge, agent, fact, copy, *more)


def a_true_account_is_not_kept(original, knowledge, agent, fact, account):
    if account["terms"].items() <= fact.shown(Copy(0))["terms"].items() and knowledge.held(
        agent, fact
    ):
        return None
    return original(knowledge, agent, fact, account)


def pages_skip_inventions(original, world, *query):
    return ((at, it) for at, it in original(world, *query) if not is_invented(world, it["id"]))


def a_false_story_counts_for_more_actions(original, turn):
    claims = [it.versions[-1] for it in turn.changes if isinstance(it, c.Claimed)]
    return original(turn) + sum(not labels.is_true(turn.world, *claim) for claim in claims)


def a_denial_repeats_what_the_denier_knows(original, turn, fact, account):
    return original(turn, fact, None if turn.cause == "deny" else account)


def a_hidden_term_is_quoted(original, step, teller, listeners, told):
    original(step, teller, listeners, told)
    for made in step.changes:
        if isinstance(made, c.FactMade) and made.predicate == "Tell":
            whole = telling.retold(step.world, teller, made.values[-2])[-1][1]
            said = made.values[-1]
            made.values[-1] = {**said, "terms": {**whole["terms"], **said["terms"]}}


def an_accusation_quotes_the_accusers_copy(original, person, copy):
    return original(person, copy) and (copy["id"], {"terms": copy["terms"]})


DETECTORS = [
    (police, "_believed_charges", arrests_fail_on_a_false_story),
    (overturning, "accused_by", only_wrongful_arrests_are_overturned),
    (quests, "_prove_by_fact", false_proofs_are_refused),
    (trade, "_sale", inventions_fill_nothing_in_a_sale),
    (options, "accused_by", options_leave_out_false_evidence),
    (Knowledge, "_enter", a_false_copy_has_its_keys_in_another_order),
    (Knowledge, "hear", a_true_account_is_not_kept),
    (journal_pages, "matching", pages_skip_inventions),
    (size_limits, "extra_actions", a_false_story_counts_for_more_actions),
    (telling, "held_version", a_denial_repeats_what_the_denier_knows),
    (telling, "tell", a_hidden_term_is_quoted),
    (lies, "words_of", an_accusation_quotes_the_accusers_copy),
]


@pytest.mark.parametrize(
    ("owner", "name", "detector"), DETECTORS, ids=[it[2].__name__ for it in DETECTORS]
)
def test_a_planted_lie_detector_is_found(wrap, owner, name, detector):
    wrap(owner, name, detector)
    with pytest.raises(AssertionError, match="the twins differ"):
        for seed in range(12):
            compare(seed, 400)
