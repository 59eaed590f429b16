"""Plays a town beside the model, and checks every step and every message that is sent."""

from collections import Counter
from functools import cache

from pydantic import TypeAdapter

from overheard_client.protocol import messages
from overheard_client.protocol.refusals import CODES
from tests.world import truth
from tests.world.law_model import LawModel
from tests.world.lying_model import LyingModel
from tests.world.mirror import Mirror, by_id
from tests.world.model import Model, words
from tests.world.story_model import StoryModel
from tests.world.town import Town, frozen, wire
from tests.world.whims import LONGEST_QUEST

_adapter = cache(TypeAdapter)


def copies_in(message):
    return [*message.get("facts", ()), *message.get("embedded", ())]


def _as_modelled(told):
    copies = [(copy["id"], copy["terms"], copy.get("seen")) for copy in told["facts"]]
    return told["kind"], told["speaker"], set(told["listeners"]), copies


class Referee:
    def __init__(self, scenario, seed=1):
        names = [member.name for member in scenario.cast]
        self.town = Town(scenario, seed=seed, stored=True, absent=names)
        self.world = world = self.town.world
        self.model = (LyingModel if world.rules.lies else Model)(
            scenario.rules, world.index.exits, world.index.famous
        )
        self.counts, self.mirrors = Counter(), {}
        self.scene, self._steps = truth.Scene(world), []
        self.model.step(self.scene, self.scene, None, {"type": ""}, {}, truth.events(world, 0))
        self._away_since = {}
        self._homes = {
            item.id: item.place
            for item in world.items.values()
            if not scenario.items[item.sort].restock_seconds
        }
        self.court = LawModel(scenario, world.index.room_ids)
        self.stories, engine = StoryModel(), self.town.host.engine
        publish, facts = engine.on_step, len(world.knowledge.facts)

        def watched(step, encoded, effects):
            nonlocal facts
            publish(step, encoded, effects)
            events, facts = truth.events(world, facts), len(world.knowledge.facts)
            self._steps.append((step.cause, truth.Scene(world), events, truth.gains(effects)))
            self.model.claims += truth.claims(step)

        engine.on_step = watched
        for name in names:
            self.join(name)

    @property
    def playing(self):
        return [player for player in self.town.players.values() if player.line]

    def join(self, name, **how):
        player = self.town.players.get(name) or self.town.seat(name)
        self.mirrors.pop(player.id, None)
        view = player.join(**how)["view"]
        self._catch_up()
        self._inspect_view(player, view)
        self.counts["joins"] += 1

    def hang_up(self, player):
        player.hang_up()
        del self.mirrors[player.id]

    def wait(self, seconds):
        self.town.wait(seconds)
        self._catch_up()

    def act(self, player, action):
        action, before = wire(action), frozen(self.world)
        if action["type"] == "arrest":
            laws = self._laws_shown(player, action)
        reply = player.attempt(**action)
        if action["type"] == "arrest":
            self._check_arrest(player, action, reply, laws)
        if reply["ok"]:
            self._check_shape(messages.Acted, reply)
            self.counts["accepted"] += 1
            self._catch_up(player.id, action, reply)
        else:
            assert frozen(self.world) == before, "a refusal changed the world"
            assert not any(other.updates for other in self.playing), "a refusal was noticed"
            self._inspect_refusal(player, reply)
            self.counts["refused"] += 1
        return reply

    def _laws_shown(self, officer, action):
        """By the officer's copy as the model has it, or None for a fact that cites words."""
        fact, model = action.get("fact"), self.model
        if not isinstance(fact, str) or fact not in model.visible[officer.id]:
            return []
        copy = self.mirrors[officer.id].facts.get(fact) or officer.copy(fact)
        if copy["predicate"] in ("Tell", "Accuse"):
            return None
        self.court.meet(self.world.agents.values(), self.scene.sorts)
        return self.court.broken(copy, officer.id, action.get("target"))

    def _check_arrest(self, officer, action, reply, laws):
        if laws is None:
            return
        if not reply["ok"]:
            is_denied = reply["code"] in ("no_evidence", "protected")
            is_leader = action.get("target") in self.scene.leaders
            assert not (laws and is_denied and not is_leader), "a crime could not be charged"
            return
        assert laws, "an arrest was made under no law"
        if reply["succeeded"]:
            _, after, events, _ = self._steps[-1]
            self.court.check_sentence(laws, self.scene, after, events)

    def look(self, player):
        view = player.view
        stale = self.mirrors[player.id].disagreements(view)
        assert not stale, f"the updates do not add up to the view: {stale}"
        self._inspect_view(player, view)
        self.counts["looks"] += 1

    def read(self, player, **request):
        """Page to the end, and return the ids of the facts."""
        direction, found = "after" if "after" in request else "before", []
        while True:
            page = player.ask("facts", **request)
            self._inspect(player, messages.Page, page, page["names"])
            found += [copy["id"] for copy in page["facts"]]
            self.counts["pages"] += 1
            if page["next"] is None:
                return found
            request[direction] = page["next"]

    def read_all(self, player, **request):
        held = sorted(self.model.visible[player.id])
        assert sorted(self.read(player, **request)) == held, "the journal differs from the model"

    def options(self, player, **request):
        reply = player.ask("options", **request)
        self._inspect(player, messages.Options, reply)
        for option in reply["options"]:
            if "refusal" in option:
                self._inspect_refusal(player, option["refusal"])
        self.counts["menus"] += 1
        return reply["options"]

    def check_store(self):
        live = truth.state_of(self.world)
        for load, what in ((truth.replayed, "the log"), (truth.restored, "the snapshot")):
            stored = truth.state_of(load(self.town.folder))
            differing = [name for name in live if stored[name] != live[name]]
            assert not differing, f"{what} does not give the live state: {differing}"

    def _catch_up(self, actor=None, action=None, reply=None):
        for cause, after, events, gains in self._steps:
            is_action = action is not None and cause == action["type"]
            done = action if is_action else {"type": cause}
            self._check_conservation(cause, self.scene, after, actor, action, events)
            self.model.step(self.scene, after, actor, done, reply, events)
            self.stories.step(self.scene, after, cause, actor, done, reply, gains)
            self.scene = after
            self.counts[cause] += not is_action
        self._steps.clear()
        for player in self.playing:
            updates, player.updates = player.updates, []
            if mirror := self.mirrors.get(player.id):
                for update in updates:
                    mirror.apply(update)
                    self._inspect(player, messages.Update, update, mirror.names)
                    self.counts["updates"] += 1
                speakers = [heard["agent"] for u in updates for heard in u.get("heard", ())]
                assert speakers == self.model.speakers[player.id], "speech went astray"
                tellings = [_as_modelled(told) for u in updates for told in u.get("told", ())]
                assert tellings == self.model.tellings[player.id], "that is not what was said"
                self._check_sight(player.id, mirror)
        self.model.speakers.clear()
        self.model.tellings.clear()

    def _check_conservation(self, cause, before, after, actor, action, events):
        rules, items = self.world.rules, self.world.items
        gold, gone = 0, set()
        if cause == "join":
            gold = rules.starting_gold
        elif cause == "timer:stipend":
            topped = [id for id in after.purse if after.purse[id] > before.purse[id]]
            gold = sum(rules.stipend - before.purse[id] for id in topped)
        elif cause == "dispose":
            gone = {action["item"]}
            if "fence" in self.world.agents[actor].powers:
                gold = self.world.scenario.items[items[action["item"]].sort].value
        for event in events:
            if event.predicate == "GoldReclaimed":
                gold -= event.terms["quantity"]
            elif event.predicate == "ItemReclaimed":
                gone |= {event.terms["item"]} - after.items
        assert sum(after.gold) - sum(before.gold) == gold, f"gold is not conserved by {cause}"
        assert min(after.gold) >= 0, "somebody is in debt"
        made = after.items - before.items
        assert before.items - after.items == gone, f"items are not conserved by {cause}"
        assert len(made) <= (cause == "timer:restock"), f"items are not conserved by {cause}"
        self._check_loans(after)
        assert after.holds.keys() <= after.places, "an item is left in a closed escrow"

    def _check_loans(self, scene):
        """No item that cannot be replaced stays away from where it began for longer than a loan.

        A leader's quest can extend one by as long as `Whims` lets a quest run.
        """
        longest = self.world.rules.loan_seconds + LONGEST_QUEST
        for item, home in self._homes.items():
            if item in scene.holds[home] or item not in scene.items:
                self._away_since.pop(item, None)
            else:
                since = self._away_since.setdefault(item, scene.time)
                assert scene.time - since <= longest, "an item is kept from the town"

    def _check_shape(self, kind, message):
        assert _adapter(kind).validate_python(message) == message, "an undeclared field was sent"

    def _inspect(self, player, kind, message, named=None):
        self._check_shape(kind, message)
        model, agent = self.model, player.id
        for copy in copies_in(message):
            fact = copy["id"]
            assert fact in model.visible[agent], f"{player.name} was sent a fact that it missed"
            model.check_copy(agent, copy)
            self.counts["copies"] += 1
        body = words({key: part for key, part in message.items() if key != "names"})
        strange = (body - model.ids[agent]) & truth.every_id(self.world)
        assert not strange, f"{player.name} was sent an id that it never met"
        assert message.get("names", {}).keys() <= body, "a name was sent for no reason"
        if named is not None:
            nameable = {id for id in body if id in self.world.serials or id in self.world.quests}
            assert nameable - {agent} <= named.keys(), "an id was sent without its name"

    def _inspect_refusal(self, player, refusal):
        self._check_shape(messages.Refusal, refusal)
        assert refusal["code"] in CODES.keys() - {"server_error", "unavailable"}, refusal
        known = {
            self.world.name(id) for id in self.model.ids[player.id] & self.world.serials.keys()
        }
        hidden = {self.world.name(id) for id in self.world.serials} - known - {"gold"}
        assert not words(refusal["message"]) & hidden, "a refusal names something unseen"

    def _inspect_view(self, player, view):
        self._inspect(player, messages.View, view, view["names"])
        mirror = self.mirrors[player.id] = Mirror(view)
        self._check_sight(player.id, mirror)

    def _check_sight(self, agent, mirror):
        scene, view = self.scene, mirror.view
        room, talk, trade = view["room"], view["conversation"], view["trade"]
        shown = (view["gold"], by_id(view["inventory"]).keys(), by_id(room["items"]).keys())
        real = (scene.purse[agent], scene.holds[agent], scene.holds[scene.room[agent]])
        assert shown == real, "the view's goods are not the agent's own"
        ranks = {id: scene.rank[id] for id in scene.crowd(room["id"])}
        assert {person["id"]: person["rank"] for person in room["people"]} == ranks
        assert set(talk["members"] if talk else ()) == scene.talk.get(agent, set())
        if talk:
            assert by_id(talk["questions"]).keys() <= self.model.questions[agent]
            assert all(agent in pair for pair in talk["trade_invitations"])
        assert bool(trade) == (agent in scene.trade)
        for answer in trade["theirs"]["answers"] if trade else ():
            sealed = answer.keys() - {"price"} == {"question", "fills"}
            assert sealed, "an answer is shown before its sale"
        assert all(agent in scene.parties[id] for id in mirror.quests), "another's quest is shown"
        for quest in mirror.quests.values():
            if "stages" in quest:
                self.stories.check(agent, quest, self.town.host.now())
