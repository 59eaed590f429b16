import asyncio
import sys

from overheard_client import Refused, connect


async def main(url):
    async with connect(url) as client:
        me = await client.join("Ada", "a long password")
        me.on("fact", print)
        try:
            await me.move(me.room.exits[0])
            await me.drop(gold=1_000_000)
        except Refused as refusal:
            print(refusal.code, refusal)
        print("Seen here:", [str(f.item) for f in me.facts.of("LocatedIn").where(room=me.room)])


asyncio.run(main(sys.argv[1]))
