from overheard_bots import Bot
from overheard_client.plans import branch, do, have, learn, stage


def lost_and_found(me):
    hear = branch(
        "Hear of something dropped", learn("Drop"), finds={"owner": "agent", "it": "item"}
    )
    give_back = do("Gave", target="$owner", item="$it")
    return [
        stage("People are careless.", hear),
        stage("{$owner} has dropped {$it}.", branch("Get hold of {$it}", have("$it"))),
        stage(
            "Nobody knows that you have {$it}.",
            branch("Give it back to {$owner}", give_back, reward={"gold": 1, "rank": 0}),
            branch(f"Bring it to {me.mention}", have("$it"), means="It pays better."),
        ),
    ]


class Storyteller(Bot):
    async def on_invite(self, person):
        await self.me.converse(person)
        await self.me.offer_quest(person, "Lost and found", stages=lost_and_found(self.me), gold=4)
