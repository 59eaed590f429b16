"""Nobody keeps the town's items from everybody else, or pools newcomers' purses."""

import pytest

from overheard_server.world import presence
from tests.server.market import gold_in
from tests.world import truth
from tests.world.scenario import small_town
from tests.world.test_stations import STATIONS

NEWS = {"proof": "news", "patterns": [{}]}
LOAN = 600


def lying_in(town, room):
    return sorted(item.sort for item in town.world.items_in(town.room(room)))


def take_all(town, player):
    """Both copies of the apple, which is restocked, and the dagger, which is not."""
    for _ in range(2):
        for item in player.view["room"]["items"]:
            player.do("pickup", item=item["id"])
        town.wait(30)
    assert lying_in(town, "square") == []
    return [item["id"] for item in player.view["inventory"]]


def log_out(town, hoarder, items):
    hoarder.hang_up()


def idle(town, hoarder, items):
    pass


def pass_around(town, hoarder, items):
    pair = [hoarder, town.newcomer("Mule")]
    pair[1].go("square")
    hoarder.talk(pair[1])
    for _ in range(9):
        for item in items:
            pair[0].do("give", target=pair[1], item=item)
        pair.reverse()
        town.wait(55)


def drop_and_pick_up(town, hoarder, items):
    for _ in range(9):
        for item in items:
            hoarder.do("drop", item=item)
            hoarder.do("pickup", item=item)
        town.wait(55)


def put_in_escrow(town, hoarder, items):
    hoarder.talk(town.tess)
    terms = {"title": "Hold", "goal": NEWS, "reward": {"items": items}, "seconds": 604_800}
    town.tess.do(
        "accept_quest", quest=hoarder.do("offer_quest", target=town.tess, **terms)["quest"]
    )


def offer_in_a_trade(town, hoarder, items):
    hoarder.talk(town.tess)
    hoarder.do("trade", target=town.tess)
    town.tess.do("trade", target=hoarder)
    hoarder.do("trade_offer", items=items)


def leave_in_a_private_room(town, hoarder, items):
    hoarder.go("den")
    for item in items:
        hoarder.do("drop", item=item)


WAYS = [log_out, idle, pass_around, drop_and_pick_up, put_in_escrow, offer_in_a_trade]


@pytest.mark.parametrize("keepsakes", [0, 1, 5])
@pytest.mark.parametrize("way", [*WAYS, leave_in_a_private_room])
def test_the_town_has_its_items_again_when_they_are_overdue(found, way, keepsakes):
    town = found(stored=True, keepsakes=keepsakes)
    hoarder = town.newcomer("Hoarder")
    hoarder.go("square")
    way(town, hoarder, take_all(town, hoarder))
    town.wait(LOAN - 1 - town.host.now())
    assert lying_in(town, "square") == []
    town.wait(2)
    assert lying_in(town, "square") == ["apple", "dagger"]
    town.snapshot()
    town.wait(2 * LOAN)
    kept = [item for item in town.world.items.values() if item.keepsake and item.place]
    assert len(kept) == (0 if way is leave_in_a_private_room else min(keepsakes, 2))
    assert lying_in(town, "square") == ["apple", "dagger"]
    live = truth.state_of(town.world)
    assert truth.state_of(truth.replayed(town.folder)) == live
    assert truth.state_of(truth.restored(town.folder)) == live


def test_somebody_away_overnight_keeps_what_can_be_replaced_and_is_told_of_the_rest(town):
    bob = town.bob
    take_all(town, bob)
    bob.hang_up()
    town.wait(8 * 3600)
    bob.join()
    assert (bob.carries, bob.view["gold"]) == (["apple", "apple", "hat"], 10)
    [told] = bob.knows("ItemReclaimed")
    assert (told["terms"]["target"], told["terms"]["item"]) == (bob.id, town.item("dagger"))
    assert town.learners(told["id"]) == {"Bob"}


def test_the_least_valuable_keepsake_makes_way(found):
    scenario = small_town(keepsakes=1)
    gem = scenario.items["gem"].model_copy(update={"restock_seconds": 30})
    town = found(scenario.model_copy(update={"items": {**scenario.items, "gem": gem}}))
    vex = town.vex
    vex.do("pickup", item=town.item("apple"))
    town.wait(LOAN + 1)
    vex.go("lane")
    vex.do("pickup", item=town.item("gem"))
    town.wait(LOAN + 1)
    assert (vex.carries, lying_in(town, "lane")) == (["gem"], ["gem"])


def test_keepsakes_cannot_be_heaped_up_on_a_floor(town):
    town.vex.do("pickup", item=(apple := town.item("apple")))
    town.wait(LOAN + 1)
    town.vex.do("drop", item=apple)
    assert lying_in(town, "square") == ["apple", "apple", "dagger"]
    town.wait(LOAN + 1)
    assert lying_in(town, "square") == ["apple", "dagger"]


def test_an_item_that_was_given_back_is_lent_afresh(town):
    dagger = town.item("dagger")
    town.ann.do("pickup", item=dagger)
    town.wait(500)
    town.ann.do("drop", item=dagger)
    town.wait(40)
    town.vex.do("pickup", item=dagger)
    town.wait(LOAN - 1)
    assert town.vex.carries == ["dagger"]


