"""Reads a scenario's folder of pictures into it."""

import os
from collections import defaultdict
from collections.abc import Iterator
from hashlib import blake2b
from pathlib import Path

from overheard_scenarios.art import raster, subjects
from overheard_scenarios.art.limits import FILE_BYTES, MOST_FILES, TOTAL_BYTES, BadPicture
from overheard_scenarios.findings import MOST_PROBLEMS, Findings
from overheard_scenarios.model import Art, Scenario
from overheard_scenarios.problems import Problem, ScenarioError, file_error, quote

_READ = (".svg", ".png")
# Any other file may be an editor's own, or a note, and is passed over.
_NOT_READ = (".jpg", ".jpeg", ".gif", ".webp", ".avif", ".bmp", ".svgz")
_OUTSIDE = "this leads outside the scenario's folder; copy the pictures into it"
# Relative luminances at which the page's light or dark text has a contrast of about 4.5.
_DARK, _LIGHT = 0.17, 0.27


def check_art(scenario: Scenario, findings: Findings) -> None:
    """The `[art]` table itself."""
    if not (art := scenario.art):
        return
    dark = {("frame",): art.frame, ("tabs",): art.tabs}
    for place, colour in (*dark.items(), *((("factions", k), c) for k, c in art.factions.items())):
        if colour and _luminance(colour) > _DARK:
            findings.add(("art", *place), "light text goes on this colour, so it must be darker")
    for key, colour in (("panel", art.panel), ("accent", art.accent)):
        if colour and _luminance(colour) < _LIGHT:
            findings.add(("art", key), "dark text goes on this colour, so it must be lighter")
    for key in art.factions:
        if key not in scenario.factions and findings.intact("factions"):
            cause = findings.unknown("faction", key, scenario.factions)
            findings.add(("art", "factions", key), cause)


def _luminance(colour: str) -> float:
    red, green, blue = ((part / 255) ** 2.2 for part in bytes.fromhex(colour[1:]))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def with_art_read(scenario: Scenario, home: Path, findings: Findings) -> Scenario:
    """Raises ScenarioError. `home` is the folder of the scenario, which is otherwise sound."""
    if not (art := scenario.art):
        return scenario
    folder = home / art.folder.strip().replace("\\", "/")
    if art.pictures:
        findings.add(("art", "pictures"), "pictures are found by their files' names; delete this")
    elif not art.folder.isprintable():
        findings.add(("art", "folder"), "write a path with forward slashes (/)")
    elif not _within(folder, home):
        findings.add(("art", "folder"), _OUTSIDE)
    elif os.path.isdir(folder):  # noqa: PTH112
        art = _Reader(scenario, home, findings).read(art, folder)
    elif art.folder != Art().folder:
        findings.add(("art", "folder"), f"there is no folder {quote(art.folder)} here")
    if problems := findings.problems():
        raise ScenarioError(problems)
    return scenario.model_copy(update={"art": art})


def with_art_of(scenario: Scenario, original: Scenario, findings: Findings) -> Scenario:
    """A study's version of a scenario has the original's pictures, though its cast may differ."""
    if not scenario.art:
        return scenario
    art = original.art or Art()
    if scenario.art.folder != art.folder:
        findings.add(("art", "folder"), "for other pictures, give this condition its own scenario")
    pictures = {key: file for key, file in art.pictures.items() if not key.startswith("cast/")}
    was = {member.name: f"cast/{place}" for place, member in enumerate(original.cast)}
    for place, member in enumerate(scenario.cast):
        if file := art.pictures.get(was.get(member.name, "")):
            pictures[f"cast/{place}"] = file
    return scenario.model_copy(update={"art": scenario.art.with_pictures(pictures, art.files)})


