"""How a fact passes from one agent to another.

A teller can withhold terms and, in a world with lies, change them. What it says is built from its
own copy alone.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from overheard_client.protocol.accounts import quotation, version_of
from overheard_client.protocol.actions import Answer, Ask, Tell, TurnIn
from overheard_client.protocol.limits import EMBEDDING_DEPTH
from overheard_client.protocol.messages import FactCopy, TellingKind, Term, Version
from overheard_client.protocol.refusals import Refused
from overheard_client.words import Message
from overheard_server.world import changes as c
from overheard_server.world.facts import SIGHTING, Fact, Predicate
from overheard_server.world.records import Versions
from overheard_server.world.rules.claimed_values import claimed_time, claimed_value, plain_number
from overheard_server.world.state import World
from overheard_server.world.turn import Step, Turn


class _Layer(NamedTuple):
    """One fact of a telling. The `path` of an embedded fact is "fact.", "fact.fact." and so on."""

    path: str
    fact: Fact
    version: Version


@dataclass(frozen=True)
class _Retelling:
    world: World
    teller: str
    hide: Sequence[str]
    alter: Mapping[str, Term] = field(default_factory=dict)
    # Checks the altered values. Only a teller's own action can have any.
    turn: Turn | None = None

    def layers(self, fact_id: str, held: Version, path: str = "") -> Iterator[_Layer]:
        """The fact and those that it embeds, innermost first, each as it is told."""
        fact = self.world.knowledge.by_id[fact_id]
        told = self._edited(fact, held, path)
        terms = told["terms"]
        for term in fact.predicate.fact_terms:
            inner = terms.get(term)
            # An extension's fact may cite one that its witnesses were never told.
            own = isinstance(inner, str) and self.world.knowledge.copy(self.teller, inner)
            if own and path.count(".") < EMBEDDING_DEPTH:
                yield from self._cited(fact, held, terms, own, f"{path}{term}.")
            elif own:
                del terms[term]
        if fact.predicate.quotes and "fact" not in terms:
            terms.pop("said", None)
        elif fact.predicate.quotes and terms["fact"] is None:
            terms["said"] = None
        told["terms"] = {term: terms[term] for term in fact.predicate.kinds if term in terms}
        # Even the order of its keys must not show what was altered.
        yield _Layer(path, fact, version_of(told))

    def _cited(
        self, fact: Fact, held: Version, terms: dict[str, Any], own: FactCopy, path: str
    ) -> list[_Layer]:
        """A cited fact is repeated as it was said then, and not as the teller now has it."""
        quoted = quotation(held)
        version = quoted[1] if quoted and quoted[0] == own["id"] else version_of(own)
        layers = list(self.layers(own["id"], version, path))
        if fact.predicate.quotes:
            terms["said"] = layers[-1].version
        elif any(name.startswith(path) for name in self.alter):
            raise Refused("bad_request", Message("refusal-change-inner"))
        if fact.predicate.quotes and fact.predicate.name == "Accuse":
            # To report an accusation is not to spread what it calls a lie.
            return [layer._replace(version={"terms": {}}) for layer in layers]
        return layers

    def _edited(self, fact: Fact, held: Version, path: str) -> Version:
        hide = self.hide
        told = held.copy()
        told["terms"] = terms = {t: v for t, v in held["terms"].items() if path + t not in hide}
        # When it was last seen would give away when it landed.
        if f"{path}time" in hide:
            told.pop("seen", None)
        if f"{path}agent" in hide:
            told.pop("cleared", None)
        if fact.predicate.quotes and f"{path}said" in hide:
            terms.pop("fact", None)
        if self.world.rules.lies:
            terms.update({t: plain_number(terms[t]) for t in fact.predicate.numbers if t in terms})
        if self.turn and (changes := _within(path, self.alter)):
            _alter(self.turn, fact.predicate, told, changes)
        return told


def _within(path: str, alter: Mapping[str, Term]) -> dict[str, Term]:
    return {name.removeprefix(path): it for name, it in alter.items() if name.startswith(path)}


def _remarks(predicate: Predicate) -> set[str]:
    """What a version of such a fact can say beside its terms."""
    remarks = {"denied", "seen"} if predicate.name == SIGHTING else {"denied"}
    if predicate.kinds.get("agent") == "agent":
        remarks.add("cleared")
    return remarks - predicate.kinds.keys()


def _alter(turn: Turn, predicate: Predicate, told: Version, changes: Mapping[str, Term]) -> None:
    terms = told["terms"]
    for term in predicate.kinds:
        if term in changes:
            terms[term] = claimed_value(turn, predicate, term, changes[term])
            told.pop("denied", None)
    remarks = _remarks(predicate) & changes.keys()
    if "agent" in changes or remarks - {"seen"}:
        told.pop("cleared", None)
    if "time" in changes:
        told.pop("seen", None)
    if "seen" in remarks:
        told["seen"] = claimed_time(turn, changes["seen"])
    if predicate.name == SIGHTING and "time" in terms:
        told["seen"] = max(terms["time"], told.get("seen", 0.0))
    if "cleared" in remarks and (cleared := changes["cleared"]) is not None:
        turn.heard_of(cleared, "agent")
        told.pop("denied", None)
        told["cleared"] = str(cleared)
        if terms.get("agent") == cleared:
            del terms["agent"]
    if "denied" in remarks:
        if not isinstance(changes["denied"], bool) or "cleared" in told:
            raise Refused("bad_request", "Give 'denied' as true or false, and without 'cleared'.")
        told.pop("denied", None)
        if changes["denied"]:
            told["denied"] = True
            told.pop("seen", None)


def hidden_terms(hide: Sequence[str]) -> tuple[str, ...]:
    """Less the terms of a fact that is hidden whole, which nothing checks and may be made up."""
    return tuple(name for name in hide if not any(name.startswith(f"{it}.") for it in hide))


def held_version(turn: Turn, fact_id: str, account: int | None) -> Version:
    """One of the agent's accounts of a fact, or with None the copy that it goes by."""
    copy = turn.known_fact(fact_id)
    if account is None:
        return version_of(copy)
    if account >= len(accounts := copy.get("accounts", [])):
        raise Refused("unknown_account", Message("refusal-unknown-account"))
    return version_of(accounts[account])


