"""What can be done to a match while `games.referee` holds its lock."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.db.models import F, Model, Value
from django.db.models.functions import Least

from apikit import clock
from apikit.db import bulk
from apikit.jobs.job import claim
from apikit.problems import Problem
from games import shapes, signals
from games.engine.corrections import carried_over
from games.engine.disclosure import Disclosure, EventData, Viewer
from games.engine.driver import (
    RATED,
    ClockChange,
    PauseAction,
    Position,
    ResumeAction,
    Step,
    check_sender,
)
from games.engine.protocol import WRONG_PHASE, Action
from games.engine.records import EmittedEvent, Outcome
from games.engine.rejudging import DISPUTED, AccusationChange
from games.engine.settling import SettleTotalsAction
from games.models import Accusation, Event, Match, Member, Move, Status
from games.models.log import MoveKind
from games.referee import formats, makers, pausing, records, uptime
from games.referee.snapshot import Snapshot

# Every other column is written by each save, so that no new one can be forgotten.
_NOT_SAVED = {
    *("id", "code", "game", "cards", "judge", "options", "seed", "created_at"),
    *("ranked", "among_strangers"),
    *("party_id", "tournament_id", "tournament_round", "tournament_table"),
}
_SAVED = tuple(field.name for field in Match._meta.concrete_fields if field.name not in _NOT_SAVED)

# How long an action may have waited in the server, and still be judged by its arrival.
LONGEST_WAIT = timedelta(seconds=2)
_INSTANT = timedelta(milliseconds=1)
_RESUME = ClockChange(type="resume")
_REFEREE = Viewer("referee", None)

CORRECTED = "A report was corrected."
CORRECTED_UNDER_RULING = "A report was corrected. The admin's adjustment still applies."


class Sitting:
    """A locked match, and the one reading of the clock by which its changes are judged."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.match = snapshot.match
        # Never backwards, even if this host's clock is behind the last writer's.
        self.now = max(clock.now(), self.match.updated_at)
        self._arrived_at = self.now
        self.saved_due_at = self.match.due_at
        self.earlier_positions: list[Position | None] = []
        """The one before each move, until the receivers of `match_saved` have heard of it."""
        self.result: shapes.Result | None = None
        """The latest revision, if this sitting wrote it."""
        self.saved_events: list[Event] = []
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
        snapshot, match, position = self.snapshot, self.match, self.snapshot.position
        if position is None or match.status not in ("playing", "finished"):
            check_sender(snapshot.rules, match.judge, actor, action)
            raise Problem(WRONG_PHASE)
        may_resume = actor.role != "referee" and pausing.may_resume(snapshot, user_id, self.now)
        if may_resume and isinstance(action, ResumeAction):
            snapshot.driver.act(position, _REFEREE, action, self.now)  # It may be stale.
            return self.resume()
        ends_the_wait = may_resume and match.waiting and actor.role == "player"
        if ends_the_wait:  # On trial: a refused action must leave the match waiting.
            position = snapshot.driver.change_clock(position, _RESUME, self.now).position
        as_played, step = snapshot.driver.outcome(position), self._judge(position, actor, action)
        if ends_the_wait:
            self.resume()
        if user_id:
            self.person_acted()
        self._advance(step, "action", actor, action, user_id)
        if as_played and (corrected := snapshot.driver.outcome(step.position)):
            self._carry_over(as_played, corrected, isinstance(action, SettleTotalsAction))

    def _judge(self, position: Position, actor: Viewer, action: Action) -> Step:
        driver, match = self.snapshot.driver, self.match
        if action.can_be_early and self._arrived_at < self.now and not match.waiting:
            legal = driver.legal_actions(position, actor, self._arrived_at)
            if any(getattr(one, "not_before", None) for one in legal):
                driver.act(position, actor, action, self._arrived_at)  # For its refusal.
        step = driver.act(position, actor, action, self.now)
        driver.rules.check_limits(position.state, actor, action)
        if match.rated and isinstance(action, PauseAction):
            raise Problem(RATED)
        if isinstance(action, AccusationChange) and action.accusation in Accusation.disputed_in(
            match
        ):
            raise Problem(DISPUTED)
        return step

    def wait(self) -> None:
        """Pause until a player acts."""
        self._change_clock(ClockChange(type="wait"))
        self.match.waiting = True

    def resume(self) -> None:
        if self.match.paused_at:
            self.person_acted()
            self._change_clock(_RESUME)

    def give_back_outages(self, record: uptime.Record) -> None:
        """Each outage counts once: giving it back moves `updated_at` past its end."""
        match, snapshot = self.match, self.snapshot
        if match.has_ended or not (lost := record.lost_since(match.updated_at)):
            return
        given = clock.milliseconds(lost + record.to_reconnect_since(match.updated_at))
        self.now = self._arrived_at = max(self.now, record.outages[-1][1])
        match.last_acted_at = min(match.last_acted_at + lost, self.now)
        free = claim(match.members.exclude(seen_at=None)).values("pk")
        later = Least(F("seen_at") + lost, Value(self.now))
        Member.objects.filter(pk__in=free).update(seen_at=later)
        for member in snapshot.members:
            member.seen_at = member.seen_at and min(member.seen_at + lost, self.now)
        self.touch()
        if snapshot.position and snapshot.driver.due(snapshot.position):
            self._change_clock(ClockChange(type="restore", ms=given))

    def judge_as_of(self, arrived_at: datetime) -> None:
        """For an action that waited. If a timer ran out meanwhile, it is put just before that.

        Otherwise it keeps the present time, or the timers that it starts would be short.
        """
        if self._changed:
            return
        self._arrived_at = max(
            min(arrived_at, self.now), self.now - LONGEST_WAIT, self.match.updated_at
        )
        due = self.match.due_at
        if due and self._arrived_at < due <= self.now:
            self.now = due - _INSTANT

    def catch_up(self) -> None:
        """Apply what is overdue. New timers run from now, so lateness costs one move at most."""
        match, snapshot = self.match, self.snapshot
        while not match.has_ended:
            due = snapshot.position and snapshot.driver.due(snapshot.position)
            if self.now >= match.last_acted_at + self._idle_timeout():
                self.abandon("idle")
            elif snapshot.position and due and self.now >= due:
                self._advance(snapshot.driver.time_out(snapshot.position, self.now), "timeout")
            else:
                # It differs after an outage, or a change of the abandonment settings.
                self._changed |= bool(match.due_at and match.due_at <= self.now)
                return

    def abandon(self, reason: shapes.AbandonReason) -> None:
        """A rated match in play is finished by its timers, or its losers could desert it."""
        match, snapshot = self.match, self.snapshot
        if not (match.rated and snapshot.position):
            return self._end("abandoned", shapes.MatchAbandoned(reason=reason, seed=match.seed))
        self.resume()  # An earlier release let a rated match be paused.
        self.tell(shapes.TimersSkipped())
        self.run_out_timers()

    def run_out_timers(self) -> None:
        """Finish the match now, with the moves that its timers would have made."""
        snapshot = self.snapshot
        while snapshot.position and not self.match.has_ended:
            self._advance(snapshot.driver.time_out(snapshot.position, self.now), "timeout")

    def announce_void(self) -> None:
        """Tell a match in play that it will be voided at its end, and nothing of why."""
        if not self.match.to_be_voided:
            self.match.to_be_voided = True
            self.tell(shapes.VoidAnnounced())

    def void(self, reason: str, *, by_organiser: bool = False) -> None:
        """Annul the match, ended or not. Earlier results stay on record."""
        records.add_revision(self.snapshot, self.now, reason, void=True, by_organiser=by_organiser)
        self.result = None
        self._end("void", shapes.MatchVoided(reason=reason, seed=self.match.seed))

    def revise(self, scores: tuple[int, ...], reason: str, *, by_organiser: bool = False) -> None:
        """Give a finished match new scores, as a further revision of its result."""
        assert self.match.status == "finished"
        outcome = self.snapshot.game.outcome_of(self.snapshot.options, scores)
        self.result = records.write_result(
            self.snapshot, outcome, self.now, self._records, reason, by_organiser
        )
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
            sitting.saved_events += events
            signals.match_saved.send(Sitting, sitting=sitting, events=events, moves=moves)
            sitting.saved_due_at, sitting.earlier_positions = sitting.match.due_at, []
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
        match = self.match
        in_lobby = match.status == "lobby"
        # A league's table may meet weeks later, and a table that scores on paper sends nothing.
        if match.tournament_id and (in_lobby or match.cards == "physical"):
            return timedelta(seconds=settings.ABANDON_TOURNAMENT_SECONDS)
        return timedelta(
            seconds=settings.ABANDON_LOBBY_SECONDS if in_lobby else settings.ABANDON_MATCH_SECONDS
        )

    def _change_clock(self, change: ClockChange) -> None:
        assert self.snapshot.position
        step = self.snapshot.driver.change_clock(self.snapshot.position, change, self.now)
        self._advance(step, "clock", action=change)

    def _advance(
        self,
        step: Step,
        kind: MoveKind,
        actor: Viewer | None = None,
        action: Action | ClockChange | None = None,
        user_id: UUID | None = None,
    ) -> None:
        match, snapshot = self.match, self.snapshot
        self.earlier_positions.append(snapshot.position)
        snapshot.position = step.position
        match.state = formats.dump_state(snapshot.rules, step.position.state)
        match.state_format = formats.STATE_FORMAT
        match.paused_at = step.position.paused_at
        match.deadline = snapshot.driver.deadline(step.position)
        match.waiting = match.waiting and match.paused_at is not None
        match.move_count += 1
        self._moves.append(
            bulk.row(
                Move,
                match_id=match.pk,
                number=match.move_count,
                kind=kind,
                role=actor.role if actor else "",
                # A table's report is no move of the seat that its user may have.
                seat_number=actor.seat if actor and actor.role == "player" else None,
                action=action.model_dump(mode="json") if action else None,
                at=self.now,
            )
        )
        self.touch()
        for emitted in step.events:
            self._log(emitted)
        maker = makers.of_move(snapshot, actor, user_id)
        makers.note(snapshot, step.events, maker)
        for record in step.records:
            records.write(snapshot, record, self.now, user_id, maker, self._records)
        if not match.has_ended and (outcome := snapshot.driver.outcome(step.position)):
            self.result = records.write_result(snapshot, outcome, self.now, self._records)
            self._end("finished", shapes.MatchFinished(result=self.result, seed=match.seed))

    def _carry_over(self, as_played: Outcome, corrected: Outcome, by_organiser: bool) -> None:
        if corrected == as_played:
            return
        standing = records.standing_scores(self.snapshot)
        by_seat = zip(standing, as_played.scores, corrected.scores, strict=True)
        self.revise(
            tuple(carried_over(*points) for points in by_seat),
            CORRECTED if standing == as_played.scores else CORRECTED_UNDER_RULING,
            by_organiser=by_organiser,
        )

    def _end(self, status: Status, event: EventData) -> None:
        match, was_open = self.match, not self.match.has_ended
        if match.status == "lobby":
            match.seats.update(age=None)
        match.status, match.deadline, match.paused_at, match.waiting = status, None, None, False
        match.ended_at, match.makers = match.ended_at or self.now, None
        match.to_be_voided = False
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
