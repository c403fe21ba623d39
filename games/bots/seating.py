"""Adding bots to a lobby."""

from uuid import UUID

from accounts.models import User
from apikit.problems import Problem, Reason
from games import referee
from games.lobby import options, roster
from games.referee.snapshot import Snapshot

NAMES = tuple(
    f"Bot {name}" for name in ("Pip", "Momo", "Kiki", "Tuck", "Lulu", "Zuzu", "Fig", "Bobo")
)

NOT_VIRTUAL = Reason(409, "not_virtual", "Bots can't hold physical cards. Seat a person instead.")
NO_ROOM = Reason(409, "match_full", "There are {free} free seat(s). Add no more bots than that.")


def add_bots(match_id: UUID, host: User, count: int) -> Snapshot:
    with referee.locked(match_id, host.pk) as sitting:
        snapshot = sitting.snapshot
        roster.require_host(snapshot, host)
        roster.require_lobby(sitting)
        if not snapshot.takes_bots:
            raise Problem(NOT_VIRTUAL)
        if count > (free := snapshot.game.max_players - len(snapshot.seats)):
            raise Problem(NO_ROOM, free=free)
        taken = {seat.name for seat in snapshot.seats}
        for name in [name for name in NAMES if name not in taken][:count]:
            roster.announce(sitting, "joined", roster.add_seat(sitting, name, bot=True), "player")
        if lacking := options.lacking_for_bots(snapshot.game, snapshot.options):
            roster.store_options(sitting, snapshot.options.model_copy(update=lacking))
    return snapshot
