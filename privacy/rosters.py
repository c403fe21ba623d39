"""Takes one person out of lists of seats and officials, as events and answers hold them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from uuid import UUID, uuid4

from accounts.models import DELETED_NAME
from apikit.shapes import Json
from apikit.typed_text import display_names

# These also change for the others when somebody leaves.
_SIDE_EFFECTS = ("seat", "is_host", "ready", "display_name")


@dataclass(frozen=True)
class Person:
    """Known by ids, as two users may share a name."""

    user_id: str
    seat_ids: Collection[str]
    """A seat that was claimed had the person's name before it had their id."""
    stand_in_id: str = field(default_factory=lambda: str(uuid4()))
    """Random: the schema requires an official's `user_id`."""

    @classmethod
    def among(cls, rosters: Sequence[Json], user_id: UUID) -> "Person":
        seats = (seat for roster in rosters for seat in roster["seats"])
        return cls(str(user_id), {seat["id"] for seat in seats if seat["user_id"] == str(user_id)})

    def owns(self, entry: Json) -> bool:
        return entry["user_id"] == self.user_id or entry.get("id") in self.seat_ids

    def role_in(self, roster: Json) -> str | None:
        return next((one["role"] for one in roster["officials"] if self.owns(one)), None)

    def erased_from(self, roster: Json) -> Json:
        def erased(entries: list[Json], user_id: str | None) -> list[Json]:
            nobody = {"name": DELETED_NAME, "user_id": user_id}
            return [entry | nobody if self.owns(entry) else entry for entry in entries]

        return roster | {
            "seats": self._renumbered(erased(roster["seats"], None), roster["seats"]),
            "officials": erased(roster["officials"], self.stand_in_id),
        }

    def _renumbered(self, seats: list[Json], before: list[Json]) -> list[Json]:
        """As `privacy.matches` does with the rows: a `Sara (2)` would give the erased name away."""
        if not all("display_name" in seat for seat in before):
            return seats  # An earlier release wrote them.
        order = sorted(range(len(seats)), key=lambda n: (self.owns(before[n]), _number(before[n])))
        shown = dict(zip(order, display_names([seats[n]["name"] for n in order]), strict=True))
        return [seat | {"display_name": shown[n]} for n, seat in enumerate(seats)]


def names_of(person: Person, rosters: Sequence[Json]) -> set[str]:
    people = (one for roster in rosters for one in _people(roster).values())
    return {one["name"] for one in people if person.owns(one)}


def anonymised(rosters: Sequence[Json], person: Person, names: Collection[str]) -> list[Json]:
    """`rosters` are the data of consecutive `roster_changed` events, and `names` the person's.

    Such an event gives only the name of its subject, who is therefore found by what it changed.
    The name decides only if that is not clear, as next to the events of an unfinished erasure.
    """
    done: list[Json] = []
    before: dict[str, Json] = {}
    for roster in rosters:
        after = _people(roster)
        changed = [
            one for key, one in (before | after).items() if before.get(key) != after.get(key)
        ]
        # A table with a seat has two entries.
        subjects = {one["user_id"] or one["id"] for one in changed}
        if len(subjects) == 1 and (person.owns(changed[0]) or changed[0]["name"] == roster["name"]):
            is_subject = person.owns(changed[0])
        else:
            is_subject = roster["name"] in names
        erased = person.erased_from(roster) | ({"name": DELETED_NAME} if is_subject else {})
        if "display_name" in roster:
            erased["display_name"] = _subject_shown(roster, erased)
        done.append(erased)
        before = after
    return done


def _subject_shown(roster: Json, erased: Json) -> str:
    """The new `display_name` of the seat that the event is about, or failing that the name."""
    for before, after in zip(roster["seats"], erased["seats"], strict=True):
        if before["display_name"] == roster["display_name"] and after["name"] == erased["name"]:
            return str(after["display_name"])
    return str(erased["name"])


def _number(seat: Json) -> int:
    shown: str = seat["display_name"]
    return 1 if shown == seat["name"] else int(shown.rpartition("(")[2].removesuffix(")"))


def _people(roster: Json) -> dict[str, Json]:
    return {
        entry.get("id") or entry["user_id"]: {
            name: value for name, value in entry.items() if name not in _SIDE_EFFECTS
        }
        for entry in (*roster["seats"], *roster["officials"])
    }
