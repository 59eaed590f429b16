"""Reading a file that an author wrote."""

from pathlib import Path

from overheard_scenarios.problems import Problem, ScenarioError, file_error


def read_file(path: Path, most: int, too_large: str) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise unreadable(str(path), error) from None
    if len(data) > most:
        raise file_error(str(path), too_large)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        cause = "this is not UTF-8 text; save the file as UTF-8"
        raise ScenarioError([Problem(str(path), line, "encoding", cause)]) from None


def unreadable(origin: str, error: OSError) -> ScenarioError:
    return file_error(origin, f"it cannot be read: {(error.strerror or str(error)).lower()}")
