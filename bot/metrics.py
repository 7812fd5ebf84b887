"""Prometheus metrics. They count things, and name no person, server or card."""

from collections.abc import Callable, Iterator

from prometheus_client import CollectorRegistry, Histogram, Metric, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector


class Metrics(Collector):
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self._interactions = Histogram(
            "gofish_interaction_seconds",
            "Time taken over each command or tap",
            ["outcome"],
            buckets=(0.01, 0.05, 0.1, 0.25, 0.5, 1, 3),
            registry=self.registry,
        )
        self._readings: list[tuple[str, str, Callable[[], float]]] = []
        self.registry.register(self)

    def observe(self, outcome: str, seconds: float) -> None:
        self._interactions.labels(outcome).observe(seconds)

    def watch(self, name: str, meaning: str, read: Callable[[], float]) -> None:
        """A figure that is read only when it is asked for. A name that ends in `_total` is a counter."""
        self._readings.append((f"gofish_{name}", meaning, read))

    def collect(self) -> Iterator[Metric]:
        for name, meaning, read in self._readings:
            kind = CounterMetricFamily if name.endswith("_total") else GaugeMetricFamily
            yield kind(name, meaning, read())
