"""An effect that returns a number scores that instead of its scoreChange."""

from tests.vgdl.reference.basics import AVATARS, DOWN, LEFT, NOWHERE, RIGHT, UP


class Effects:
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

    def undoAll(self, a, b, notStype=(), **_):
        for name in self.order:
            for sprite in self.lists[name] if name not in notStype else ():
                sprite.at = sprite.was

    def bounceForward(self, a, b, **_):
        direction = tuple(-d if d * f < 0 else d for d, f in zip(b.way(), b.facing, strict=True))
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
        a.facing = self.any_way()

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

    def transformTo(self, a, b, stype, **given):
        if not a.disabled and (new := self.create(stype, a.at)):
            self.replace(a, b, new, **given)

    def replace(self, a, b, new, killSecond=False, forceOrientation=False, **_):
        self.hand_over(a, new)
        new.health = a.health
        if forceOrientation or (a.oriented and new.oriented and new.facing == NOWHERE):
            new.facing = a.facing
        if killSecond and b:
            b.marked = True

    def hand_over(self, a, new):
        new.was, new.resources = a.was, dict(a.resources)
        if a.behaves in AVATARS and new.behaves in AVATARS:
            self.avatar, a.marked = new, True
        else:
            self.kill(a)

    def transformToAll(self, a, b, stype, stypeTo, **given):
        for sprite in self.lists[stype][:]:
            self.replace(sprite, b, self.create(stypeTo, sprite.at, force=True), **given)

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

    def collectResource(self, a, b, killResource=True, **_):
        amount, limit = b.resources.get(a.type, 0), self.holding_limit(a.type)
        if amount >= limit:
            return 0
        b.resources[a.type] = max(0, min(limit, amount + a.given.get("value", 1)))
        a.marked |= killResource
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

    def killAll(self, a, b, stype, **_):
        for sprite in self.lists[stype]:
            self.kill(sprite)

    def killIfHasLess(self, a, b, resource, limit=0, **_):
        return self.kill(a) if a.resources.get(resource, 0) <= limit else 0

    def killIfHasMore(self, a, b, resource, limit=0, **_):
        return self.kill(a) if a.resources.get(resource, 0) >= limit else 0

    def killIfFromAbove(self, a, b, **_):
        return self.kill(a) if b.way()[1] > 0 and a.was[1] > b.was[1] + self.block // 2 else 0

    def killIfFrontal(self, a, b, **_):
        return self.kill(a) if a.way() in (NOWHERE, tuple(-d for d in b.way())) else 0

    def killIfNotFrontal(self, a, b, **_):
        return self.kill(a) if a.way() == NOWHERE or a.way() != tuple(-d for d in b.way()) else 0

    def shieldFrom(self, a, b, stype, ftype, **_):
        self.shields.add((a.type, stype, ftype))

    def align(self, a, b, orient=True, **_):
        a.at, a.facing = b.at, b.facing if orient else a.facing

    def attractGaze(self, a, b, prob=1, align=False, **_):
        if a.oriented and b.oriented and self.dice.double() < prob:
            a.facing = b.facing
            if align:
                a.at = (a.at[0], b.at[1]) if a.facing in (LEFT, RIGHT) else (b.at[0], a.at[1])

    def pullWithIt(self, a, b, rule, pixelPerfect=False, **_):
        if (rule.line, a) not in self.pulled:
            self.pulled.add((rule.line, a))
            self.move(a, b.way(), b.speed)
            a.at = b.at if pixelPerfect else a.at

    def setSpeedForAll(self, a, b, stype, value=0, **_):
        for sprite in self.family(stype):
            sprite.speed = value

    def spawnIfHasLess(self, a, b, stype, resource, prob=1, limit=0, **_):
        if self.dice.double() >= prob or a.resources.get(resource, 0) > limit:
            return 0
        self.create(stype, a.at)
        return None

    def spawnBehind(self, a, b, **given):
        self.spawn_beside(b, NOWHERE, **given | {"stepBack": True})

    def spawnAbove(self, a, b, **given):
        self.spawn_beside(b, UP, **given)

    def spawnBelow(self, a, b, **given):
        self.spawn_beside(b, DOWN, **given)

    def spawnLeft(self, a, b, **given):
        self.spawn_beside(b, LEFT, **given)

    def spawnRight(self, a, b, **given):
        self.spawn_beside(b, RIGHT, **given)

    def spawn_beside(self, b, way, stype, prob=1, stepBack=False, **_):
        if self.dice.double() < prob and (self.has_left(b) or not stepBack):
            self.create(stype, self.ahead(b.was if stepBack else b.at, way))

    def transformIfCount(self, a, b, stype, stypeCount, geq=0, leq=10000, **given):
        if not geq <= len(self.family(stypeCount)) <= leq:
            return 0
        return self.replace(a, b, self.create(stype, a.at, force=True), **given)

    def transformToRandomChild(self, a, b, stype, **given):
        relatives = [name for name in self.game.types[stype].family if name != stype]
        self.transformTo(a, b, self.dice.pick(relatives), **given)

    def transformToSingleton(self, a, b, stype, stype_other, takeOrientation=False, **_):
        for old, name in [*((each, stype_other) for each in self.lists[stype]), (a, stype)]:
            if new := self.create(name, old.at):
                self.hand_over(old, new)
                new.facing = old.facing if old.oriented and new.oriented else new.facing
        if new and takeOrientation:
            new.oriented, new.facing = True, (-b.facing[0], -b.facing[1])

    def addTimer(self, a, b, rule, timer, **_):
        self.queue.append((self.tick + timer, rule, True))

    def collectResourceIfHeld(self, a, b, heldResource, value=1, **_):
        if b.resources.get(heldResource, 0) < value:
            return 0
        self.kill(a)
        amount = b.resources.get(a.type, 0) + a.given.get("value", 1)
        if a.behaves != "Resource" or amount > self.holding_limit(a.type):
            return 0
        b.resources[a.type] = max(0, amount)
        return None

    def addHealthPointsToMax(self, a, b, value=1, **_):
        a.health = min(a.health + value, a.given.get("limitHealthPoints", 1000))
