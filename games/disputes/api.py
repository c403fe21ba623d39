"""Routes for disputing a verdict and following the dispute."""

from datetime import timedelta
from uuid import UUID

from apikit.operations import Call, Routes
from apikit.paging import Page, PageQuery, paginate
from apikit.shapes import Id, Input, omitted
from games.api import examples
from games.disputes import filing, listing, selectors
from games.disputes.models import DisputeStatus
from games.disputes.shapes import Dispute, DisputeDecision, DisputeParty, Text
from games.engine.protocol import SeatNumber

routes = Routes("disputes")

_REASON = "I only straightened the garden. I took nothing."
_STATEMENT = "I saw a card go into her hand."


class NewDispute(Input):
    reason: Text
    """Your side, for the other party and the admin."""
    seat: SeatNumber | None = omitted()
    """For a table: the party that it speaks for. By default, the one that lost the verdict."""


class NewStatement(Input):
    text: Text


class DisputeQuery(PageQuery):
    status: DisputeStatus | None = None
    match_id: Id | None = None
    your_verdicts: bool = False
    """Only those of verdicts that you gave, as a referee or a table."""


def _example(answered: bool = False, decided: bool = False) -> Dispute:
    accusation = examples.accusation().model_copy(
        update={"accuser": 1, "accused": 0, "verdict": "caught", "judged_by": "referee"}
    )
    decision = DisputeDecision(
        reason="The server's record shows a feint.",
        remedy="adjust",
        remedy_status="applied",
        adjustments=[7, 0],
        revision=2,
        decided_at=examples.TIME + timedelta(hours=2),
    )
    return Dispute(
        id=examples.example_id("dispute"),
        status="overturned" if decided else "open",
        match_id=examples.example_id("match"),
        game="moth",
        tournament=None,
        accusation=accusation,
        final_verdict="wrong" if decided else "caught",
        opener=DisputeParty(seat=0, name="Ada", display_name="Ada"),
        reason=_REASON,
        opened_at=examples.TIME + timedelta(minutes=5),
        respondent=DisputeParty(seat=1, name="Bao", display_name="Bao"),
        statement=_STATEMENT if answered else None,
        answered_at=examples.TIME + timedelta(minutes=9) if answered else None,
        referee_statement=None,
        referee_answered_at=None,
        is_your_verdict=False,
        can_answer=False,
        answers_as=None,
        decision=decision if decided else None,
    )


@routes.post(
    "accusations/<uuid:id>/disputes/",
    scope="disputes:write",
    status=201,
    refusals=(filing.NOT_A_PARTY, filing.NO_VERDICT, filing.ALREADY_DISPUTED, filing.TOO_LATE),
    request_examples={"dispute": {"reason": _REASON}},
    example=_example,
)
def open_dispute(call: Call, id: UUID, body: NewDispute) -> Dispute:
    """Dispute an accusation's verdict.

    For the accuser or the accused, until 24 hours after the match. Play goes on meanwhile.
    """
    return get_dispute(call, filing.open_dispute(id, call.user.pk, body.reason, body.seat))


@routes.get(
    "disputes/", scope="matches:read", example=lambda: Page(results=[_example()], next=None)
)
def list_disputes(call: Call, query: DisputeQuery) -> Page[Dispute]:
    """The disputes to which you are a party, or of your verdicts, newest first."""
    return paginate(
        call.request,
        query,
        listing.of(call.user.pk, query.status, query.match_id, query.your_verdicts),
        listing.NEWEST_FIRST,
        lambda page: selectors.show(listing.disputes_of(page), call.user.pk),
    )


@routes.get("disputes/<uuid:id>/", scope="matches:read", example=lambda: _example(True, True))
def get_dispute(call: Call, id: UUID) -> Dispute:
    """A dispute, with the decision and its reason once there is one."""
    return selectors.show([selectors.read(id, call.user.pk)], call.user.pk)[0]


@routes.post(
    "disputes/<uuid:id>/statements/",
    scope="disputes:write",
    status=201,
    refusals=(filing.NOT_THE_RESPONDENT, filing.ALREADY_ANSWERED, filing.ALREADY_DECIDED),
    request_examples={"statement": {"text": _STATEMENT}},
    example=lambda: _example(answered=True),
)
def add_statement(call: Call, id: UUID, body: NewStatement) -> Dispute:
    """Give the other party's side, or that of whoever gave the verdict.

    Each once, while the dispute is open.
    """
    filing.answer(id, call.user.pk, body.text)
    return get_dispute(call, id)
