"""The strategy that the testers share. They differ in the heuristic that ranks its prospects."""

from collections.abc import Iterator

from overheard_bots.behaviours import GoTo, Play, Roam
from overheard_bots.behaviours.games import earn, known_stations
from overheard_bots.behaviours.proofs import own_proof
from overheard_bots.behaviours.quests import own_quest
from overheard_bots.machines import Act, Pause, StateResult, Strategy
from overheard_bots.testers import heuristics
from overheard_bots.testers.attempts import TRADING, Try, WorkOnQuest
from overheard_bots.testers.base import TesterBase
from overheard_bots.testers.heuristics import Prospect
from overheard_bots.testers.interactions import (
    KINDS_OF_PERSON,
    Interaction,
    interactions,
    is_banned,
)
from overheard_bots.testers.notebook import ENOUGH
from overheard_client import Room
from overheard_client.protocol.messages import Option

_LOOK_SECONDS, _TRADING_SECONDS = 1.5, 0.3
_SHUN_SECONDS = 30
# Those with a menu to get through work at a quest only so long, and then look about for longer.
_STINT_SECONDS, _BETWEEN_QUESTS = 40, 90
# Each of these ends something, so among equals it comes after what that allows.
_CLOSERS = {
    **dict.fromkeys(("trade_ready", "give", "decline_quest", "abandon_quest"), 1),
    **dict.fromkeys(("trade_cancel", "decline"), 2),
    **dict.fromkeys(("leave", "pickup", "drop", "dispose", "play"), 3),
}
# A refusal can say what must be done first.
_OPENERS = {"not_talking": "converse", "no_trade": "trade", "not_playing": "play"}
_WALK, _DROP_GOLD = Interaction("move", "room"), Interaction("drop", "gold")
_THEN_RECORD = {"done": "record", "failed": "shun"}


