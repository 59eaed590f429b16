"""A sprite's update."""

from tests.vgdl.reference.basics import (
    AGELESS,
    AVATARS,
    BOMBERS,
    DIRECTIONS,
    DOWN,
    HUNTERS,
    LEFT,
    NOWHERE,
    ONGOING,
    RIGHT,
    SPAWNERS,
    TURNING,
    UP,
)


class Classes:
    def begin(self, sprite):
        sprite.was = sprite.at
        sprite.wait += 1
        sprite.updates += 1

    def act(self, avatar, action):
        if avatar.disabled or avatar.marked:
            return
        self.begin(avatar)
        behaves = avatar.behaves
        action = action if action in AVATARS[behaves] else "NIL"
        way = DIRECTIONS.get(action)
        if behaves == "OngoingTurningAvatar":
            if way and sum(a * b for a, b in zip(way, avatar.facing, strict=True)) == 0:
                avatar.facing = way
            self.drift(avatar)
            if self.has_left(avatar) and "spawnBehind" in avatar.given:
                self.create(avatar.given["spawnBehind"], avatar.was)
        elif behaves in ONGOING:
            if way and behaves != "MissileAvatar":
                avatar.facing = way
            self.drift(avatar)
        elif way and self.steer(avatar, way) and behaves in TURNING:
            avatar.facing = way
        if action == "USE":
            self.fire(avatar, behaves != "FlakAvatar")

    def fire(self, avatar, aimed):
        given, ammo = avatar.given, avatar.given.get("ammo")
        least, cost = (0, 1) if aimed else (given.get("minAmmo", 0), given.get("ammoCost", 1))
        if ammo and avatar.resources.get(ammo, 0) <= least:
            return
        at = self.ahead(avatar.at, avatar.facing if aimed else NOWHERE)
        if shot := self.create(given["stype"], at):
            shot.fired = True
            if aimed and shot.oriented:
                shot.facing = avatar.facing
            if ammo:
                avatar.resources[ammo] = max(0, avatar.resources.get(ammo, 0) - cost)

    def any_way(self):
        return self.dice.pick(DIRECTIONS.values())

    def update(self, sprite):
        self.begin(sprite)
        behaves, given = sprite.behaves, sprite.given
        strays = behaves == "RandomPathAltChaser" and self.dice.double() < given.get("epsilon", 0)
        if behaves == "RandomBomber":
            self.steer(sprite, self.any_way())
        if behaves == "RandomMissile" and sprite.facing == (-1, -1):
            sprite.facing = self.any_way()
        if behaves in SPAWNERS:
            self.breed(sprite)
        if behaves not in ("Immovable", "Door", "Portal", *(SPAWNERS - BOMBERS)):
            self.drift(sprite)
        if behaves in ("Flicker", "OrientedFlicker", "Spreader"):
            self.flicker(sprite)
        if behaves in AGELESS - {"RandomMissile"}:
            self.steer(sprite, self.any_way() if strays else self.choose_way(sprite))
        if behaves not in AGELESS and 0 <= given.get("timeToLive", -1) < sprite.updates:
            self.kill(sprite)

    def flicker(self, sprite):
        if sprite.updates >= sprite.given.get("limit", 1) + 2:
            self.kill(sprite)
        if sprite.behaves == "Spreader" and sprite.updates == 2:
            for way in DIRECTIONS.values():
                if self.dice.double() < sprite.given.get("spreadprob", 1):
                    self.create(sprite.given["stype"], self.ahead(sprite.was, way))

    def breed(self, sprite):
        given = sprite.given
        if sprite.behaves == "BomberRandomMissile":
            names = [self.dice.pick(given["stypeMissile"])]
        else:
            names = given["stypes"] if "Multi" in sprite.behaves else [given["stype"]]
        if sprite.updates == 1:
            sprite.first_tick = self.tick
        lucky = self.dice.float() < given.get("prob", 1)
        due = (sprite.first_tick + self.tick) % sprite.cooldown == 0
        for name in names if due and lucky else ():
            if child := self.create(name, sprite.at):
                sprite.made += 1
                if given.get("spawnorientation", NOWHERE) != NOWHERE:
                    child.facing = given["spawnorientation"]
                elif child.facing == NOWHERE:
                    child.facing = sprite.facing
        if 0 < given.get("total", 0) <= sprite.made:
            self.kill(sprite)

    def choose_way(self, sprite):
        if "Alt" in sprite.behaves:
            return self.haunt(sprite)
        if sprite.behaves in HUNTERS and (options := self.hunt(sprite)):
            return self.dice.pick(options)
        if sprite.behaves == "PathChaser" and (prey := self.prey(sprite)):
            sprite.kept = sprite.given.get("cons", 0)
            return self.route(sprite.at, min(prey, key=sprite.distance).at) or NOWHERE
        if sprite.kept < sprite.given.get("cons", 0):
            sprite.kept += 1
        else:
            sprite.held, sprite.kept = self.any_way(), 0
        return sprite.held

    def prey(self, sprite):
        return self.lists[sprite.given["stype"]] or self.family(sprite.given["stype"])

    def hunt(self, sprite):
        def in_sight(target):
            along = 0 if sprite.held[0] else 1
            level = target.at[1 - along] == sprite.at[1 - along]
            ahead = (target.at[along] - sprite.at[along]) * sprite.held[along] >= 0
            return sprite.held != NOWHERE and level and ahead

        prey = [each for each in self.prey(sprite) if "LOS" not in sprite.behaves or in_sight(each)]
        nearest = min(map(sprite.distance, prey), default=0)
        if 0 <= sprite.given.get("maxDistance", -1) < nearest:
            return []
        wanted = nearest + (1 if sprite.behaves == "Fleeing" else -1)
        targets = [target for target in prey if sprite.distance(target) == nearest]
        return [d for t in targets for d in DIRECTIONS.values() if sprite.distance(t, d) == wanted]

    def haunt(self, sprite):
        if sprite.target is None or sprite.target.at == sprite.at:
            name = sprite.given["stype1"]
            if not (candidates := self.lists[name] + self.family(name)):
                return self.any_way()
            by_chance = sprite.given.get("randomTarget")
            nearest = min(candidates, key=sprite.distance)
            sprite.target = self.dice.pick(candidates) if by_chance else nearest
        way = self.route(sprite.at, sprite.target.at)
        if way is None and sprite.place is not None:
            return self.route(sprite.at, sprite.place) or NOWHERE
        sprite.place = sprite.target.at
        return way or NOWHERE

    def route(self, *ends):
        """Its first step, or None."""
        start, goal = (tuple(int(p * (1 / self.block)) for p in end) for end in ends)
        steps, heap = {start: None}, [(0, start)] * (start in self.open)
        while heap and goal not in steps:
            distance, cell = _take(heap)
            for way in UP, DOWN, LEFT, RIGHT:
                other = cell[0] + way[0], cell[1] + way[1]
                if other in self.open and other not in steps:
                    steps[other] = steps[cell] or way
                    heap.append((distance + 1, other))
        return steps.get(goal)


def _take(heap):
    taken, held, gap = heap[0], heap.pop(), 0
    while heap:
        children = [i for i in (2 * gap + 1, 2 * gap + 2) if i < len(heap)]
        child = min(children, key=lambda i: heap[i][0], default=None)
        if child is None or held[0] <= heap[child][0]:
            heap[gap] = held
            break
        heap[gap], gap = heap[child], child
    return taken
