"""From a house and a seed to a case that a solver has certified."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from overheard_client.cases import Reasoner
from overheard_client.cases.testimony import blamed_by_majority, statements_in
from overheard_client.protocol.cases import Brief, Case, Clue, Difficulty
from overheard_lab.cases.evening import Evening
from overheard_lab.cases.plot import LEVELS, Plot, Premise, draw_plot, draw_premise
from overheard_lab.cases.wording import Wording
from overheard_lab.simulation.virtual_time import run_virtually
from overheard_scenarios import Scenario
from overheard_server.errors import SetupError

MOST_EVENINGS = 1_000


class NoFairCase(SetupError):
    pass


def generate(house: Scenario, seed: int, difficulty: Difficulty) -> Case:
    """Plays evenings until one is fair and of this difficulty."""
    rng = Random(f"{seed}:{difficulty}")
    premise = draw_premise(house, difficulty, rng)
    for _ in range(MOST_EVENINGS):
        if case := run_virtually(_case_of(premise, draw_plot(premise, rng), seed, rng)):
            return case
    raise NoFairCase(
        f"None of {MOST_EVENINGS:,} evenings in {house.name} gave a fair, {difficulty} case of "
        f"{premise.crime.title!r}. More guests and more rooms make one likelier."
    )


def certify(brief: Brief, clues: Iterable[Clue]) -> tuple[str, list[str]] | None:
    """The one suspect who fits these clues and the shortest proof, if the case is fair.

    It must be within the budget, and of a length that suits the difficulty.
    """
    by_id, lengths = {it["id"]: it for it in clues}, LEVELS[brief["difficulty"]].proof
    reasoner = Reasoner(brief, by_id.values())
    if len(fitting := reasoner.suspects()) != 1:
        return None
    proof = reasoner.shortest_proof(fitting[0], lengths[-1]) or []
    is_question = Counter(by_id[id]["kind"] == "statement" for id in proof)
    is_affordable = (
        is_question[True] <= brief["questions"] and is_question[False] <= brief["searches"]
    )
    return (fitting[0], proof) if len(proof) in lengths and is_affordable else None


def _obtainable(brief: Brief, clues: Iterable[Clue]) -> list[Clue]:
    """No search is offered that could only show what the brief has said."""
    offered = {"statement": True, "room": brief["used_at"] is None, "person": brief["secret"]}
    return [clue for clue in clues if offered[clue["kind"]]]


async def _case_of(premise: Premise, plot: Plot, seed: int, rng: Random) -> Case | None:
    evening, brief = Evening(premise, plot, rng.getrandbits(64)), premise.brief(plot)
    if not (
        await evening.goes_to_plan() and certify(brief, _obtainable(brief, evening.foreseen()))
    ):
        return None
    clues = _obtainable(brief, await evening.examine())
    if not (certificate := certify(brief, clues)):
        return None
    culprit, proof = certificate
    assert culprit == premise.culprit, "a guest has lied in a way that the rules do not allow"
    misleads = culprit not in blamed_by_majority(brief, clues)
    if premise.level.must_mislead and not misleads:
        return None
    wording, by_id = Wording(premise, brief), {clue["id"]: clue for clue in clues}
    whereabouts = evening.whereabouts()
    # Asides run out, and those at the foot of the board should not be the ones to go without.
    for clue in rng.sample(clues, len(clues)):
        wording.word(clue, plot.secret, rng)
    return {
        "seed": str(seed),
        "brief": brief,
        "story": wording.story(),
        "clues": by_id,
        "solution": {
            "culprit": culprit,
            "accomplice": plot.cover.guest if plot.cover else None,
            "secret_keeper": plot.slipping.guest if plot.slipping else None,
            "taken_at": plot.taking.period,
            "used_at": plot.using.period,
            "scene": plot.using.room,
            "whereabouts": whereabouts,
            "events": wording.events(plot),
            "lies": list(evening.lies),
            "false_rumours": _false_rumours(clues, whereabouts),
            "proof": proof,
            "steps": wording.steps(_grounds(brief, {id: by_id[id] for id in proof}, culprit)),
            "misleads": misleads,
        },
    }


def _false_rumours(clues: list[Clue], whereabouts: dict[str, list[str]]) -> list[str]:
    """One that was made up may happen to be true."""
    return [
        said["id"]
        for said in statements_in(clues)
        if (rumour := said.get("rumour"))
        and whereabouts[rumour["suspect"]][said["time"]] != rumour["room"]
    ]


def _grounds(brief: Brief, proof: dict[str, Clue], culprit: str) -> dict[str, list[Clue]]:
    """For each innocent, the part of the proof that rules them out."""
    reasoner = Reasoner(brief, proof.values())
    innocents = (it for it in brief["suspects"] if it != culprit)
    return {it: [proof[id] for id in reasoner.ruling_out(it, proof)] for it in innocents}
