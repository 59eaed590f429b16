from overheard_client import connect
from overheard_client.transports import SocketTransport


async def test_what_an_extensions_action_replies_is_not_taken_for_a_joins():
    reply = {"ok": True, "token": "a brass one", "servers": ["Ann", "Bob"]}

    class Tavern(SocketTransport):
        async def open(self, on_updates, on_lost):
            pass

        def send(self, event, data, on_reply):
            on_reply(reply)

    async with connect(Tavern("127.0.0.1")) as client:
        assert await client.request("act", {"agent": "a"}) == reply
        assert not client._servers.clustered
