"""Who gets into a study, what is stored of them before they consent, and how they are paid."""

import asyncio
import sqlite3
from contextlib import closing
from random import Random

import pytest
from typer.testing import CliRunner

from overheard_cli.main import app
from overheard_client import Refused
from overheard_scenarios.studies.model import Study
from overheard_server.store import database
from overheard_server.studies import admission, arrivals, routes
from overheard_server.studies.credentials import invitation, signature
from overheard_server.studies.records import SURVEY, BarredLink
from tests.server.harness import sql, until
from tests.studies.lab import STUDY, plan
from tests.studies.test_routes import Visitor, on_disk, running
from tests.studies.test_runner import virtual
from tests.studies.test_stored import STORED

AT_PROLIFIC = "https://app.prolific.com/submissions/complete?cc="
CODES = {"completion_url": f"{AT_PROLIFIC}DONE1234", "incomplete_url": f"{AT_PROLIFIC}PART5678"}
# One step of play, and no questions.
BRIEF = {"group_size": 1, "play_minutes": 0.001, "survey": []}


def dump(folder):
    with closing(sqlite3.connect(folder / database.DATABASE)) as connection:
        return list(connection.iterdump())


async def complete(runner, visitor):
    await visitor.post("ready")
    await until(lambda: not runner.gateway.running_worlds)
    return await visitor.post("finish")


@pytest.mark.parametrize("places", [1, 9])
async def test_a_prolific_id_tells_a_stranger_nothing(tmp_path, places):
    """Whatever its owner did, an id is answered as one that was never seen."""
    async with running(tmp_path, **BRIEF, places=places) as (runner, _, url):
        people = {pid: Visitor(url) for pid in ("declined", "withdrew", "reading", "completed")}
        for pid, visitor in people.items():
            await visitor.enter(pid)
            await visitor.post("consent", agreed=pid != "declined")
        await people["withdrew"].post("withdraw")
        await complete(runner, people["completed"])
        before = [await visitor.post("state") for visitor in people.values()]

        async def replies(pid, **session):
            stranger = Visitor(url)
            views = [await stranger.post("enter", PROLIFIC_PID=pid, **session)]
            views += [await stranger.post(step, agreed=True) for step in ("consent", "withdraw")]
            return [view | {"secret": None, "ticket": None, "url": None} for view in views]

        for session in ({}, {"SESSION_ID": "a-guess"}):
            unknown = await replies("unknown", **session)
            assert [await replies(pid, **session) for pid in people] == [unknown] * 4
        assert [await visitor.post("state") for visitor in people.values()] == before


async def test_a_bare_id_is_resumed_only_by_the_browser_that_brought_it(tmp_path):
    async with running(tmp_path) as (runner, _, url):
        first = await (ada := Visitor(url)).post("enter", PROLIFIC_PID="ada", browser="hers")
        await ada.post("consent", agreed=True)
        for link, stage in (
            ({"browser": "hers"}, "instructions"),
            ({"ticket": first["ticket"]}, "instructions"),
            ({"browser": "another"}, "consent"),
            ({}, "consent"),
            ({"ticket": first["ticket"], "PROLIFIC_PID": "bob"}, "consent"),
        ):
            view = await Visitor(url).post("enter", **{"PROLIFIC_PID": "ada"} | link)
            assert view["stage"] == stage
        assert [i.submission_id for i in runner.stored.identities.values()] == [None]


@pytest.mark.parametrize("made_here", [True, False])
@virtual
async def test_made_up_ids_take_none_of_the_places_of_a_class_by_default(lab, made_here):
    assert Study.model_validate({k: v for k, v in STUDY.items() if k != "entry"}).entry is None
    runner = await lab.open(plan(entry=None, places=2))
    lab.arrive("made-up"), runner.withdraw(lab.arrive("made-up-too"))
    key = runner.gateway.operator_key
    students = [arrivals.from_link(key, invitation(key, number)) for number in range(3)]
    if made_here:
        CliRunner().invoke(app, ["study", "links", "--data", str(lab.folder)])
    else:
        runner.enter(students[0])
    with pytest.raises(Refused, match="personal link"):
        lab.consent("another")
    for student in students[:2]:
        runner.ready(runner.consent(student, True))
    await lab.close()
    runner = await lab.open()
    with pytest.raises(Refused, match="personal link"):
        lab.consent("another")
    with pytest.raises(Refused, match="full"):
        runner.enter(students[2])


