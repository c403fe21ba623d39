"""The six tables. A column keeps its name, kind and position for ever: add new ones at the end."""

from typing import Any

from django.db.models import Case, F, OuterRef, Q, Subquery, TextField, Value, When
from django.db.models.functions import NullIf

from games.disputes.models import Dispute
from games.models import Accusation, Guess, Match, Result, Score, Seat, Symptom, Turn
from scoring.exports import visibility
from scoring.exports.columns import Column, Table
from scoring.exports.sql import Lineup
from scoring.exports.visibility import match_has_ended, may_read_dispute

Seats = list[list[Any]] | None


def _latest_result(match: Any, field: str) -> Subquery:
    return Subquery(Result.objects.filter(match=match).order_by("-revision").values(field)[:1])


def _score(field: str, **result: Any) -> Subquery:
    return Subquery(Score.objects.filter(seat=OuterRef("id"), **result).values(field))


def _symptom(field: str) -> Subquery:
    symptoms = Symptom.objects.filter(turn=OuterRef("turn"), seat=OuterRef("target"))
    return Subquery(symptoms.values(field))


def _or_null(field: str) -> NullIf:
    return NullIf(field, Value(""), output_field=TextField())


def _final_verdict(verdict: str, overturned: Q) -> Case:
    return Case(
        When(overturned & Q((verdict, "caught")), then=Value("wrong")),
        When(overturned & Q((verdict, "wrong")), then=Value("caught")),
        default=F(verdict),
    )


def _of_match(path: str = "match") -> tuple[Column, ...]:
    return (
        Column("match_id", "id", path),
        Column("game", "text", f"{path}__game"),
        Column("match_status", "text", f"{path}__status"),
        Column("match_updated_at", "time", f"{path}__updated_at"),
        Column("result_revision", "integer", _latest_result(OuterRef(path), "revision")),
    )


def _name(name: str, to_seat: str) -> Column:
    return Column(name, "text", f"{to_seat}name", users=Column("user", "id", f"{to_seat}user"))


def _person(role: str) -> tuple[Column, ...]:
    return (
        Column(f"{role}_seat", "integer", f"{role}__number"),
        _name(f"{role}_name", f"{role}__"),
    )


def _players(seats: Seats) -> list[str]:
    return [seat[1] for seat in sorted(seats or ())]


def _user_ids(seats: Seats) -> list[str | None]:
    return [seat[2] for seat in sorted(seats or ())]


def _scores(seats: Seats) -> list[int] | None:
    return [seat[3] for seat in sorted(seats)] if seats and seats[0][3] is not None else None


def _winners(seats: Seats) -> list[int] | None:
    return (
        sorted(seat[0] for seat in seats if seat[4]) if seats and seats[0][3] is not None else None
    )


_LINEUP = Lineup(F("id"), _latest_result(OuterRef("id"), "id"))
_USER_IDS = Column("user_ids", "json", _LINEUP, pick=_user_ids, items="id")
_LATEST_RESULT = _latest_result(OuterRef(OuterRef("match")), "id")

MATCHES = Table(
    "matches",
    model=Match,
    to_match="",
    order=(),
    matches_at_once=500,
    columns=(
        Column("match_id", "id", "id"),
        Column("game", "text"),
        Column("status", "text"),
        Column("updated_at", "time"),
        Column("result_revision", "integer", _latest_result(OuterRef("id"), "revision")),
        Column("rated", "boolean"),
        Column("cards", "text"),
        Column("judge", "text"),
        Column("created_at", "time"),
        Column("started_at", "time"),
        Column("ended_at", "time"),
        Column("players", "json", _LINEUP, pick=_players, users=_USER_IDS, items="text"),
        _USER_IDS,
        Column("scores", "json", _LINEUP, pick=_scores, items="integer"),
        Column("winners", "json", _LINEUP, pick=_winners, items="integer"),
        Column("options", "json", shown_if=visibility.has_ended),
        Column("tournament_id", "id"),
        Column("tournament_round", "integer"),
        Column("tournament_table", "integer"),
    ),
)

