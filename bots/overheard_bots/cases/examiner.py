"""The bot that asks every question and makes every search. A detective can obtain no more."""

from collections.abc import Iterable

from overheard_bots.cases.visitor import Visitor, name_in
from overheard_client import Fact, Person
from overheard_client.protocol.cases import (
    PersonSearch,
    RoomSearch,
    Statement,
    question_id,
    search_id,
)
from overheard_client.protocol.messages import Update


class Examiner(Visitor):
    """Its clues have no `text` yet."""

    def _set_up(self) -> None:
        self._heard: list[Fact] = []

    def on_update(self, update: Update) -> None:
        self._heard += map(self.me.as_said, update.get("told", ()))

    async def search_room(self, room: str) -> RoomSearch:
        await self.walk_to(room)
        await self.me.act("search")
        trace = (
            self.me.facts.of("Concealed", "Tampered", "Assault").where(room=self.me.room).newest()
        )
        return room_search(room, int(trace["time"] // self.period_seconds) if trace else None)

    async def examine(self, suspect: Person) -> tuple[list[Statement], PersonSearch]:
        """They must be in the room."""
        me = self.me
        await me.interrogate(suspect)
        shown = me.facts.of("ShowPossession").where(agent=suspect)
        secret = any("notable" not in fact["item"].tags for fact in shown)
        statements = [await self._ask(suspect, it) for it in range(self.settings.periods)]
        await me.leave()
        return statements, person_search(suspect.name, secret)

    async def _ask(self, suspect: Person, period: int) -> Statement:
        me, self._heard = self.me, []
        id = await me.ask({"predicates": ["Lingered"], "terms": {"period": period}})

        def is_answered() -> bool:
            questions = me.conversation.questions if me.conversation else []
            return any(it.id == id and it.passed for it in questions)

        await me.until(is_answered)
        seen = [fact for fact in self._heard if fact.predicate == "Lingered"]
        room, party = name_in(seen[0], "room"), [name_in(it, "agent") for it in seen]
        item_there = bool(seen[0].item) if room == self.settings.missed_from else None
        said = statement(suspect.name, period, room, party, item_there)
        for telling in self._heard:
            if telling.predicate == "Tell" and (story := telling.said):
                said["rumour"] = {
                    "source": name_in(telling, "agent"),
                    "suspect": name_in(story, "agent"),
                    "room": name_in(story, "room"),
                    "text": "",
                }
        return said


def statement(
    speaker: str, time: int, room: str, party: Iterable[str], item_there: bool | None
) -> Statement:
    """Its company is sorted, since a liar names the invented one last."""
    return {
        "kind": "statement",
        "id": question_id(speaker, time),
        "text": "",
        "speaker": speaker,
        "time": time,
        "room": room,
        "company": sorted({*party} - {speaker}),
        "item_there": item_there,
    }


def room_search(room: str, used_at: int | None) -> RoomSearch:
    id = search_id("room", room)
    return {"kind": "room", "id": id, "text": "", "room": room, "used_at": used_at}


def person_search(suspect: str, secret: bool) -> PersonSearch:
    id = search_id("person", suspect)
    return {"kind": "person", "id": id, "text": "", "suspect": suspect, "secret": secret}
