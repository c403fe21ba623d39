"""What a report keeps of the reported user's part in a match.

Only that user's own words are copied, so that no other user's deletion has to reach a report.
"""

from django.db.models import Q

from accounts.models import User
from accounts.public_names import neutral_name
from games.models import Match
from parties.models import Party
from tournaments.models import Tournament

MOST_WRITINGS = 20


def name_in(match: Match, user: User) -> str:
    """Empty for someone who has left its lobby, or who bore the neutral name that we gave them."""
    there = match.seats.filter(user=user).first() or match.members.filter(user=user).first()
    return there.name if there and there.name != neutral_name(user.pk) else ""


def writings_in(match: Match, user: User) -> list[list[str]]:
    """Pairs of what a text is, and the text. Of each kind the latest come first."""
    parties = Party.objects.filter(pk__in=[match.party_id], creator=user)
    tournaments = Tournament.objects.filter(pk__in=[match.tournament_id], organiser=user)
    disputes = match.disputes.order_by("-opened_at")
    is_party = Q(accusation__accuser__user=user) | Q(accusation__accused__user=user)
    sources = (
        ("Their party's name", parties, "name"),
        ("Their tournament's name", tournaments, "name"),
        ("Disputing a verdict", disputes.filter(opener__user=user), "reason"),
        ("Answering a dispute", disputes.filter(is_party).exclude(opener__user=user), "statement"),
        ("Answering as the judge", disputes.filter(accusation__judge=user), "referee_statement"),
        ("A note on a verdict", match.accusations.filter(judge=user).order_by("-number"), "note"),
    )
    found = [
        [what, text]
        for what, rows, column in sources
        for text in rows.exclude(**{column: ""}).values_list(column, flat=True)[:MOST_WRITINGS]
    ]
    return found[:MOST_WRITINGS]