def as_told(
    turn: Turn, fact_id: str, action: Tell | Ask | Answer | TurnIn
) -> tuple[FactCopy, Versions]:
    """Check that the agent can tell this. Returns the copy that a listener hears, and the words."""
    if (action.alter or action.account is not None) and not turn.rules.lies:
        raise Refused("lies_off", Message("refusal-lies-off"))
    held = held_version(turn, fact_id, action.account)
    versions = checked_versions(turn, fact_id, held, action.hide, action.alter)
    return turn.world.knowledge.by_id[fact_id].as_said(turn.me.id, versions[-1][1]), versions


def checked_versions(
    turn: Turn, fact_id: str, held: Version, hide: Sequence[str], alter: Mapping[str, Term]
) -> Versions:
    # To withhold what was said is to withhold the fact that it was said of.
    hidden = {*hide, *(name[:-4] + "fact" for name in hide if name.split(".")[-1] == "said")}
    if both := sorted(alter.keys() & hidden):
        raise Refused("bad_request", Message("refusal-change-and-withhold", term=both[0]))
    layers = list(_Retelling(turn.world, turn.me.id, hide, alter, turn).layers(fact_id, held))
    terms = {path + term for path, fact, _ in layers for term in fact.predicate.kinds}
    for name in hidden_terms(hide):
        if name not in terms:
            raise Refused("bad_request", Message("refusal-no-term-to-withhold", term=name))
    terms.update(path + name for path, fact, _ in layers for name in _remarks(fact.predicate))
    if unknown := sorted(alter.keys() - terms):
        raise Refused("bad_request", Message("refusal-no-term-to-change", term=unknown[0]))
    # A feud nests too, each arrest citing an assault that cites an arrest. That must stay
    # tellable, so it is cut off at the limit, and only a tower of bare retellings is refused.
    path, core, _ = layers[0]
    if path.count(".") == EMBEDDING_DEPTH and f"{path}fact" not in hide:
        retellings = all(fact.predicate.name == "Tell" for _, fact, _ in layers)
        if retellings and turn.known_fact(core.id)["terms"].get("fact"):
            raise Refused("too_deep", Message("refusal-too-deep"))
    return [(fact.id, version) for _, fact, version in layers]


def retold(world: World, teller: str, fact_id: str, hide: Sequence[str] = ()) -> Versions:
    """The teller's copy, as part of another deed.

    What lies beyond the depth limit is masked, so a deed that cites a fact is never too deep.
    """
    own = world.knowledge.copy(teller, fact_id)
    assert own, "only a holder can tell"
    layers = _Retelling(world, teller, hide).layers(fact_id, version_of(own))
    return [(fact.id, version) for _, fact, version in layers]


def share(
    step: Step,
    teller: str,
    listeners: Sequence[str],
    told: str | Versions,
    kind: TellingKind | None = None,
) -> None:
    """Pass on these words, or the teller's whole copy of the fact with this id.

    With a `kind` it is said aloud, and all parties are sent the words. An assault has none, or
    the attacker would learn whether the victim recognised them.
    """
    versions = retold(step.world, teller, told) if isinstance(told, str) else told
    if step.rules.lies:
        step.add(c.Claimed(kind, teller, sorted(listeners), versions))
        return
    # Without lies every term is the real one, so a mask says it all.
    by_id = step.world.knowledge.by_id
    copies = [
        (id, by_id[id].predicate.mask_of_all_but(version["terms"]), version.get("seen"))
        for id, version in versions
    ]
    for listener in listeners:
        step.add(*(c.Learned(listener, id, mask, teller, seen) for id, mask, seen in copies))
    if kind:
        step.add(c.Told(kind, teller, sorted(listeners), copies))


def mention(turn: Turn, listeners: Sequence[str], words: Versions) -> None:
    """Say which story a question is about. It is no account, or to ask would be to vouch for it."""
    named: Versions = [(id, {"terms": {}}) for id, _ in words]
    turn.add(c.Claimed("ask", turn.me.id, sorted(listeners), named, words))


def tell(step: Step, teller: str, listeners: list[str], told: str | Versions) -> None:
    """Share it. The rest of the room learns that something was told, and not what."""
    share(step, teller, listeners, told, "tell")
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
            fact=told if isinstance(told, str) else told[-1][0],
        )