class TesterStrategy(Strategy):
    """Look at what could be done, and do what the heuristic likes best."""

    chart = {
        "pause": {"done": "look"},
        "look": {"done": "rank", "failed": "rank"},
        "rank": {
            "if is_in_game": "finish_game",
            "if prefers_option": "try_option",
            "if prefers_walk": "walk",
            "if prefers_quest": "do_quest",
            "else": "earn_wage",
        },
        "finish_game": _THEN_RECORD,
        "try_option": _THEN_RECORD,
        "walk": _THEN_RECORD,
        "do_quest": _THEN_RECORD,
        "earn_wage": _THEN_RECORD,
        "shun": {"done": "record"},
        "record": {},
    }
    bot: TesterBase

    def __init__(self) -> None:
        self._menu: dict[Interaction, list[Option]] = {}
        self._barred: dict[Interaction, str] = {}
        self._seen: object = None
        self._stay: object = None
        self._tried: list[Interaction] = []
        self._repeats = 0
        self._not_before: dict[Room | str, float] = {}

    def pause(self) -> StateResult:
        if not self.bot.repeats:
            return "done"
        return Pause(_TRADING_SECONDS if self.me.trade else _LOOK_SECONDS)

    def look(self) -> StateResult:
        me = self.me
        if (stay := (me.room, self.bot.notebook.visits[me.room])) != self._stay:
            self._stay, self._tried, self._repeats = stay, [], 0
        quests = [(quest.id, quest.status) for quest in me.open_quests]
        goods = me.room.items, me.inventory, me.gold, me.cooldowns
        seen = stay, me.room.people, me.conversation, me.trade, me.invitations, quests, goods
        if not self.bot.repeats or seen == self._seen:
            return "done"
        self._seen, self._menu, self._barred = seen, {}, {}
        return Act(self._read_menu, at_once=True)

    async def _read_menu(self) -> None:
        notes, options = self.bot.notebook, await self.me.options(refused=True)
        options = [option for option in options if not self._tells_a_secret(option["action"])]
        refusals = {}
        listed = interactions(self.me, [option["action"] for option in options])
        for interaction, option in zip(listed, options, strict=True):
            refusal = option.get("refusal")
            if not refusal or (option["needs"] and self._may_not_hold(refusal["code"])):
                self._menu.setdefault(interaction, []).append(option)
            else:
                refusals[interaction] = refusal
        for interaction in dict.fromkeys(listed):
            notes.table[interaction].asked += 1
            if interaction not in self._menu:
                refusal = refusals[interaction]
                notes.refused(interaction, refusal["code"], refusal["message"])
                unfinished = interaction.action == "trade" and not notes.has_done(*TRADING)
                is_wanted = unfinished or heuristics.is_new(notes, interaction)
                if is_wanted and refusal["code"] in _OPENERS:
                    self._barred[interaction] = _OPENERS[refusal["code"]]

    def _may_not_hold(self, refusal: str) -> bool:
        """The server tries an option's blanks with nonsense, and looks only for rival accounts."""
        if refusal == "unknown_account":
            return bool(self.me.facts.hearsay().filter(lambda fact: fact.accounts))
        return refusal == "unknown_reference"

    def _tells_a_secret(self, part: object) -> bool:
        """An option passes on any fact that it names in full."""
        if isinstance(part, dict | list):
            return any(map(self._tells_a_secret, part.values() if isinstance(part, dict) else part))
        fact = self.me.facts.get(part) if isinstance(part, str) else None
        return bool(fact and self.bot.manners.withheld(fact, *self.me.room.people))

    def _opened_by(self, opener: Interaction) -> tuple[Interaction, ...]:
        """What is new and waits on this action, with this kind of person or any."""
        return tuple(
            barred
            for barred, needed in self._barred.items()
            if needed == opener.action
            if barred.target == opener.target or barred.target not in KINDS_OF_PERSON
        )

    def _is_due(self, what: Room | str) -> bool:
        return self.me.now >= self._not_before.get(what, 0)

    def _walks(self) -> Iterator[Prospect]:
        """To the nearest room that it has never been in, or else on; or back for a new thing."""
        me = self.me
        fresh = dict.fromkeys(b for room in me.map for b in room.exits if b.open and not b.explored)
        routes = [r for room in fresh if self._is_due(room) and (r := self.kb.atlas.route(room))]
        self.bot.rng.shuffle(routes)
        yield Prospect("walk", _WALK, min(routes, key=len)[-1] if routes else me.room)
        for room in me.map if self.bot.repeats else ():
            unheld = next((i for i in room.items if not self.bot.notebook.has_held(i)), None)
            if unheld and room is not me.room and room.open and self._is_due(room):
                yield Prospect("walk", _WALK, room, item=unheld)

    def _quests(self) -> Iterator[Prospect]:
        me, quest = self.me, own_quest(self.bot)
        if quest and quest.status == "active":
            if self._is_due("quest") or own_proof(self.bot, quest):
                yield Prospect("quest", Interaction("turn_in", f"{quest.kind} quest"), me.room)
        elif quest and self.bot.repeats and quest.giver in me.room.people:
            # One who reads the menu decides there what to do with an offer.
            return
        elif me.faction in self.kb.leaders and not me.leader and self._is_due("quest"):
            yield Prospect("quest", Interaction("converse", "own leader"), me.room)

    def _earnings(self) -> Iterator[Prospect]:
        me = self.me
        for item in (item for item in me.room.items if item.value):
            option: Option = {
                "action": {"type": "pickup", "item": item.id},
                "label": "",
                "needs": [],
            }
            gain = item.value * item.quantity
            pickup, banned = Interaction("pickup"), is_banned(me, item)
            yield Prospect("option", pickup, me.room, option, item, gain, is_banned=banned)
        wages = [next(iter(s.levels.values()), 0) for s, _ in known_stations(me).values()]
        if any(wages) and self._is_due("wage"):
            yield Prospect("wage", Interaction("play"), me.room, gain=max(wages))

    def _options(self) -> Iterator[Prospect]:
        """Each interaction once in a stay, and only so many old ones, or it would never move on."""
        me, notes = self.me, self.bot.notebook
        keepsake = len(me.inventory) == 1 and not notes.has_done("show", "give")
        for interaction, options in self._menu.items():
            if keepsake and interaction.action in ("drop", "dispose") and interaction != _DROP_GOLD:
                continue
            if interaction.action == "pickup":
                floor = {item.id: item for item in me.room.items if not notes.has_held(item)}
                for option in options:
                    item = floor.get(option["action"]["item"])
                    if item and self._is_due("option"):
                        yield Prospect("option", interaction, me.room, option, item)
            record, tries = notes.record(interaction), self._tried.count(interaction)
            opens = self._opened_by(interaction)
            spent = tries or (record.achieved and not opens and self._repeats >= self.bot.repeats)
            # What has paid is worth a few more tries at once, to see whether it goes on paying.
            lucky = record.gold > 0 and max(record.samples, tries) < ENOUGH
            if (lucky or not spent) and interaction != _WALK:
                option = self.bot.rng.choice(options)
                yield Prospect("option", interaction, me.room, option, opens=opens)

    def _appeal(self, prospect: Prospect) -> tuple[float, int, float]:
        action = prospect.interaction.action
        # A trade does not last, so what can be done in one comes first.
        usual_turn = -1 if action.startswith("trade_") else 0
        turn = _CLOSERS.get(action, usual_turn) if prospect.option else 3
        reward = self.bot.heuristic(self.bot.notebook, prospect)
        return reward, -turn if reward >= heuristics.HIGH / 10 else 0, self.bot.rng.random()

    def rank(self) -> None:
        if self.is_in_game():
            self._chosen = Prospect("wage", Interaction("play"), self.me.room)
        else:
            near = self._options() if self.bot.repeats else self._earnings()
            self._chosen = max((*self._walks(), *self._quests(), *near), key=self._appeal)

    def is_in_game(self) -> bool:
        return self.me.match is not None

    def prefers_option(self) -> bool:
        return self._chosen.what == "option"

    def prefers_walk(self) -> bool:
        return self._chosen.what == "walk"

    def prefers_quest(self) -> bool:
        return self._chosen.what == "quest"

    def finish_game(self) -> StateResult:
        return Play(self.me.match.station, wait=0) if self.me.match else "done"

    def try_option(self) -> StateResult:
        assert self._chosen.option
        self._tried.append(self._chosen.interaction)
        self._repeats += self.bot.notebook.record(self._chosen.interaction).achieved
        return Try(self._chosen.option)

    def walk(self) -> StateResult:
        return Roam() if self._chosen.room is self.me.room else GoTo(self._chosen.room)

    def do_quest(self) -> StateResult:
        return WorkOnQuest(_STINT_SECONDS) if self.bot.repeats else WorkOnQuest()

    def earn_wage(self) -> StateResult:
        return earn(self.bot) or "failed"

    def shun(self) -> StateResult:
        chosen = self._chosen
        if chosen.item or not chosen.option:
            what = chosen.room if chosen.what == "walk" else chosen.what
            self._not_before[what] = self.me.now + (5 if chosen.option else _SHUN_SECONDS)
        return Pause(1) if chosen.option and not self.bot.repeats else "done"

    def record(self) -> StateResult:
        if self._chosen.what == "quest" and self.bot.repeats:
            self._not_before["quest"] = self.me.now + _BETWEEN_QUESTS
        return "done"
