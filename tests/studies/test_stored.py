"""Studies stored in each format so far. Run as a module, once, to write that of a new format."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from overheard_server.store import database, tables
from overheard_server.studies.records import SURVEY
from tests.studies.lab import Lab, plan
from tests.studies.test_runner import errand, virtual

STORED = Path(__file__).with_name("stored")


async def fill(lab):
    """A row in each table, with one person in the survey and one in play."""
    runner = await lab.open(plan(play_quests=1))
    ada, bob = lab.arrive("ada"), lab.arrive("bob")
    runner.withdraw(lab.consent("gone"))
    await lab.join(bob)
    runner.answer(ada, await errand(lab, ada, await lab.join(ada)), "sense", 4)
    await lab.wait(2)
    runner.answer(ada, SURVEY, "games", "No")
    await lab.close()


@pytest.mark.parametrize("revision", sorted(path.stem for path in STORED.glob("*.sql")))
@virtual
async def test_a_stored_study_opens_whole_and_goes_on(lab, revision):
    with closing(sqlite3.connect(lab.folder / database.DATABASE)) as connection:
        connection.executescript((STORED / f"{revision}.sql").read_text("utf-8"))
    runner = await lab.open()
    ada, bob = runner.find("ada"), runner.find("bob")
    view = lab.view(ada)
    assert (view["survey"]["answers"], view["rating"]["answers"]) == ({"games": "No"}, {"sense": 4})
    assert [who.status for who in runner.stored.participants.values()] == [
        *("survey", "play", "withdrawn")
    ]
    assert len(runner.stored.barred) == 1 and (await lab.join(bob)).faction == bob.faction


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        writer = Lab(Path(folder))
        writer.loop.run_until_complete(fill(writer))
        with closing(sqlite3.connect(writer.folder / database.DATABASE)) as made:
            dump = "\n".join(made.iterdump())
    (STORED / f"{tables.REVISION}.sql").write_text(dump + "\n", "utf-8")
