"""Our side: `scripts/serve` as shipped, its pool of matches, and the audit of a round."""

import time
from pathlib import Path

import psutil
from django.db import connection
from django.db.models import Count

from apikit.models import StoredAnswer
from benchmarks import seeding
from benchmarks.moves import load, plans
from benchmarks.moves.load import Pace, Processes, Round, Spoilt
from benchmarks.moves.plans import Plan
from games.models import Move, Score
from scoring.ratings.models import Chore
from tests.support.people import wait_until
from tests.support.service import Service


class Ours:
    name = "ours"

    def __init__(self, directory: Path, web_processes: int) -> None:
        self.service, self.web_processes = Service(directory), web_processes
        # Every waiting match has its streams open, and all come from one address.
        self.service.environment["BANANAMOTH_STREAMS_PER_ADDRESS"] = "100000"
        self.made: list[Plan] = []
        self._pool: dict[str, tuple[Plan, float]] = {}

    def __enter__(self) -> "Ours":
        return self

    def __exit__(self, *_: object) -> None:
        connection.close()
        if self.service.process:
            for complaint in self.service.log.splitlines()[1:20]:
                print(complaint)
        self.service.__exit__()

    def start(self) -> None:
        self.service.start("--web-processes", str(self.web_processes))
        seeding.use_database_of(self.service)
        wait_until(lambda: len(self.service.children()) > self.web_processes)
        worker, *web = map(psutil.Process, self.service.children())
        self.processes: Processes = {f"web {n + 1}": one for n, one in enumerate(web)}
        self.processes["worker"] = worker

    def stock(self, count: int) -> list[Plan]:
        """Matches that an earlier round left untouched are used, unless their timers are near."""
        fresh_after = time.monotonic() - plans.TIMEOUT_SECONDS / 2
        stale = [key for key, (_, made_at) in self._pool.items() if made_at < fresh_after]
        plans.abandon(stale)
        for key in stale:
            del self._pool[key]
        new = plans.make(max(0, count - len(self._pool)))
        self.made += new
        self._pool |= {plan.id: (plan, time.monotonic()) for plan in new}
        return [plan for plan, _ in self._pool.values()]

    def play(self, pool: list[Plan], pace: Pace, shared: Processes) -> Round:
        answers = StoredAnswer.objects.count()
        played = load.drive("ours", [self.service.port], pool, pace, self.processes | shared)
        begun = [self._pool.pop(key)[0] for key in played.acknowledged]
        self._audit(begun, played, StoredAnswer.objects.count() - answers)
        plans.abandon([plan.id for plan in begun if played.acknowledged[plan.id] < len(plan.moves)])
        wait_until(lambda: not Chore.objects.exists(), seconds=120)
        return played

    def _audit(self, begun: list[Plan], played: Round, new_answers: int) -> None:
        keys = list(played.acknowledged)
        moves = Move.objects.filter(match__in=keys, kind="action").values_list("match")
        stored = {str(key): count for key, count in moves.annotate(Count("id"))}
        scores: dict[str, list[int]] = {}
        rows = Score.objects.filter(result__match__in=keys).order_by("seat__number")
        for key, points in rows.values_list("result__match", "points"):
            scores.setdefault(str(key), []).append(points)
        for plan in begun:
            answered, kept = played.acknowledged[plan.id], stored.get(plan.id, 0)
            # A move that failed on its way back may have been made all the same.
            if not answered <= kept <= answered + bool(played.failures):
                raise Spoilt(f"match {plan.id} has {kept} moves, but {answered} were answered")
            if answered == len(plan.moves) and scores.get(plan.id) != plan.scores:
                raise Spoilt(f"match {plan.id} did not end with the scores {plan.scores}")
        if new_answers != sum(stored.values()):
            raise Spoilt(f"{sum(stored.values())} moves left {new_answers} stored answers")

    def sizes(self) -> dict[str, float]:
        """Of finished matches, if there are any."""
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT avg(length(translate(state::text, ' ', ''))), avg(move_count - 1)"
                " FROM games_match WHERE status = 'finished'"
            )
            state, moves = cursor.fetchone()
        if moves is None:
            return {}
        return {"state_bytes": round(state), "moves_in_a_match": round(float(moves), 1)}
