"""What an agent can do now.

Each action's fields are filled from the agent's own view, as their declarations say, and the
action's rule is then tried on the result and its changes thrown away. A rule refuses only for
what the agent can see, so its verdict adds nothing to the view. The one exception, a full room,
is listed as open.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import cached_property, partial
from itertools import chain, islice, product
from typing import Any

from overheard_client.protocol.accounts import quotation, quoted_speaker
from overheard_client.protocol.matcher import answers, proves
from overheard_client.protocol.messages import ActionSpec, FactCopy, Option
from overheard_client.protocol.patterns import Pattern
from overheard_client.protocol.refusals import Refused
from overheard_client.words import Message
from overheard_server.world import size_limits
from overheard_server.world.evidence import accused_by, noted_crimes, noted_proofs
from overheard_server.world.rulebook import Rulebook
from overheard_server.world.stages import goals_to_turn_in
from overheard_server.world.state import World
from overheard_server.world.views import journal_pages, parts
from overheard_server.world.views.quests import quest_view
from overheard_server.world.views.testimony_options import Testimony

# A crowded room has more; asking by `subject` reaches the rest.
PER_ACTION = 50
# Trying an action costs as much as the room has witnesses, so a throng gets fewer still.
_WITNESSES_PER_ACTION, _LEAST_PER_ACTION = 4_000, 4
ANSWERS = 10
# For false witness. Each takes a look at the fact that it was of.
_TELLINGS_WEIGHED = 100
_MISSING = "?"


def _field(schema: dict[str, Any]) -> dict[str, Any]:
    """An optional field's schema without its null."""
    return next((kind for kind in schema.get("anyOf", ()) if "x-pick" in kind), schema)


def _charge(copy: FactCopy) -> str:
    """All tellings of one falsehood are one crime."""
    quoted = quoted_speaker(copy) and quotation(copy)
    return f"said {quoted[0]}" if quoted else copy["id"]


