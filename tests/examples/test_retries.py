"""What the example clients make of the answers of a proxy, and of a limit."""

import email
import io
import json
from urllib.error import HTTPError

import pytest

from examples.client import Refused, seconds_to_wait

PROBLEM = json.dumps({"status": 429, "code": "too_many_matches", "detail": "Leave one."})


def answer(status, head, body=""):
    return HTTPError("", status, "Whatever", email.message_from_string(head), io.StringIO(body))


@pytest.mark.parametrize(
    ("status", "head", "seconds"),
    [
        (503, "Retry-After: 2", 2),
        (503, "Retry-After: 3600", 30),
        (503, "Retry-After: Sat, 31 Jan 2026 18:02:00 GMT", 0.5),
        (502, "", 0.5),
        (429, "Retry-After: 10", 10),
    ],
)
def test_a_passing_failure_is_waited_out(status, head, seconds):
    assert seconds_to_wait(answer(status, head), 0.5) == seconds


@pytest.mark.parametrize(
    ("status", "head", "body", "code"),
    [
        (
            429,
            "Retry-After: 60\nContent-Type: application/problem+json",
            PROBLEM,
            "too_many_matches",
        ),
        (413, "Content-Type: text/html", "<h1>Too large</h1>", "proxy"),
    ],
)
def test_anything_else_is_a_refusal(status, head, body, code):
    with pytest.raises(Refused) as refused:
        seconds_to_wait(answer(status, head, body), 0.5)
    assert (refused.value.status, refused.value.code) == (status, code)