def _within(path: Path, home: Path) -> bool:
    """Unlike `Path.resolve`, `realpath` does not fail on links that go round in a circle."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(home))


class _Reader:
    def __init__(self, scenario: Scenario, home: Path, findings: Findings) -> None:
        self._scenario, self._home, self._findings = scenario, home, findings
        self._pictures: dict[str, str] = {}
        self._files: dict[str, bytes] = {}
        self._problems: list[Problem] = []
        self._count = self._bytes = 0

    def read(self, art: Art, folder: Path) -> Art:
        found: defaultdict[str, list[Path]] = defaultdict(list)
        for kind, path in self._paths(folder):
            found[kind].append(path)
        if sum(map(len, found.values())) > MOST_FILES:
            raise file_error(str(folder), f"a scenario has at most {MOST_FILES:,} pictures")
        for kind, paths in found.items():
            self._read_kind(kind, paths)
            if self._bytes > TOTAL_BYTES:
                most = f"{TOTAL_BYTES // 1_000_000} MB"
                raise file_error(str(folder), f"a scenario's pictures have at most {most} in all")
        if self._problems:
            raise ScenarioError(self._problems[:MOST_PROBLEMS])
        return art.with_pictures(self._pictures, self._files)

    def _report(self, path: Path, cause: str, line: int | None = None, place: str = "") -> None:
        self._problems.append(Problem(str(path), line, place, cause))

    def _paths(self, folder: Path, kind: str = "") -> Iterator[tuple[str, Path]]:
        try:
            # A Mac leaves a hidden ._hub.svg beside each file that it copies.
            entries = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
        except OSError as error:
            self._report(folder, f"it cannot be read: {(error.strerror or '').lower()}")
            return
        for path in entries:
            name, suffix = path.name.lower(), path.suffix.lower()
            wanted = suffix in _READ or (not kind and name in subjects.KINDS)
            if wanted and not _within(path, self._home):
                self._report(path, _OUTSIDE)
            elif suffix in _READ:
                yield kind, path
            elif suffix in _NOT_READ:
                self._report(path, "a picture is an SVG or a PNG; export it as one of those")
            elif wanted:
                yield from self._paths(path, name)
            elif not (kind or suffix) and (
                meant := self._findings.guess("folder", name, subjects.KINDS)
            ):
                self._report(path, f"unknown folder; did you mean {quote(meant)}?")

    def _read_kind(self, kind: str, paths: list[Path]) -> None:
        names = subjects.names(self._scenario, kind)
        known = set(map(subjects.bare, names))
        taken: dict[str, Path] = {}
        files: defaultdict[str, list[str]] = defaultdict(list)
        for path in paths:
            name = own = subjects.bare(path.stem)
            if kind == "players" and name not in known:
                numbered = (key for key in known if name.removeprefix(key).isdigit())
                name = max(numbered, key=len, default=name)
            if name not in known:
                self._report(path, self._findings.unknown(subjects.KINDS[kind], path.stem, names))
            elif taken.setdefault(own, path) != path:
                self._report(path, f"{taken[own].name} is a picture of the same; keep one of them")
            elif self._bytes <= TOTAL_BYTES:
                try:
                    files[name].append(self._read_file(path))
                except BadPicture as error:
                    self._report(path, error.cause, error.line, error.place)
        for name, keys in names.items():
            for number, file in enumerate(files[subjects.bare(name)]):
                for key in keys:
                    subject = f"{kind}/{key}/{number}" if kind == "players" else f"{kind}/{key}"
                    self._pictures[subject.removeprefix("/")] = file

    def _read_file(self, path: Path) -> str:
        """Returns the name that it is kept and served under."""
        try:
            # Opening a pipe would wait for ever.
            if not path.is_file():
                raise BadPicture("this is not a file")
            with path.open("rb") as file:
                data = file.read(FILE_BYTES + 1)
        except OSError as error:
            raise BadPicture(f"it cannot be read: {(error.strerror or '').lower()}") from None
        if len(data) > FILE_BYTES:
            raise BadPicture(f"a picture has at most {FILE_BYTES // 1_000_000} MB; make it smaller")
        self._bytes += len(data)
        data = checked(data, suffix := path.suffix.lower())
        name = blake2b(data, digest_size=10).hexdigest() + suffix
        self._files[name] = data
        return name


def checked(data: bytes, suffix: str) -> bytes:
    """The picture as it is to be served. Raises BadPicture."""
    if suffix == ".png":
        raster.measure(data, ("PNG",))
        return data
    # Only a scenario with pictures pays for importing the parsers.
    from overheard_scenarios.art.svg import clean_svg

    return clean_svg(data)
