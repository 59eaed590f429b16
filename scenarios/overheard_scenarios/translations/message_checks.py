"""Checks messages that are to replace the game's, against the English that they replace."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache

from overheard_client.protocol.predicate_messages import message_of
from overheard_client.protocol.predicates import LIE_PREDICATES, PLAYED, PREDICATES
from overheard_client.words import Catalogue, catalogue_for
from overheard_client.words.sources import ENGLISH, comments_in, shipped_files, variable
from overheard_client.words.syntax import parsed
from overheard_scenarios.problems import quote
from overheard_scenarios.translations.mistakes import (
    References,
    did_you_mean,
    drawn_on,
    own_mistake,
    shown_variables,
    use_mistakes,
    variables_of,
)

# The game looks for these by a name that a scenario gives.
OPEN_PREFIXES = ("kind-", "value-", "lost-")
EXTENSIONS_PREFIXES = (*OPEN_PREFIXES, "fact-", "gap-", "term-", "action-", "refusal-")
_MOST_GUESSES = 20


@cache
def english_comments() -> dict[str, str]:
    return {id: it for path in shipped_files(ENGLISH) for id, it in comments_in(path).items()}


@cache
def _terms_by_message() -> dict[str, list[str]]:
    specs = [*PREDICATES, *LIE_PREDICATES, PLAYED]
    return {
        message_of(it["name"]): [
            variable(term) for term in it["terms"] if term not in ("time", "said")
        ]
        for it in specs
    }


def allowed_variables(id: str, *originals: Catalogue) -> list[str] | None:
    """Those that an original uses, or that its comment names."""
    if id.startswith("say-") and (plain := "-".join(id.split("-")[:2])) != id:
        return allowed_variables(plain, catalogue_for())
    known = [it for it in originals if id in it]
    if not known:
        return None
    used = [name for it in known for name in variables_of(it, id)]
    named = re.findall(r"\$([a-z][\w-]*)", english_comments().get(id, ""))
    return list(dict.fromkeys([*used, *named, *_terms_by_message().get(id, ())]))


def message_mistakes(
    language: str,
    messages: Mapping[str, str],
    originals: Mapping[str, str] | None = None,
    prefixes: Collection[str] = OPEN_PREFIXES,
) -> Iterator[tuple[str, str]]:
    """Each as its id and cause. `originals` are the scenario's, which these translate."""
    broken = {id: cause for id, it in messages.items() if (cause := own_mistake(id, it))}
    yield from broken.items()
    # A broken one stands as plain text, so that those which draw on it are not blamed.
    sound = {**messages, **dict.fromkeys((id for id in broken if id[:1].isascii()), " ?")}
    originals = originals or {}
    english, original = catalogue_for(), Catalogue(ENGLISH, originals)
    catalogue = Catalogue(language, {**originals, **sound})
    wanted = [id for id in messages if id not in broken]
    helpers = {other for id in wanted for other in drawn_on(parsed(id, messages[id]))}
    shipped, references, guesses = catalogue_for(language), References(catalogue), _MOST_GUESSES
    tangled = False
    allowed = {id: allowed_variables(id, english, original) for id in wanted}
    for id in wanted:
        if cause := references.mistake(id, allowed[id] or ()):
            tangled = True
            yield id, cause
        elif not (
            id in original or id in shipped or id in helpers or id.startswith(tuple(prefixes))
        ):
            guesses -= 1
            hint = did_you_mean(id, original.sources) if guesses >= 0 else ""
            yield id, f"the game has no message {quote(id)}{hint}"
    if not tangled:
        for id in wanted:
            yield from ((id, cause) for cause in use_mistakes(catalogue, id, allowed[id]))
            if id.startswith("story-") and id in original:
                yield from ((id, cause) for cause in _unusable(catalogue, original, id))


def _unusable(catalogue: Catalogue, original: Catalogue, id: str) -> Iterator[str]:
    """A quest's line is said in a version whose variables are all known, and some may not be."""
    for line in original.lines(id):
        if not any({*it.variables} <= {*line.variables} for it in catalogue.lines(id)):
            listing = ", ".join(f"${it}" for it in line.variables)
            needs = f"only {listing}" if listing else "no variable"
            yield f"one version must need {needs}, as one of the original's does"
            return


def dropped_variables(
    language: str, messages: Mapping[str, str], originals: Mapping[str, str]
) -> Iterator[tuple[str, str]]:
    """Each that every version of an original shows, and no version of its translation does."""
    original = Catalogue(ENGLISH, originals)
    catalogue = Catalogue(language, {**originals, **messages})
    for id in messages:
        if id in original and not id.startswith("-"):
            always = set.intersection(*({*it.variables} for it in original.lines(id)))
            gone = (always & shown_variables(original, id)) - {*variables_of(catalogue, id)}
            yield from ((id, name) for name in sorted(gone))
