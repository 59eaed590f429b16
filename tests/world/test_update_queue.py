"""The same play in two towns, one of which takes many steps to a commit and so merges updates."""

from functools import cache
from random import Random

import pytest

from overheard_client.protocol.compact import Expander
from overheard_server.gateway import framing
from overheard_server.gateway.in_process import InProcessConnection
from overheard_server.world.views import compact, update_queue
from tests.world.mirror import Mirror
from tests.world.plots import PLOTS, Plots
from tests.world.referee import Referee
from tests.world.scenario import small_town
from tests.world.town import Player, Town, wire

LISTS = ("facts", "heard", "left", "arrived", "taken", "landed")


@cache
def script(seed, lies=False):
    """The accepted actions of some random plots, and of a restless crowd between them."""
    random, referee, actions = Random(seed), Referee(small_town(lies=lies), seed), []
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

    def __init__(self, town, player, line=None):
        self.line, self.sent = line, []
        self.town, self.player, self.updates = town, player, 0
        self.told = {name: [] for name in LISTS}
        self.cursors = {}
        self.mirror = None

    def join(self):
        self.line = self.line or InProcessConnection(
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
        self.sent.append(wire(update))
        self.mirror.apply(update)
        self.updates += 1
        for name in LISTS:
            self.told[name] += update.get(name, ())
        if "facts" in update:
            self.cursors[len(self.told["facts"])] = update["cursor"]
        world = self.town.world
        for copy in update.get("facts", ()):
            named = world.predicates[copy["predicate"]].named(copy)
            assert self.mirror.names.keys() >= {it for it in named if it[0] != "f"}, (
                "an id came without its name"
            )


class CompactLine(InProcessConnection):
    """One connection for all the readers. `log` has each view and message, as it was sent."""

    def __init__(self, gateway, readers):
        super().__init__(gateway, self._push)
        self._connection.is_compact = True
        self.readers, self.expander, self.log = readers, Expander(), []

    def _push(self, entries):
        [packet] = framing.compact_packets(entries, has_repeats=True)
        self.log.append(framing.read_event(packet)[1])
        by_id = {reader.player.id: reader for reader in self.readers.values()}
        for update in self.expander.expand(framing.read_event(packet)[1]):
            by_id[update["agent"]].update(update)

    def request(self, event, data, respond):
        def seen(reply):
            if "view" in reply:
                self.log.append(wire(reply["view"]))
                self.expander.see(wire(reply["view"]))
            respond(reply)

        super().request(event, data, seen)


def play(seed, merging, caplog, *, compact=False, lies=False):
    random, actions, readers = Random(seed), list(enumerate(script(seed, lies))), {}
    with Town(small_town(lies=lies), seed=seed) as town:
        line = CompactLine(town.gateway, readers) if compact else None
        readers |= {name: Reader(town, player, line) for name, player in town.players.items()}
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
        lambda feed, draft, _, now: add(feed, draft, [], now),
    )
    with pytest.raises(AssertionError, match="do not add up"):
        compare(0, caplog)


def test_a_newcomer_who_reads_a_feed_from_its_start_is_caught(monkeypatch, caplog):
    since = update_queue._Feed.since
    monkeypatch.setattr(update_queue._Feed, "since", lambda feed, mark: since(feed, 0))
    with pytest.raises(AssertionError, match=r"another story|do not add up"):
        compare(0, caplog)


def compare_forms(seed, caplog, lies=False):
    whole, short = (play(seed, True, caplog, compact=it, lies=lies) for it in (False, True))
    for name, reader in short.items():
        assert reader.sent == whole[name].sent, "compact updates say something else"
    return [reader.sent for reader in whole.values()], reader.line.log


@pytest.mark.parametrize(("seed", "lies"), [(0, False), (1, True)])
def test_compact_updates_expand_to_the_whole_ones_in_half_the_bytes(seed, lies, caplog):
    whole, log = compare_forms(seed, caplog, lies)
    messages = [it for it in log if isinstance(it, list)]
    parts = [part for message in messages for _, *entry in message for part in entry]
    assert {part[0] for part in parts if isinstance(part, list)} == {0, 1, 2, 3}
    assert any(isinstance(part, int) for part in parts)
    assert len(str(messages)) < len(str(whole)) / 2


def test_a_deed_that_is_packed_wrongly_is_caught(wrap, caplog):
    wrap(
        compact,
        "own_move",
        lambda real, *given: (it := real(*given)) and [*it[:2], it[2] + 1, *it[3:]],
    )
    with pytest.raises(AssertionError, match=r"say something else|could not be sent"):
        compare_forms(0, caplog)
