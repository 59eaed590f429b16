"""How a copy passes from one agent to another. A teller can mask more, and never less."""

from collections.abc import Iterator, Sequence

from overheard_client.protocol.limits import EMBEDDING_DEPTH
from overheard_client.protocol.messages import FactCopy, TellingKind
from overheard_client.protocol.refusals import Refused
from overheard_server.world import changes as c
from overheard_server.world.facts import Copy, Fact
from overheard_server.world.state import World
from overheard_server.world.turn import Step, Turn


def _retold(
    world: World, teller: str, fact_id: str, hide: Sequence[str], path: str = ""
) -> Iterator[tuple[str, Fact, Copy]]:
    """The fact and those that it embeds, innermost first, each with its path and as it is told."""
    fact = world.knowledge.by_id[fact_id]
    own = world.knowledge.held(teller, fact)
    assert own, "only a holder can tell"
    withheld = [term for term in fact.predicate.kinds if path + term in hide]
    # When it was last seen would give away when it landed.
    seen = None if "time" in withheld else own.seen
    told = Copy(own.mask | fact.predicate.mask(withheld), teller, seen)
    terms = fact.shown(told)["terms"]
    for term in fact.predicate.fact_terms:
        # An extension's fact may cite one that its witnesses were never told.
        if isinstance(inner := terms.get(term), str) and world.knowledge.copy(teller, inner):
            if path.count(".") < EMBEDDING_DEPTH:
                yield from _retold(world, teller, inner, hide, f"{path}{term}.")
            else:
                told.mask |= fact.predicate.bits[term]
    yield path, fact, told


def hidden_terms(hide: Sequence[str]) -> tuple[str, ...]:
    """Less the terms of a fact that is hidden whole, which nothing checks and may be made up."""
    return tuple(name for name in hide if not any(name.startswith(f"{it}.") for it in hide))


def as_told(turn: Turn, fact_id: str, hide: Sequence[str] = ()) -> FactCopy:
    """Check that the agent can tell this, and return the copy that a listener would get."""
    turn.known_fact(fact_id)
    layers = list(_retold(turn.world, turn.me.id, fact_id, hide))
    terms = {path + term for path, fact, _ in layers for term in fact.predicate.kinds}
    for name in hidden_terms(hide):
        if name not in terms:
            raise Refused("bad_request", f"There is no term called {name!r} to withhold.")
    # A feud nests too, each arrest citing an assault that cites an arrest. That must stay
    # tellable, so it is cut off at the limit, and only a tower of bare retellings is refused.
    path, core, _ = layers[0]
    if path.count(".") == EMBEDDING_DEPTH and f"{path}fact" not in hide:
        retellings = all(fact.predicate.name == "Tell" for _, fact, _ in layers)
        if retellings and turn.known_fact(core.id)["terms"].get("fact"):
            raise Refused("too_deep", "That is too many retellings. Tell the story itself.")
    _, fact, told = layers[-1]
    return fact.shown(told)


def share(
    step: Step,
    teller: str,
    listeners: Sequence[str],
    fact_id: str,
    hide: Sequence[str] = (),
    kind: TellingKind | None = None,
) -> None:
    """Pass the copy on, as part of another deed that has a fact of its own.

    What lies beyond the depth limit is masked, so a deed that cites a fact is never too deep.
    With a `kind` it is said in conversation, and all parties are sent the words. An assault has
    none, or the attacker would learn whether the victim recognised them.
    """
    layers = list(_retold(step.world, teller, fact_id, hide))
    for listener in listeners:
        for _, fact, told in layers:
            step.add(c.Learned(listener, fact.id, told.mask, teller, told.seen))
    if kind:
        copies = [(fact.id, told.mask, told.seen) for _, fact, told in layers]
        step.add(c.Told(kind, teller, sorted(listeners), copies))


def tell(
    step: Step, teller: str, listeners: list[str], fact_id: str, hide: Sequence[str] = ()
) -> None:
    """Pass the copy on. The rest of the room learns that something was told, and not what."""
    share(step, teller, listeners, fact_id, hide, "tell")
    room = step.world.agents[teller].room
    overheard = dict.fromkeys(step.everyone(room), ("fact",))
    for listener in listeners:
        step.record(
            "Tell",
            [teller, *listeners],
            overheard,
            agent=teller,
            target=listener,
            room=room,
            fact=fact_id,
        )
