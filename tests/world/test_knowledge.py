"""Copies: masks, merging, embedding, sources and sightings."""

from overheard_client.protocol.limits import EMBEDDING_DEPTH


def test_a_teller_masks_more_and_never_less(town):
    ann, bob, cal = town.ann, town.bob, town.cal
    fact = town.secret(ann)
    ann.talk(bob)
    ann.do("tell", fact=fact, hide=["agent"])
    bob.do("leave")
    bob.talk(cal)
    bob.do("tell", fact=fact, hide=["room"])
    assert town.masks(fact) == {"Ann": [], "Bob": ["agent"], "Cal": ["agent", "room"]}
    assert set(cal.copy(fact)["terms"]) == {"time", "item", "quantity"}
    assert [p.copy(fact).get("source") for p in (ann, bob, cal)] == [None, ann.id, bob.id]


def test_hearing_it_again_merges_into_the_one_copy(town):
    ann, bob = town.ann, town.bob
    fact = town.secret(ann)
    ann.talk(bob)
    ann.do("tell", fact=fact, hide=["agent", "time"])
    ann.do("tell", fact=fact, hide=["room", "time"])
    ann.do("tell", fact=fact, hide=["agent", "room", "time", "item"])
    assert [copy["masked"] for copy in bob.knows("Drop")] == [["time"]]


def test_the_source_is_whoever_last_added_something(town):
    ann, bob, cal = town.ann, town.bob, town.cal
    fact = town.secret(ann)
    ann.talk(bob, cal)
    ann.do("tell", fact=fact)
    bob.do("tell", fact=fact)
    assert (cal.copy(fact)["source"], ann.copy(fact).get("source")) == (ann.id, None)


def test_bystanders_learn_that_something_was_told_and_not_what(town, everybody):
    fact = town.secret(town.ann)
    town.ann.talk(town.bob)
    town.ann.do("tell", fact=fact)
    masks = town.masks(town.ann.last("Tell")["id"])
    assert masks == {name: [] if name in ("Ann", "Bob") else ["fact"] for name in everybody}
    assert fact not in str(town.cal.updates)


def test_an_embedded_fact_travels_under_its_tellers_mask_and_its_own(town):
    ann, bob, cal, gus = town.ann, town.bob, town.cal, town.gus
    fact = town.secret(ann)
    ann.talk(bob)
    ann.do("tell", fact=fact, hide=["agent"])
    telling = bob.last("Tell")["id"]
    cal.talk(bob)
    bob.do("tell", fact=telling, hide=["fact.room"])
    gus.talk(bob)
    bob.do("tell", fact=telling, hide=["fact"])
    assert town.masks(fact) == {"Ann": [], "Bob": ["agent"], "Cal": ["agent", "room"]}
    assert (cal.copy(telling)["terms"]["fact"], gus.copy(telling)["masked"]) == (fact, ["fact"])


def test_withholding_a_term_that_is_not_there_is_a_mistake(town):
    fact = town.secret(town.ann)
    town.ann.talk(town.bob)
    for term in ("target", "fact.agent"):
        assert town.ann.refused("tell", fact=fact, hide=[term]) == "bad_request"


def test_an_unknown_fact_and_no_fact_at_all_get_the_same_refusal(town):
    fact = town.secret(town.ann)
    town.bob.talk(town.cal)
    assert town.bob.refused("tell", fact=fact) == "unknown_fact"
    assert town.bob.attempt("tell", fact=fact) == town.bob.attempt("tell", fact="f" * 12)


def test_retelling_stops_at_the_depth_limit_unless_the_core_is_withheld(town):
    ann, fact = town.ann, town.secret(town.ann)
    ann.talk(town.bob)
    for _ in range(EMBEDDING_DEPTH + 1):
        ann.do("tell", fact=fact)
        fact = ann.last("Tell")["id"]
    assert ann.refused("tell", fact=fact) == "too_deep"
    ann.do("tell", fact=fact, hide=["fact.fact"])


def test_each_landing_is_one_sighting_whose_time_only_its_witnesses_know(town):
    ann, bob, book = town.ann, town.bob, town.item("book")
    ann.go("lane")
    town.wait(5)
    ann.do("drop", item=book)
    landing = ann.last("LocatedIn")
    assert (landing["terms"]["time"], landing["seen"]) == (5, 5)
    town.wait(5)
    bob.go("lane")
    assert (bob.copy(landing["id"])["masked"], bob.copy(landing["id"])["seen"]) == (["time"], 10)
    town.wait(5)
    bob.go("square", "lane")
    assert bob.copy(landing["id"])["seen"] == 15
    ann.do("pickup", item=book)
    ann.do("drop", item=book)
    assert sum(copy["terms"]["item"] == book for copy in bob.knows("LocatedIn")) == 2


def test_freshness_is_passed_on_never_lowered_and_withheld_with_the_time(town):
    ann, bob, cal = town.ann, town.bob, town.cal
    bob.go("lane", "square")
    town.wait(9)
    ann.go("lane", "square")
    (gem,) = [c["id"] for c in ann.knows("LocatedIn") if c["terms"]["item"] == town.item("gem")]
    ann.talk(bob)
    bob.do("tell", fact=gem)
    ann.do("tell", fact=gem)
    assert ann.copy(gem)["seen"] == bob.copy(gem)["seen"] == 9
    ann.talk(cal)
    ann.do("tell", fact=gem, hide=["time"])
    assert "seen" not in cal.copy(gem)


def test_a_question_or_a_text_cannot_name_what_its_author_never_met(town):
    ann, gem = town.ann, town.item("gem")
    ann.talk(town.bob)
    assert ann.refused("ask", pattern={"terms": {"item": gem}}) == "unknown_reference"
    assert ann.refused("ask", pattern={"involving": [gem]}) == "unknown_reference"
    assert ann.refused("say", text=f"Seen {{{gem}}}?") == "unknown_reference"


def test_what_an_agent_has_met_is_kept_across_pages(found, monkeypatch):
    monkeypatch.setattr("overheard_server.world.state.MET_PAGE", 4)
    town = found()
    town.ann.talk(town.bob)
    ids = [town.item("book"), town.room("den"), town.gus.id]
    town.ann.do("ask", pattern={"involving": ids})
    assert town.ann.refused("ask", pattern={"involving": [town.item("hat")]}) == "unknown_reference"
    assert max(town.world.archive.page("met:1").values()) < 2**4


def test_a_long_chain_of_reasons_can_be_told_and_is_cut_off_at_the_limit(town):
    ann, bob, cal, fact = town.ann, town.bob, town.cal, town.secret(town.ann)
    ann.talk(bob)
    for _ in range(EMBEDDING_DEPTH + 2):
        ann.do("thank", target=bob, fact=fact)
        fact = ann.last("Thank")["id"]
    ann.do("leave")
    ann.talk(cal)
    ann.do("tell", fact=fact)
    masks = sorted(copy.get("masked", []) for copy in cal.knows("Thank"))
    assert masks == [[]] * EMBEDDING_DEPTH + [["fact"]]
