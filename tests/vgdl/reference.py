"""VGDL played in the plainest way, to hold the engine against. It shares only the file reader."""

import math
from dataclasses import dataclass, field

UP, LEFT, DOWN, RIGHT, NOWHERE = (0, -1), (-1, 0), (0, 1), (1, 0), (0, 0)
DIRECTIONS = {"UP": UP, "LEFT": LEFT, "DOWN": DOWN, "RIGHT": RIGHT}
AVATARS = {
    "MovingAvatar": ["LEFT", "RIGHT", "DOWN", "UP"],
    "FlakAvatar": ["USE", "LEFT", "RIGHT"],
    "ShootAvatar": ["USE", "LEFT", "RIGHT", "DOWN", "UP"],
}
FACING_RIGHT = {"Bomber", "RandomBomber", "ShootAvatar"}
ORIENTED = {"Missile", "OrientedFlicker", *FACING_RIGHT}
MOVING = {"Missile", "RandomBomber", "RandomNPC", "Chaser", "Fleeing", *AVATARS}


class Dice:
    def __init__(self, seed):
        self.state = (seed ^ 0x5DEECE66D) % 2**48

    def bits(self, count):
        self.state = (self.state * 0x5DEECE66D + 11) % 2**48
        return self.state >> (48 - count)

    def float(self):
        return self.bits(24) / 2**24

    def double(self):
        return (self.bits(26) * 2**27 + self.bits(27)) / 2**53

    def pick(self, options):
        options = list(options)
        n, r = len(options), self.bits(31)
        if n.bit_count() == 1:
            return options[n * r // 2**31]
        return options[r % n] if r - r % n + n - 1 < 2**31 else self.pick(options)


@dataclass(eq=False)
class Sprite:
    type: str
    behaves: str
    given: dict
    at: tuple
    wait: int = 0
    updates: int = 0
    made: int = 0
    first_tick: int = 0
    held: tuple = NOWHERE
    kept: int = 0
    marked: bool = False
    disabled: bool = False
    fired: bool = False
    resources: dict = field(default_factory=dict)

    def __post_init__(self):
        given, behaves = self.given, self.behaves
        self.was = self.at
        self.oriented = behaves in ORIENTED or "orientation" in given
        self.facing = given.get("orientation", RIGHT if behaves in FACING_RIGHT else NOWHERE)
        self.speed = given.get("speed", int(behaves in MOVING))
        self.cooldown = max(1, given.get("cooldown", 1))
        self.health = given.get("healthPoints", 0)
        self.turns = given.get("rotateInPlace", behaves == "ShootAvatar")


class Reference:
    def __init__(self, game, text, seed=0, cap=2000):
        rows = text.rstrip("\r\n").splitlines()
        self.game, self.cap, self.dice = game, cap, Dice(seed)
        self.block = game.square_size or max(2, 800 // max(len(rows[0]), len(rows)))
        self.screen = len(rows[0]) * self.block, len(rows) * self.block
        self.lists = {name: [] for name in game.types}
        self.tick, self.score, self.result, self.events = 0, 0, "none", {}
        self.avatar = None
        for y, row in enumerate(rows):
            for x, character in enumerate(row[: len(rows[0])]):
                for name in game.mapping.get(character, ()):
                    sprite = self.create(name, (x * self.block, y * self.block))
                    if sprite and sprite.behaves in AVATARS:
                        self.avatar = sprite

    # Sprites

    def family(self, name):
        kind = self.game.types[name]
        return [s for each in (*kind.ancestors, name, *kind.descendants) for s in self.lists[each]]

    def create(self, name, at, *, force=False):
        kind = self.game.types[name]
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

    # Classes

    def begin(self, sprite):
        sprite.was = sprite.at
        sprite.wait += 1
        sprite.updates += 1

    def act(self, avatar, action):
        if avatar.disabled or avatar.marked:
            return
        self.begin(avatar)
        if action not in AVATARS[avatar.behaves]:
            return
        shooter = avatar.behaves == "ShootAvatar"
        if action != "USE":
            if self.steer(avatar, DIRECTIONS[action]) and shooter:
                avatar.facing = DIRECTIONS[action]
            return
        ammo = avatar.given.get("ammo")
        if ammo and avatar.resources.get(ammo, 0) <= 0:
            return
        ahead = avatar.facing if shooter else NOWHERE
        at = tuple(p + int(d * self.block) for p, d in zip(avatar.at, ahead, strict=True))
        if shot := self.create(avatar.given["stype"], at):
            shot.fired = True
            if shooter and shot.oriented:
                shot.facing = avatar.facing
            if ammo:
                avatar.resources[ammo] -= 1

    def update(self, sprite):
        self.begin(sprite)
        behaves = sprite.behaves
        if behaves == "RandomBomber":
            self.steer(sprite, self.dice.pick(DIRECTIONS.values()))
        if behaves in ("SpawnPoint", "Bomber", "RandomBomber"):
            self.breed(sprite)
        if behaves not in ("Immovable", "Door", "Portal", "SpawnPoint"):
            self.drift(sprite)
        if behaves.endswith("Flicker") and sprite.updates >= sprite.given.get("limit", 1) + 2:
            self.kill(sprite)
        if behaves == "RandomNPC":
            self.steer(sprite, self.wander(sprite))
        if behaves in ("Chaser", "Fleeing"):
            options = self.hunt(sprite)
            self.steer(sprite, self.dice.pick(options) if options else self.wander(sprite))

    def breed(self, sprite):
        given = sprite.given
        if sprite.updates == 1:
            sprite.first_tick = self.tick
        lucky = self.dice.float() < given.get("prob", 1)
        due = (sprite.first_tick + self.tick) % sprite.cooldown == 0
        if due and lucky and (child := self.create(given["stype"], sprite.at)):
            sprite.made += 1
            if given.get("spawnorientation", NOWHERE) != NOWHERE:
                child.facing = given["spawnorientation"]
            elif child.facing == NOWHERE:
                child.facing = sprite.facing
        if 0 < given.get("total", 0) <= sprite.made:
            self.kill(sprite)

    def wander(self, sprite):
        if sprite.kept < sprite.given.get("cons", 0):
            sprite.kept += 1
        else:
            sprite.held, sprite.kept = self.dice.pick(DIRECTIONS.values()), 0
        return sprite.held

    def hunt(self, sprite):
        def distance(target, shift=NOWHERE):
            return sum(abs(sprite.at[i] + shift[i] - target.at[i]) for i in (0, 1))

        prey = self.lists[sprite.given["stype"]] or self.family(sprite.given["stype"])
        nearest = min(map(distance, prey), default=0)
        wanted = nearest + (1 if sprite.behaves == "Fleeing" else -1)
        targets = [target for target in prey if distance(target) == nearest]
        return [d for t in targets for d in DIRECTIONS.values() if distance(t, d) == wanted]

    # A tick

    def advance(self, action):
        if self.result != "none":
            return
        self.events = {}
        self.act(self.avatar, action)
        for name, kind in reversed(self.game.types.items()):
            for sprite in self.lists[name][:] if not kind.descendants else ():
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
        for rule in (rule for rule in self.game.interactions if rule.second == "TIME"):
            given = rule.parameters
            if self.tick == 0 or (given.get("repeating") and self.tick % given["timer"] == 0):
                for sprite in self.family(rule.first):
                    if not sprite.marked and not sprite.disabled:
                        self.apply(rule, sprite, None)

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
            if {
                "SpriteCounter": count <= limit,
                "MultiSpriteCounter": count == limit,
                "Timeout": self.tick >= limit,
            }[ending.test.name]:
                return "win" if given.get("win") else "loss"
        return "loss" if self.tick >= self.cap else "none"

    # Effects. One that returns a number scores that instead of its scoreChange.

    def apply(self, rule, a, b):
        points = getattr(self, rule.effect.name)(a, b, **rule.parameters)
        self.score += rule.parameters.get("scoreChange", 0) if points is None else points

    def killSprite(self, a, b, **_):
        self.kill(a)

    def killBoth(self, a, b, **_):
        self.kill(a)
        self.kill(b)

    def stepBack(self, a, b, pixelPerfect=False, **_):
        axes = [i for i in (0, 1) if a.at[i] != a.was[i]]
        if pixelPerfect and b and len(axes) == 1:
            i, at = axes[0], list(a.at)
            at[i] = b.at[i] + (-self.block if a.at[i] > a.was[i] else self.block)
            a.at = tuple(at)
        else:
            a.at = a.was

    def undoAll(self, a, b, **_):
        for sprites in self.lists.values():
            for sprite in sprites:
                sprite.at = sprite.was

    def bounceForward(self, a, b, **_):
        shift = [b.at[i] - b.was[i] for i in (0, 1)]
        unit = [d / (math.sqrt(shift[0] ** 2 + shift[1] ** 2) or 1) for d in shift]
        direction = tuple(-d if d * f < 0 else d for d, f in zip(unit, b.facing, strict=True))
        self.steer(a, direction, b.speed)
        a.facing = direction

    def turnAround(self, a, b, **_):
        a.at = a.was
        for _twice in range(2):
            a.wait = a.cooldown
            self.steer(a, DOWN)
        self.reverseDirection(a, b)

    def reverseDirection(self, a, b, **_):
        a.facing = -a.facing[0], -a.facing[1]

    def flipDirection(self, a, b, **_):
        a.facing = self.dice.pick(DIRECTIONS.values())

    def wrapAround(self, a, b, **_):
        at = list(a.at)
        for i in 0, 1:
            if a.facing[i]:
                at[i] = 0 if a.facing[i] > 0 else self.screen[i] - self.block
                break
        a.at, a.wait = tuple(at), 0

    def teleportToExit(self, a, b, **_):
        if not (exits := self.lists.get(b.given.get("stype"))):
            self.kill(a)
            return
        exit = self.dice.pick(exits)
        a.at, a.wait = exit.at, 0
        if exit.oriented:
            a.facing = exit.facing

    def cloneSprite(self, a, b, **_):
        self.create(a.type, a.at)

    def spawn(self, a, b, stype, prob=1, **_):
        if self.dice.double() < prob:
            self.create(stype, a.at)

    def spawnIfHasMore(self, a, b, stype, resource, prob=1, limit=0, spend=0, **_):
        amount = a.resources.get(resource, 0)
        if self.dice.double() >= prob or amount < limit:
            return 0
        self.create(stype, a.at)
        a.resources[resource] = max(0, amount - spend)
        return None

    def transformTo(self, a, b, stype, killSecond=False, **_):
        if not a.disabled and (new := self.create(stype, a.at)):
            self.replace(a, new, killSecond and b)

    def replace(self, a, new, also):
        new.was, new.resources, new.health = a.was, dict(a.resources), a.health
        if a.oriented and new.oriented and new.facing == NOWHERE:
            new.facing = a.facing
        if a.behaves in AVATARS and new.behaves in AVATARS:
            self.avatar, a.marked = new, True
        else:
            self.kill(a)
        if also:
            also.marked = True

    def transformToAll(self, a, b, stype, stypeTo, killSecond=False, **_):
        for sprite in self.lists[stype][:]:
            self.replace(sprite, self.create(stypeTo, sprite.at, force=True), killSecond and b)

    def holding_limit(self, resource):
        kind = self.game.types[resource]
        is_resource = kind.behaves is not None and kind.behaves.name == "Resource"
        return kind.parameters.get("limit", 2) if is_resource else 0

    def changeResource(self, a, b, resource, value=1, killResource=False, **_):
        amount = a.resources.get(resource, 0) + value
        if amount > self.holding_limit(resource):
            return 0
        a.resources[resource] = max(0, amount)
        if killResource and b:
            b.marked = True
        return None

    def collectResource(self, a, b, **_):
        amount, limit = b.resources.get(a.type, 0), self.holding_limit(a.type)
        if amount >= limit:
            return 0
        b.resources[a.type] = max(0, min(limit, amount + a.given.get("value", 1)))
        a.marked = True
        return None

    def killIfOtherHasMore(self, a, b, resource, limit=0, **_):
        return self.kill(a) if b.resources.get(resource, 0) >= limit else 0

    def addHealthPoints(self, a, b, value=1, killSecond=False, **_):
        if a.health + value >= a.given.get("limitHealthPoints", 1000):
            return 0
        a.health += value
        if killSecond and b:
            self.kill(b)
        return None

    def subtractHealthPoints(self, a, b, value=1, limit=0, scoreChangeIfKilled=0, **_):
        a.health -= value
        if a.health > limit:
            return None
        self.kill(a)
        return scoreChangeIfKilled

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
