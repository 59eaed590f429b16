"""Prolific's export and lists of ids, as they are saved and typed."""

import json

import pytest
from openpyxl import Workbook

from overheard_lab.studies.exclusions import LISTED, SECOND_ENTRY, matched
from overheard_server.errors import SetupError
from overheard_server.studies.record_store import Records
from overheard_server.studies.records import SURVEY, Identity, Participant
from tests.lab.casework import command  # noqa: F401
from tests.studies.lab import plan
from tests.studies.test_export import everything, read, settled
from tests.studies.test_runner import virtual

ADA, BOB, CY, GONE = (letter * 24 for letter in "abcf")
PROLIFIC = f"""\
Submission id,Participant id,Status,Started at,Time taken,Completion code,Fluent languages
s1,{ADA},APPROVED,2026-03-02T10:00:00Z,1500,C0DE,"English, Français"
s2,{BOB},RETURNED,2026-03-02T10:01:00Z,,,CONSENT_REVOKED
s3,{CY},TIMED-OUT,2026-03-02T10:02:00Z,,,English
s9,{GONE},RETURNED,2026-03-02T10:03:00Z,,,CONSENT_REVOKED
"""
REASONS = {"p2": "returned on Prolific", "p3": "timed out on Prolific"}


def study(*more):
    records = Records()
    for n, (outside, session) in enumerate([(ADA, "s1"), (BOB, "s2"), (CY, None), *more], 1):
        records.participants[f"p{n}"] = Participant(f"p{n}", n, code=f"CODE{n}")
        identity = Identity(f"p{n}", outside, None, session)
        records.identities[identity.key] = identity
    return records


def given(folder, text, *more):
    (path := folder / "list.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
    return matched(study(*more), [path])


@pytest.mark.parametrize(
    "text",
    [
        PROLIFIC,
        "\ufeff" + PROLIFIC.replace("\n", "\r\n\r\n"),
        PROLIFIC.replace(",", ";").encode("cp1252"),
        PROLIFIC.replace(",", "\t").upper(),
        "My study\n\n" + PROLIFIC.replace("TIMED-OUT", " Timed out ") + PROLIFIC,
        PROLIFIC.replace("Submission id,Participant id,Status", "session_id,participant_id,status"),
    ],
)
def test_prolifics_export_however_it_was_saved(tmp_path, text):
    found = given(tmp_path, text)
    assert (found.reasons, found.unlisted) == (REASONS, [])
    assert [id.lower() for id in found.unmatched] == [GONE]


def test_a_workbook(tmp_path):
    book = Workbook()
    for line in PROLIFIC.splitlines():
        book.active.append(line.split(","))
    book.save(tmp_path / "export.xlsx")
    assert matched(study(), [str(tmp_path / "export.xlsx")]).reasons == REASONS


def test_a_returned_submission_does_not_exclude_the_one_that_they_finished(tmp_path):
    assert given(tmp_path, f"{PROLIFIC}s0,{ADA},RETURNED\n").reasons == REASONS


def test_the_submission_decides_between_two_entries_under_one_id(tmp_path):
    more = (ADA, "forged"), (BOB, "s4"), ("preview", "s5"), ("link:1", None)
    found = given(tmp_path, f"{PROLIFIC}s4,{BOB},AWAITING REVIEW\n", *more)
    assert (found.reasons, found.unlisted) == (REASONS | {"p4": SECOND_ENTRY}, ["p6"])
    assert (
        given(tmp_path, PROLIFIC.replace("s1,", "s7,"), (ADA, "s8")).reasons["p4"] == SECOND_ENTRY
    )


@pytest.mark.parametrize(
    ("text", "reasons"),
    [
        (f"{ADA}\n{GONE}\n\n code2 \n", [LISTED, LISTED]),
        (f"p1, {GONE};S2", [LISTED, LISTED]),
        (f"p1, late, and didn't read\np2,code\n{GONE}", ["late, and didn't read", "code"]),
        (f"#,Id\n#1,p1\n#2,p2\n#3,{GONE}\n# checked", [LISTED, LISTED]),
        (
            f"# pilots\n{ADA}@email.prolific.com a pilot\n{GONE}\np2,too fast",
            ["a pilot", "too fast"],
        ),
        (f"Reason;PROLIFIC_PID\na pilot;{ADA}\n;{BOB}\n;{GONE}", ["a pilot", LISTED]),
        (f"id,status\np1,completed\np2,dropped\n{GONE},survey", [LISTED, LISTED]),
    ],
)
def test_a_list_of_any_kind_of_id(tmp_path, text, reasons):
    found = given(tmp_path, text)
    assert found.reasons == dict(zip(["p1", "p2"], reasons, strict=True))
    assert (found.unmatched, found.unlisted) == ([GONE], [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PROLIFIC.replace("APPROVED", "PAID"), "row 2: the status 'PAID' is none of APPROVED"),
        (PROLIFIC.partition("\n")[2], "row 1: Prolific's export needs its row of headings"),
        (PROLIFIC.replace(",Status,", ",State,"), "no column is headed Status"),
        (PROLIFIC.replace('ais"', "ais"), "row 2: a cell is too long, or lacks its last quote"),
        (PROLIFIC.encode("utf-16"), "UTF-8"),
        (GONE, f"none of its ids, such as '{GONE}', is in this study"),
        ("\ufeff\n", "the file is empty"),
        (PROLIFIC.partition("\n")[0], "no submission below the headings"),
        ("id,reason\n,a pilot", "row 2: there is no id"),
    ],
)
def test_a_file_that_cannot_be_trusted_stops_the_command(tmp_path, text, cause):
    with pytest.raises(SetupError, match=f"list.csv.*{cause}"):
        given(tmp_path, text)


@virtual
async def test_the_report_counts_the_excluded_and_the_export_drops_their_answers(
    lab,
    tmp_path_factory,
    command,  # noqa: F811
):
    questions = [{"id": "fun", "text": "Fun."}, {"id": "why", "text": "Why?", "type": "text"}]
    survey = [{"name": "You", "questions": questions}]
    runner = await lab.open(plan(survey=survey, group_size=3, play_minutes=0.05))
    people = [lab.arrive(pid) for pid in (ADA, BOB, CY)]
    await lab.wait(4)
    for number, who in enumerate(people, 1):
        runner.answer(who, SURVEY, "fun", number)
        runner.answer(who, SURVEY, "why", f"words of number {number}")
        runner.finish_page(who, SURVEY, 0)
    await settled(lab)
    folder = tmp_path_factory.mktemp("out")
    (file := folder / "prolific.csv").write_text(PROLIFIC, "utf-8")
    report = "report", lab.folder, "--exclude", file, "--out", folder / "report.html"
    assert GONE in command(*report).out
    assert GONE not in (folder / "report.html").read_text("utf-8")
    found = json.loads(command(*report, "--json").out)
    assert [(loss["words"], loss["all"]) for loss in found["flow"]["left_out"]] == [
        (reason, 1) for reason in REASONS.values()
    ]
    assert found["flow"]["analysed"]["all"] == 1 and found["exclusions"]["unmatched"] == [GONE]
    bars = found["sections"][1]["questions"][0]["by_condition"].values()
    assert [bar["mean"] for bar in bars if bar["n"]] == [1]

    assert (
        GONE in command("export", lab.folder, "--exclude", file, "--out", out := folder / "t").out
    )
    assert [who["excluded"] for who in read(out)["participants"]] == [None, *REASONS.values()]
    assert [f"words of number {n}".encode() in everything(out) for n in (1, 2)] == [True, False]