@pytest.mark.parametrize(("giver", "carries"), [("boss", ["dagger"]), ("tess", [])])
def test_only_a_leaders_quest_for_an_item_extends_its_loan(town, giver, carries):
    giver, vex, dagger = getattr(town, giver), town.vex, town.item("dagger")
    vex.do("pickup", item=dagger)
    giver.talk(vex)
    goal = {"proof": "item", "item": dagger}
    vex.do(
        "accept_quest", quest=giver.do("offer_quest", target=vex, title="Go", goal=goal)["quest"]
    )
    town.wait(890)
    assert vex.carries == carries
    town.wait(20)
    assert vex.carries == []


def test_a_town_without_loans_takes_nothing_back(found):
    town = found(loan_seconds=0)
    take_all(town, town.vex)
    town.wait(86_400)
    assert (len(town.vex.carries), lying_in(town, "square")) == (3, [])


def take_step(town, make, *about):
    async def take():
        town.host.apply_step(make(town.world, town.host.now(), *about))

    town.run(take())
    town.wait(0.01)


def test_a_ban_frees_items_and_escrows_at_once(town):
    vex = town.vex
    put_in_escrow(town, vex, take_all(town, vex))
    town.boss.talk(vex)
    town.boss.do("offer_quest", target=vex, title="Go", goal=NEWS, reward={"gold": 9})
    take_step(town, presence.banish, vex.id)
    assert (lying_in(town, "square"), town.boss.view["gold"]) == (["apple", "dagger"], 500)


def test_items_that_a_store_holds_with_no_clock_are_given_one(town):
    take_all(town, town.vex)
    for timer in list(town.world.timers):
        del town.world.timers[timer]
        town.host._schedule(timer)
    take_step(town, presence.catch_up)
    assert presence.catch_up(town.world, town.host.now()).changes == []
    town.wait(LOAN + 1)
    assert lying_in(town, "square") == ["apple", "dagger"]


def by_paying(town, donor, rich):
    donor.talk(rich)
    donor.do("pay", target=rich, gold=5)


def by_dropping(town, donor, rich):
    donor.do("drop", gold=5)
    rich.do("pickup", item=donor.last("Drop")["terms"]["item"])


def by_trading(town, donor, rich):
    donor.talk(rich)
    donor.do("trade", target=rich)
    rich.do("trade", target=donor)
    donor.do("trade_offer", gold=5)
    for trader in (donor, rich):
        trader.do("trade_ready", revision=1)


def by_a_quest(town, donor, rich):
    donor.talk(rich)
    quest = donor.do("offer_quest", target=rich, title="Go", goal=NEWS, reward={"gold": 5})["quest"]
    rich.do("accept_quest", quest=quest)
    rich.do("turn_in", quest=quest, fact=rich.last("AssignQuest")["id"])


def by_losing_a_race(town, donor, rich):
    for racer in (donor, rich):
        racer.do("play", station="pears")
    donor.do("quit_game")


def through_a_middleman(town, donor, rich):
    by_paying(town, donor, town.mule)
    by_dropping(town, town.mule, rich)


@pytest.mark.parametrize(
    "way", [by_paying, by_dropping, by_trading, by_a_quest, by_losing_a_race, through_a_middleman]
)
def test_newcomers_purses_do_not_pool(found, way):
    pears = {"pears": {**STATIONS["pears"], "stake": 5}}
    town = found(small_town(stations=pears, pooled_purses=3), stored=True)
    rich, *donors = players = [town.newcomer(name) for name in ("Rich", *"ABCDEF")]
    for player in (*players, town.newcomer("Mule")):
        player.go("square")
    purses = []
    for donor in donors:
        way(town, donor, rich)
        donor.go("den")
        purses.append(rich.view["gold"])
        town.snapshot()
    assert purses == [10, 15, 15, 15, 15, 15]
    assert [copy["terms"]["quantity"] for copy in rich.knows("GoldReclaimed")] == [5] * 4
    assert gold_in(town.world) == town.world.minted
    assert truth.state_of(truth.restored(town.folder)) == truth.state_of(town.world)


def test_gold_that_was_earned_is_spent_first_and_pools_freely(found):
    town = found(pooled_purses=1)
    rich, nell = town.newcomer("Rich"), town.newcomer("Nell")
    for player in (rich, nell):
        player.go("square")
    rich.talk(nell, town.boss)
    town.boss.do("pay", target=nell, gold=300)
    nell.do("pay", target=rich, gold=300)
    assert (rich.view["gold"], rich.knows("GoldReclaimed")) == (305, [])


@pytest.mark.parametrize(("delay", "set_aside"), [(0, True), (10, False)])
def test_after_a_snatch_the_next_item_is_kept_for_somebody_on_a_quest(town, delay, set_aside):
    def apple():
        return next(it.id for it in town.world.items_in(town.room("square")) if it.sort == "apple")

    camper, boss, sent = town.newcomer("Camper"), town.boss, town.newcomer("Sent")
    for player in (camper, boss, sent):
        if player.view["room"]["id"] != town.room("square"):
            player.go("square")
    first = apple()
    camper.do("pickup", item=first)
    town.wait(30 + delay)
    camper.do("pickup", item=apple())
    town.wait(LOAN - 30 - delay + 1)
    assert camper.attempt("pickup", item=apple()).get("code") == (
        "cooling_down" if set_aside else None
    )
    if set_aside:
        boss.talk(sent)
        goal = {"proof": "item", "item": first}
        quest = boss.do("offer_quest", target=sent, title="An apple", goal=goal)["quest"]
        sent.do("accept_quest", quest=quest)
        sent.do("pickup", item=apple())
