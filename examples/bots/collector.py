from overheard_bots import Act, Behaviour, Bot, Strategy
from overheard_bots.behaviours import Chat, GoTo, Roam


class Collect(Behaviour):
    """Walk to where an item was seen, and pick it up."""

    chart = {"walk": {"done": "take"}, "take": {}}

    def __init__(self, item, room):
        self.item, self.room = item, room

    def walk(self):
        return GoTo(self.room)

    def take(self):
        return Act(self.me.pickup, self.item)


class Hoard(Strategy):
    chart = {
        "think": {"lead": "collect", "no_lead": "explore"},
        "collect": {"failed": "explore"},
        "explore": {},
        "chat": {},
    }
    interrupts = ("chat",)

    def interrupt(self):
        return "chat" if any(not person.leader for person in self.me.invitations) else None

    def leads(self):
        trails = self.kb.whereabouts.items.items()
        return [(item, trail.room) for item, trail in trails if trail.room and not item.illegal]

    def think(self):
        return "lead" if self.leads() else "no_lead"

    def collect(self):
        return Collect(*max(self.leads(), key=lambda lead: lead[0].value))

    def explore(self):
        return Roam()

    def chat(self):
        return Chat()


class Collector(Bot):
    strategy = Hoard
