"""The tables. A column keeps its name, kind and position for ever: add new ones at the end."""

from dataclasses import replace
from typing import Any

from django.db.models import (
    Case,
    Exists,
    F,
    Func,
    IntegerField,
    OuterRef,
    Q,
    QuerySet,
    Subquery,
    TextField,
    Value,
    When,
)
from django.db.models.fields.json import KeyTextTransform
from django.db.models.functions import NullIf

from apikit.shapes import Json
from games.disputes.models import Dispute
from games.models import Accusation, Guess, Match, Score, Seat, Symptom, Turn
from scoring.exports import visibility
from scoring.exports.columns import Column, Table
from scoring.exports.rating_history import RATINGS
from scoring.exports.shared_columns import latest_result, of_match, seat_name
from scoring.exports.sql import Lineup
from scoring.exports.visibility import match_has_ended, may_read_dispute

Seats = list[list[Any]] | None


def _score(field: str, **result: Any) -> Subquery:
    return Subquery(Score.objects.filter(seat=OuterRef("id"), **result).values(field))


def _symptom(field: str) -> Subquery:
    symptoms = Symptom.objects.filter(turn=OuterRef("turn"), seat=OuterRef("target"))
    return Subquery(symptoms.values(field))


def _or_null(field: str) -> NullIf:
    return NullIf(field, Value(""), output_field=TextField())


def _final_verdict(verdict: str, overturned: Q) -> Column:
    final = Case(
        When(overturned & Q((verdict, "caught")), then=Value("wrong")),
        When(overturned & Q((verdict, "wrong")), then=Value("caught")),
        default=F(verdict),
    )
    return Column("final_verdict", "text", final, nullable=False)


def _of_ruling(column: Column, undecided: Any = None, dispute: str = "pk") -> Column:
    """To a bystander of a match in play, a dispute reads as if it were still open."""
    return replace(column, shown_if=visibility.may_know_ruling(dispute), otherwise=undecided)


def _person(role: str) -> tuple[Column, ...]:
    return (
        Column(f"{role}_seat", "integer", f"{role}__number"),
        seat_name(f"{role}_name", f"{role}__"),
    )


def _user_id(role: str) -> Column:
    return Column(f"{role}_user_id", "id", f"{role}__user")


def _count(rows: QuerySet[Any]) -> Subquery:
    return Subquery(rows.values_list(Func(template="count(*)", output_field=IntegerField())))


def _pictures(board: list[Json] | None) -> list[str] | None:
    return [picture["id"] for picture in board] if board else None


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


_LINEUP = Lineup(F("id"), latest_result(OuterRef("id"), "id"))
_USER_IDS = Column("user_ids", "json", _LINEUP, pick=_user_ids, items="id", nullable=False)
_LATEST_RESULT = latest_result(OuterRef(OuterRef("match")), "id")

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
        Column("result_revision", "integer", latest_result(OuterRef("id"), "revision")),
        Column("rated", "boolean"),
        Column("cards", "text"),
        Column("judge", "text"),
        Column("created_at", "time"),
        Column("started_at", "time"),
        Column("ended_at", "time"),
        Column(
            "players", "json", _LINEUP, pick=_players, users=_USER_IDS, items="text", nullable=False
        ),
        _USER_IDS,
        Column("scores", "json", _LINEUP, pick=_scores, items="integer"),
        Column("winners", "json", _LINEUP, pick=_winners, items="integer"),
        Column("options", "json", shown_if=visibility.has_ended),
        Column("tournament_id", "id"),
        Column("tournament_round", "integer"),
        Column("tournament_table", "integer"),
        Column("party_id", "id"),
        Column("ranked", "boolean"),
    ),
)

SEATS = Table(
    "seats",
    model=Seat,
    to_match="match__",
    order=("number",),
    matches_at_once=200,
    columns=(
        *of_match(),
        Column("started_at", "time", "match__started_at"),
        Column("seat", "integer", "number"),
        seat_name("name", ""),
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
        *of_match(),
        Column("turn", "integer", "number"),
        Column("seat", "integer", "seat__number"),
        seat_name("name", "seat__"),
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
        Column("user_id", "id", "seat__user"),
        Column("played_by", "text"),
        Column("laid_by", "text"),
        Column("reached_by", "text"),
        Column("announced_by", "text"),
        Column("flipped_by", "text"),
    ),
)

GUESSES = Table(
    "guesses",
    model=Guess,
    to_match="turn__match__",
    order=("turn__number", "guesser__number", "target__number"),
    matches_at_once=50,
    columns=(
        *of_match("turn__match"),
        Column("turn", "integer", "turn__number"),
        *_person("guesser"),
        Column("by_doctor", "boolean", Q(guesser=F("turn__seat")), nullable=False),
        *_person("target"),
        Column("number", "integer"),
        Column("symptom", "integer", _symptom("number")),
        Column("picture", "text", NullIf(_symptom("picture"), Value(""))),
        Column("correct", "boolean"),
        Column("points", "integer"),
        _user_id("guesser"),
        _user_id("target"),
        Column("made_by", "text"),
    ),
)

