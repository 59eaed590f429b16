"""What the server counts and times, in Prometheus's format."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator

from aiohttp import web
from prometheus_client import CollectorRegistry, Histogram, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from overheard_server.gateway.gateway import Gateway
from overheard_server.store import tables
from overheard_server.store.batch import Batch

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
# An extension makes up its own refusal codes. Any beyond this many are counted as "other".
MOST_CODES = 200
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_PROBE_SECONDS = 0.05


class Metrics(Collector):
    """`queues` gives, for each connection, its unanswered requests and its unsent bytes."""

    def __init__(self, gateway: Gateway, queues: Callable[[], list[tuple[int, int]]]) -> None:
        self._gateway, self._queues = gateway, queues
        self._actions, self._refusals = Counter[str](), Counter[str]()
        self._probing = False
        registry = self._registry = CollectorRegistry()
        self._commits, self._lag = (
            Histogram(f"overheard_{name}_seconds", meaning, buckets=_SECONDS, registry=registry)
            for name, meaning in (
                ("commit", "From handing a batch to the store until it is known to be on disk"),
                ("loop_lag", "How late a timer rang, sampled while the server has work"),
            )
        )
        registry.register(self)
        ProcessCollector(registry=registry)
        gateway.outbox.on_commit, gateway.outbox.on_refusal = self._committed, self._refused

    async def page(self, request: web.Request) -> web.Response:
        self._probe()
        body = generate_latest(self._registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE})

    def collect(self) -> Iterator[Metric]:
        yield _counts("actions", "Actions that were accepted and stored", "type", self._actions)
        yield _counts("refusals", "Requests that were refused", "code", self._refusals)
        queues, worlds = self._queues(), self._gateway.running_worlds.values()
        blocked = sum(running.world.archive.blocking_reads for running in worlds)
        yield CounterMetricFamily(
            "overheard_blocking_reads", "Reads of old history that the loop waited for", blocked
        )
        for name, meaning, value in (
            ("backlog_requests", "Requests read and not yet answered", sum(q[0] for q in queues)),
            ("backlog_bytes", "Bytes that clients have yet to take", sum(q[1] for q in queues)),
            ("connections", "Open sockets", len(queues)),
            ("agents", "Agents being played", sum(len(running.sessions) for running in worlds)),
            ("worlds", "Worlds running here", len(worlds)),
            ("serving", "1, or 0 once the server has stopped serving", self._gateway.serving),
        ):
            yield GaugeMetricFamily(f"overheard_{name}", meaning, value)

    def _committed(self, batch: Batch, seconds: float) -> None:
        self._commits.observe(seconds)
        rows = batch.added.get(tables.log, ())
        self._actions.update([row["cause"] for row in rows if row["agent"]])
        self._probe()

    def _refused(self, code: str) -> None:
        known = code in self._refusals or len(self._refusals) < MOST_CODES
        self._refusals[code if known else "other"] += 1

    def _probe(self) -> None:
        """Only work sets a probe off, so an idle server still uses no CPU."""
        if not self._probing:
            self._probing, loop = True, asyncio.get_running_loop()
            loop.call_at(due := loop.time() + _PROBE_SECONDS, self._probed, due)

    def _probed(self, due: float) -> None:
        self._probing = False
        self._lag.observe(max(asyncio.get_running_loop().time() - due, 0))


def _counts(name: str, meaning: str, label: str, counts: Counter[str]) -> Metric:
    family = CounterMetricFamily(f"overheard_{name}", meaning, labels=[label])
    for value, count in sorted(counts.items()):
        family.add_metric([value], count)
    return family
