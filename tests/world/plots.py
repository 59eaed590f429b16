"""Short stories that reach states which single random actions seldom would.

Any step may be refused, and a random action by somebody in the room may come between two.
"""

from tests.world import truth
from tests.world.lying_whims import LyingWhims
from tests.world.story_whims import random_stages
from tests.world.whims import Whims

# Few things are disposed of, so news of that is mostly a story, which can be doubted.
LEADS = ["Drop", "Dispose", "Dispose"]


class Plots:
    def __init__(self, referee, random):
        self.referee, self.random = referee, random
        self.strays = sorted(truth.every_id(referee.world))

    def whims(self, player, wild=0.0):
        kind = LyingWhims if self.referee.world.rules.lies else Whims
        return kind(self.random, self.referee.mirrors[player.id], self.strays, wild)

    def view(self, player):
        return self.referee.mirrors[player.id].view

    def somebody(self, power=None, near=None):
        playing, room = self.referee.playing, self.referee.scene.room
        fitting = [
            player
            for player in playing
            if power in (None, *self.view(player)["powers"])
            and (near is None or (player is not near and room[player.id] == room[near.id]))
        ]
        return self.random.choice(fitting or playing)

    def act_at_random(self, player):
        self.referee.act(player, self.whims(player, wild=0.1).action())

    def do(self, player, type, **fields):
        reply = self.referee.act(player, {"type": type, **fields})
        if self.random.random() < 0.1:
            self.act_at_random(self.somebody(near=player))
        return reply

    def meet(self, host, guest=None):
        guest = guest or self.somebody(near=host)
        self.do(guest, "converse", target=host)
        self.do(host, "converse", target=guest)
        return host, guest

    def take_option(self, player, *types, **request):
        options = self.referee.options(player, **request)
        ready = [o["action"] for o in options if not o["needs"] and "refusal" not in o]
        if ready := [action for action in ready if not types or action["type"] in types]:
            reply = self.referee.act(player, self.random.choice(ready))
            assert reply["ok"] or reply["code"] == "room_full", "a listed option was refused"

    def chaos(self):
        for _ in range(6):
            self.act_at_random(self.somebody())

    def chatter(self):
        pair = self.meet(self.somebody())
        for _ in range(8):
            self.act_at_random(self.random.choice(pair))

    def errand(self):
        """Go next door, do something there, and come back."""
        player, square = self.somebody(), self.referee.town.room("square")
        self.do(player, "move", to=self.whims(player).pick(self.view(player)["room"]["exits"], "r"))
        self.do(
            player, "pickup", item=self.whims(player).pick(self.view(player)["room"]["items"], "i")
        )
        self.do(player, "drop", gold=1)
        for straggler in self.referee.playing:
            if self.referee.scene.room[straggler.id] != square:
                self.do(straggler, "move", to=square)

    def gossip(self):
        teller, listener = self.meet(self.somebody())
        fact = self.whims(teller).fact()
        for _ in range(2):
            self.do(teller, "tell", fact=fact, hide=self.whims(teller).hide(fact))
        self.do(listener, "leave")
        self.meet(listener)
        self.do(listener, "tell", fact=fact, hide=self.whims(listener).hide(fact))
        self.do(listener, "tell", **self.whims(listener).telling())

    def trade(self):
        seller, buyer = pair = self.meet(self.somebody())
        asked = self.do(buyer, "ask", pattern={"wanted": ["agent", "room"]})
        for player, other in (pair, pair[::-1]):
            self.do(player, "trade", target=other)
        answer = {"question": asked.get("question", "k"), **self.whims(seller).telling()}
        answer["price"] = self.random.choice([0, 1, 1, 2])
        self.do(seller, "trade_offer", items=self.whims(seller).own_items(), answers=[answer])
        self.do(buyer, "trade_offer", items=self.whims(buyer).own_items(), gold=1)
        for player in pair:
            revision = (self.view(player)["trade"] or {}).get("revision", 0)
            self.do(player, "trade_ready", revision=revision)

    def quest(self):
        giver, receiver = self.meet(self.somebody())
        offer = self.whims(giver).offer() | {"target": receiver, "supplies": []}
        offer["goal"] = {"proof": self.random.choice(["deed", "news"]), "patterns": [{}]}
        allies = self.view(giver)["faction"] == self.view(receiver)["faction"]
        offer["reward"] |= {"gold": 2, "rank": 6 * (allies and self.view(giver)["leader"])}
        quest = self.do(giver, "offer_quest", **offer).get("quest", "q")
        self.do(receiver, "accept_quest", quest=quest)
        self.do(receiver, "drop", gold=1)
        if self.random.random() < 0.7:
            self.take_option(receiver, "turn_in", subject=quest)
            self.do(receiver, "turn_in", quest=quest, **self.whims(receiver).telling())
        elif self.random.random() < 0.5:
            self.do(receiver, "abandon_quest", quest=quest)
        else:
            self.referee.wait(61)

    def story(self):
        """A quest with stages, and a receiver and a neighbour who do what might move it on."""
        random = self.random
        leaders = [player for player in self.referee.playing if self.view(player)["leader"]]
        giver, receiver = self.meet(random.choice([*leaders, *leaders, self.somebody()]))
        other, items = self.somebody(near=receiver), [self.whims(giver).any_item()]
        if self.view(receiver)["inventory"]:
            items.append(self.whims(receiver).own_item())
            self.do(receiver, "show", item=items[-1])
        lead = random.choice(LEADS) if self.referee.world.rules.lies else "Drop"
        people, by_leader = [other.id, receiver.id], self.view(giver)["leader"]
        stages = random_stages(random, items, people, by_leader, lead)
        terms = {"title": "A story", "stages": stages, "reward": {"gold": 1}, "seconds": 60}
        quest = self.do(giver, "offer_quest", target=receiver, **terms).get("quest", "q")
        self.do(receiver, "accept_quest", quest=quest)
        for _ in range(10):
            if quest not in self.referee.scene.places:
                return
            self._move_a_story_on(giver, receiver, other, quest)
        self.do(giver, "withdraw_quest", quest=quest, text="Never mind.")

    def _move_a_story_on(self, giver, receiver, other, quest):
        player, dice = self.random.choice([receiver, receiver, other]), self.random.random()
        view, whims = self.view(player), self.whims(player)
        if self.referee.world.rules.lies and self.random.random() < 0.3:
            self._spin_a_story(other, receiver, quest)
        elif dice < 0.25:
            goods = {"item": whims.own_item()} if view["inventory"] else {"gold": 1}
            self.do(player, "drop", **goods)
        elif dice < 0.45:
            self.do(player, "pickup", item=whims.pick(view["room"]["items"], "i"))
        elif dice < 0.55:
            for room in ("lane", "square"):
                self.do(player, "move", to=self.referee.town.room(room))
        elif dice < 0.7:
            self.referee.wait(4)
        else:
            self.meet(giver, receiver)
            self.take_option(receiver, "turn_in", subject=quest)

    def _spin_a_story(self, liar, receiver, quest):
        author, terms = self.random.choice([liar, liar, receiver]), {"agent": receiver}
        terms["item"], predicate = self.whims(author).any_item(), self.random.choice(LEADS)
        story = self.do(author, "invent", predicate=predicate, terms=terms).get("fact", "f")
        self.meet(receiver, liar)
        self.do(author, "tell", fact=story)
        lead = self.referee.mirrors[receiver.id].quests[quest]["stages"][0]["fact"] or story
        self.do(receiver, "believe", fact=lead, doubt=self.random.choice(["event", "agent"]))

    def crime(self):
        culprit = self.somebody("steal")
        victim, kind = (
            self.somebody(near=culprit),
            self.random.choice(["steal", "steal", "assault"]),
        )
        if loot := self.view(victim)["room"]["items"]:
            self.do(victim, "pickup", item=self.random.choice(loot)["id"])
        self.do(culprit, kind, target=victim)
        facts = self.referee.mirrors[culprit.id].facts.values()
        deeds = [copy["id"] for copy in facts if copy["predicate"] in ("Steal", "Assault")]
        officer, witness = self.meet(self.somebody("arrest", near=culprit))
        self.do(witness, "tell", fact=deeds[-1] if deeds else "f")
        if self.random.random() < 0.3:
            self.do(officer, self.random.choice(["interrogate", "confiscate"]), target=culprit)
        self.take_option(officer, "arrest")

    def offence(self):
        """Something that a town's own laws may forbid, and an arrest for it by whoever is by."""
        referee, town = self.referee, self.referee.town
        doer = self.random.choice([it for it in referee.playing if not self.view(it)["leader"]])
        deed = self.random.choice(["Steal", "Assault", "Move", "Pay", "Pickup"])
        referee.wait(max(referee.scene.held[doer.id] - town.host.now(), 0) + 1)
        for room in ("den", "square"):
            if referee.scene.room[doer.id] != town.room("square"):
                self.do(doer, "move", to=town.room(room))
        if deed == "Move":
            self.do(doer, "move", to=town.room("lane"))
            self.do(doer, "move", to=town.room("square"))
        elif deed == "Pay":
            self.do(
                doer, "pay", target=self.meet(doer, self.somebody("interrogate", doer))[1], gold=1
            )
        elif deed == "Pickup":
            apples = [it["id"] for it in self.view(doer)["room"]["items"] if it["name"] == "apple"]
            self.do(doer, "pickup", item=(apples or [town.item("apple")])[0])
            self.do(doer, "drop", item=(apples or [town.item("apple")])[0])
        else:
            self.do(doer, deed.lower(), target=self.somebody(near=doer))
        for officer in self.random.sample(referee.playing, len(referee.playing)):
            copies = reversed(referee.mirrors[officer.id].facts.values())
            deeds = (it for it in copies if it["predicate"].removeprefix("Try") == deed)
            if "arrest" in self.view(officer)["powers"]:
                for copy in list(deeds)[:2]:
                    self.do(officer, "arrest", target=doer, fact=copy["id"])

    def frame_up(self):
        """Only where there are lies."""
        officer, liar = self.meet(self.somebody("arrest"))
        framed, terms = self.somebody(near=officer), {"agent": liar, "target": liar}
        story = self.do(liar, "invent", predicate="TrySteal", terms=terms).get("fact", "f")
        self.do(liar, "tell", fact=story, alter={"agent": framed})
        self.do(officer, "arrest", target=framed, fact=story)
        self.do(liar, "tell", fact=story, alter={"cleared": framed})
        self.do(officer, "believe", fact=story, account=1)
        self.take_option(officer, "overturn")
        self.take_option(officer, "accuse", subject=story)
        self.do(liar, "deny", fact=story, what="me")
        self.take_option(officer, "believe", subject=story)

    def browse(self):
        player = self.somebody()
        self.referee.look(player)
        self.referee.read(player, pattern=self.whims(player, wild=0.3).pattern(), limit=40)
        self.take_option(player, refused=True)

    def come_and_go(self):
        referee, player = self.referee, self.random.choice([*self.referee.town.players.values()])
        if self.random.random() < 0.2:
            referee.join(f"Player{len(referee.town.players)}", password="a password")
        elif player.line and len(referee.playing) > 7:
            referee.hang_up(player)
            referee.wait(self.random.choice([1, 50]))
        elif away := [other for other in referee.town.players.values() if not other.line]:
            referee.join(self.random.choice(away).name)

    def pool(self):
        """Two newcomers, who are made the first time, and who meet at their headquarters."""
        players = self.referee.town.players
        for name in ("Payer", "Payee"):
            if name not in players:
                self.referee.join(name, password="a password", faction="guild")
            elif not players[name].line:
                self.referee.join(name)
        # A test that lets nobody join has neither.
        payer, payee = (players.get(name) or self.somebody() for name in ("Payer", "Payee"))
        self.meet(payer, payee)
        self.do(payer, "pay", target=payee, gold=4)

    def pause(self):
        self.referee.wait(self.random.choice([0.5, 6, 25, 70, 200]))
        if self.random.random() < 0.5:
            self.referee.town.snapshot()


PLOTS = ["chaos", "chatter", "errand", "gossip", "trade", "quest", "crime", "browse"]
PLOTS += ["come_and_go", "pool", "pause"]
