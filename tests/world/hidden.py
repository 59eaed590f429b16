"""Things that can differ between two towns without the observer, Eve, being entitled to know."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tests.world.scenario import OWN_LAWS
from tests.world.twins import ATTEMPTS

SECRETS = {}
NEWS = {"proof": "news", "patterns": [{}]}


@dataclass
class Secret:
    """`revealed_by` are actions whose outcome may rightly show it. `cast` is in one town."""

    stage: Callable
    revealed_by: tuple = ()
    rules: dict = field(default_factory=dict)
    cast: dict = field(default_factory=dict)


def secret(**terms):
    def register(stage):
        SECRETS[stage.__name__] = Secret(stage, **terms)

    return register


def deeds_in_the_den(town, count):
    """Facts of Tess's that leave no trace."""
    tess, poison = town.tess, town.item("poison")
    tess.go("den")
    for _ in range(count):
        tess.do("drop", item=poison)
        tess.do("pickup", item=poison)
    tess.go("square")
    return [copy["id"] for copy in tess.knows("Drop")]


@secret(revealed_by=ATTEMPTS)
def inventory(town, variant):
    for player in (town.tess, town.sly):
        player.go("den")
    town.tess.talk(town.sly)
    if variant:
        town.tess.do("give", target=town.sly, item=town.item("poison"))
    for player in (town.tess, town.sly):
        player.go("square")


@secret()
def gold(town, variant):
    town.tess.talk(town.sly, town.eve)
    if variant:
        town.tess.do("pay", target=town.sly, gold=10)


@secret(revealed_by=ATTEMPTS)
def who_robbed_a_neighbour(town, variant):
    (town.sly if variant else town.vex).do("steal", target=town.bob)


@secret(revealed_by=ATTEMPTS)
def who_robbed_her(town, variant):
    (town.sly if variant else town.vex).do("steal", target=town.eve)


@secret(revealed_by=ATTEMPTS)
def who_assaulted_her_and_why(town, variant):
    reason = town.sly.last("LocatedIn")["id"] if variant else None
    (town.sly if variant else town.vex).do("assault", target=town.eve, fact=reason)
    town.eve.go("square")


@secret(revealed_by=ATTEMPTS, rules={"notice_item": 0})
def what_was_stolen(town, variant):
    town.ann.talk(town.tess)
    item = town.item("book" if variant else "ring")
    town.ann.do("show", item=item)
    town.tess.do("steal", target=town.ann, item=item)


@secret()
def what_was_told(town, variant):
    facts = deeds_in_the_den(town, 2)
    town.tess.talk(town.sly)
    if variant:
        town.sly.do("ask", pattern={"wanted": ["item"]})
        town.sly.do("say", text="Quietly, now.")
    town.tess.do("tell", fact=facts[variant], hide=["agent"] * variant)


@secret()
def a_withheld_term(town, variant):
    for player in (town.tess, town.sly, town.vex):
        player.go("den")
    dropper = town.sly if variant else town.vex
    dropper.do("drop", gold=1)
    town.tess.talk(dropper)
    dropper.do("tell", fact=dropper.last("Drop")["id"])
    town.tess.go("square")
    town.tess.talk(town.eve)
    town.tess.do("tell", fact=town.tess.last("Tell")["id"], hide=["agent", "fact.agent"])


@secret()
def the_number_of_unseen_events(town, variant):
    deeds_in_the_den(town, 9 if variant else 1)
    town.tess.do("drop", item=town.item("poison"))


@secret()
def whether_a_fact_exists(town, variant):
    deeds_in_the_den(town, variant)


@secret(revealed_by=ATTEMPTS)
def whether_a_crime_is_punished(town, variant):
    town.tess.do("steal", target=town.bob)
    town.eve.go("booth")
    if variant:
        town.gus.do("arrest", target=town.tess, fact=town.gus.last("Steal")["id"])
    town.wait(200)
    if variant:
        town.tess.go("square")
    town.eve.go("square")


@secret()
def an_answer_before_its_sale(town, variant):
    facts, tess, eve = deeds_in_the_den(town, 2), town.tess, town.eve
    tess.talk(eve)
    question = eve.do("ask", pattern={"wanted": ["item"]})["question"]
    tess.do("trade", target=eve)
    eve.do("trade", target=tess)
    answer = {"question": question, "fact": facts[variant], "hide": ["room"] * variant}
    tess.do("trade_offer", answers=[answer])


