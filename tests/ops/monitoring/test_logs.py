"""A fault of ours is logged well enough to find, and without what a match hides."""

import io
import json
import logging

import pytest
from django.db import transaction

from games import tasks
from games.models import Match
from ops.monitoring import logs
from tests.support.people import refusal


@pytest.fixture(params=[logs.Json, logs.Text])
def log(request):
    handler = logging.StreamHandler(written := io.StringIO())
    handler.setFormatter(request.param())
    logging.getLogger().addHandler(handler)
    yield written
    logging.getLogger().removeHandler(handler)


def test_a_state_that_does_not_load_is_not_quoted(world, log):
    party = world.moth()
    match = Match.objects.get()
    match.state["hands"] = "a-secret-hand"
    match.save()
    assert refusal(party[0].get(party.path)) == (500, "server_error")
    tasks.apply_deadlines(party.id)
    assert log.getvalue().count("ValidationError") == 2
    assert "in load_state" in log.getvalue()
    assert "a-secret-hand" not in log.getvalue()


def test_a_row_that_the_database_refuses_is_not_quoted(world, log):
    world.moth()
    logger, seed = logging.getLogger("games"), Match.objects.get().seed
    try:
        with transaction.atomic():
            Match.objects.update(status="unheard of")
    except Exception as error:
        logger.exception("Failed: %s and %r", error, error)
        # As Celery reports a task: the exception is text by then.
        logger.error("Raised %(exc)s", {"exc": repr(error)}, exc_info=error)
    assert "IntegrityError" in log.getvalue()
    assert seed[:16] not in log.getvalue()
    assert "match_status_known" not in log.getvalue()


def test_what_looks_like_a_secret_is_hidden_and_a_line_stays_one_line(log):
    error = ConnectionRefusedError("no redis://:hunter2@host/0\nDETAIL: more")
    text = "bmt_0123456789 whsec_QUJDREVGRw== /?ticket=WyI1ZjNh.kq7M2x\n{}"
    logging.getLogger("games").error("%s: %s", error, text)
    [line] = log.getvalue().splitlines()
    message = json.loads(line)["message"] if line.startswith("{") else line
    assert (
        "ConnectionRefusedError: no redis://:[hidden]@host/0: "
        "bmt_[hidden] whsec_[hidden] /?ticket=[hidden]"
    ) in message
