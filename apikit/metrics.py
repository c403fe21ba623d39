"""Where counters and histograms register. `ops.monitoring` sums and serves them."""

from prometheus_client import CollectorRegistry

COUNTED = CollectorRegistry()
SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60)
