"""Two towns that differ only in a secret, and an observer who probes both alike."""

import re
from contextlib import ExitStack
from random import Random

from overheard_server.store import filing
from tests.support.history import retired
from tests.world import truth
from tests.world.mirror import Mirror
from tests.world.scenario import small_town
from tests.world.town import Town, wire
from tests.world.whims import Whims

ATTEMPTS = ("steal", "assault", "arrest", "confiscate", "interrogate")
# An officer with a criminal's powers too, so that every action is open to her.
OBSERVER = {"Eve": {"faction": "guard", "powers": ["steal", "assault"], "carries": ["gem"]}}


class Twins(ExitStack):
    """`renaming` pairs the ids that the observer was sent in one town with those in the other."""

    def __init__(self, secret, store=lambda which: None):
        super().__init__()
        self._store = store
        self.secret, self.renaming, self.towns, self.probes = secret, {}, [], 0

    def stage(self):
        for variant in (False, True):
            cast = OBSERVER | (self.secret.cast if variant else {})
            scenario = small_town(cast, **self.secret.rules)
            town = Town(scenario, absent=self.secret.cast, store=self._store(variant))
            self.enter_context(town)
            self.secret.stage(town, variant)
            self.towns.append(town)
        self._fixed = [*town.world.agents, *town.world.occupants]
        self.renaming.update({id: id for id in self._fixed})
        self._note_ids()
        self._same(*(town.eve.updates for town in self.towns))
        self.both(lambda town, ids: town.eve.join()["view"], fresh=True)

    def both(self, request, fresh=False, may_differ=False):
        """Whether the two towns are still alike. `request` is given a translator of ids."""
        sent = []
        for town, ids in zip(self.towns, (wire, self._renamed), strict=True):
            town.eve.updates.clear()
            if not filing.CACHED_PAGES:
                # So short a history would otherwise be nearly all new, or in use.
                town.snapshot()
                town.world.archive.trim(0, ())
            sent.append([request(town, ids), town.eve.updates])
        self._note_ids()
        self.probes += 1
        try:
            self._same(*sent)
        except AssertionError:
            if may_differ and all(_is_exception(reply) for reply, _ in sent):
                return False
            raise
        if fresh:
            self.mirror = Mirror(sent[0][0])
        for update in () if fresh else sent[0][1]:
            self.mirror.apply(update)
        return True

    def act(self, action):
        return self.both(
            lambda town, ids: town.eve.attempt(**ids(action)),
            may_differ=action["type"] in self.secret.revealed_by,
        )

    def probe(self, random):
        """Whether the twins are still alike after one random request."""
        # Mostly ids that exist in one town only, since those are what could give a secret away.
        unseen = self._ids - {*self.renaming, *self.renaming.values()}
        hidden = [*sorted(unseen - self._shared) * 5, *sorted(unseen), *self._fixed]
        whims, dice = Whims(random, self.mirror, hidden, wild=0.25), random.random()
        if dice < 0.7:
            return self.act(whims.action())
        if dice < 0.78:
            query = {"pattern": whims.pattern(), "limit": random.choice([2, 100])}
            query[random.choice(["after", "before"])] = random.randrange(40)
            return self.both(lambda town, ids: town.eve.ask("facts", **ids(query)))
        if dice < 0.81:
            menu = {
                "refused": True,
                "subject": random.choice([None, whims.person(), whims.any_item()]),
            }
            return self.both(lambda town, ids: town.eve.ask("options", **ids(menu)))
        if dice < 0.85:
            return self.both(lambda town, ids: town.eve.view, fresh=True)
        if dice < 0.9:
            return self.both(lambda town, ids: town.wait(16))
        name = random.choice(["tess", "sly", "bob"])
        self.both(lambda town, ids: getattr(town, name).attempt("converse", target=town.eve) and 0)
        return self.act({"type": "converse", "target": getattr(self.towns[0], name).id})

    def try_unseen_ids(self):
        """Put ids that exist in one town only to each use that takes one."""
        tess = self.towns[0].tess.id
        for id in sorted(self._ids - self._shared - {*self.renaming, *self.renaming.values()})[:5]:
            self.act({"type": "arrest", "target": tess, "fact": id})
            self.act({"type": "steal", "target": tess, "item": id})
            self.act({"type": "accept_quest", "quest": id})
            self.both(lambda town, ids, id=id: town.eve.ask("facts", pattern={"fact": id}))

    def _note_ids(self):
        one, other = ({*truth.every_id(it.world), *retired(it.world)} for it in self.towns)
        self._ids, self._shared = {*one, *other, *self.renaming}, one & other

    def _renamed(self, part):
        if isinstance(part, dict):
            return {key: self._renamed(value) for key, value in part.items()}
        if isinstance(part, list):
            return [self._renamed(value) for value in part]
        if isinstance(part, str):
            return re.sub(r"[\w-]+", lambda word: self.renaming.get(word[0], word[0]), part)
        return part

    def _same(self, one, other, place="the message"):
        differs = f"the twins differ in {place}"
        if isinstance(one, dict) and isinstance(other, dict):
            # By now the rest of the message has paired the ids that `names` goes by.
            for key in sorted(one, key=lambda key: key == "names"):
                twin = self.renaming.get(key, key)
                assert twin in other, differs
                self._same(one[key], other[twin], key)
            assert len(one) == len(other), differs
        elif isinstance(one, list) and isinstance(other, list):
            assert len(one) == len(other), differs
            for pair in zip(one, other, strict=True):
                self._same(*pair, place)
        elif isinstance(one, str) and one in self._ids and one not in self.renaming:
            assert other in self._ids and other not in self.renaming.values(), differs
            self.renaming[one] = other
        else:
            assert (self.renaming.get(one, one) if isinstance(one, str) else one) == other, differs


def _is_exception(reply):
    """An attempt may turn out differently, and a room may be full. Nothing else may be refused."""
    return reply["ok"] or reply["code"] == "room_full"


def compare(secret, seed, probes=40, **where):
    """Probe until a stated exception tells the twins apart. Returns the number of requests."""
    random = Random(seed)
    with Twins(secret, **where) as twins:
        twins.stage()
        twins.both(lambda town, ids: town.eve.knows())
        twins.both(lambda town, ids: town.eve.ask("options", refused=True))
        twins.try_unseen_ids()
        for _ in range(probes):
            if not twins.probe(random):
                break
        return twins.probes
