"""What each column of a study's export holds, and what each question asked."""

_SYNTHETIC = "True if bots gave it, in a rehearsal."
_ANSWER = {
    "question": "The question's id.",
    "value": "A Likert point from 1, a number, a text, a choice, or a list of choices.",
    "label": "The words of a Likert point.",
    "sent": "False if it was typed on a page that has not been sent, and so may be half done.",
}

STUDY_COLUMNS = {
    "participants": {
        "id": "A pseudonym. Somebody who withdrew has only this, status and synthetic.",
        "condition": "That of their world; null if they never had one.",
        "faction": "Their character's.",
        "world": "Their group's world.",
        "status": "completed, declined, released, dropped, withdrawn, or the stage they are at.",
        "synthetic": _SYNTHETIC,
        "agent": "Their character, in agents.",
        "ended_at": "The stage at which they declined, were released or dropped out.",
        "stages": "The stages that they reached, in order.",
        **{
            f"seconds_in_{stage}": f"Real time in {words}; null unless they have moved on from it."
            for stage, words in {
                "consent": "the consent page",
                "instructions": "the instructions",
                "waiting": "the waiting room",
                "play": "play",
                "survey": "the survey",
                "debriefing": "the debriefing",
            }.items()
        },
        "seconds_played": "By the world's clock, which stops while the server is down or paused.",
        "seconds_to_first_quest": "From the start of play to the cast's first offer, if any.",
        "idle_seconds": "The sum of stretches of over 30 s with no accepted action or minigame.",
        "actions": "Their actions that the game accepted.",
        "refusals": "Their actions that the game refused, other than for speed or a pause.",
        "refusals_by_code": "The same, by the refusal's code.",
        "quests_offered": "By the cast. Quests between players are not counted.",
        "quests_accepted": "Of those offered.",
        "quests_completed": "Of those accepted.",
        "quests_rated": "Those whose rating was sent.",
        "attention_checks": "Those shown on pages and ratings that they sent.",
        "attention_checks_failed": "Of those, the ones answered wrongly or left blank.",
    },
    "responses": {
        "participant": "Who answered.",
        **_ANSWER,
        "world": "Their group's world.",
        "synthetic": _SYNTHETIC,
    },
    "quest_ratings": {
        "participant": "Who rated it.",
        "world": "Their group's world.",
        "quest": "The quest, in quests.",
        **_ANSWER,
        "synthetic": _SYNTHETIC,
        "title": "The quest's title.",
        "kind": "The quest's kind.",
        "generator": "The generator that made it.",
        "outcome": "completed, abandoned, withdrawn (by its giver) or expired.",
        "reason": "The event that the giver cited, in facts; null if there was none.",
        "reason_sentence": "What really happened in that event.",
        "giver_knew": "What the giver knew of it at the offer.",
        "tellings": "How many it took to first reach the giver; 0 if the giver saw it.",
        "own_deed": "This player did what the reason records, whether the giver knew that or not.",
        "own_target": "It was done to this player, as its victim or its beneficiary.",
        "own_telling": "This player told the giver of it, or of a part of it, before the offer.",
    },
}
