"""The rules that a detective is told, applied to every possible evening. It has no solver."""

from itertools import combinations, product


def evenings(brief):
    """Each as (culprit, keeper, accomplice, when taken, when used, scene, whereabouts)."""
    suspects, times = brief["suspects"], range(len(brief["times"]))
    keepers, accomplices = (suspects if brief[it] else [None] for it in ("secret", "accomplice"))
    casts = [it for it in product(suspects, keepers, accomplices) if _are_distinct(it)]
    moments = [
        dict(zip(suspects, it, strict=True)) for it in product(brief["rooms"], repeat=len(suspects))
    ]
    for taken, used, scene in product(brief["taken_in"], times, brief["scenes"]):
        if taken < used and brief["used_at"] in (None, used):
            for cast in casts:
                needs = {taken: brief["taken_from"], used: scene}
                choices = [
                    [
                        it
                        for it in moments
                        if time not in needs or _party(it, needs[time]) == {cast[0]}
                    ]
                    for time in times
                ]
                yield from ((*cast, taken, used, scene, it) for it in product(*choices))


def _are_distinct(cast):
    filled = [it for it in cast if it]
    return len(filled) == len({*filled})


def _party(moment, room):
    return {suspect for suspect, there in moment.items() if there == room}


def standing(evening, clue):
    """ "fits", "impossible", or "excused" if only the secret can explain it."""
    culprit, keeper, accomplice, taken, used, scene, whereabouts = evening
    if clue["kind"] == "room":
        fits = clue["used_at"] == (used if clue["room"] == scene else None)
    elif clue["kind"] == "person":
        fits = clue["secret"] == (clue["suspect"] == keeper)
    else:
        speaker, moment = clue["speaker"], whereabouts[clue["time"]]
        said, true = {speaker, *clue["company"]}, _party(moment, clue["room"])
        is_right = said == true or (speaker == accomplice and said == true | {culprit})
        if clue["item_there"] is not None:
            is_right &= taken > clue["time"] if clue["item_there"] else taken < clue["time"]
        fits = is_right or speaker == culprit
        if not fits and speaker == keeper and said == _party(moment, moment[speaker]) == {speaker}:
            return "excused"
    return "fits" if fits else "impossible"


def outcomes(brief, clues):
    """Each culprit with the clues that some evening of theirs breaks, and those it must excuse."""
    found = set()
    for evening in evenings(brief):
        standings = [(clue["id"], standing(evening, clue)) for clue in clues]
        broken, excused = (
            {id for id, it in standings if it == kind} for kind in ("impossible", "excused")
        )
        found.add((evening[0], frozenset(broken), frozenset(excused)))
    return found


def suspects(outcomes, ids):
    """The one with a secret lies about one half-hour at most."""
    return {
        who for who, broken, excused in outcomes if not broken & ids and len(excused & ids) <= 1
    }


def shortest_proof(outcomes, ids, culprit):
    subsets = (it for size in range(len(ids) + 1) for it in combinations(ids, size))
    return next((len(it) for it in subsets if suspects(outcomes, {*it}) <= {culprit}), None)
