"""The words of one town that its aims and kinds of quest can use."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from overheard_client.bot_lines import VOICES
from overheard_client.protocol.messages import PredicateSpec


@dataclass(frozen=True)
class Vocabulary:
    """`words` has the values of each term, such as `station`, that can have only a few.

    `names` has what the town's people ("agent"), rooms and items are called.
    """

    predicates: Mapping[str, PredicateSpec]
    powers: Collection[str]
    words: Mapping[str, Collection[str]] = field(default_factory=dict)
    names: Mapping[str, Collection[str]] = field(default_factory=dict)
    factions: Collection[str] = ()
    voices: Collection[str] = VOICES

    def terms(self, predicates: Sequence[str] = ()) -> dict[str, set[str]]:
        """What each term of these predicates, or of any, can be. A pattern cannot use `said`."""
        sorts: dict[str, set[str]] = {}
        for name in predicates or self.predicates:
            for term, sort in self.predicates[name]["terms"].items():
                if sort != "said":
                    sorts.setdefault(term, set()).add(sort)
        return sorts
