"""Holds the Prometheus metrics. They count things, and name no person, server or card."""

from collections.abc import Callable
from functools import partial

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        counter = partial(Counter, namespace="gofish", registry=self.registry)
        self.changes = counter("changes", "Moves and other changes committed")
        self.games = counter("games", "Games played to the end")
        self.storage_errors = counter("storage_errors", "Changes that the database failed")
        self.announce_errors = counter("announce_errors", "Announcements that Discord failed")
        self.interactions = Histogram(
            "gofish_interaction_seconds",
            "Time taken over each command or tap",
            ["outcome"],
            buckets=(0.01, 0.05, 0.1, 0.25, 0.5, 1, 3),
            registry=self.registry,
        )

    def watch(self, name: str, meaning: str, read: Callable[[], float]) -> None:
        Gauge(name, meaning, namespace="gofish", registry=self.registry).set_function(read)
