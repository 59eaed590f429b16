"""Groups, questions, thanks, speech and notes."""

from overheard_client.protocol.limits import NOTES

WHO_DROPPED = {"predicates": ["Drop"], "wanted": ["agent"]}


def members(player):
    return set((player.view["conversation"] or {}).get("members", ()))


def heard(player):
    return [words for update in player.updates for words in update.get("heard", ())]


def test_a_conversation_needs_both_and_is_seen_by_the_room(town, everybody):
    ann, bob = town.ann, town.bob
    ann.do("converse", target=bob)
    assert (bob.view["invitations"]["received"], members(ann)) == ([ann.id], set())
    bob.do("converse", target=ann)
    assert members(ann) == members(bob) == {ann.id, bob.id}
    assert town.learners(ann.last("Converse")["id"]) == everybody
    assert town.cal.view["room"]["groups"] == [{"members": sorted([ann.id, bob.id])}]
    assert ann.refused("converse", target=bob) == "already_talking"
    assert ann.refused("converse", target=ann) == "not_yourself"


def test_either_side_can_end_an_invitation(town):
    for decliner, other in ((town.ann, town.bob), (town.bob, town.ann)):
        town.ann.do("converse", target=town.bob)
        decliner.do("decline", target=other)
        assert town.bob.view["invitations"]["received"] == []
        assert decliner.refused("decline", target=other) == "no_invitation"


def test_a_group_holds_four_and_ends_when_one_is_left(town):
    ann = town.ann
    ann.talk(town.bob, town.cal)
    town.gwen.do("converse", target=ann)
    ann.talk(town.gus)
    assert ann.refused("converse", target=town.gwen) == "conversation_full"
    assert town.tess.refused("converse", target=town.bob) == "conversation_full"
    ann.do("leave")
    town.bob.do("leave")
    assert members(town.cal) == {town.cal.id, town.gus.id}
    town.cal.do("leave")
    assert town.gus.refused("leave") == "not_talking"


def test_whoever_asks_is_the_one_who_comes_over(town):
    town.ann.talk(town.bob)
    town.cal.talk(town.gus)
    town.ann.talk(town.cal)
    assert members(town.ann) == {town.ann.id, town.bob.id, town.cal.id}
    assert members(town.gus) == set()


def test_somebody_who_walks_in_sees_who_talks_but_not_their_history(town):
    ann, bob, cal, gus = town.ann, town.bob, town.cal, town.gus
    gus.go("lane")
    ann.talk(bob)
    for _ in range(5):
        ann.talk(cal)
        cal.do("leave")
    ann.talk(cal)
    gus.go("square")
    seen = gus.knows("Converse")
    assert sorted(copy["terms"]["agent"] for copy in seen) == sorted([bob.id, cal.id])
    assert [copy["masked"] for copy in seen] == [["time"], ["time"]]


def test_a_question_is_answered_or_passed_by_those_it_was_put_to(town):
    ann, bob, cal = town.ann, town.bob, town.cal
    fact = town.secret(bob)
    assert ann.refused("ask", pattern={}) == "not_talking"
    ann.talk(bob, cal)
    question = ann.do("ask", pattern=WHO_DROPPED)["question"]
    assert town.learners(ann.last("Ask")["id"]) == {"Ann", "Bob", "Cal"}
    assert bob.refused("tell", fact=fact, question=question, hide=["agent"]) == "no_match"
    assert bob.refused("tell", fact=bob.last("Move")["id"], question=question) == "no_match"
    assert ann.refused("pass_question", question=question) == "unknown_question"
    bob.do("tell", fact=fact, question=question)
    cal.do("pass_question", question=question)
    (asked,) = ann.view["conversation"]["questions"]
    assert (asked["answered"], asked["passed"]) == ([bob.id], [cal.id])


def test_a_question_is_closed_to_latecomers_and_to_those_who_left(town):
    ann, bob, cal, gus = town.ann, town.bob, town.cal, town.gus
    ann.talk(bob, cal)
    question = ann.do("ask", pattern=WHO_DROPPED)["question"]
    cal.do("leave")
    bob.do("pass_question", question=question)
    ann.talk(cal, gus)
    for player in (cal, gus):
        assert player.view["conversation"]["questions"] == []
        assert player.refused("pass_question", question=question) == "unknown_question"
    ann.do("leave")
    assert bob.view["conversation"]["questions"] == []


def test_asking_about_a_fact_tells_it_but_for_what_is_withheld(town):
    ann, fact = town.ann, town.secret(town.ann)
    ann.talk(town.bob)
    assert town.bob.refused("ask", pattern={"fact": fact}) == "unknown_fact"
    ann.do("ask", pattern={"fact": fact, "wanted": ["agent"]}, hide=["agent"])
    assert town.masks(fact) == {"Ann": [], "Bob": ["agent"]}


def test_a_question_must_make_sense(town):
    fact = town.secret(town.ann)
    town.ann.talk(town.bob)
    for pattern in (
        {"predicates": ["Flew"]},
        {"predicates": ["Move"], "wanted": ["item"]},
        {"terms": {"quantity": "many"}},
        {"terms": {"quest": "q"}},
        {"terms": {"fact": fact}},
    ):
        assert town.ann.refused("ask", pattern=pattern) == "bad_request"
    assert town.ann.refused("ask", pattern={}, hide=["agent"]) == "bad_request"


def test_thanks_and_their_reason_stay_between_the_two(town):
    fact = town.secret(town.ann)
    assert town.ann.refused("thank", target=town.bob, fact=fact) == "not_talking"
    town.ann.talk(town.bob, town.cal)
    assert town.cal.refused("thank", target=town.bob, fact=fact) == "unknown_fact"
    town.ann.do("thank", target=town.bob, fact=fact)
    assert town.learners(town.ann.last("Thank")["id"]) == town.learners(fact) == {"Ann", "Bob"}


def test_speech_reaches_the_conversation_or_else_the_room_and_is_no_fact(town):
    ann, bob, cal = town.ann, town.bob, town.cal
    town.gus.go("lane")
    ann.talk(bob)
    known = bob.knows()
    ann.do("say", text=f"Psst, {{{cal.id}}} is here.")
    ann.do("emote", emote="nod")
    cal.do("say", text="Hello!")
    public = [{"agent": ann.id, "emote": "nod"}, {"agent": cal.id, "text": "Hello!"}]
    assert heard(bob) == [{"agent": ann.id, "text": "Psst, Cal is here."}, *public]
    assert (heard(town.gwen), heard(town.gus), bob.knows()) == (public, [], known)


def test_a_scenario_can_switch_speech_off(found):
    ann = found(speech=False).ann
    assert ann.refused("say", text="Hello") == ann.refused("emote", emote="nod") == "speech_off"


def test_notes_are_private_and_few(town):
    for number in range(NOTES):
        town.ann.do("remember", key=f"n{number}", value="x")
    assert town.ann.refused("remember", key="more", value="x") == "too_many"
    town.ann.do("remember", key="n0", value=None)
    town.ann.do("remember", key="more", value="y")
    assert (town.ann.view["notes"]["more"], town.bob.view["notes"]) == ("y", {})
