"""Finding text that bypasses the catalogues, on a page in the pseudo-language."""

import re
from collections.abc import Iterable

from playwright.async_api import Page

from overheard_client.words import catalogue_for
from overheard_client.words.sources import PSEUDO

# Also what is folded away or in a closed list, since one press would show it.
TEXTS = """() => {
    const names = ["title", "alt", "placeholder", "aria-label", "aria-valuetext"];
    const drawn = [...document.body.querySelectorAll(":not(script, style, noscript)")];
    return [document.title, ...drawn.flatMap((element) => [
        ...[...element.childNodes].filter((it) => it instanceof Text).map((it) => it.data),
        ...names.map((name) => element.getAttribute(name) ?? ""),
        ...["::before", "::after"].map((part) =>
            getComputedStyle(element, part).content.match(/^"(.*)"$/)?.[1] ?? ""),
    ])].filter(Boolean);
}"""


def said(id: str, **arguments: object) -> str:
    """A message as the page shows it, to find a control by."""
    return catalogue_for(PSEUDO).text(id, **arguments)


async def plain_texts(page: Page, typed: Iterable[str] = ()) -> set[str]:
    """The page's texts that have an ASCII word which nobody typed."""
    allowed = {word for text in typed for word in re.findall("[A-Za-z]+", text)}
    texts = await page.evaluate(TEXTS)
    return {text for text in texts if set(re.findall("[A-Za-z]+", text)) - allowed}


async def expect_no_plain_words(page: Page, typed: Iterable[str] = ()) -> None:
    found = await plain_texts(page, typed)
    assert not found, "Not from a catalogue:\n" + "\n".join(sorted(found))
