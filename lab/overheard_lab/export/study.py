"""What a study adds to an export. docs/reference/study-data.md describes each table."""

from collections.abc import Mapping
from datetime import UTC, datetime

from overheard_lab.export.folder import Rows, TableWriter
from overheard_lab.studies import codebook
from overheard_lab.studies.exclusions import Exclusions
from overheard_lab.studies.tables import TableBuilder
from overheard_server.history.replay import Replay
from overheard_server.studies.record_store import StoredStudy


class StudyExport:
    def __init__(
        self, stored: StoredStudy, exclusions: Exclusions | None, *, identified: bool
    ) -> None:
        self._exclusions = exclusions or Exclusions()
        self._stored, self._identified, self._builder = stored, identified, TableBuilder(stored)
        self._named = {
            (who.world, who.agent): who.id
            for who in stored.participants.values()
            if who.ending != "withdrawn"
        }

    def columns(self, of_worlds: Mapping[str, list[str]]) -> dict[str, list[str]]:
        tables = dict(of_worlds)
        for table, names in codebook.STUDY_COLUMNS.items():
            if table != "identities" or self._identified:
                tables[table] = [*tables.get(table, ()), *names]
        return tables

    def with_study_columns(self, replay: Replay, rows: Rows) -> Rows:
        """A world's rows, with the study's columns. The replay behind them serves the study too."""
        world, measures = replay.world, self._builder.watch(replay)
        group = self._stored.groups[world.id]
        for table, row in rows:
            if table == "worlds":
                row.update(condition=group.condition, synthetic=self._stored.synthetic)
            elif table == "agents":
                id = str(row["id"])
                kind = "stand_in" if id in group.stand_ins else "participant"
                row["kind"] = kind if world.agents[id].cast is None else "cast"
                row["participant"] = self._named.get((world.id, id))
            yield table, row
        self._builder.gather(replay, measures)

    def write(self, tables: TableWriter, columns: Mapping[str, list[str]]) -> None:
        """Once every world is replayed."""
        stored, plan = self._stored, self._stored.plan
        for table, row in self._rows():
            tables.write(table, {**row, "synthetic": stored.synthetic})
        for row in codebook.rows(plan, columns):
            tables.write("codebook", row)
        tables.write_codebook(codebook.readable(plan, columns, synthetic=stored.synthetic))

    def about(self) -> dict[str, object]:
        """What the manifest says of the study."""
        stored, study = self._stored, self._stored.plan.study
        about = {"name": study.name, "conditions": list(study.conditions), "control": study.control}
        about |= {"language": stored.plan.shown.language, "written_in": study.language}
        return {"synthetic": stored.synthetic, "identified": self._identified, "study": about}

    def _rows(self) -> Rows:
        made = self._exclusions.applied(self._builder.tables())
        for table in ("groups", "participants", "responses", "quest_ratings"):
            yield from ((table, row) for row in getattr(made, table))
        if self._identified:
            yield from self._identities()

    def _identities(self) -> Rows:
        stored = self._stored
        known = {identity.participant: identity for identity in stored.identities.values()}
        for who in stored.participants.values():
            if who.ending != "declined" and (identity := known.get(who.id)):
                row: dict[str, object] = {"participant": who.id, "outside_id": identity.outside_id}
                row.update(study_id=identity.study_id, session_id=identity.submission_id)
                row.update(status=who.status, code=who.code)
                row.update(entered=_utc(who.reached["consent"]))
                row["last_stage_began"] = _utc(max(who.reached.values()))
                yield "identities", row | {"completed": who.status == "completed"}
        # In the order of their codes, which ties them to nobody.
        paid = sorted((bar.code, bar.completed) for bar in stored.barred.values() if bar.code)
        for code, completed in paid:
            yield "identities", {"status": "withdrawn", "code": code, "completed": completed}


def _utc(wall: float) -> str:
    return datetime.fromtimestamp(wall, UTC).isoformat(timespec="seconds")
