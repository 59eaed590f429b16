"""Which laws are whose business, and which the bot itself keeps."""

from overheard_bots.settings import Settings
from overheard_client import Agent, Fact, Item, Person, Room
from overheard_client.protocol.messages import LawSpec


class Jurisdiction:
    def __init__(self, me: Agent, settings: Settings) -> None:
        self._me, self._laws = me, me.laws
        self.police = [f["id"] for f in me.about["factions"] if "arrest" in f["powers"]]
        is_rogue = bool({"steal", "assault"} & {*me.powers})
        self._abides = not is_rogue if settings.law_abiding is None else settings.law_abiding

    def business_of(self, person: Person) -> list[LawSpec]:
        """The laws that an officer enforces. For anybody else, all of them."""
        return self._laws.enforced_by(person.id)

    def is_business_of(self, person: Person, crime: Fact) -> bool:
        own = self.business_of(person)
        return any(law in own for law in crime.laws)

    def enforcers(self, crime: Fact) -> list[str]:
        """The factions that could punish it. For what is no crime in itself, all that police."""
        factions = [faction for law in crime.laws for faction in law["enforced_by"]]
        return list(dict.fromkeys(factions)) if crime.is_crime else self.police

    def has_power_over(self, person: Person) -> bool:
        """Whether any law that is the bot's business applies to them."""
        return not person.leader and bool(self._laws.over(self._me.id, person.id))

    def is_immune(self, person: Person) -> bool:
        return person.leader or not self._laws.binding(person.id, self._laws.all)

    def punishes_lies_of(self, liar: Person) -> bool:
        own = self.business_of(self._me)
        return any(law in own for law in self._laws.against_lying(liar.id))

    def polices_goods(self, person: Person) -> bool:
        return any(law["items"] for law in self.business_of(person))

    def is_banned(self, item: Item, by: Person | None = None) -> bool:
        """By a law that is this person's business, or else the bot's."""
        return self._laws.is_banned(item.id, self.business_of(by or self._me))

    def would_seize(self, item: Item, holder: Person, is_stolen: bool = False) -> bool:
        return self._laws.is_seized(item.id, self._laws.over(self._me.id, holder.id), is_stolen)

    def shuns(self, predicate: str, room: Room, target: Person | None = None) -> bool:
        """Whether the bot keeps the law, and would break one by doing this there and now."""
        if not self._abides or predicate not in self._laws.by_deed:
            return False
        me = self._me
        terms = {"time": me.now, "agent": me.id, "room": room.id, "target": target and target.id}
        return bool(self._laws.against(predicate, terms))
