import httpx
import pytest

# The newest match gets options that are nested too deeply to be read.
FILL = """
import json
from accounts import tokens
from benchmarks import seeding
from games.models import Match
users = seeding.seed_users(6)
seeding.seed_finished_matches(600, users)
newest = Match.objects.latest("created_at")
Match.objects.filter(pk=newest.pk).update(options=json.loads("[" * 300 + "]" * 300))
from scoring.exports import permission
permission.grant(users[0])
print(tokens.issue(users[0])[1])
"""


def test_an_export_that_breaks_off_is_cut_inside_a_row(own_service):
    http = own_service.start("--no-worker").world.http
    filled = own_service.run("manage", "shell", "--verbosity=0", "--command", FILL)
    assert filled.returncode == 0, filled.stderr
    path = "/api/v1/exports/matches.ndjson?everything=true"
    headers = {"Authorization": f"Bearer {filled.stdout.strip()}"}
    for encoding in ("identity", "gzip", "gzip"):  # More often than one user has slots.
        body = bytearray()
        with http.stream("GET", path, headers=headers | {"Accept-Encoding": encoding}) as response:
            assert response.status_code == 200
            assert response.headers.get("Content-Encoding", "identity") == encoding
            with pytest.raises(httpx.RemoteProtocolError):
                list(map(body.extend, response.iter_bytes()))
        assert body.endswith(b"{")
