"""Withdrawal: who somebody was, what they answered and what they said."""

from sqlalchemy import or_

from overheard_server.gateway.gateway import Gateway
from overheard_server.store import study_tables, tables
from overheard_server.studies.record_store import RecordStore
from overheard_server.studies.records import Participant
from overheard_server.world.personal import text_ids


def erase(gateway: Gateway, record_store: RecordStore, participant: Participant) -> None:
    """What their character did stays in the log, as part of what the others saw."""
    stored, batch, id = record_store.stored, record_store.batch(), participant.id
    record_store.erase_identity(participant)
    stored.answers.pop(id, None)
    stored.prompts.pop(id, None)
    participant.code, participant.refusals = None, {}
    participant.reached, participant.answered = {}, {}
    for table in (study_tables.answers, study_tables.prompts):
        batch.erasures.append(table.delete().where(table.c.participant == id))
    if participant.world and participant.agent:
        _erase_character(gateway, record_store, participant.world, participant.agent)


def _erase_character(gateway: Gateway, record_store: RecordStore, world: str, agent: str) -> None:
    for table, columns in (
        (tables.people, ["agent"]),
        (tables.tokens, ["agent"]),
        (tables.notes, ["agent"]),
        (tables.texts, ["author"]),
        (tables.reports, ["reporter", "target"]),
    ):
        theirs = or_(*(table.c[column] == agent for column in columns))
        record_store.batch().erasures.append(table.delete().where(table.c.world == world, theirs))
    if running := gateway.running_worlds.get(world):
        personal = running.world.personal
        running.logins.forget(personal.names.pop(agent, ""))
        personal.notes.pop(agent, None)
        retired = (getattr(it, "quest", None) for it in running.world.archive.pages.values())
        for quest in (*running.world.quests.values(), *filter(None, retired)):
            for text in text_ids(quest) if quest.offer.giver == agent else ():
                personal.texts.pop(text, None)