@secret()
def which_question_a_sale_answered(town, variant):
    (fact,), tess, sly = deeds_in_the_den(town, 1), town.tess, town.sly
    tess.talk(sly, town.eve)
    asked = [sly.do("ask", pattern={"wanted": [term]})["question"] for term in ("item", "room")]
    tess.do("trade", target=sly)
    sly.do("trade", target=tess)
    tess.do("trade_offer", answers=[{"question": asked[variant], "fact": fact}])
    for trader in (tess, sly):
        trader.do("trade_ready", revision=1)


@secret()
def whether_a_teller_withheld_a_term_or_lacked_it(town, variant):
    (fact,), tess, sly = deeds_in_the_den(town, 1), town.tess, town.sly
    tess.talk(sly)
    tess.do("tell", fact=fact, hide=["agent"] * variant)
    tess.do("leave")
    sly.talk(town.eve)
    sly.do("tell", fact=fact, hide=[] if variant else ["agent"])


@secret()
def the_dealings_of_those_she_talks_to(town, variant):
    tess, sly = town.tess, town.sly
    tess.talk(sly, town.eve)
    if variant:
        tess.do("offer_quest", target=sly, title="Go", goal=NEWS, reward={"gold": 3}, seconds=9)
        tess.do("trade", target=sly)
        sly.do("trade", target=tess)
        sly.do("trade_offer", gold=2)
        town.bob.do("converse", target=sly)


@secret(revealed_by=("move",))
def who_is_in_the_next_room(town, variant):
    town.eve.go("lane")
    town.cal.go("booth" if variant else "watch")
    town.eve.go("square")


@secret(cast={"Nell": {"faction": "guild", "room": None, "gold": 5}})
def whether_a_character_is_cast(town, variant):
    nell = town.enter("Nell") if variant else town.newcomer("Nell")
    nell.go("square")
    nell.talk(town.eve)
    nell.do("say", text="Hello.")


@secret(rules={"pooled_purses": 2})
def pooled_purses(town, variant):
    rich, donor = town.newcomer("Rich"), town.newcomer("Donor")
    rich.talk(donor)
    if variant:
        donor.do("pay", target=rich, gold=5)
    rich.go("square")
    rich.talk(town.eve)


@secret(revealed_by=ATTEMPTS, rules={"loan_seconds": 20, "keepsakes": 0})
def who_has_an_overdue_item(town, variant):
    for player in (town.tess, town.sly):
        player.go("lane")
    (town.sly if variant else town.tess).do("pickup", item=town.item("gem"))
    for player in (town.tess, town.sly):
        player.go("square")


def told_in_part(town, teller, predicate, hide):
    fact = next(it["id"] for it in teller.knows(predicate) if it["terms"]["agent"] == teller.id)
    teller.talk(town.eve)
    teller.do("tell", fact=fact, hide=hide)


# Eve enforces each of these, so her menus and refusals go by them.
EVES_LAWS = {"laws": {key: law | {"enforced_by": ["guard"]} for key, law in OWN_LAWS.items()}}
EVES_LAWS["laws"]["trespass"] |= {"rooms": ["den"]}


@secret(rules=EVES_LAWS)
def whether_a_move_was_trespass(town, variant):
    town.eve.go("booth")
    town.tess.go("den" if variant else "lane")
    fact = town.tess.last("Move")["id"]
    town.tess.go("square")
    town.eve.go("square")
    town.tess.talk(town.eve)
    town.tess.do("tell", fact=fact, hide=["room"])


@secret(rules=EVES_LAWS, revealed_by=ATTEMPTS)
def whether_a_payment_was_a_bribe(town, variant):
    town.tess.talk(town.gus, town.sly)
    town.tess.do("pay", target=town.gus if variant else town.sly, gold=1)
    told_in_part(town, town.tess, "Pay", ["target"])


@secret(rules=EVES_LAWS, revealed_by=ATTEMPTS)
def whether_a_deed_was_after_hours(town, variant):
    town.eve.go("booth")
    town.wait(70 if variant else 10)
    town.tess.do("pickup", item=town.item("apple"))
    town.tess.do("drop", item=town.item("apple"))
    town.wait(10 if variant else 70)
    town.bob.do("pickup", item=town.item("apple"))
    town.wait(40)
    town.eve.go("square")
    told_in_part(town, town.tess, "Pickup", ["time"])
