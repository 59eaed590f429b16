"""The gateway's end of the client's in-process transport."""

from collections.abc import Callable

from overheard_client.protocol.messages import Update
from overheard_server.gateway.gateway import Gateway
from overheard_server.runtime.outbox import Connection, Respond


class InProcessConnection:
    def __init__(
        self, gateway: Gateway, push: Callable[[list[Update]], None], address: str = "in-process"
    ) -> None:
        self._gateway = gateway
        self._connection = Connection(address, push)

    def request(self, event: str, data: object, respond: Respond) -> None:
        self._gateway.request(self._connection, event, data, respond)

    def hang_up(self) -> None:
        self._gateway.hang_up(self._connection)
