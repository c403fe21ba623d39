"""Every match must have ended, and replay to what is stored and to what its players were told."""

from drill.checks.findings import Verdict
from drill.checks.stored import Played, Stored
from drill.logs import Request
from games.engine.records import TurnRecord
from games.referee import formats
from scoring.documents import checking


def check(stored: Stored, played: list[Played], requests: list[Request], verdict: Verdict) -> None:
    match, document = stored.snapshot.match, stored.document
    if match.status != "finished" or document is None:
        verdict.find("match_unfinished", stored.id, f"it is {match.status}, due at {match.due_at}")
        return
    answers = [request.answer for request in requests if request.is_acknowledged]
    published = next((answer["seed_hash"] for answer in answers if "seed_hash" in answer), None)
    differences = checking.check(document, published).differences
    if formats.dump_state(stored.snapshot.rules, played[-1].step.position.state) != match.state:
        differences.append("its moves lead to another state than the stored one")
    records = [record for one in played for record in one.step.records]
    if [record.number for record in records if isinstance(record, TurnRecord)] != stored.turns:
        differences.append("its moves make other turns than the stored ones")
    if differences:
        verdict.find("replay_differs", stored.id, differences[0])
    else:
        verdict.counts["matches_replayed"] += 1
    results = [
        one.model_dump(include={"scores", "winners", "revision"}) for one in document.results
    ]
    for told in [answer["result"] for answer in answers if answer.get("result")]:
        if [told] != results:
            verdict.find("result_differs", stored.id, f"told {told}, stored {results}")
            break
