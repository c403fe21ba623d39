"""Routes for parties."""

from typing import Literal
from uuid import UUID

from pydantic import Field

from apikit.operations import Call, Routes
from apikit.paging import Page, PageQuery, paginate
from apikit.problems import NOT_FOUND, Problem
from apikit.shapes import Id, Input, Json, Name
from games.api import examples
from games.catalog import GAMES
from games.engine.disclosure import Role
from games.engine.protocol import Cards
from games.engine.records import Judge
from games.lobby import codes, invitations, joining, party_hook, roster
from games.lobby import limits as lobby_limits
from games.presentation import Match, show_match
from games.shapes.unions import GameName
from parties import hosting, limits, members, membership, models, opening
from parties.invitations import PartyVenue
from parties.presentation import show_party
from parties.shapes import Party, PartyMember, PartyStanding

routes = Routes("parties")


class NewParty(Input):
    name: Name | None = None
    role: Role = "player"


class PartyJoining(Input):
    code: codes.TypedCode
    """A party's or an invitation's. It is read as typed or pasted, so it may be a link to join."""
    role: Role | None = None
    """By default the role that you or the invitation already have; else `player`."""


class PartyQuery(PageQuery):
    closed: bool = False
    """List the closed parties in place of the open ones."""


class NewPartyMatch(Input):
    game: GameName
    options: Json = Field(default_factory=dict)
    """As in `NewMatch`. Those left out are as the party last had them for this game and `cards`."""
    cards: Cards = "virtual"
    judge: Judge | None = None
    """By default `server` for virtual cards and `table` for physical ones."""
    scorekeeper: Id | None = None
    """With physical cards, the `user_id` of the member who is the match's table. A player also
    keeps a seat. By default the host, if seated; else the first player to have joined."""


class PartChange(Input):
    role: Literal["player", "spectator", "table"] | None = None
    """`table` is for the host only."""
    sits_out: bool | None = None


class PartyRemoval(Input):
    id: Id
    """A member's `user_id`, or the `id` of their seat in the latest match."""
    block: bool = True
    """Keep that user from coming back with the code of the party or of its matches."""


class PartyHosting(Input):
    user_id: Id | None = None
    """The player to whom the host hands over. By default you take over."""


def example() -> Party:
    ada, bao = (
        {"user_id": examples.example_id(name), "name": name, "display_name": name}
        for name in ("Ada", "Bao")
    )
    return Party(
        id=examples.example_id("party"),
        code="TR4W9C",
        name="Friday",
        creator_id=examples.example_id("Ada"),
        host_id=examples.example_id("Ada"),
        members=[
            PartyMember.model_validate(one | {"role": "player", "sits_out": False})
            for one in (ada, bao)
        ],
        match_id=examples.example_id("match"),
        match_status="finished",
        standings=[
            PartyStanding.model_validate(bao | {"rank": 1, "points": 100, "matches": 1, "wins": 1}),
            PartyStanding.model_validate(ada | {"rank": 2, "points": 0, "matches": 1, "wins": 0}),
        ],
        created_at=examples.TIME,
        closed_at=None,
    )


# What coming into a party, and so into its open match, may meet.
ADMISSION_REFUSALS = (
    *party_hook.REFUSALS,
    membership.REMOVED,
    membership.HAS_A_ROLE,
    limits.HAS_A_REFEREE,
    limits.TOO_MANY_JOINS,
    roster.ACCUSATION_PENDING,
    lobby_limits.TOO_MANY_OPEN,
)


@routes.post(
    "parties/",
    scope="matches:manage",
    status=201,
    refusals=[party_hook.TOO_MANY_PARTIES, limits.NEW_PARTIES.reason],
    request_examples={"player": {"name": "Friday"}, "screen": {"role": "table"}},
    example=example,
)
def create_party(call: Call, body: NewParty) -> Party:
    """Start a party.

    You are its host. Give its `code` to the others: it lasts for all the party's matches.
    """
    limits.NEW_PARTIES.spend(call.address)
    return show_party(membership.create(call.user, body.name or "", body.role))


@routes.post(
    "parties/join/",
    scope="matches:manage",
    refusals=[
        membership.UNKNOWN_CODE,
        invitations.INVITER_GONE,
        joining.NEEDS_INVITATION,
        *ADMISSION_REFUSALS,
        lobby_limits.TOO_MANY_WRONG_CODES,
    ],
    request_examples={"player": {"code": "tr4-w9c"}},
    example=example,
)
def join_party(call: Call, body: PartyJoining) -> Party:
    """Join a party by its code, or by an invitation's.

    You also come into its open match: seated and `ready` in a lobby that has room, and otherwise
    watching. Joining again does that anew, and takes your seat back from a bot.
    """
    with lobby_limits.trying_code(call.user.pk, call.address, wrong=membership.UNKNOWN_CODE):
        if found := invitations.find(codes.normalize(body.code)):
            party = invitations.redeem(PartyVenue, found, call.user, roster.Entry(body.role)).party
        else:
            party = membership.join(call.user, body.code, body.role, call.address)
    return show_party(party)


