"""The example document for the OpenAPI document: a match that was abandoned in its lobby."""

from games.api.examples import TIME, example_id
from games.engine.chance import seed_hash
from games.engine.disclosure import Disclosure
from games.rules.moth.options import MothOptions
from games.shapes import MatchAbandoned
from scoring.documents.shapes import DocumentSeat, MatchDocument, open_event


def document() -> MatchDocument:
    ending = MatchAbandoned(reason="idle", seed="example")
    return MatchDocument(
        id=example_id("match"),
        game="moth",
        cards="virtual",
        judge="server",
        status="abandoned",
        rated=True,
        options=MothOptions().model_dump(mode="json"),
        seed=ending.seed,
        seed_hash=seed_hash(ending.seed),
        youngest=0,
        created_at=TIME,
        started_at=None,
        ended_at=TIME,
        seats=[DocumentSeat(seat=0, name="Ada", user_id=example_id("Ada"), entropy="")],
        results=[],
        moves=[],
        events=[open_event(1, ending.event_type, TIME, None, Disclosure.of(ending))],
    )