async def test_one_address_cannot_fill_a_study_with_unsigned_ids_but_may_hold_a_class(tmp_path):
    async def agree(address, **link):
        await (visitor := Visitor(url, address)).post("enter", **link)
        return (await visitor.post("consent", agreed=True))["ok"]

    # Any public address will do. It is only named in a header.
    one, another = "1.2.3.4", "1.2.3.5"
    async with running(tmp_path) as (runner, _, url):
        taken = [await agree(one, PROLIFIC_PID=f"p{n}", SESSION_ID="s") for n in range(15)]
        assert sum(taken) == routes.UNSIGNED.burst == len(runner.stored.participants)
        assert await agree(another, PROLIFIC_PID="ada", SESSION_ID="s")
        links = [invitation(runner.gateway.operator_key, n) for n in range(40)]
        assert all(await asyncio.gather(*(agree(one, link=link) for link in links)))


async def test_nothing_is_stored_before_consent_and_a_decline_is_only_counted(tmp_path):
    async with running(tmp_path) as (runner, _, url):
        empty, shy = dump(tmp_path), Visitor(url)
        await shy.enter("shy")
        for step in ("state", "ready", "answer", "send", "finish", "withdraw"):
            assert (await shy.post(step))["stage"] == "consent"
        assert dump(tmp_path) == empty

        for _ in range(2):
            assert (await shy.post("consent", agreed=False))["ending"] == "declined"
            assert (await Visitor(url).enter("shy"))["ending"] == "declined"
        stored = on_disk(tmp_path)
        (row,) = stored.participants.values()
        assert (row.status, row.reached, row.code) == ("declined", {}, None)
        assert not stored.identities and not stored.barred
        assert not any(b"shy" in path.read_bytes() for path in tmp_path.glob("*.db*"))

        assert (await shy.post("consent", agreed=True))["stage"] == "instructions"
        assert [p.status for p in runner.stored.participants.values()] == ["instructions"]
        assert (await shy.post("consent", agreed=False))["stage"] == "instructions"


@pytest.mark.parametrize("finishes", [False, True])
async def test_somebody_from_prolific_sees_only_prolifics_code_even_after_withdrawing(
    tmp_path, finishes
):
    code = "DONE1234" if finishes else "PART5678"
    async with running(tmp_path, **BRIEF, **CODES) as (runner, _, url):
        await (ada := Visitor(url)).enter("ada")
        await ada.post("consent", agreed=True)
        views = [await complete(runner, ada)] if finishes else []
        views.append(await ada.post("withdraw"))
    async with running(tmp_path, **BRIEF, **CODES) as (_, _, url):
        views.append(await Visitor(url).enter("ada"))
    assert {(view["code"], view["url"]) for view in views} == {(code, AT_PROLIFIC + code)}


@pytest.mark.parametrize("finishes", [False, True])
async def test_a_student_who_withdraws_keeps_a_code_that_is_tied_to_nobody(tmp_path, finishes):
    async with running(tmp_path, **BRIEF, **CODES) as (runner, _, url):
        link = invitation(runner.gateway.operator_key, 7)
        await (ada := Visitor(url)).post("enter", link=link)
        await ada.post("consent", agreed=True)
        views = [await complete(runner, ada)] if finishes else []
        runner.withdraw(runner.find("link:7"))
        views.append(await Visitor(url).post("enter", link=link))
        ((code, onward),) = {(view["code"], view["url"]) for view in views}
        with pytest.raises(Refused, match="already withdrawn"):
            runner.find(code)
    stored = on_disk(tmp_path)
    assert code and onward is None and not stored.identities
    assert [(bar.code, bar.completed) for bar in stored.barred.values()] == [(code, finishes)]
    assert [participant.code for participant in stored.participants.values()] == [None]


