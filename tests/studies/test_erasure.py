"""A withdrawal leaves nothing readable in a data folder, or in its backups."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from overheard_lab.export import export
from overheard_server.errors import SetupError
from overheard_server.store import database, key_erasure, study_tables, tables
from overheard_server.store.backup_lists import LINKS_MADE
from overheard_server.store.backups import back_up
from overheard_server.store.encryption import Keyring
from overheard_server.store.source import read_transaction
from overheard_server.studies.class_links import mark_folder
from overheard_server.studies.record_store import read_study
from overheard_server.studies.records import SURVEY
from tests.server.harness import sql, talk
from tests.studies.lab import plan
from tests.studies.test_runner import virtual
from tests.studies.test_stored import STORED


def files(folder):
    return b"".join(path.read_bytes() for path in folder.iterdir() if path.is_file())


def keys(folder):
    return dict(sql(folder, "SELECT participant, key FROM participant_keys"))


def exported(folder):
    export(folder, out := folder.with_name(f"{folder.name}-tables"), identified=True)
    return files(out)


async def two_who_answered(lab):
    """Each has written in the game, and then in the survey."""
    lab.folder /= "data"
    runner = await lab.open(plan(play_minutes=0.1, survey=[plan().study.survey[1]]))
    ada, bob = lab.arrive("ada-leaves"), lab.arrive("bob-stays")
    one, other = await lab.join(ada), await lab.join(bob)
    await one.move("Square"), await other.move("Square")
    await talk(one, other)
    await one.offer_quest(other.id, "ada's title", {"proof": "news", "patterns": [{}]})
    await lab.wait(8)
    for who, words in ((ada, "ada's answer"), (bob, "bob's answer")):
        runner.answer(who, SURVEY, "more", words)
        runner.finish_page(who, SURVEY)
    await runner.gateway.outbox.settle()
    return runner, ada, bob


@virtual
async def test_a_reader_puts_off_the_last_of_an_erasure_and_no_commit(lab):
    runner, ada, bob = await two_who_answered(lab)
    key = keys(lab.folder)[ada.id]
    with read_transaction(lab.folder) as reader:
        runner.withdraw(ada)
        await lab.wait(3)
        runner.finish(bob)
        await runner.gateway.outbox.settle()
        assert runner.gateway.serving and key in files(lab.folder)
        assert read_study(reader).answers[ada.id]
    await lab.wait(2)
    assert key not in files(lab.folder) and keys(lab.folder)[bob.id] in files(lab.folder)
    for table in ("identities", "answers"):
        assert sql(lab.folder, f"SELECT participant FROM {table}") == [(bob.id,)]


@pytest.mark.parametrize("planted", [False, True])
@virtual
async def test_no_copy_of_a_key_stays_among_many(lab, planted, monkeypatch):
    if planted:
        monkeypatch.setattr(key_erasure, "rewrite_keys", lambda connection: None)
        monkeypatch.setattr(database, "WRITING", ("journal_mode=WAL", "secure_delete=OFF"))
    runner = await lab.open(plan(places=999, group_size=40, wait_minutes=99))
    crowd = []
    for number in range(39):
        crowd.append(lab.arrive(f"person{number}"))
        await runner.gateway.outbox.settle()
    before = keys(lab.folder)
    for who in crowd[::2]:
        runner.withdraw(who)
    await lab.wait(2)
    left = [who for who in crowd if before[who.id] in files(lab.folder)]
    assert (left == crowd[1::2]) != planted


@pytest.mark.parametrize("fate", ["left where it was", "moved away", "put in the store's place"])
@virtual
async def test_a_backup_does_not_bring_back_somebody_who_withdrew_since(lab, fate):
    runner, ada, bob = await two_who_answered(lab)
    data, backup, key = lab.folder, lab.folder.with_name("backup"), keys(lab.folder)[ada.id]
    code = ada.code
    mark_folder(data)
    back_up(data, backup)
    assert (backup / LINKS_MADE).exists()
    assert all(
        word in exported(backup) for word in (b"ada-leaves", b"ada's answer", b"ada's title")
    )
    if fate != "left where it was":
        backup = backup.rename(backup.with_name("elsewhere"))
    runner.withdraw(ada)
    await lab.close()
    if fate == "left where it was":
        shutil.rmtree(data)
        assert key not in files(backup)
    elif fate == "put in the store's place":
        backup = Path(shutil.copy(backup / database.DATABASE, data)).parent
    tables_ = exported(backup)
    assert b"ada-leaves" not in tables_ and b"ada's" not in tables_ and b"bob's answer" in tables_
    assert f"withdrawn,{code}".encode() in tables_
    lab.folder = backup
    runner = await lab.open()
    assert [runner.find(who.id).status for who in (ada, bob)] == ["withdrawn", "completed"]
    assert key not in files(backup)
    assert [bar.code for bar in runner.stored.barred.values()] == [code]


@virtual
async def test_a_restored_world_ends_if_all_its_players_have_withdrawn(lab, caplog):
    lab.folder /= "data"
    runner = await lab.open(plan())
    ada, bob = lab.arrive("ada"), lab.arrive("bob")
    await runner.gateway.outbox.settle()
    back_up(lab.folder, backup := lab.folder.with_name("backup"))
    for who in (ada, bob, lab.arrive("came-after-the-backup")):
        runner.withdraw(who)
    await lab.close()
    lab.folder = backup
    runner = await lab.open()
    assert not runner.gateway.running_worlds and not lab.casts.cast
    newcomer = lab.arrive("cal")
    await lab.close()
    assert (await lab.open()).find(newcomer.id).status == "waiting" and not caplog.records


@virtual
async def test_a_withdrawal_after_a_restore_reaches_the_original(lab):
    _, ada, _ = await two_who_answered(lab)
    original, key = lab.folder, keys(lab.folder)[ada.id]
    await lab.close()
    back_up(original, backup := original.with_name("backup"))
    lab.folder = backup
    runner = await lab.open()
    runner.withdraw(runner.find(ada.id))
    await lab.wait(2)
    assert key not in files(original) and b"ada's" not in exported(original)


@virtual
async def test_a_backup_that_is_being_read_is_tried_again(lab):
    runner, ada, _ = await two_who_answered(lab)
    backup, key = lab.folder.with_name("backup"), keys(lab.folder)[ada.id]
    back_up(lab.folder, backup)
    sql(backup, "PRAGMA journal_mode=WAL")
    with read_transaction(backup):
        runner.withdraw(ada)
        await lab.wait(2)
        assert key in files(backup)
    await lab.wait(2)
    assert key not in files(backup)


@virtual
async def test_the_next_backup_reaches_one_that_the_server_could_not(lab):
    runner, ada, _ = await two_who_answered(lab)
    first, key = lab.folder.with_name("first"), keys(lab.folder)[ada.id]
    back_up(lab.folder, first)
    unplugged = first.rename(first.with_name("unplugged"))
    runner.withdraw(ada)
    await lab.wait(2)
    assert key in files(unplugged.rename(first))
    back_up(lab.folder, lab.folder.with_name("second"))
    assert key not in files(first)


@virtual
async def test_an_older_format_is_sealed_as_it_opens(lab):
    with closing(sqlite3.connect(lab.folder / database.DATABASE)) as connection:
        connection.executescript((STORED / "0003.sql").read_text("utf-8"))
    sql(lab.folder, "UPDATE identities SET study_id = 'in-plain-sight'")
    sql(lab.folder, """UPDATE answers SET value = '"in-plain-sight"' WHERE question = 'games'""")
    assert b"in-plain-sight" in files(lab.folder)
    runner = await lab.open()
    assert b"in-plain-sight" not in files(lab.folder)
    assert runner.stored.answers[runner.find("ada").id][SURVEY] == {"games": "in-plain-sight"}


@pytest.mark.parametrize(
    ("harm", "complaint"),
    [
        ("DELETE FROM participant_keys", "key of the participant .* is missing"),
        ("UPDATE answers SET value = (SELECT min(value) FROM answers)", "answers is corrupt"),
    ],
)
@virtual
async def test_a_lost_key_or_an_altered_value_is_damage_and_no_withdrawal(lab, harm, complaint):
    await two_who_answered(lab)
    await lab.close()
    sql(lab.folder, harm)
    with pytest.raises(SetupError, match=complaint):
        await lab.open()


@given(st.text(), st.sets(st.sampled_from(["reporter", "target"])))
def test_a_report_reads_back_until_either_of_its_people_withdraws(quote, withdrawn):
    players = {("w", "a"): "reporter", ("w", "b"): "target"}
    keyring = Keyring({"reporter": b"1" * 32, "target": b"2" * 32}, players)
    row = {"world": "w", "id": "r", "reporter": "a", "target": "b", "quote": quote}
    stored = SimpleNamespace(_mapping=keyring.seal(tables.reports, row))
    keyring.keys |= dict.fromkeys(withdrawn)
    assert stored._mapping["quote"] != quote
    assert list(keyring.unseal(tables.reports, [stored])) == ([] if withdrawn else [row])


def test_sealed_answers_show_neither_their_length_nor_that_they_are_alike():
    def sealed(question, value):
        row = {"participant": "p", "quest": "", "question": question, "value": value}
        return Keyring({"p": b"1" * 32}).seal(study_tables.answers, row)["value"]

    assert len(sealed("q", "Yes")) == len(sealed("q", "Prefer not to say"))
    assert sealed("q", "Yes") != sealed("other", "Yes")
