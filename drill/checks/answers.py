"""What the clients' log shows by itself: answers that the contract does not allow."""

from drill.checks.findings import Verdict
from drill.logs import Kind, Request

_ALLOWED: dict[Kind, tuple[int | None, ...]] = {
    "guest": (201,),
    "create": (201,),
    "invite": (201,),
    "join": (200,),
    "seat": (201,),
    "bots": (200,),
    "webhook": (201,),
    "start": (200,),
    "move": (200,),
    "read": (200,),
    "stream": (200, 204, None),  # Each connection is logged, also one that was cut.
}
_EXCUSABLE = {"unreachable", "cut", "429", "503"}


def check(request: Request, verdict: Verdict) -> None:
    def find(name: str, detail: str) -> None:
        verdict.find(name, request.match, f"{request.kind} {request.body}: {detail}")

    if request.status not in _ALLOWED[request.kind] and not request.is_refused_move:
        if request.status is None:
            find("unanswered", f"after {len(request.setbacks)} failed tries")
        else:
            find("wrong_answer", f"{request.status} {request.answer.get('code', '')}")
    if failures := set(request.setbacks) - _EXCUSABLE:
        find("wrong_answer", f"a try got {min(failures)}")
    if request.illegal and request.is_acknowledged:
        find("illegal_move_accepted", f"at seq {request.answer['seq']}")
    if request.repeat == "different":
        find("repeat_differs", "its key got two answers")
