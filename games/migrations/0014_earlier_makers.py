"""Works out who made the stored moves, from the events that they caused."""

from collections import defaultdict
from itertools import groupby
from operator import itemgetter

from django.db import migrations

DELETED_NAME = "Deleted user"
MATCHES_AT_ONCE = 200
ROWS_AT_ONCE = 5000
COLUMNS = {
    "card_laid": "laid_by",
    "rustle": "reached_by",
    "announced": "announced_by",
    "hourglass_flipped": "flipped_by",
}
TYPES = (
    *COLUMNS,
    *("match_started", "match_finished", "roster_changed", "accusation_raised", "turn_ended"),
    *("round_started", "card_placed", "round_scored"),
)


class History:
    """One match with virtual cards. A maker that the events leave open is None."""

    def __init__(self, events, added_bots):
        self.turns, self.holders, self.accusations, self.in_play = {}, {}, {}, {}
        types = [type for type, _, _ in events]
        events = events[types.index("match_started") :] if "match_started" in types else []
        self.added_bots, self.stand_ins = added_bots, set()
        self.returns = set(self._returns(events))
        self.finished_at = next((at for type, at, _ in events if type == "match_finished"), None)
        doctor = None
        for type, at, data in events:
            if type == "roster_changed":
                self.stand_ins = self._bots(data)
            elif type == "round_started":
                doctor = data["doctor"]
            elif type in COLUMNS:
                self.in_play[COLUMNS[type]] = self._maker(data.get("seat", doctor), at, data)
            elif type == "card_placed":
                self.in_play["{seat}>{target}".format_map(data)] = self._maker(data["seat"], at, data)
            elif type == "accusation_raised":
                self.accusations[data["id"]] = self._maker(data["accuser"], at, data)
            elif type in ("turn_ended", "round_scored"):
                number = data.get("turn") or data["round"]
                self.turns[number], self.in_play = self.in_play, {}
                self.holders[number] = self.stand_ins

    def holder(self, seat, stand_ins):
        return "bot" if seat in self.added_bots else "stand_in" if seat in stand_ins else "person"

    def _maker(self, seat, at, data):
        if data.get("automatic"):
            return "timer"
        holder = self.holder(seat, self.stand_ins)
        if holder != "stand_in":
            return holder
        # A player's own move takes the seat back at the same instant, unless it ends the match.
        if (at, seat) in self.returns:
            return "person"
        return None if at == self.finished_at else holder

    def _returns(self, events):
        before = set()
        for type, at, data in events:
            if type == "roster_changed":
                yield from ((at, seat) for seat in before - self._bots(data))
                before = self._bots(data)

    @staticmethod
    def _bots(roster):
        return {seat["seat"] for seat in roster["seats"] if seat.get("bot")}


def fill_makers(apps, schema_editor):
    def rows(name):
        return apps.get_model("games", name).objects.using(schema_editor.connection.alias)

    rows("Turn").filter(match__cards="physical").update(played_by="table")
    rows("Symptom").filter(turn__match__cards="physical").update(played_by="table")
    rows("Guess").filter(turn__match__cards="physical").update(made_by="table")
    rows("Accusation").filter(match__cards="physical").update(made_by="table")
    virtual = rows("Match").filter(cards="virtual", started_at__isnull=False)
    ids = list(virtual.order_by("created_at").values_list("id", flat=True))
    for first in range(0, len(ids), MATCHES_AT_ONCE):
        histories = read_histories(rows, ids[first : first + MATCHES_AT_ONCE])
        alike = defaultdict(list)
        for model, pk, values in changes(rows, histories):
            alike[model, *values.items()].append(pk)
        for (model, *values), pks in alike.items():
            for start in range(0, len(pks), ROWS_AT_ONCE):
                rows(model).filter(pk__in=pks[start : start + ROWS_AT_ONCE]).update(**dict(values))
        for match in rows("Match").filter(pk__in=histories, status="playing").only("id"):
            rows("Match").filter(pk=match.pk).update(makers=histories[match.pk].in_play)


def read_histories(rows, ids):
    added_bots = defaultdict(set)
    seats = rows("Seat").filter(match__in=ids, bot=True, user=None).exclude(name=DELETED_NAME)
    for match, number in seats.values_list("match", "number"):
        added_bots[match].add(number)
    events = rows("Event").filter(match__in=ids, type__in=TYPES).order_by("match_id", "seq")
    by_match = groupby(events.values_list("match", "type", "at", "public"), itemgetter(0))
    return {
        match: History([event[1:] for event in own], added_bots[match]) for match, own in by_match
    }


def changes(rows, histories):
    """Yields a model's name, a primary key, and that row's new values."""
    in_turn = {"turn__match__in": histories}
    of_turn = ("pk", "turn__match", "turn__number")
    of_doctors = defaultdict(list)
    guesses = rows("Guess").filter(**in_turn)
    for pk, match, number, seat, target, doctor in guesses.values_list(
        *of_turn, "guesser__number", "target__number", "turn__seat__number"
    ):
        maker = histories[match].turns.get(number, {}).get(f"{seat}>{target}")
        if seat == doctor:
            of_doctors[match, number].append(maker)
        yield "Guess", pk, {"made_by": maker}
    symptoms = rows("Symptom").filter(**in_turn)
    for pk, match, number, seat in symptoms.values_list(*of_turn, "seat__number"):
        history = histories[match]
        if number in history.holders:
            yield "Symptom", pk, {"played_by": history.holder(seat, history.holders[number])}
    turns = rows("Turn").filter(match__in=histories)
    for pk, match, number in turns.values_list("pk", "match", "number"):
        made = histories[match].turns.get(number, {})
        columns = {name: made[name] for name in COLUMNS.values() if name in made}
        distinct = {*columns.values(), *of_doctors[match, number]}
        only = next(iter(distinct)) if len(distinct) == 1 else None
        yield "Turn", pk, columns | {"played_by": "mixed" if len(distinct - {None}) > 1 else only}
    for pk, match in rows("Accusation").filter(match__in=histories).values_list("pk", "match"):
        yield "Accusation", pk, {"made_by": histories[match].accusations.get(str(pk))}


class Migration(migrations.Migration):
    dependencies = [("games", "0013_makers")]

    operations = [migrations.RunPython(fill_makers, migrations.RunPython.noop)]
