"""The manual says what the settings say."""

import re

from django.conf import settings
from django.utils.module_loading import import_string

from config.env import variables
from notices.push.dispatcher import PUSH
from ops.monitoring.metrics import Service
from tests.support.service import ROOT


def page(name):
    return (ROOT / "docs" / name).read_text()


def test_the_limits_page_has_every_rate_with_its_default():
    rows = re.findall(r"\| `(\d+/\w+)` \|.*\| `(\w+)` \|", page("limits.md"))
    assert {name.lower(): variables.rate("UNSET", rate) for rate, name in rows} == settings.RATES


def test_every_setting_is_in_the_table_of_settings():
    source = "".join(path.read_text() for path in (ROOT / "config").rglob("*.py"))
    read = set(re.findall(r'"(BANANAMOTH_[A-Z_]+)"', source))
    assert len(read) > 20
    assert {name for name in read if f"| `{name}`" not in page("running.md")} == set()


def test_the_monitoring_page_has_every_metric(db):
    kinds = {
        metric.name.removeprefix("bananamoth_") + "_total" * (metric.type == "counter"): metric.type
        for metric in Service().collect()
    }
    assert dict(re.findall(r"^\| `(\w+)` \| (\w+) \|", page("monitoring.md"), re.M)) == kinds


def test_the_table_of_queues_has_every_job_with_its_interval():
    rows = re.findall(r"^\| `(\w+)` \|.*\| ([\d.]+) (s|min) \|$", page("running.md"), re.M)
    listed = {name: float(count) * (60 if unit == "min" else 1) for name, count, unit in rows}
    jobs = [PUSH, *map(import_string, settings.JOBS.values())]
    assert listed == {job.queue: job.every for job in jobs}
