import re
import sys

from overheard_minigames import check_game, parse_puzzle, registry


def blocks(repository, language):
    page = (repository / "docs/minigames.md").read_text()
    found = re.findall(f"```{language}\n(.*?)```", page, re.DOTALL)
    assert found
    return found


def test_the_puzzles_load(repository):
    for text in blocks(repository, "toml"):
        check_game(parse_puzzle(text).start(), plays=1)


def test_the_programs_run(repository, monkeypatch, capsys):
    monkeypatch.chdir(repository)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(registry, "_known", dict(registry._known))
    for code in blocks(repository, "python"):
        exec(code, {})
    assert 0 < float(capsys.readouterr().out) < 1
