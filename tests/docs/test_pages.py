"""Every page's links lead somewhere, its commands parse, and the paths that it names exist."""

import pytest

from tests.docs.pages import PAGES, ROOT, bad_commands, broken_links, missing_paths

# These two show commands as they were in earlier releases, and as synopses.
NO_COMMANDS_TO_TYPE = (ROOT / "CHANGELOG.md", ROOT / "docs/reference/commands.md")


def faults(check, pages):
    return "\n".join(f"{page.relative_to(ROOT)}: {it}" for page in pages for it in check(page))


def test_links_and_anchors_resolve():
    found = faults(broken_links, PAGES)
    assert not found, found


def test_commands_parse():
    found = faults(bad_commands, [page for page in PAGES if page not in NO_COMMANDS_TO_TYPE])
    assert not found, found


def test_named_paths_exist():
    found = faults(missing_paths, PAGES)
    assert not found, found


@pytest.mark.parametrize(
    ("check", "sound", "faulty"),
    [
        (broken_links, "[a](other.md)", "[a](gone.md)"),
        (broken_links, "[a](other.md#the-cast-cast)", "[a](other.md#the-cast)"),
        (broken_links, "# Top\n\n| A |\n|-|\n| [a](#top) |", "| A |\n|-|\n| [a](#top) |"),
        (broken_links, "![a](other.md)", "![a](gone.png)"),
        (bad_commands, "`overheard study new`", "`overheard study old`"),
        (bad_commands, "    overheard simulate --seed 1  # why", "    overheard simulate --sed 1"),
        (bad_commands, "    overheard play --port PORT", "    overheard play --port eighty"),
        (bad_commands, "```sh\noverheard audit run > out\n```", "```sh\noverheard audit\n```"),
        (bad_commands, "    A=b .venv/bin/overheard audit a", "    A=b bin/overheard audit a b"),
        (missing_paths, "`tests/docs/pages.py`", "`tests/docs/gone.py`"),
    ],
)
def test_a_planted_fault_is_caught(tmp_path, check, sound, faulty):
    (tmp_path / "other.md").write_text("## The cast: `[[cast]]`")
    (tmp_path / "sound.md").write_text(sound)
    (tmp_path / "faulty.md").write_text(faulty)
    assert check(tmp_path / "sound.md") == []
    assert len(check(tmp_path / "faulty.md")) == 1
