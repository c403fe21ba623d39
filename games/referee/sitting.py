"""What can be done to a match while `games.referee` holds its lock."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Literal
from uuid import UUID

from django.conf import settings
from django.db.models import Model

from apikit import clock
from apikit.db import bulk
from apikit.problems import Problem
from games import shapes, signals
from games.engine.corrections import carried_over
from games.engine.disclosure import Disclosure, EventData, Viewer
from games.engine.driver import Step, check_sender
from games.engine.protocol import WRONG_PHASE, Action
from games.engine.records import EmittedEvent, Outcome
from games.engine.rejudging import DISPUTED, AccusationChange
from games.models import Accusation, Event, Match, Move, Status
from games.models.log import MoveKind
from games.referee import formats, records
from games.referee.snapshot import Snapshot

# Every other column is written by each save, so that no new one can be forgotten.
_NOT_SAVED = {"id", "code", "game", "cards", "judge", "options", "seed", "created_at"}
_SAVED = tuple(field.name for field in Match._meta.concrete_fields if field.name not in _NOT_SAVED)

CORRECTED = "A report was corrected."
CORRECTED_UNDER_RULING = "A report was corrected. The admin's adjustment still applies."


class Sitting:
    """A locked match, and the one reading of the clock by which its changes are judged."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.match = snapshot.match
        # Never backwards, even if this host's clock is behind the last writer's.
        self.now = max(clock.now(), self.match.updated_at)
        self.saved_due_at = self.match.due_at
        self.result: shapes.Result | None = None
        """The latest revision, if this sitting wrote it."""
        self._events: list[Event] = []
        self._moves: list[Move] = []
        self._records: list[Model] = []
        self._changed = False

    def start(self) -> None:
        match, seats = self.match, self.snapshot.seats
        ages = [(seat.age, seat.number) for seat in seats if seat.age is not None]
        match.youngest = min(ages)[1] if ages else 0
        step = self.snapshot.driver.start(self.now)
        match.seats.update(age=None)
        match.status, match.started_at = "playing", self.now
        self.person_acted()
        self.tell(shapes.MatchStarted(players=len(seats)))
        self._advance(step, "start")

    def act(self, actor: Viewer, action: Action, user_id: UUID | None) -> None:
        """Raises a `Problem`, having changed nothing, if the rules refuse."""
        snapshot = self.snapshot
        if snapshot.position is None or self.match.status not in ("playing", "finished"):
            check_sender(snapshot.rules, self.match.judge, actor, action)
            raise Problem(WRONG_PHASE)
        as_played = snapshot.driver.outcome(snapshot.position)
        step = snapshot.driver.act(snapshot.position, actor, action, self.now)
        if isinstance(action, AccusationChange) and action.accusation in Accusation.disputed_in(
            self.match
        ):
            raise Problem(DISPUTED)
        if user_id:
            self.person_acted()
        self._advance(step, "action", actor, action, user_id)
        if as_played and (corrected := snapshot.driver.outcome(step.position)):
            self._carry_over(as_played, corrected)

    def catch_up(self) -> None:
        """Apply what is overdue. New timers run from now, so downtime costs one move at most."""
        match, snapshot = self.match, self.snapshot
        while not match.has_ended:
            due = snapshot.position and snapshot.driver.due(snapshot.position)
            if self.now >= match.last_acted_at + self._idle_timeout():
                self.abandon("idle")
            elif snapshot.position and due and self.now >= due:
                self._advance(snapshot.driver.time_out(snapshot.position, self.now), "timeout")
            else:
                # Differs only if the abandonment settings changed since it was stored.
                self._changed |= bool(match.due_at and match.due_at <= self.now)
                return

    def run_out_timers(self) -> None:
        """Finish the match now, with the moves that its timers would have made."""
        snapshot = self.snapshot
        while snapshot.position and not self.match.has_ended:
            self._advance(snapshot.driver.time_out(snapshot.position, self.now), "timeout")

    def abandon(self, reason: Literal["idle", "empty"]) -> None:
        self._end("abandoned", shapes.MatchAbandoned(reason=reason, seed=self.match.seed))

    def void(self, reason: str) -> None:
        """Annul the match, ended or not. Earlier results stay on record."""
        records.write_void_result(self.snapshot, self.now, reason)
        self.result = None
        self._end("void", shapes.MatchVoided(reason=reason, seed=self.match.seed))

    def revise(self, scores: tuple[int, ...], reason: str) -> None:
        """Give a finished match new scores, as a further revision of its result."""
        assert self.match.status == "finished"
        outcome = self.snapshot.game.outcome_of(self.snapshot.options, scores)
        self.result = records.write_result(self.snapshot, outcome, self.now, self._records, reason)
        self.write_records()
        self.tell(shapes.ResultRevised(result=self.result, reason=reason))

    def write_records(self) -> None:
        """Turns, accusations and scores are written with the match.

        Call this to read them sooner.
        """
        records.flush(self._records)

    def tell(self, event: EventData) -> None:
        self._log(EmittedEvent(event.event_type, Disclosure.of(event)))

    def person_acted(self) -> None:
        self.match.last_acted_at = self.now
        self.touch()

    def touch(self) -> None:
        """Have the match written, and its `updated_at` moved, though no event was told."""
        self._changed = True

    def save(self) -> None:
        Sitting.save_all([self])

    @staticmethod
    def save_all(sittings: Iterable["Sitting"]) -> None:
        changed = [sitting for sitting in sittings if sitting._changed]
        for sitting in changed:
            # Exports show `updated_at`, so a move that causes no event must not change it.
            if sitting._events or not sitting._moves:
                sitting.match.updated_at = sitting.now
            sitting.set_due_at()
        bulk.write(
            [row for one in changed for row in (*one._moves, *one._events, *one._records)],
            [sitting.match for sitting in changed],
            _SAVED,
        )
        for sitting in changed:
            events, moves = sitting._events, sitting._moves
            sitting._events, sitting._moves, sitting._records = [], [], []
            sitting._changed = False
            signals.match_saved.send(Sitting, sitting=sitting, events=events, moves=moves)
            sitting.saved_due_at = sitting.match.due_at
            if any(event.type in shapes.RESULT_EVENTS for event in events):
                signals.result_written.send(
                    Sitting, sitting=sitting, match=sitting.match, result=sitting.result
                )

    def set_due_at(self) -> None:
        match, snapshot = self.match, self.snapshot
        if match.has_ended:
            match.due_at = None
            return
        abandon_at = match.last_acted_at + self._idle_timeout()
        timer = snapshot.position and snapshot.driver.due(snapshot.position)
        match.due_at = min(timer or abandon_at, abandon_at)

    def _idle_timeout(self) -> timedelta:
        in_lobby = self.match.status == "lobby"
        return timedelta(
            seconds=settings.ABANDON_LOBBY_SECONDS if in_lobby else settings.ABANDON_MATCH_SECONDS
        )

    def _advance(
        self,
        step: Step,
        kind: MoveKind,
        actor: Viewer | None = None,
        action: Action | None = None,
        user_id: UUID | None = None,
    ) -> None:
        match, snapshot = self.match, self.snapshot
        snapshot.position = step.position
        match.state = formats.dump_state(snapshot.rules, step.position.state)
        match.state_format = formats.STATE_FORMAT
        match.paused_at, match.deadline = (
            step.position.paused_at,
            snapshot.driver.deadline(step.position),
        )
        match.move_count += 1
        self._moves.append(
            bulk.row(
                Move,
                match_id=match.pk,
                number=match.move_count,
                kind=kind,
                role=actor.role if actor else "",
                seat_number=actor.seat if actor else None,
                action=action.model_dump(mode="json") if action else None,
                at=self.now,
            )
        )
        self.touch()
        for emitted in step.events:
            self._log(emitted)
        for record in step.records:
            records.write(snapshot, record, self.now, user_id, self._records)
        if not match.has_ended and (outcome := snapshot.driver.outcome(step.position)):
            self.result = records.write_result(snapshot, outcome, self.now, self._records)
            self._end("finished", shapes.MatchFinished(result=self.result, seed=match.seed))

    def _carry_over(self, as_played: Outcome, corrected: Outcome) -> None:
        if corrected == as_played:
            return
        standing = records.standing_scores(self.snapshot)
        by_seat = zip(standing, as_played.scores, corrected.scores, strict=True)
        self.revise(
            tuple(carried_over(*points) for points in by_seat),
            CORRECTED if standing == as_played.scores else CORRECTED_UNDER_RULING,
        )

    def _end(self, status: Status, event: EventData) -> None:
        match, was_open = self.match, not self.match.has_ended
        if match.status == "lobby":
            match.seats.update(age=None)
        match.status, match.deadline, match.paused_at = status, None, None
        match.ended_at = match.ended_at or self.now
        self.tell(event)
        if was_open:
            if match.judge != "server":
                self.write_records()
                pending = match.accusations.filter(verdict="pending")
                pending.update(verdict="lapsed", decided_at=self.now)
            signals.match_ended.send(Sitting, sitting=self)

    def _log(self, emitted: EmittedEvent) -> None:
        match = self.match
        match.seq += 1
        self._events.append(
            bulk.row(
                Event,
                match_id=match.pk,
                seq=match.seq,
                type=emitted.type,
                at=self.now,
                deadline=match.deadline,
                public=emitted.data.public,
                secrets=emitted.data.secrets,
            )
        )
        self.touch()
