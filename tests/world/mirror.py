"""A view kept current from updates alone, as the protocol describes them."""

from copy import deepcopy

REPLACED = ("rank", "gold", "cooldowns", "inventory", "room", "invitations", "conversation")
REPLACED += ("trade", "cursor", "seq")


def by_id(entries):
    return {entry["id"]: entry for entry in entries}


class Mirror:
    def __init__(self, view):
        self.view = deepcopy(view)
        self.map, self.quests, self.facts = (by_id(view[key]) for key in ("map", "quests", "facts"))
        self.names = self.view["names"]

    def apply(self, update):
        view = self.view
        assert update["seq"] == view["seq"] + 1, "an update number was skipped"
        view.update({key: deepcopy(update[key]) for key in REPLACED if key in update})
        room = view["room"]
        for key, added, removed in (("people", "arrived", "left"), ("items", "landed", "taken")):
            kept = [entry for entry in room[key] if entry["id"] not in update.get(removed, ())]
            room[key] = list(by_id([*kept, *update.get(added, ())]).values())
        room["groups"] = update.get("groups", room["groups"])
        place = {key: room[key] for key in room if key not in ("people", "items", "groups")}
        self.map.update(by_id([*update.get("map", ()), place]))
        self.quests.update(by_id(update.get("quests", ())))
        self.facts.update(by_id(update.get("facts", ())))
        self.names.update(update.get("names", {}))
        notes = {**view["notes"], **update.get("notes", {})}
        view["notes"] = {key: value for key, value in notes.items() if value is not None}

    def disagreements(self, look):
        """The parts of a fresh view that are not as the updates left them."""
        same = {key: self.view[key] == look[key] for key in (*REPLACED, "notes")}
        same["room"] = _unordered(self.view["room"]) == _unordered(look["room"])
        same["map"] = self.map == by_id(look["map"])
        same["quests"] = all(self.quests.get(q["id"]) == q for q in look["quests"]) and all(
            id in by_id(look["quests"]) or q["end_reason"] for id, q in self.quests.items()
        )
        same["facts"] = all(self.facts.get(copy["id"], copy) == copy for copy in look["facts"])
        return [key for key in same if not same[key]]


def _unordered(room):
    return {**room, "people": by_id(room["people"]), "items": by_id(room["items"])}
