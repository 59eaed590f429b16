"""Withdrawal: who somebody was, what they answered and what they said."""

from sqlalchemy import or_

from overheard_server.gateway.gateway import Gateway
from overheard_server.store import study_tables, tables
from overheard_server.studies.credentials import signature
from overheard_server.studies.records import Identity, Participant
from overheard_server.studies.register import Register


def barring(key: bytes, outside_id: str) -> str:
    return signature(key, 32, "barred", outside_id)


def disguised(key: bytes, outside_id: str) -> str:
    return f"declined:{signature(key, 32, 'declined', outside_id)}"


def _take_identities(register: Register, participant: Participant) -> list[Identity]:
    identities = register.stored.identities
    theirs = [id for id, identity in identities.items() if identity.participant == participant.id]
    return [identities.pop(id) for id in theirs]


def disguise(register: Register, participant: Participant) -> None:
    """Without consent there is no ground for keeping an id, only for knowing it again."""
    for identity in _take_identities(register, participant):
        hashed = disguised(register.stored.key, identity.outside_id)
        register.stored.identities[hashed] = Identity(participant.id, hashed)
        register.save(register.stored.identities[hashed])


def erase(gateway: Gateway, register: Register, participant: Participant) -> None:
    """What their character did stays in the log, as part of what the others saw."""
    stored, batch, id = register.stored, register.batch(), participant.id
    for identity in _take_identities(register, participant):
        stored.barred.add(barred := barring(stored.key, identity.outside_id))
        batch.put(study_tables.barred, hash=barred)
    stored.answers.pop(id, None)
    stored.prompts.pop(id, None)
    participant.code, participant.refusals, participant.reached = None, {}, {}
    for table in (study_tables.identities, study_tables.answers, study_tables.prompts):
        batch.erasures.append(table.delete().where(table.c.participant == id))
    if participant.world and participant.agent:
        _erase_character(gateway, register, participant.world, participant.agent)


def _erase_character(gateway: Gateway, register: Register, world: str, agent: str) -> None:
    for table, columns in (
        (tables.people, ["agent"]),
        (tables.tokens, ["agent"]),
        (tables.notes, ["agent"]),
        (tables.texts, ["author"]),
        (tables.reports, ["reporter", "target"]),
    ):
        theirs = or_(*(table.c[column] == agent for column in columns))
        register.batch().erasures.append(table.delete().where(table.c.world == world, theirs))
    if host := gateway.hosts.get(world):
        personal = host.world.personal
        host.accounts.forget(personal.names.pop(agent, ""))
        personal.notes.pop(agent, None)
        for offer in (quest.offer for quest in host.world.quests.values()):
            for text in (offer.title, offer.text) if offer.giver == agent else ():
                personal.texts.pop(text, None)
