"""Turns a world's steps, logins and snapshots into rows of the next commit."""

from collections.abc import Callable
from operator import itemgetter
from uuid import uuid4

from overheard_server.runtime.outbox import Outbox
from overheard_server.store import tables
from overheard_server.store.batch import Batch
from overheard_server.store.loading import Login, StoredWorld
from overheard_server.world.personal import Text
from overheard_server.world.turn import Step, Turn

_from_step_on = itemgetter(*tables.log.c.keys()[1:-1])


class LogWriter:
    def __init__(
        self,
        stored: StoredWorld,
        outbox: Outbox,
        now: Callable[[], float],
        wall: Callable[[], float],
    ) -> None:
        self._stored, self._world = stored, stored.world
        self._outbox, self._now, self._wall = outbox, now, wall

    def step(self, step: Step, changes: str) -> None:
        """Log the step that the world has just taken."""
        world, epoch = self._world, self._stored.epoch
        batch = self._outbox.batch(world.id, epoch, step.now)
        row = {
            "world": world.id,
            "step": world.step,
            "epoch": epoch,
            "time": step.now,
            "wall": self._wall(),
            "agent": step.me.id if isinstance(step, Turn) else None,
            "cause": step.cause,
            "changes": changes,
        }
        batch.added[tables.log].append(row)
        for w in step.writings:
            if isinstance(w, Text):
                batch.put(
                    tables.texts, world=world.id, use=w.use, id=w.id, author=w.author, text=w.text
                )
            elif w.value is None:
                batch.delete(tables.notes, world.id, w.agent, w.key)
            else:
                batch.put(tables.notes, world=world.id, agent=w.agent, key=w.key, value=w.value)
                is_reason = w.key == tables.LIE_NOTE and world.rules.lies
                if is_reason and len(w.value) <= tables.LIE_NOTE_LENGTH:
                    kept = {"use": w.key, "id": str(world.step), "author": w.agent, "text": w.value}
                    batch.put(tables.texts, world=world.id, **kept)
        filer = self._stored.filer
        filer.add(batch, _from_step_on(row))
        if filer.is_snapshot_due:
            filer.snapshot(batch)

    def snapshot(self) -> None:
        self._stored.filer.snapshot(self._batch())

    def login(self, login: Login) -> None:
        self._batch().put(
            tables.people,
            world=self._world.id,
            agent=login.agent,
            name=login.name,
            password_hash=login.password_hash,
            banned=login.banned,
        )

    def pause(self, paused: bool) -> None:
        if paused:
            self._batch().put(tables.pauses, world=self._world.id)
        else:
            self._batch().delete(tables.pauses, self._world.id)

    def report(self, now: float, reporter: str, target: str, quote: str) -> None:
        self._batch().add(
            tables.reports,
            world=self._world.id,
            id=uuid4().hex,
            step=self._world.step,
            time=now,
            wall=self._wall(),
            reporter=reporter,
            target=target,
            quote=quote,
        )

    def token(self, hash: str, agent: str | None) -> None:
        """Issue a token to an agent, or with None revoke it."""
        world, batch = self._world.id, self._batch()
        if agent is None:
            batch.delete(tables.tokens, world, hash)
        else:
            batch.put(tables.tokens, world=world, hash=hash, agent=agent, issued=self._wall())

    def _batch(self) -> Batch:
        return self._outbox.batch(self._world.id, self._stored.epoch, self._now())