@virtual
async def test_the_operator_is_never_left_to_guess_between_two_with_one_id(lab):
    runner = await lab.open(plan())
    ada, other = lab.consent("ada"), runner.consent(arrivals.from_prolific("ada", "", "s"), True)
    with pytest.raises(Refused, match=f"{ada.id}, {other.id}"):
        runner.find("ada")
    assert runner.find("Session-of-Ada") is ada


@virtual
async def test_declines_cannot_fill_a_study(lab, monkeypatch):
    monkeypatch.setattr(admission, "MOST_ENTRIES", 3)
    runner = await lab.open(plan())
    for number in range(5):
        lab.consent(f"shy{number}", False)
    assert lab.consent("ada").stage == "instructions" and len(runner.stored.participants) == 4


@virtual
async def test_an_older_studys_hashes_still_bar_but_need_the_operators_key(lab):
    with closing(sqlite3.connect(lab.folder / database.DATABASE)) as connection:
        connection.executescript(
            (STORED / "0003.sql").read_text("utf-8")
            + """INSERT INTO participants (id, number, stage, ending, reached, page, refusals)
                 VALUES ('pshy', 3, 'done', 'declined', '{"consent": 1}', 0, '{}'),
                        ('pslow', 4, 'consent', NULL, '{"consent": 1}', 0, '{}');
                 INSERT INTO identities VALUES ('pshy', 'declined:hash', NULL, NULL),
                                               ('pslow', 'slow', NULL, 'session-of-slow');"""
        )
    ((old,),) = sql(lab.folder, "SELECT hash FROM barred")
    for _ in range(2):
        runner = await lab.open()
        assert old == signature(runner.stored.key, 32, "barred", "gone")
        assert isinstance(lab.consent("gone"), BarredLink) and lab.consent("slow").id == "pslow"
        bare = arrivals.with_session(b"key", arrivals.from_prolific("ada", "", ""), "a browser")
        assert runner.recognise(bare).stage == "survey"
        await lab.close()
    assert not any(old.encode() in path.read_bytes() for path in lab.folder.iterdir())
    stored, gone = on_disk(lab.folder), arrivals.from_prolific("gone", "", "s")
    assert admission.barred(stored, "another operator's key", gone) is None
    assert {i.outside_id for i in stored.identities.values()} == {"ada", "bob", "slow"}
    assert (stored.participants["pshy"].reached, stored.find("slow").stage) == ({}, "instructions")


@virtual
async def test_a_drop_out_who_comes_back_gets_the_survey_and_the_second_link(lab):
    runner = await lab.open(plan(group_size=1, **CODES))
    ada = lab.arrive("ada")
    await lab.wait(62)
    for page, (question, value) in enumerate([("games", "No"), ("more", "It froze.")]):
        assert lab.view(ada)["survey"]["page"] == page
        runner.answer(ada, SURVEY, question, value)
        runner.finish_page(ada, SURVEY, page)
    runner.finish(ada)
    assert (ada.status, ada.ended_at, lab.view(ada)["code"]) == ("dropped", "play", "PART5678")


@pytest.mark.parametrize("seed", range(3))
@virtual
async def test_the_answer_given_last_stands_in_whatever_order_they_arrive(lab, seed):
    runner, random = await lab.open(plan(group_size=1, play_minutes=0.01)), Random(seed)
    id = lab.arrive("ada").id
    await lab.wait(20)
    given = [(at, random.choice([None, 1, 2, 3, 4, 5])) for at in range(10, 16)]
    for at, value in random.sample(given, len(given)):
        runner.answer(runner.find(id), SURVEY, "awake", value, at)
        await lab.close()
        runner = await lab.open()
    assert lab.view(runner.find(id))["survey"]["answers"].get("awake") == given[-1][1]
