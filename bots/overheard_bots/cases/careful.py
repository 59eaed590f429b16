"""The detective who believes only what must be so, and asks what may rule more out."""

from collections import Counter
from random import Random

from overheard_client.cases import Investigation, Reasoner
from overheard_client.cases.testimony import contradictions, party, statements_in
from overheard_client.protocol.cases import CaseEnding, Statement, question_id, search_id


async def careful(case: Investigation, rng: Random) -> CaseEnding:
    brief, reasoner = case.brief, Reasoner(case.brief)
    for room in brief["scenes"] if brief["used_at"] is None else ():
        if (await case.search_room(room))["used_at"] is not None:
            break
    while True:
        reasoner.add(case.clues)
        if len(suspects := reasoner.suspects()) == 1:
            break
        if case.view["searches_left"] and (searched := _worth_searching(case, reasoner, suspects)):
            await case.search_suspect(searched)
        elif case.view["questions_left"]:
            await case.ask(*_best_question(case, reasoner, suspects))
        else:
            break
    # Without a proof, it takes whoever had the most chances.
    chances = {it: sum(map(len, reasoner.deed_times(it))) + rng.random() for it in suspects}
    accused = max(suspects, key=chances.__getitem__)
    return await case.accuse(accused, [clue["id"] for clue in case.clues])


def _worth_searching(case: Investigation, reasoner: Reasoner, suspects: list[str]) -> str | None:
    """Somebody who is contradicted and may have a secret, or anybody when it is too late to ask."""
    found = {clue["id"] for clue in case.clues}
    doubted = Counter(
        said["speaker"]
        for pair in contradictions(case.clues)
        for said in pair
        if not said["company"]
    )
    if not case.view["questions_left"]:
        doubted.update(suspects)
    for suspect, _ in doubted.most_common():
        if search_id("person", suspect) not in found and reasoner.may_have_secret(suspect):
            return suspect
    return None


def _best_question(case: Investigation, reasoner: Reasoner, suspects: list[str]) -> tuple[str, int]:
    """The one likeliest to give a suspect an alibi, at a time when they need one."""
    brief, statements = case.brief, statements_in(case.clues)
    asked = {said["id"] for said in statements}
    worth = {
        (witness, time): 0.0
        for time in range(len(brief["times"]))
        for witness in brief["suspects"]
        if question_id(witness, time) not in asked
    }
    for suspect in suspects:
        for times in reasoner.deed_times(suspect):
            for witness, time in worth:
                if time in times:
                    heard = [said for said in statements if said["time"] == time]
                    worth[witness, time] += _bearing(
                        witness, suspect, heard, brief["taken_from"]
                    ) / len(times)
    return max(worth, key=worth.__getitem__)


def _bearing(witness: str, suspect: str, heard: list[Statement], taken_from: str) -> float:
    """How likely the witness is to say something new of the suspect, by what has been heard."""
    of_witness = [said for said in heard if witness in party(said)]
    of_suspect = [said for said in heard if suspect in party(said)]
    if witness == suspect:
        return 0.05 if of_witness else 0.5
    if any(suspect in party(said) for said in of_witness):
        return 1
    if not of_witness:
        return 0.3 if of_suspect else 0.55
    # To bear out somebody else's story may show who is honest, or that a room was not empty.
    return 0.1 if any(said["room"] == taken_from for said in of_witness) else 0.02
