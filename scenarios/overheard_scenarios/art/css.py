"""Finds what a style sheet, or an attribute's value, refers to."""

from collections.abc import Iterator

import tinycss2

from overheard_scenarios.art.limits import BadPicture

# In these, a bare string is an address.
_FETCHING = ("url", "src", "image", "image-set", "-webkit-image-set")


def addresses(css: str) -> Iterator[str]:
    """As a browser would read them, however they are escaped."""
    if "(" not in css and "@" not in css:
        return
    waiting = [(token, False) for token in tinycss2.parse_component_value_list(css)]
    while waiting:
        token, fetching = waiting.pop()
        if token.type == "url" or (token.type == "string" and fetching):
            yield token.value
        elif token.type == "at-keyword" and token.lower_value == "import":
            raise BadPicture("@import would fetch another file; turn the text into outlines")
        elif token.type == "error" and token.kind == "bad-url":
            raise BadPicture("a url() here cannot be read")
        elif token.type == "function":
            within = fetching or token.lower_name in _FETCHING
            waiting += [(argument, within) for argument in token.arguments]
        elif token.type.endswith("block"):
            waiting += [(part, fetching) for part in token.content]