SEATS = Table(
    "seats",
    model=Seat,
    to_match="match__",
    order=("number",),
    matches_at_once=200,
    columns=(
        *_of_match(),
        Column("started_at", "time", "match__started_at"),
        Column("seat", "integer", "number"),
        _name("name", ""),
        Column("user_id", "id"),
        Column("score", "integer", _score("points", result=_LATEST_RESULT)),
        Column("won", "boolean", _score("won", result=_LATEST_RESULT)),
        Column("first_score", "integer", _score("points", result__revision=1)),
        Column("left_at", "time"),
        Column("bot", "boolean"),
    ),
)

TURNS = Table(
    "turns",
    model=Turn,
    to_match="match__",
    order=("number",),
    matches_at_once=100,
    columns=(
        *_of_match(),
        Column("turn", "integer", "number"),
        Column("seat", "integer", "seat__number"),
        _name("name", "seat__"),
        Column("started_at", "time"),
        Column("ended_at", "time"),
        Column("points", "integer", shown_if=visibility.points_are_public),
        Column("team_points", "integer", shown_if=visibility.points_are_public),
        Column("deal", "integer"),
        Column("card", "integer"),
        Column("face_up", "boolean"),
        Column("loudness", "integer"),
        Column("reach", "text", shown_if=match_has_ended),
        Column("stolen_count", "integer", shown_if=match_has_ended),
        Column("nectar_count", "integer"),
        Column("caught", "boolean"),
    ),
)

GUESSES = Table(
    "guesses",
    model=Guess,
    to_match="turn__match__",
    order=("turn__number", "guesser__number", "target__number"),
    matches_at_once=50,
    columns=(
        *_of_match("turn__match"),
        Column("turn", "integer", "turn__number"),
        *_person("guesser"),
        Column("by_doctor", "boolean", Q(guesser=F("turn__seat"))),
        *_person("target"),
        Column("number", "integer"),
        Column("symptom", "integer", _symptom("number")),
        Column("picture", "text", NullIf(_symptom("picture"), Value(""))),
        Column("correct", "boolean"),
        Column("points", "integer"),
    ),
)

ACCUSATIONS = Table(
    "accusations",
    model=Accusation,
    to_match="match__",
    order=("number",),
    matches_at_once=200,
    columns=(
        *_of_match(),
        Column("accusation_id", "id", "id"),
        Column("turn", "integer", "turn_number"),
        *_person("accuser"),
        *_person("accused"),
        Column("first_verdict", "text", "verdict"),
        Column("final_verdict", "text", _final_verdict("verdict", Q(dispute__status="overturned"))),
        Column("judged_by", "text", _or_null("judged_by")),
        Column("note", "text", _or_null("note")),
        Column("guilty", "boolean", shown_if=match_has_ended),
        Column("raised_at", "time"),
        Column("decided_at", "time"),
        Column("dispute_id", "id", "dispute__id"),
        Column("dispute_status", "text", "dispute__status"),
    ),
)

DISPUTES = Table(
    "disputes",
    model=Dispute,
    to_match="match__",
    order=("accusation__number",),
    matches_at_once=200,
    columns=(
        *_of_match(),
        Column("dispute_id", "id", "id"),
        Column("accusation_id", "id"),
        Column("turn", "integer", "accusation__turn_number"),
        *_person("opener"),
        Column("status", "text"),
        Column("first_verdict", "text", "accusation__verdict"),
        Column(
            "final_verdict", "text", _final_verdict("accusation__verdict", Q(status="overturned"))
        ),
        Column("remedy", "text", _or_null("remedy")),
        Column("remedy_status", "text", _or_null("remedy_status")),
        Column("remedy_revision", "integer", "result__revision"),
        Column("opened_at", "time"),
        Column("answered_at", "time"),
        Column("decided_at", "time"),
        Column("reason", "text", shown_if=may_read_dispute),
        Column("statement", "text", _or_null("statement"), shown_if=may_read_dispute),
        Column("decision_reason", "text", _or_null("decision_reason"), shown_if=may_read_dispute),
        Column("referee_answered_at", "time"),
        Column(
            "referee_statement", "text", _or_null("referee_statement"), shown_if=may_read_dispute
        ),
    ),
)

TABLES = {table.name: table for table in (MATCHES, SEATS, TURNS, GUESSES, ACCUSATIONS, DISPUTES)}
