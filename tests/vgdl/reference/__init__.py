"""VGDL played in the plainest way, to hold the engine against. It shares only the file reader."""

from tests.vgdl.reference.basics import AVATARS, NOWHERE, Dice, Sprite
from tests.vgdl.reference.classes import Classes
from tests.vgdl.reference.effects import Effects


class Reference(Classes, Effects):
    def __init__(self, game, text, seed=0, cap=2000):
        rows = text.rstrip("\r\n").splitlines()
        self.game, self.cap, self.dice = game, cap, Dice(seed)
        self.block = game.square_size or max(2, 800 // max(len(rows[0]), len(rows)))
        self.screen = len(rows[0]) * self.block, len(rows) * self.block
        self.lists = {name: [] for name in game.types}
        self.tick, self.score, self.result, self.events = 0, 0, "none", {}
        self.order = [
            n for n, k in game.types.items() if n in ("wall", "avatar") or not k.descendants
        ]
        self.avatar, self.open = None, set()
        solid = {name for name in game.obstacles if not game.types[name].parameters.get("hidden")}
        for y, row in enumerate(rows):
            for x, character in enumerate(row[: len(rows[0])].ljust(len(rows[0]))):
                names = game.mapping.get(character, ())
                self.open |= set() if solid.intersection(names) else {(x, y)}
                for name in names:
                    if game.types[name].behaves.name not in AVATARS:
                        self.create(name, (x * self.block, y * self.block))
                    elif not self.avatar:
                        self.avatar = self.create(name, (x * self.block, y * self.block))
        # Each entry's due tick, its rule, and whether addTimer queued it.
        self.queue = []
        for rule in (rule for rule in game.interactions if rule.second == "TIME"):
            waits = "nextExecution" in rule.parameters
            self.queue.append((rule.parameters.get("timer", 0) if waits else -1, rule, False))

    # Sprites

    def family(self, name):
        kind = self.game.types[name]
        return [s for each in (*kind.ancestors, name, *kind.descendants) for s in self.lists[each]]

    def create(self, name, at, *, force=False):
        kind = self.game.types[name]
        if kind.behaves is None:
            return None
        for each in (*kind.ancestors, name):
            if self.game.types[each].parameters.get("singleton"):
                if self.family(each) and not force:
                    return None
                break
        self.lists[name].append(sprite := Sprite(name, kind.behaves.name, kind.parameters, at))
        return sprite

    def kill(self, sprite):
        if sprite.behaves in AVATARS:
            sprite.disabled = True
        else:
            sprite.marked = True

    def overlap(self, a, b):
        return abs(a.at[0] - b.at[0]) < self.block and abs(a.at[1] - b.at[1]) < self.block

    def move(self, sprite, direction, speed):
        pixels = int(speed * self.block)
        if direction == NOWHERE or sprite.wait < sprite.cooldown or pixels <= 0:
            return False
        sprite.at = tuple(p + int(d * pixels) for p, d in zip(sprite.at, direction, strict=True))
        sprite.wait = 0
        return True

    def steer(self, sprite, direction, speed=0):
        if direction == NOWHERE:
            return False
        if sprite.oriented and sprite.turns and sprite.facing != direction:
            sprite.facing = direction
            return False
        return self.move(sprite, direction, speed or sprite.speed or 1)

    def drift(self, sprite):
        if sprite.updates > 1 and sprite.oriented:
            self.move(sprite, sprite.facing, sprite.speed)

    def ahead(self, at, way):
        return tuple(p + int(d * self.block) for p, d in zip(at, way, strict=True))

    def has_left(self, sprite):
        return any(abs(sprite.at[i] - sprite.was[i]) >= self.block for i in (0, 1))

    # A tick

    def advance(self, action):
        if self.result != "none":
            return
        self.events, self.shields, self.pulled = {}, set(), set()
        self.act(self.avatar, action)
        for name in reversed(self.order):
            for sprite in self.lists[name][:]:
                if sprite.behaves not in AVATARS:
                    self.update(sprite)
        self.timers()
        self.edges()
        self.collisions()
        for name, sprites in self.lists.items():
            self.lists[name] = [sprite for sprite in sprites if not sprite.marked]
        self.result = self.verdict()
        self.tick += 1

    def timers(self):
        while due := [entry for entry in enumerate(self.queue) if entry[1][0] <= self.tick]:
            _, rule, delayed = self.queue.pop(min(due, key=lambda it: (it[1][0], -it[0]))[0])
            given = rule.parameters
            if delayed:
                getattr(self, given["ftype"])(None, None, **given)
                self.score += given.get("scoreChange", 0)
                continue
            for name in self.game.types[rule.first].family:
                for sprite in self.lists[name][:]:
                    if not sprite.marked and not sprite.disabled:
                        self.apply(rule, sprite, None)
            if given.get("repeating"):
                self.queue.append((self.tick + given["timer"], rule, False))

    def edges(self):
        rules = [rule for rule in self.game.interactions if rule.second == "EOS"]
        for rule in (rule for mention in rules for rule in rules if rule.first == mention.first):
            for sprite in self.family(rule.first):
                inside = all(0 <= sprite.at[i] <= self.screen[i] - self.block for i in (0, 1))
                if not inside and not sprite.marked and not sprite.disabled:
                    self.apply(rule, sprite, None)

    def collisions(self):
        pairs = {}
        for rule in self.game.interactions:
            if rule.second not in ("EOS", "TIME"):
                pairs.setdefault((rule.first, rule.second), []).append(rule)
        for rule in (rule for rules in pairs.values() for rule in rules):
            if (rule.first, rule.second, rule.effect.name) in self.shields:
                continue
            firsts, seconds = self.family(rule.first), self.family(rule.second)
            for a in firsts:
                for b in [b for b in seconds if b is not a and self.overlap(a, b)]:
                    if not a.marked and self.overlap(a, b):
                        self.apply(rule, a, b)
                        self.log(a, b)

    def log(self, a, b):
        for own, other in (a, b), (b, a):
            if own.behaves in AVATARS or own.fired:
                self.events.setdefault((own.type, other.type), own.at)
                return

    def verdict(self):
        for ending in self.game.endings:
            given, limit = ending.parameters, ending.parameters.get("limit", 0)
            names = [name for key, name in given.items() if key.startswith("stype")]
            count = sum(not sprite.disabled for name in names for sprite in self.family(name))
            types = len({sprite.type for name in names for sprite in self.family(name)})
            if {
                "SpriteCounter": count <= limit,
                "SpriteCounterMore": count >= limit,
                "MultiSpriteCounter": count >= limit if given.get("min") else count == limit,
                "MultiSpriteCounterSubTypes": count == limit and types == given.get("subTypesNum"),
                "Timeout": self.tick >= limit,
            }[ending.test.name]:
                return "win" if given.get("win") else "loss"
        return "loss" if self.tick >= self.cap else "none"

    def apply(self, rule, a, b):
        points = getattr(self, rule.effect.name)(a, b, rule=rule, **rule.parameters)
        usual = points is None or rule.second == "TIME"
        self.score += rule.parameters.get("scoreChange", 0) if usual else points

    # What can be seen

    def seen(self):
        avatar = self.avatar
        held = {name: amount for name, amount in avatar.resources.items() if amount}
        condition = avatar.facing, not avatar.disabled, avatar.health, held
        enabled = {n: [s.at for s in each if not s.disabled] for n, each in self.lists.items()}
        return {
            "score": self.score,
            "result": self.result,
            "luck": self.dice.state,
            "positions": {name: pixels for name, pixels in enabled.items() if pixels},
            "events": sorted((*pair, *at) for pair, at in self.events.items()),
            "actions": AVATARS[avatar.behaves],
            "avatar": (
                avatar.type,
                avatar.at,
                tuple(int(p / self.block) for p in avatar.at),
                *((NOWHERE, False, 0, {}) if avatar.marked else condition),
            ),
        }
