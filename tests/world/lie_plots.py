"""What is done in both of a pair of `LieTwins`, once their pasts differ."""

from overheard_client.protocol.accounts import version_of, words_of
from tests.world.lie_twins import LieTwins
from tests.world.lying_whims import LyingWhims


def wording(held, wanted, path=""):
    """What somebody who holds one version must hide and alter, to say another."""
    hide, alter = [], {}
    for term in {**held["terms"], **wanted["terms"]}:
        if term not in wanted["terms"]:
            hide.append(path + term)
        elif term != "said" and held["terms"].get(term, ...) != wanted["terms"][term]:
            alter[path + term] = wanted["terms"][term]
    if "seen" in wanted and (hide or alter or held.get("seen") != wanted["seen"]):
        alter[f"{path}seen"] = wanted["seen"]
    elif "seen" in held and "seen" not in wanted:
        hide.append(f"{path}time")
    if "denied" in held or "denied" in wanted:
        alter[f"{path}denied"] = "denied" in wanted
    if "cleared" in held or "cleared" in wanted:
        alter[f"{path}cleared"] = wanted.get("cleared")
    return hide, alter


def words_for(world, teller, fact, wanted):
    """The fields of an action by which the teller says exactly this."""
    held = world.knowledge.copy(teller, fact)
    hide, alter = wording(held, wanted)
    if inner := wanted["terms"].get("said"):
        cited = wanted["terms"]["fact"]
        is_quoted = held["terms"].get("fact") == cited
        held = held["terms"]["said"] if is_quoted else world.knowledge.copy(teller, cited)
        more = wording(held, inner, "fact.")
        hide, alter = hide + more[0], alter | more[1]
    return {"hide": hide, "alter": alter}


class _Whims(LyingWhims):
    """Half of the time it picks a story, or something that has to do with one."""

    def fact(self):
        if self.random.random() < self.wild:
            return self.random.choice(self.strays)
        facts = self.mirror.facts
        if self.random.random() < 0.5 and (known := [id for id in self.strays if id in facts]):
            return self.random.choice(known)
        recent = [copy for _, copy in zip(range(25), reversed(facts.values()), strict=False)]
        citing = [copy for copy in recent if copy["terms"].get("fact") or "accounts" in copy]
        return self.random.choice(citing or recent)["id"]