_BOARD = KeyTextTransform("board", "turn__public")
_GUESSES_AT_IT = Guess.objects.filter(turn=OuterRef("turn"), target=OuterRef("seat"))
_DOCTORS_GUESS = _GUESSES_AT_IT.filter(guesser=OuterRef("turn__seat"))
_OTHER_SEATS = Seat.objects.filter(~Q(pk=OuterRef("seat")), match=OuterRef("turn__match"))
_CAUGHT_TALKING = Accusation.objects.filter(
    match=OuterRef("turn__match"),
    turn_number=OuterRef("turn__number"),
    accused=OuterRef("seat"),
    verdict="caught",
)

SYMPTOMS = Table(
    "symptoms",
    model=Symptom,
    to_match="turn__match__",
    order=("turn__number", "seat__number"),
    matches_at_once=50,
    columns=(
        *of_match("turn__match"),
        Column("turn", "integer", "turn__number"),
        Column("seat", "integer", "seat__number"),
        seat_name("name", "seat__"),
        Column("user_id", "id", "seat__user"),
        Column("played_by", "text"),
        Column("symptom", "integer", "number"),
        Column("picture", "text", _or_null("picture")),
        Column("board", "json", _BOARD, pick=_pictures, items="text"),
        Column("guessers", "integer", _count(_OTHER_SEATS), nullable=False),
        Column("guesses", "integer", _count(_GUESSES_AT_IT), nullable=False),
        Column(
            "right_guesses", "integer", _count(_GUESSES_AT_IT.filter(correct=True)), nullable=False
        ),
        Column("doctor_guess", "integer", Subquery(_DOCTORS_GUESS.values("number"))),
        Column(
            "doctor_right", "boolean", Exists(_DOCTORS_GUESS.filter(correct=True)), nullable=False
        ),
        Column("talked", "boolean", Exists(_CAUGHT_TALKING), nullable=False),
    ),
)

ACCUSATIONS = Table(
    "accusations",
    model=Accusation,
    to_match="match__",
    order=("number",),
    matches_at_once=200,
    columns=(
        *of_match(),
        Column("accusation_id", "id", "id"),
        Column("turn", "integer", "turn_number"),
        *_person("accuser"),
        *_person("accused"),
        Column("first_verdict", "text", "verdict"),
        _of_ruling(
            _final_verdict("verdict", Q(dispute__status="overturned")),
            undecided=F("verdict"),
            dispute="dispute",
        ),
        Column("judged_by", "text", _or_null("judged_by")),
        Column("note", "text", _or_null("note")),
        Column("guilty", "boolean", shown_if=match_has_ended),
        Column("raised_at", "time"),
        Column("decided_at", "time"),
        Column("dispute_id", "id", "dispute__id"),
        _of_ruling(
            Column("dispute_status", "text", "dispute__status"),
            undecided=Case(When(dispute__isnull=False, then=Value("open"))),
            dispute="dispute",
        ),
        _user_id("accuser"),
        _user_id("accused"),
        Column("made_by", "text"),
    ),
)

DISPUTES = Table(
    "disputes",
    model=Dispute,
    to_match="match__",
    order=("accusation__number",),
    matches_at_once=200,
    columns=(
        *of_match(),
        Column("dispute_id", "id", "id"),
        Column("accusation_id", "id"),
        Column("turn", "integer", "accusation__turn_number"),
        *_person("opener"),
        _of_ruling(Column("status", "text", nullable=False), undecided=Value("open")),
        Column("first_verdict", "text", "accusation__verdict"),
        _of_ruling(
            _final_verdict("accusation__verdict", Q(status="overturned")),
            undecided=F("accusation__verdict"),
        ),
        _of_ruling(Column("remedy", "text", _or_null("remedy"))),
        _of_ruling(Column("remedy_status", "text", _or_null("remedy_status"))),
        Column("remedy_revision", "integer", "result__revision"),
        Column("opened_at", "time"),
        Column("answered_at", "time"),
        _of_ruling(Column("decided_at", "time")),
        Column("reason", "text", shown_if=may_read_dispute),
        Column("statement", "text", _or_null("statement"), shown_if=may_read_dispute),
        Column("decision_reason", "text", _or_null("decision_reason"), shown_if=may_read_dispute),
        Column("referee_answered_at", "time"),
        Column(
            "referee_statement", "text", _or_null("referee_statement"), shown_if=may_read_dispute
        ),
        _user_id("opener"),
    ),
)

TABLES = {
    table.name: table
    for table in (MATCHES, SEATS, TURNS, GUESSES, ACCUSATIONS, DISPUTES, SYMPTOMS, RATINGS)
}
