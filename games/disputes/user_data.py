"""Downloads a user's disputes, and keeps the rulings of a deleted admin."""

from accounts import fates
from accounts.data_hooks import Hooks, Sections, batches
from accounts.models import User
from accounts.user_data import stand_in_for
from games.disputes import selectors
from games.disputes.models import Dispute


def _download(user: User, _: object) -> Sections:
    # Not by the listings, which a merged guest gives up even where its seat stays its own.
    in_own_matches = Dispute.objects.filter(match__members__user=user).values("pk")
    judged = Dispute.objects.filter(selectors.open_to_judge(user.pk)).values("pk")
    readable = batches(selectors.readable_by(user.pk).filter(pk__in=in_own_matches.union(judged)))
    return {"disputes": (one for batch in readable for one in selectors.show(batch, user.pk))}


def _before_delete(user: User) -> None:
    if user.rulings.exists():
        user.rulings.update(decided_by=stand_in_for(user))


hooks = Hooks(
    ["disputes.Dispute.decided_by", "disputes.Listing.user"],
    download=_download,
    before_delete=_before_delete,
    merge={"disputes.Dispute.decided_by": fates.stays, "disputes.Listing.user": fates.follows},
)
