"""The same play in two towns, one of which takes many steps to a commit and so merges updates."""

from functools import cache
from random import Random

import pytest

from overheard_server.gateway.in_process import InProcessConnection
from overheard_server.world.views import update_queue
from tests.world.mirror import Mirror
from tests.world.plots import PLOTS, Plots
from tests.world.referee import Referee
from tests.world.scenario import small_town
from tests.world.town import Player, Town, wire

LISTS = ("facts", "heard", "left", "arrived", "taken", "landed")


@cache
def script(seed):
    """The accepted actions of some random plots, and of a restless crowd between them."""
    random, referee, actions = Random(seed), Referee(small_town(), seed), []
    attempt = Player.attempt

    def noted(player, type, **fields):
        if (reply := attempt(player, type, **fields))["ok"]:
            actions.append((player.name, wire({"type": type, **fields})))
        return reply

    with referee.town, pytest.MonkeyPatch.context() as patch:
        patch.setattr(Player, "attempt", noted)
        # With the clock still and nobody new, the actions alone give the same world again.
        for still in ("wait", "join", "hang_up"):
            patch.setattr(referee, still, lambda *given, **how: None)
        for _ in range(8):
            getattr(Plots(referee, random), random.choice(PLOTS))()
            for player in random.choices(referee.playing, k=14):
                view = referee.mirrors[player.id].view
                choices = [{"type": "move", "to": exit["id"]} for exit in view["room"]["exits"]]
                choices += [{"type": "pickup", "item": it["id"]} for it in view["room"]["items"]]
                choices += [{"type": "drop", "item": it["id"]} for it in view["inventory"]]
                referee.act(player, random.choice(choices))
    return actions


class Reader:
    """Checks each message as it comes, and keeps all that it was told."""

    def __init__(self, town, player):
        self.town, self.player, self.updates = town, player, 0
        self.told = {name: [] for name in LISTS}
        self.cursors = {}
        self.mirror = None

    def join(self):
        self.line = InProcessConnection(
            self.town.gateway, lambda sent: [*map(self.update, wire(sent))]
        )
        self.line.request("join", {"token": self.player.token}, self.see)

    def look(self):
        self.line.request("look", {"agent": self.player.id}, self.see)

    def act(self, id, action):
        self.line.request("act", {"agent": self.player.id, "id": id, "action": action}, self.done)

    def done(self, reply):
        assert reply["ok"], reply

    def see(self, reply):
        view = wire(reply)["view"]
        assert self.mirror is None or self.mirror.disagreements(view) == [], "do not add up"
        self.mirror = Mirror(view)

    def update(self, update):
        self.mirror.apply(update)
        self.updates += 1
        for name in LISTS:
            self.told[name] += update.get(name, ())
        if "facts" in update:
            self.cursors[len(self.told["facts"])] = update["cursor"]
        world = self.town.world
        for copy in update.get("facts", ()):
            named = world.predicates[copy["predicate"]].named(copy)
            assert self.mirror.names.keys() >= set(named), "an id came without its name"


def play(seed, merging, caplog):
    random, actions = Random(seed), list(enumerate(script(seed)))
    with Town(small_town(), seed=seed) as town:
        readers = {name: Reader(town, player) for name, player in town.players.items()}
        outbox = town.gateway.outbox

        async def everybody(do):
            for reader in readers.values():
                do(reader)
            await outbox.settle()

        async def burst():
            for _ in range(min(random.randint(1, 30), len(actions))):
                number, (name, action) = actions.pop(0)
                readers[name].act(f"again {number}", action)
                if not merging:
                    await outbox.settle()
                if random.random() < 0.03:
                    random.choice(list(readers.values())).look()
                if random.random() < 0.02:
                    (returning := random.choice(list(readers.values()))).look()
                    town.host.close_session(returning.player.id)
                    returning.line.request("join", {"token": returning.player.token}, returning.see)
            await outbox.settle()

        town.run(everybody(Reader.join))
        while actions:
            town.run(burst())
        town.run(everybody(Reader.look))
    # The outbox logs what a reader raises.
    assert not caplog.records, caplog.text
    return readers


def compare(seed, caplog):
    plain, merged = (play(seed, merging, caplog) for merging in (False, True))
    for name, reader in merged.items():
        assert reader.told == plain[name].told, "merged updates tell another story"
        assert reader.cursors.items() <= plain[name].cursors.items(), "a cursor is wrong"
    return sum(r.updates for r in merged.values()) / sum(r.updates for r in plain.values())


@pytest.mark.parametrize("seed", range(2))
def test_merged_updates_tell_each_agent_the_same_in_fewer_updates(seed, caplog):
    assert compare(seed, caplog) < 0.9


def test_an_update_in_which_somebody_comes_and_goes_is_caught(monkeypatch, caplog):
    add = update_queue._Feed.add
    monkeypatch.setattr(
        update_queue._Feed,
        "add",
        lambda feed, draft, facts, _, now: add(feed, draft, facts, [], now),
    )
    with pytest.raises(AssertionError, match="do not add up"):
        compare(0, caplog)


def test_a_newcomer_who_reads_a_feed_from_its_start_is_caught(monkeypatch, caplog):
    since = update_queue._Feed.since
    monkeypatch.setattr(update_queue._Feed, "since", lambda feed, mark: since(feed, (0,) * 6))
    with pytest.raises(AssertionError, match=r"another story|do not add up"):
        compare(0, caplog)
