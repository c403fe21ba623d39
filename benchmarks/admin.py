"""What the admin's pages cost in a full database.

    scripts/with-servers scripts/benchmark admin    # PostgreSQL
    scripts/benchmark admin                         # SQLite

Every verdict is a referee's, one referee has given half of them, and every 20th is disputed.
The pages are made in this process. The last line is JSON.
"""

# ruff: noqa: E402
import argparse
import json
import os
import tempfile
import time
from pathlib import Path
from statistics import median

import django

# The tests' settings never point at an operator's database, and the imports below need Django.
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.db import connection, transaction
from django.test import Client

from accounts.models import User
from benchmarks import seeding
from games.disputes.models import Dispute
from games.models import Accusation
from tests.support.service import Service

QUEUE = "/admin/disputes/dispute/"
MATCHES_FOR_EACH_USER = 20
SAMPLES = 5


def seed(matches: int) -> User:
    """Returns the busiest referee."""
    users = seeding.seed_users(max(8, matches // MATCHES_FOR_EACH_USER))
    seeding.seed_finished_matches(matches, users, details=True)
    accusations = list(Accusation.objects.order_by("raised_at"))
    with transaction.atomic():
        Accusation.objects.update(judge=users[0], judged_by="referee")
        for n, user in enumerate(users):
            own = [one.pk for one in accusations[2 * n + 1 :: 2 * len(users)]]
            Accusation.objects.filter(pk__in=own).update(judge=user, verdict="caught")
        Dispute.objects.bulk_create(
            Dispute(
                match_id=one.match_id,
                accusation=one,
                opener_id=one.accused_id,
                reason="I only pretended to reach. Count my cards: I took nothing.",
                opened_at=one.raised_at,
            )
            for one in accusations[::20]
        )
    connection.cursor().execute("ANALYZE")
    return users[0]


def milliseconds(client: Client, path: str) -> int:
    samples = []
    for _ in range(SAMPLES):
        began = time.perf_counter()
        assert client.get(path).status_code in (200, 302), path
        samples.append(time.perf_counter() - began)
    return round(median(samples) * 1000)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--matches", type=int, default=100_000)
    matches = parser.parse_args().matches
    if matches < 100:
        parser.error("give at least 100 matches")
    with tempfile.TemporaryDirectory() as scratch, Service(Path(scratch)) as service:
        seeding.use_database_of(service.start("--no-worker"))
        referee, client = seed(matches), Client(HTTP_HOST="localhost")
        client.force_login(User.objects.create_superuser("admin"))
        pages = {
            "queue": QUEUE,
            "next_dispute": f"{QUEUE}{Dispute.objects.earliest('opened_at').pk}/next/",
            "search_of_disputes": f"{QUEUE}?q=tran+bao",
            "search_of_matches": "/admin/games/match/?q=tran+bao",
            "all_referees": f"{QUEUE}judges/",
            "busiest_referee": f"{QUEUE}judges/{referee.pk}/",
        }
        stored = {"verdicts": Accusation.objects.count(), "disputes": Dispute.objects.count()}
        costs = {name: milliseconds(client, path) for name, path in pages.items()}
        connection.close()
    print(f"{matches:,} matches on {connection.vendor}, median ms")
    for name, cost in costs.items():
        print(f"{name:24}{cost:8}")
    print(json.dumps({"matches": matches, **stored, "ms": costs}))


if __name__ == "__main__":
    main()
