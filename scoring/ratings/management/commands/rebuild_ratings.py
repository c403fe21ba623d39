from typing import Any

from django.core.management.base import BaseCommand
from tqdm import tqdm

from scoring.ratings import updater
from scoring.ratings.models import Chore, Tally
from scoring.ratings.pools import POOLS


class Command(BaseCommand):
    help = "Works out all ratings and statistics again. The service may go on running."

    def handle(self, *args: Any, **options: Any) -> None:
        Tally.objects.all().delete()
        # `disable=None` shows the bar only on a terminal.
        with tqdm(unit=" matches", disable=None if options["verbosity"] else True) as bar:

            def show_progress() -> None:
                if not bar.disable:
                    left = Chore.objects.count()
                    bar.total = max(bar.total or 0, left)
                    bar.update(bar.total - left - bar.n)

            updater.rebuild(show_progress)
        count = sum(pool.ratings.objects.count() for pool in POOLS.values())
        self.stdout.write(f"Rebuilt {count} rating(s).")