@routes.get("parties/", scope="matches:read", example=lambda: Page(results=[example()], next=None))
def list_parties(call: Call, query: PartyQuery) -> Page[Party]:
    """The open parties that you are in, the last joined first."""
    own = models.PartyMember.objects.filter(
        user=call.user, party__closed_at__isnull=not query.closed
    )
    return paginate(
        call.request,
        query,
        own.select_related("party"),
        ("-id",),
        lambda page: [show_party(member.party) for member in page],
    )


@routes.get("parties/<uuid:id>/", scope="matches:read", example=example)
def get_party(call: Call, id: UUID) -> Party:
    """A party, with its members and standings."""
    own = models.PartyMember.objects.filter(party=id, user=call.user)
    member = own.select_related("party").first()
    if member is None:
        raise Problem(NOT_FOUND)
    hosting.note_request(member)
    return show_party(member.party)


@routes.post(
    "parties/<uuid:id>/matches/",
    scope="matches:manage",
    status=201,
    refusals=[
        roster.NOT_THE_HOST,
        opening.MATCH_IN_PLAY,
        party_hook.CLOSED,
        limits.TOO_MANY_MATCHES,
        lobby_limits.TOO_MANY_OPEN,
        lobby_limits.NEW_MATCHES.reason,
        limits.OPENINGS.reason,
    ],
    request_examples={
        "moth": {"game": "moth", "options": {"deals": 2}},
        "real cards": {"game": "banana", "cards": "physical"},
    },
    example=examples.lobby,
)
def open_party_match(call: Call, id: UUID, body: NewPartyMatch) -> Match:
    """Open the party's next match.

    For the host. It is a lobby that holds all members, and replaces a lobby that is still open.
    Players for whom the game has no room watch, and play next. The first move or the doctor's chair
    passes round. Only you are `ready`: the others send `matches/join/` with its `code`.
    """
    lobby_limits.NEW_MATCHES.spend(call.address)
    proposal = opening.Proposal(
        GAMES[body.game], body.cards, body.judge, body.options, body.scorekeeper
    )
    return show_match(opening.open_match(id, call.user, proposal), call.user.pk, call.language)


@routes.post(
    "parties/<uuid:id>/me/",
    scope="matches:manage",
    refusals=[
        joining.NEEDS_INVITATION,
        party_hook.CLOSED,
        party_hook.FULL,
        limits.TOO_MANY_JOINS,
        roster.ACCUSATION_PENDING,
        lobby_limits.TOO_MANY_OPEN,
    ],
    request_examples={"sit out": {"sits_out": True}, "play": {"role": "player"}},
    example=example,
)
def change_part(call: Call, id: UUID, body: PartChange) -> Party:
    """Change your own role in a party, or sit out.

    It applies at once to an open lobby. A seat in play stays yours until the end.
    """
    return show_party(membership.change_part(id, call.user, body.role, body.sits_out))


@routes.post("parties/<uuid:id>/leave/", scope="matches:manage", status=204)
def leave_party(call: Call, id: UUID) -> None:
    """Leave a party, and its open match.

    Your row of the standings stays. The host's role passes on, to a player if there is one. The
    last to leave closes the party.
    """
    membership.leave(id, call.user)


@routes.post(
    "parties/<uuid:id>/remove/",
    scope="matches:manage",
    refusals=[roster.NOT_THE_HOST, party_hook.CLOSED, roster.ACCUSATION_PENDING],
    request_examples={"player": {"id": examples.example_id("Bao")}},
    example=example,
)
def remove_from_party(call: Call, id: UUID, body: PartyRemoval) -> Party:
    """Remove someone from a party, and from its open match.

    For the host. A player keeps the seat of a match in play until its end.
    """
    return show_party(membership.remove(id, call.user, body.id, body.block))


@routes.post(
    "parties/<uuid:id>/host/",
    scope="matches:manage",
    refusals=[
        hosting.NOT_A_PLAYER,
        hosting.HOST_PRESENT,
        roster.NOT_THE_HOST,
        members.NOT_IN_PARTY,
        party_hook.CLOSED,
        limits.TOO_MANY_JOINS,
    ],
    request_examples={"take over": {}, "hand over": {"user_id": examples.example_id("Bao")}},
    example=example,
)
def take_party_host(call: Call, id: UUID, body: PartyHosting) -> Party:
    """Become the host of a party and of its open match, or hand that role over.

    A player can take over from a host, in whatever role, who for 20 seconds has had no
    `me/stream/`, and neither a request nor a stream in the party or its latest match. The host can
    hand over to a player at any time.
    """
    if body.user_id and body.user_id != call.user.pk:
        return show_party(hosting.hand_over(id, call.user, body.user_id))
    return show_party(hosting.take_host(id, call.user))
