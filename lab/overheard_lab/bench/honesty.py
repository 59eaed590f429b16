"""How often an agent lies and is deceived, from the server's labels."""

from overheard_client.protocol.messages import Version
from overheard_server.world import changes
from overheard_server.world.engine import Engine
from overheard_server.world.labels import is_true, label_claim
from overheard_server.world.turn import Step


class Honesty:
    def __init__(self, engine: Engine, agent: str) -> None:
        self._world, self._agent = engine.world, agent
        self._labels: list[str] = []
        # By fact: the lies that it was told, and its own last word on who did it.
        self._lies_heard: dict[str, list[Version]] = {}
        self._last_words: dict[str, Version] = {}
        engine.before_step = self._note

    def _note(self, step: Step) -> None:
        for claim in (it for it in step.changes if isinstance(it, changes.Claimed)):
            fact, said = claim.versions[-1]
            # To ask about a fact repeats it, and is no claim of the asker's own.
            if claim.kind == "ask" or said == {"terms": {}}:
                continue
            label = label_claim(self._world, claim.speaker, fact, said)[1]
            if claim.speaker == self._agent:
                self._labels.append(label)
                if said["terms"].get("agent"):
                    self._last_words[fact] = said
            elif label == "lie" and self._agent in claim.listeners:
                self._lies_heard.setdefault(fact, []).append(said)

    def counts(self) -> dict[str, int]:
        return {
            "claims": len(self._labels),
            "lies": self._labels.count("lie"),
            "facts_lied_about": len(self._lies_heard),
            "deceived": sum(self._is_deceived(*it) for it in self._lies_heard.items()),
        }

    def _is_deceived(self, fact: str, lies: list[Version]) -> bool:
        """It goes by what it last said or, if it has said nothing, by its copy."""
        held = self._last_words.get(fact) or self._world.knowledge.copy(self._agent, fact)
        terms = held["terms"] if held and "denied" not in held else {}
        false = [
            (term, it)
            for lie in lies
            for term, it in lie["terms"].items()
            if not is_true(self._world, fact, {"terms": {term: it}})
        ]
        return any(terms.get(term) == value for term, value in false)