class LiePlots:
    def __init__(self, twins):
        self.twins, self.random, self.world = twins, twins.random, twins.world
        self.do, self.officers = twins.do, twins.hearers[:2]
        self.strays = ["fRumour", *(story.fact for story in twins.stories), *twins.backstage]

    def whims(self, hearer):
        return _Whims(self.random, self.twins.sights[hearer], self.strays, wild=0.03)

    def hearer(self, but=None):
        return self.random.choice([it for it in self.twins.hearers if it != but])

    def story(self):
        return self.random.choice([self.twins.stories[0], *self.twins.stories])

    def join(self, guest, host):
        agents, square = self.world.agents, self.twins.rooms["square"]
        for agent in (host, guest):
            if agents[agent].room != square and not self.do(agent, "move", to=square)["ok"]:
                self.twins.wait(4)
                self.do(agent, "move", to=square)
        if (
            agents[host].conversation is None
            or agents[host].conversation != agents[guest].conversation
        ):
            talk = self.world.conversations.get(agents[host].conversation)
            if talk and (len(talk.members) > 3 or self.random.random() < 0.4):
                self.do(host, "leave")
            self.do(guest, "converse", target=host)
            self.do(host, "converse", target=guest)

    def version(self, story):
        """The story or part of it. What it quotes may be cut too."""
        cut = self._cut(story.version)
        if said := cut["terms"].get("said"):
            cut["terms"]["said"] = self._cut(said)
        return cut

    def _cut(self, version):
        terms = {term: it for term, it in version["terms"].items() if self.random.random() < 0.88}
        if not {"fact", "said"} <= terms.keys():
            terms = {term: it for term, it in terms.items() if term not in ("fact", "said")}
        return {**version, "terms": terms}

    def says(self, story, make, version=None):
        version = version or self.version(story)
        return self.twins.act(
            story.teller, lambda it: make(words_for(it.world, story.teller, story.fact, version))
        )

    def agreed(self, read):
        """What a teller holds may be used as it is, if it is the same in both worlds."""
        one, other = (read(engine.world) for engine in self.twins.engines)
        return one if one == other else None

    def take_option(self, agent, type, subject=None):
        options = self.twins.options(agent, subject)
        ready = [o["action"] for o in options if not o["needs"] and "refusal" not in o]
        if ready := [action for action in ready if action["type"] == type]:
            reply = self.twins.act(agent, self.random.choice(ready))
            assert reply["ok"], f"a listed option was refused: {reply}"

    def at_random(self, *agents, times=1):
        for _ in range(times):
            agent = self.random.choice(agents)
            self.twins.act(agent, self.whims(agent).action())

    # The tellers' plots

    def testify(self, story=None, hearer=None):
        story, hearer = story or self.story(), hearer or self.hearer()
        self.join(hearer, story.teller)
        fields = {"type": "tell", "fact": story.fact}
        if self.random.random() < 0.4:
            asked = self.do(
                hearer, "ask", pattern={"wanted": self.random.sample(["agent", "item"], 1)}
            )
            fields["question"] = asked.get("question")
        elif self.random.random() < 0.25:
            about = {"fact": story.fact}
            fields = {"type": "ask", "pattern": self.random.choice([about, {"terms": about}])}
        self.says(story, lambda words: fields | words)
        if self.random.random() < 0.3:
            self.twins.options(hearer, story.fact)
            self.twins.page(hearer, {"fact": story.fact})
        self.at_random(hearer, times=3)

    def sell(self):
        story, buyer = self.story(), self.hearer()
        self.join(buyer, story.teller)
        question = self.do(buyer, "ask", pattern={"wanted": ["agent", "room"]}).get("question", "k")
        answer = {"question": question, "fact": story.fact, "price": 1}
        self._trade(
            story.teller,
            buyer,
            lambda: self.says(story, lambda it: {"type": "trade_offer", "answers": [answer | it]}),
        )

    def _trade(self, seller, buyer, offer):
        self.do(seller, "trade", target=buyer)
        self.do(buyer, "trade", target=seller)
        offer()
        self.do(buyer, "trade_offer", gold=1)
        self.do(seller, "trade_ready", revision=2)
        if self.do(buyer, "trade_ready", revision=2)["ok"] and not self.world.agents[buyer].trade:
            self.twins.counts["sales"] += 1
        else:
            self.do(seller, "trade_cancel")

    def claim_reward(self):
        story, giver = self.story(), self.hearer()
        quest = self._quest(giver, story.teller)
        self.says(story, lambda it: {"type": "turn_in", "quest": quest, "fact": story.fact, **it})
        self.do(giver, "withdraw_quest", quest=quest)

    def _quest(self, giver, receiver, **more):
        self.join(receiver, giver)
        pattern = self.random.choice([{}, {"wanted": ["agent"]}, {"since": 150}])
        goal = {"proof": self.random.choice(["news", "news", "deed"]), "patterns": [pattern]}
        terms = {"target": receiver, "title": "Go", "goal": goal, "reward": {"gold": 1}, **more}
        quest = self.do(giver, "offer_quest", **terms).get("quest", "q")
        self.do(receiver, "accept_quest", quest=quest)
        return quest

    def plead(self):
        """Somebody backstage denies what it is told, whether it did it or not."""
        story, hearer = self.story(), self.hearer()
        suspect, fact = self.random.choice(self.twins.backstage), story.fact
        self.join(suspect, hearer)
        told = self.do(
            hearer, "tell", fact=fact, alter=self.random.choice([{}, {"agent": suspect}])
        )

        def last_account(world):
            accounts = world.knowledge.copy(suspect, fact).get("accounts", [])
            theirs = [(at, it) for at, it in enumerate(accounts) if it["source"] == hearer]
            return theirs[-1] if theirs else (None, None)

        is_heard = (
            told["ok"] and suspect in self.twins.sights[hearer].view["conversation"]["members"]
        )
        if is_heard and self.agreed(lambda world: last_account(world)[1]):
            denial = {"type": "deny", "fact": fact, "what": self.random.choice(["event", "me"])}
            self.twins.act(suspect, lambda it: denial | {"account": last_account(it.world)[0]})
            if self.agreed(lambda world: words_of(hearer, world.knowledge.copy(suspect, fact))):
                self.do(suspect, "accuse", target=hearer, fact=fact)

    def cite(self):
        """Deeds that pass on the teller's whole copy, which is an invention in one world."""
        story, hearer = self.story(), self.hearer()
        teller, fact = story.teller, story.fact
        if not self.agreed(lambda world: version_of(world.knowledge.copy(teller, fact))):
            return
        self.join(hearer, teller)
        way = self.random.choice(["offer_quest", "thank", "assault"])
        if way == "offer_quest":
            self.do(teller, "withdraw_quest", quest=self._quest(teller, hearer, reason=fact))
        else:
            self.do(teller, way, target=hearer, fact=fact)

    # The hearers' plots

    def prosecute(self):
        """An arrest on a story, then a change of mind, and a charge of false witness."""
        crimes = [
            it for it in self.twins.stories if it.kind.endswith(("theft", "steal", "assault"))
        ]
        story, officer = (
            self.random.choice([*crimes, self.story()]),
            self.random.choice(self.officers),
        )
        self.testify(story, officer)
        suspect = story.version["terms"].get("agent", story.teller)
        self.join(suspect, officer)
        self.twins.options(officer, suspect)
        self.do(officer, "arrest", target=suspect, fact=story.fact)
        self._overturn(officer)
        friend = self.hearer(but=officer)
        self.join(friend, story.teller)
        self.says(story, lambda words: {"type": "tell", "fact": story.fact, **words})
        self.join(friend, officer)
        rival = self.random.choice(
            [{"agent": self.hearer()}, {"cleared": suspect}, {"denied": True}]
        )
        self.do(friend, "tell", fact=story.fact, alter=rival)
        accounts = self.twins.sights[officer].facts.get(story.fact, {}).get("accounts", [])
        self.do(officer, "believe", fact=story.fact, account=max(len(accounts) - 1, 0))
        self._overturn(officer)
        self.twins.wait(self.random.choice([2, 14]))
        self.join(story.teller, officer)
        self.twins.options(officer, story.teller)
        self.do(officer, "accuse", target=story.teller, fact=story.fact, evidence=[story.fact])
        facts = self.twins.sights[officer].facts.values()
        if cited := [it["id"] for it in facts if it["terms"].get("fact") == story.fact][-6:]:
            reply = self.do(officer, "arrest", target=story.teller, fact=self.random.choice(cited))
            self.twins.counts["arrests for false witness"] += bool(reply.get("succeeded"))

    def _overturn(self, officer):
        for arrest in list(self.world.agents[officer].arrests)[-2:]:
            self.do(officer, "overturn", arrest=arrest)

    def gossip(self):
        teller = self.hearer()
        self.join(listener := self.hearer(but=teller), teller)
        self.at_random(teller, listener, times=20)

    def resell(self):
        seller = self.hearer()
        self.join(buyer := self.hearer(but=seller), seller)
        question = self.do(buyer, "ask", pattern={}).get("question", "k")
        answer = {"question": question, **self.whims(seller).telling()}
        self._trade(seller, buyer, lambda: self.do(seller, "trade_offer", answers=[answer]))

    def errand(self):
        giver = self.hearer()
        receiver, whims = self.hearer(but=giver), self.whims(giver)
        quest = self._quest(giver, receiver, reason=whims.fact(), leads=whims.some(whims.fact))
        if self.random.random() < 0.2:
            self.take_option(receiver, "turn_in", quest)
        self.do(receiver, "turn_in", quest=quest, **self.whims(receiver).telling())
        self.do(giver, "withdraw_quest", quest=quest)

    def chaos(self):
        self.at_random(*self.twins.hearers, times=20)
        self.twins.wait(self.random.choice([0.5, 3, 20]))

    def browse(self):
        hearer, random = self.random.choice([*self.officers, self.hearer()]), self.random
        whims = self.whims(hearer)
        where = {random.choice(["after", "before"]): random.randrange(150)}
        self.twins.page(hearer, random.choice([whims.pattern(), {"fact": whims.fact()}]), **where)
        if random.random() < 0.3:
            self.twins.look(hearer)
        type = random.choice(["arrest", "accuse", "believe", "overturn", "deny", "tell"])
        asked = whims.question() if type == "tell" else whims.fact()
        self.take_option(hearer, type, random.choice([asked, whims.person(), None]))


PLOTS = ["testify", "testify", "sell", "claim_reward", "plead", "cite", "prosecute"]
PLOTS += ["gossip", "gossip", "resell", "errand", "chaos", "browse"]


def compare(seed, actions, counts=None):
    """Stage one pair of worlds, and take at least this many actions in both."""
    twins = LieTwins(seed, counts)
    twins.stage()
    plots, enough = LiePlots(twins), twins.counts["actions"] + actions
    while twins.counts["actions"] < enough:
        getattr(plots, twins.random.choice(PLOTS))()
    twins.counts["pairs"] += 1
    return twins
