from games.models import Match
from games.referee import replay, snapshot
from scoring.documents import checking, writing


def differences(party):
    """What `replay` finds wrong with an ended match. Its stored moves must also give its state."""
    seen = snapshot.read(Match.objects.get(pk=party.id).pk)
    for _, step in list(replay.steps(seen.driver, seen.match.moves.order_by("number")))[-1:]:
        assert step.position.state == seen.position.state
    return checking.check(writing.document_of(seen)).differences
