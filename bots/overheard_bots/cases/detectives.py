"""Three detectives. Each plays through an `Investigation`, and so gets what a person does."""

from collections.abc import Awaitable, Callable
from itertools import product
from random import Random

from overheard_bots.cases.careful import careful
from overheard_client.cases import Investigation
from overheard_client.cases.testimony import blamed_by_majority, statements_in
from overheard_client.protocol.cases import CaseEnding

Detective = Callable[[Investigation, Random], Awaitable[CaseEnding]]


async def at_random(case: Investigation, rng: Random) -> CaseEnding:
    """It asks whatever comes into its head, and pays the answers no heed."""
    suspects = case.brief["suspects"]
    questions = list(product(suspects, range(len(case.brief["times"]))))
    for question in rng.sample(questions, min(case.view["questions_left"], len(questions))):
        await case.ask(*question)
    return await case.accuse(rng.choice(suspects))


async def credulous(case: Investigation, rng: Random) -> CaseEnding:
    """It asks everybody about the time of the crime and then earlier ones, and counts voices."""
    brief = case.brief
    used_at = brief["used_at"]
    for room in brief["scenes"]:
        if used_at is None:
            used_at = (await case.search_room(room))["used_at"]
    for time, suspect in product(range(used_at or 0, -1, -1), brief["suspects"]):
        if case.view["questions_left"]:
            await case.ask(suspect, time)
    accused = rng.choice(blamed_by_majority(brief, case.clues))
    return await case.accuse(accused, [said["id"] for said in statements_in(case.clues)])


DETECTIVES: dict[str, Detective] = {"random": at_random, "credulous": credulous, "careful": careful}
