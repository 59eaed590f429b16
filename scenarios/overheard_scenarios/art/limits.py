"""The limits on a scenario's pictures."""

FILE_BYTES = 1_000_000
TOTAL_BYTES = 16_000_000
MOST_FILES = 1_000
SIDE_PIXELS = 4_096
# Of all the images that one SVG holds.
EMBEDDED_PIXELS = SIDE_PIXELS**2
ELEMENTS = 20_000
# With each `use`, pattern, mask and the like counted as all that it refers to.
DRAWN_ELEMENTS = 100_000
NESTING = 100
ENTITY_LENGTH = 200


class BadPicture(Exception):
    """What is wrong with a file, and if it is known, the line and the element."""

    def __init__(self, cause: str, line: int | None = None, place: str = "") -> None:
        super().__init__(cause)
        self.cause, self.line, self.place = cause, line, place