class Menu:
    """`contain` logs and swallows a fault, so that a rule that crashes loses only its options."""

    def __init__(
        self,
        world: World,
        rulebook: Rulebook,
        agent: str,
        now: float,
        contain: Callable[[str], AbstractContextManager[None]],
    ) -> None:
        self._contain = contain
        self._world, self._rulebook, self._agent, self._now = world, rulebook, agent, now
        me = world.agents[agent]
        room, affairs = parts.room(world, me), parts.own_affairs(world, me)
        talk, trade = affairs["conversation"], affairs["trade"]
        self._quests = {id: quest_view(world, world.quests[id], me.id) for id in me.open_quests}
        listed = (*room["exits"], *room["people"], *room["items"], *affairs["inventory"])
        listed += (*room.get("stations", ()),)
        self._labels = {entry["id"]: entry["name"] for entry in listed}
        self._labels.update({id: quest["title"] for id, quest in self._quests.items()})
        # Those with whom it has business come first, so that a crowd cannot push them off a list.
        close = [*(talk["members"] if talk else ()), *affairs["invitations"]["received"]]
        people = dict.fromkeys([*close, *(person["id"] for person in room["people"])])
        affordable = _WITNESSES_PER_ACTION // max(len(people), 1)
        self._per_action = max(min(affordable, PER_ACTION), _LEAST_PER_ACTION)
        asked = talk["questions"] if talk else ()
        self._questions = {q["id"]: q["pattern"] for q in asked if q["asker"] != agent}
        self._choices: dict[str, list[Any]] = {
            "exit": [exit["id"] for exit in room["exits"]],
            "person": [id for id in people if id != agent],
            "floor_item": [item["id"] for item in room["items"]],
            "own_item": [item["id"] for item in affairs["inventory"]],
            "station": [station["id"] for station in room.get("stations", ())],
            "quest": list(self._quests),
            "question": list(self._questions),
            "revision": [trade["revision"] if trade else 0],
            "arrest": list(reversed(me.arrests)),
        }
        for id, arrest in me.arrests.items():
            self._labels[id] = world.catalogue.text(
                "option-arrest-of", person=world.name(arrest.target)
            )
        self._testimony = Testimony(world, agent)

    def options(self, specs: list[ActionSpec], subject: str | None, refused: bool) -> list[Option]:
        found = []
        for spec in specs:
            with self._contain(f"The options of {spec['type']}"):
                for action, needs in self._fillings(spec, subject):
                    with self._contain(f"An option of {spec['type']}"):
                        option = self._try(spec, action, needs)
                        if refused or "refusal" not in option:
                            found.append(option)
        return found

    def _fillings(
        self, spec: ActionSpec, subject: str | None
    ) -> Iterator[tuple[dict[str, Any], dict[str, dict[str, Any]]]]:
        """Each way to fill the action from the view, with the fields left for the player."""
        if self._world.rules.lies and spec["type"] in ("deny", "believe", "accuse"):
            yield from self._weighings(spec, subject)
            return
        schema = spec["json_schema"]
        # No menu could fill in the stages of a quest.
        either = self._rulebook.rules[spec["type"]].action.either
        for extra in [[name] for name in either if name != "stages"] or [[]]:
            names = [*schema.get("required", ()), *extra]
            fields = {name: _field(schema["properties"][name]) for name in names}
            choices = {
                name: field["enum"] if "enum" in field else self._choices[field["x-pick"]]
                for name, field in fields.items()
                if "enum" in field or field.get("x-pick") in self._choices
            }
            rest = {name: field for name, field in fields.items() if name not in choices}
            ways = (way for way in product(*choices.values()) if self._involves(way, subject))
            actions = ({"type": spec["type"], **dict(zip(choices, w, strict=True))} for w in ways)
            # Every way out is listed, however many stand in the room.
            most = PER_ACTION if spec["type"] == "move" else self._per_action
            for action in islice(filter(self._is_to_the_point, actions), most):
                yield self._with_facts(action, dict(rest))
        if spec["type"] == "tell" and subject in self._questions:
            for fact in islice(self._answers(self._questions[subject]), ANSWERS):
                yield {"type": "tell", "fact": fact, "question": subject}, {}

    def _involves(self, way: tuple[Any, ...], subject: str | None) -> bool:
        arrests = self._world.agents[self._agent].arrests
        arrested = [arrests[id].target for id in way if id in arrests]
        return subject in (None, *way) or subject in arrested

    def _weighings(
        self, spec: ActionSpec, subject: str | None
    ) -> Iterator[tuple[dict[str, Any], dict[str, dict[str, Any]]]]:
        schema, people = spec["json_schema"], self._choices["person"]
        for action in islice(
            self._testimony.actions(spec["type"], subject, people), self._per_action
        ):
            needs = [name for name in schema["required"] if name not in action]
            if needs and spec["type"] == "believe":
                needs.append("account")
            yield action, {name: _field(schema["properties"][name]) for name in needs}

    def _is_to_the_point(self, action: dict[str, Any]) -> bool:
        """Away from the giver the rule would say only that, whatever item was to be turned in."""
        if action["type"] != "turn_in":
            return True
        world, view = self._world, self._quests[action["quest"]]
        # Its giver must not see from a menu how far a quest has come.
        is_own = view["receiver"] == self._agent
        goals = goals_to_turn_in(world.quests[view["id"]]).values() if is_own else [view["goal"]]
        if "item" not in action:
            return any("patterns" in goal for goal in goals)
        return any("item" in goal and world.alike(goal["item"], action["item"]) for goal in goals)

    def _answers(self, pattern: Pattern) -> Iterator[str]:
        """The newest first, and half answers too."""
        world = self._world
        if "fact" in pattern:
            copies = filter(None, [world.knowledge.copy(self._agent, pattern["fact"])])
        else:
            recent = self._recent({"predicates": pattern.get("predicates", [])})
            copies = filter(None, islice(recent, size_limits.affordable([pattern])))
        return (copy["id"] for copy in copies if answers(pattern, copy, world))

    def _with_facts(
        self, action: dict[str, Any], rest: dict[str, dict[str, Any]]
    ) -> tuple[dict[str, Any], dict[str, dict[str, Any]]]:
        for name, field in list(rest.items()):
            source, fact = field.get("x-pick"), None
            if source == "evidence":
                fact = self._evidence.get(action.get("target", ""))
            elif source == "proof" and "quest" in action:
                fact = self._proofs.get(action["quest"])
            if fact:
                action[name] = fact
                del rest[name]
        return action, rest

    def _try(
        self, spec: ActionSpec, action: dict[str, Any], needs: dict[str, dict[str, Any]]
    ) -> Option:
        shown = {name: self._labels.get(value, value) for name, value in action.items()}
        if (emote := f"option-emote-{action.get('emote')}") in self._world.catalogue:
            shown["emote"] = self._world.catalogue.text(emote)
        blanks = {
            name: self._world.catalogue.text("option-money")
            if name == "gold" and name in needs
            else ""
            for name in spec["json_schema"]["properties"]
        }
        label = spec["label"].format_map({**blanks, **shown}).strip()
        option: Option = {"action": action, "label": label, "needs": list(needs)}
        samples = {name: self._sample(name, field) for name, field in needs.items()}
        if self._world.rules.lies:
            option["label"] = self._testimony.label(action) or label
            samples |= self._testimony.samples(action)
        try:
            trial = self._rulebook.parse({**action, **samples})
            self._rulebook.decide(self._world, self._now, self._agent, trial)
        except Refused as refusal:
            lacking = {field.get("x-pick") for field in needs.values()}
            if refusal.code == "unknown_fact" and "evidence" in lacking:
                refusal = Refused("no_evidence", Message("refusal-no-known-crime"))
            elif refusal.code == "unknown_fact" and "proof" in lacking:
                refusal = Refused("no_match", Message("refusal-no-proof-yet"))
            elif refusal.code == "unknown_fact" and spec["type"] == "accuse":
                refusal = Refused("no_evidence", Message("refusal-no-story-heard"))
            elif refusal.code == "unknown_fact" and spec["type"] == "believe":
                refusal = Refused("unknown_account", Message("refusal-no-rival-accounts"))
            # A sample that is malformed says nothing about what the player might fill in.
            if refusal.code not in ("room_full", "bad_request"):
                option["refusal"] = refusal.worded_by(self._world.catalogue).envelope()
        return option

    def _sample(self, name: str, field: dict[str, Any]) -> Any:
        source = field.get("x-pick")
        if source == "fact":
            return self._plain_fact
        if name == "goal":
            return {"proof": "news", "patterns": [{}]}
        samples: dict[str | None, Any] = {"amount": 1, "pattern": {}}
        return samples.get(source, _MISSING)

    def _recent(self, pattern: Pattern) -> Iterator[FactCopy]:
        newest = self._world.knowledge.newest(self._agent, journal_pages.SCAN)
        return (copy for _, copy in journal_pages.search(self._world, self._agent, newest, pattern))

    @cached_property
    def _plain_fact(self) -> str:
        plain = (copy["id"] for copy in self._recent({}) if not copy["terms"].get("fact"))
        return next(plain, _MISSING)

    @cached_property
    def _evidence(self) -> dict[str, str]:
        """For each suspect, a crime that this agent has not heard was punished.

        One that a quest of its own cites comes first, and otherwise the newest. False witness comes
        after other crimes, and the agent's own inventions last.
        """
        world = self._world
        if "arrest" not in world.agents[self._agent].powers:
            return {}
        crimes = world.laws.by_deed
        quoting = ["Tell", "Accuse"] if world.rules.lies else []
        recent = list(self._recent({"predicates": [*crimes, "Arrest", "Overturn", *quoting]}))
        settled = self._settled(recent)
        reasons = [quest["reason"] or "" for quest in self._quests.values()]
        cited = filter(None, (world.knowledge.copy(self._agent, id) for id in reasons))
        evidence: dict[str, str] = {}
        deeds = [copy for copy in recent if copy["predicate"] not in quoting]
        copies = [*cited, *deeds, *noted_crimes(world, self._agent)]
        if quoting:
            here = set(self._choices["person"])
            words = (it for it in recent if it["terms"].get("said") and quoted_speaker(it) in here)
            copies += islice(words, _TELLINGS_WEIGHED)
            copies.sort(key=lambda copy: "invented" in copy)
        for copy in copies:
            for suspect in accused_by(world, self._agent, copy):
                if (suspect, _charge(copy)) not in settled:
                    evidence.setdefault(suspect, copy["id"])
        return evidence

    def _settled(self, recent: list[FactCopy]) -> set[tuple[object, object]]:
        """Each suspect and charge of an arrest that, as far as the agent believes, stands."""
        latest: dict[tuple[object, object], str] = {}
        for copy in recent:
            is_ruling = copy["predicate"] in ("Arrest", "Overturn")
            if is_ruling and "denied" not in copy and "invented" not in copy:
                cited = self._world.knowledge.copy(self._agent, str(copy["terms"].get("fact")))
                case = copy["terms"].get("target"), cited and _charge(cited)
                latest.setdefault(case, copy["predicate"])
        return {case for case, ruling in latest.items() if ruling == "Arrest"}

    @cached_property
    def _proofs(self) -> dict[str, str]:
        """For each quest that this agent has taken on, the newest unspent fact that proves it.

        One of its own inventions is offered only if nothing else will do.
        """
        world, is_spent = self._world, partial(self._world.spent_proofs.has, self._agent)
        goals = [
            (id, goal)
            for id, view in self._quests.items()
            if (view["receiver"], view["status"]) == (self._agent, "active")
            for goal in goals_to_turn_in(world.quests[id]).values()
            if "patterns" in goal
        ]
        patterns = [pattern for _, goal in goals for pattern in goal["patterns"]]
        wanted = {name for p in patterns for name in p.get("predicates") or world.predicates}
        recent = self._recent({"predicates": sorted(wanted)}) if goals else iter(())
        proofs: dict[str, str] = {}
        stories: dict[str, str] = {}
        affordable = islice(recent, size_limits.affordable(patterns))
        for copy in chain(affordable, noted_proofs(world, self._agent)):
            found = stories if "invented" in copy else proofs
            for id, goal in goals:
                if id not in found and proves(goal, copy, world) and not is_spent(copy["id"]):
                    found[id] = copy["id"]
            if len(proofs) == len(goals):
                break
        return stories | proofs
