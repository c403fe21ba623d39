"""The peer's side: boardgame.io with bgio-postgres, in a database of its own on our server."""

import itertools
import subprocess

import psutil
import psycopg

from benchmarks.moves import load
from benchmarks.moves.load import Pace, Processes, Round, Spoilt
from benchmarks.moves.plans import Plan
from tests.support.service import POSTGRES

DATABASE = "boardgame_io"


class Peer:
    name = "peer"

    def __init__(self, plans: list[Plan], processes: int) -> None:
        """It plays the deals and moves of `plans`, a list that may grow."""
        self.plans, self.count = plans, processes
        self.url = f"{POSTGRES.rpartition('/')[0]}/{DATABASE}"
        self.ports: list[int] = []
        self.processes: Processes = {}
        self._servers: list[subprocess.Popen[str]] = []

    def __enter__(self) -> "Peer":
        return self

    def __exit__(self, *_: object) -> None:
        for server in self._servers:
            server.kill()
            server.wait()

    def start(self) -> None:
        with psycopg.connect(POSTGRES, autocommit=True) as database:
            database.execute(f"CREATE DATABASE {DATABASE}")
        for number in range(self.count):
            server = subprocess.Popen(
                ["node", load.HERE / "peer/server.cjs", self.url],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=load.NODE_ENVIRONMENT,
                text=True,
            )
            self._servers.append(server)
            announcement = next((line for line in server.stdout if line.startswith("port ")), None)
            if announcement is None:
                raise Spoilt("boardgame.io did not start")
            self.ports.append(int(announcement.split()[1]))
            self.processes[f"node {number + 1}"] = psutil.Process(server.pid)

    def stock(self, count: int) -> list[Plan]:
        """The driver makes the matches, as it must hold their sockets."""
        return list(itertools.islice(itertools.cycle(self.plans), count))

    def play(self, pool: list[Plan], pace: Pace, shared: Processes) -> Round:
        played = load.drive("peer", self.ports, pool, pace, self.processes | shared)
        load.wait_for_quiet(self.processes)  # It writes after it has answered.
        self._audit(played, pool)
        return played

    def _audit(self, played: Round, pool: list[Plan]) -> None:
        """Equal scores show that the peer's rules did the work that ours do."""
        with psycopg.connect(self.url) as database:
            rows = database.execute(
                """SELECT id, (state->>'_stateID')::int, state->'ctx'->'gameover'->'scores'
                FROM "Games" WHERE id = ANY(%s)""",
                [list(played.acknowledged)],
            )
            stored = {key: (moves, scores) for key, moves, scores in rows}
        # The driver takes matches from the pool in order.
        for plan, (key, answered) in zip(pool, played.acknowledged.items(), strict=False):
            kept, scores = stored[key]
            if kept < answered:
                print(f"The peer has stored {kept} of the {answered} moves it answered in {key}.")
            elif answered == len(plan.moves) and scores != plan.scores:
                raise Spoilt(f"the peer's match {key} did not end with the scores {plan.scores}")

    def sizes(self) -> dict[str, float]:
        """Of finished matches, if there are any. The game's state lies within the framework's."""
        with psycopg.connect(self.url) as database:
            game, whole, moves = database.execute(
                """SELECT avg(length((state->'G')::text)), avg(length(state::text)),
                avg((state->>'_stateID')::int) FROM "Games" WHERE state->'G'->>'phase' = 'over'"""
            ).fetchone()
        if moves is None:
            return {}
        return {
            "state_bytes": round(game),
            "framework_state_bytes": round(whole),
            "moves_in_a_match": round(float(moves), 1),
        }
