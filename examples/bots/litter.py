from overheard_bots.quests import Generator, Proposal


class Litter(Generator):
    name = "litter"

    def propose(self, receiver):
        taken = self.spoken_for(receiver)
        for drop in reversed(self.me.facts.of("Drop").showing("agent", "item")):
            if drop.item.sort not in {*taken, "gold"} and self.can_cite(drop, receiver):
                goal = {"proof": "item", "item": drop.item.id}
                gold, _ = self.pay(receiver, goal, gold=3)
                return Proposal(
                    kind="tidy",
                    title=f"Clear away {drop.item.mention}",
                    text=f"{drop.agent.mention} left it lying about. Bring it to me.",
                    goal=goal,
                    reason=drop,
                    gold=gold,
                )
        return None
