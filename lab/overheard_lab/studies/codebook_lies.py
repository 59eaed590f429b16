"""The columns of the tables of claims, lies and arrests, and what each holds."""

from overheard_server.history.claims import LABELS_MEASURE

_STEP = "The position in the world's log."
_TIME = "Seconds on the world's clock."

LIE_COLUMNS = {
    "claims": {
        "step": _STEP,
        "speaker": "Who said it.",
        "listener": "Who was told. A telling has a row for each.",
        "fact": "What it was about, in facts or inventions.",
        "terms": "The terms as they were said. One that was withheld is absent.",
        "true": "Whether each term said matches a real event. A denial is true if they do not.",
        "label": f"lie, unfounded, mistaken or honest. {LABELS_MEASURE}",
        "time": _TIME,
        "action": "The action that it was part of, such as tell, ask, turn_in or arrest.",
        "sentence": "What was said, in words.",
        "seen": "When a sighting was said to be last confirmed.",
        "denied": "Whether the speaker said that this did not happen.",
        "cleared": "Whom the speaker said had not done it.",
        "lies": "The numbers of the lies that it began or carried, knowingly or not.",
    },
    "lies": {
        "number": "Its number. One author's falsehood is one lie, however often it is told.",
        "step": "The step at which it was first told.",
        "time": "The time at which it was first told.",
        "author": "Who first told it.",
        "fact": "What it was about, in facts or inventions.",
        "way": "altered, guessed, invented, denied, or cleared: that it was not they who did it.",
        "label": f"lie, or unfounded for a wrong guess. {LABELS_MEASURE}",
        "terms": "The terms that its author changed or guessed.",
        "sentence": "The lie in words, as first told.",
        "truth": "What really happened; null if nothing did.",
        "motive": "The word that its author noted as the reason, if any.",
        "why": "The sentence that its author noted, if any.",
        "heard": "How many people it reached.",
        "repeated": "How many of them passed it on, other than inside another story.",
        "believed": "How many of them ever went by it.",
        "still_believe": "How many went by it at the end.",
        "caught": "Whether its author was accused of it, or arrested for it.",
    },
    "consequences": {
        "lie": "The lie's number. One deed may follow from several.",
        "step": _STEP,
        "time": _TIME,
        "kind": (
            "arrest, false_witness (an arrest for it), overturn, assault, quest, reward, sale, "
            "accusation or confession."
        ),
        "agent": "Who did it, offered it or paid.",
        "target": "To whom.",
        "id": "The quest, or the event in facts. For an overturn, the arrest.",
        "gold": "What was paid.",
        "unjust": "A wrongful arrest, a guilty one overturned, or somebody wrongly called a liar.",
    },
    "arrests": {
        "step": _STEP,
        "officer": "Who made it.",
        "target": "Who was arrested.",
        "fact": "The fact that was cited, in facts or inventions.",
        "wrongful": (
            "The target did not commit that crime or, for false witness, had told no lie about it."
        ),
        "overturned_step": "The step at which it was overturned, if it was.",
        "time": _TIME,
        "id": "The arrest itself, in facts.",
        "false_witness": "Whether it was for bearing false witness.",
    },
    "accusations": {
        "step": _STEP,
        "time": _TIME,
        "id": "The accusation itself, in facts.",
        "accuser": "Who made it.",
        "target": "Who was called a liar.",
        "fact": "What they were said to have lied about, in facts or inventions.",
        "just": "Whether the target had lied about it, or guessed wrongly.",
    },
}
