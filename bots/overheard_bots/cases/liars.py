"""The guests who have something to hide. Each chooses its lie from what it knows."""

from typing import Literal

from overheard_bots.cases.guest import Alibi, Guest, GuestSettings
from overheard_client import Room


class _Liar(Guest):
    def false_alibi(self, period: int, is_careful: bool) -> Alibi:
        """Alone, and elsewhere. If it is careful, it names no room where a party was to be."""
        true, settings = super().alibi_for(period), self.settings
        known = self.known(Room)
        rooms = [it for it in settings.rooms if it in known]
        rooms = [it for it in rooms if it not in (true.room, settings.missed_from)]
        quiet = [it for it in rooms if it not in settings.programme[period]]
        rooms = (is_careful and quiet) or rooms
        # Innocents are alone in their haunts, so any other room would mark a liar out.
        haunts = [it for it in rooms if it in settings.haunts]
        return Alibi(self.rng.choice(haunts or rooms), true.seen[:1])


class SecretKeeperSettings(GuestSettings):
    slips_off: tuple[int, str]


class SecretKeeper(_Liar):
    """An innocent, who slips off alone to do something shameful."""

    Settings = SecretKeeperSettings
    has_secret = False

    def errand_in(self, period: int) -> str | None:
        when, room = self.settings.slips_off
        return room if period == when else None

    async def when_unseen(self, period: int) -> None:
        await self.me.pickup(next(it for it in self.me.room.items if "notable" not in it.tags))
        self.has_secret = True

    def alibi_for(self, period: int) -> Alibi:
        is_secret = self.has_secret and self.errand_in(period)
        return self.false_alibi(period, False) if is_secret else super().alibi_for(period)


class AccompliceSettings(GuestSettings):
    # The period and the room in which it has agreed to say that the culprit was with it.
    covers: tuple[int, str]
    culprit: str


class Accomplice(Guest):
    Settings = AccompliceSettings

    def errand_in(self, period: int) -> str | None:
        when, room = self.settings.covers
        return room if period == when else None

    def alibi_for(self, period: int) -> Alibi:
        alibi = super().alibi_for(period)
        if self.errand_in(period) and self.settings.culprit not in alibi.party:
            alibi.invented.append(self.settings.culprit)
        return alibi


class CulpritSettings(GuestSettings):
    deed: Literal["conceal", "assault", "tamper"]
    takes_at: int
    uses_at: int
    scene: str
    careful: bool
    # The period, the room and the accomplice of an alibi that was agreed.
    covered: tuple[int, str, str] | None = None


class Culprit(_Liar):
    """It does nothing in front of a witness, so on some evenings there is no crime."""

    Settings = CulpritSettings
    has_struck = False

    def errand_in(self, period: int) -> str | None:
        settings = self.settings
        return {settings.takes_at: settings.missed_from, settings.uses_at: settings.scene}.get(
            period
        )

    async def when_unseen(self, period: int) -> None:
        me, settings = self.me, self.settings
        if period == settings.takes_at:
            await me.pickup(next(it for it in me.room.items if "notable" in it.tags))
        elif me.inventory:
            if settings.deed == "assault":
                await me.assault(me.room.people[0])
            else:
                await me.act(settings.deed, item=me.inventory[0])
            self.has_struck = True

    def alibi_for(self, period: int) -> Alibi:
        settings = self.settings
        if not (self.has_struck and self.errand_in(period)):
            return super().alibi_for(period)
        alibi = self.false_alibi(period, settings.careful)
        when, room, accomplice = settings.covered or (None, "", "")
        if period == when and room in self.known(Room):
            return Alibi(room, alibi.seen, [accomplice])
        return alibi
