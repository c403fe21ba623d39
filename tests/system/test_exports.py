import io
from pathlib import Path

import httpx
import pytest
from pyarrow.parquet import read_table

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


def test_an_export_that_breaks_off_is_cut_so_that_no_reader_takes_it(own_service):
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

    libraries = Path(f"/proc/{own_service.children()[-1]}/maps")
    assert http.get("/api/v1/exports/").json()["formats"][-1] == "parquet"
    assert "pyarrow" not in libraries.read_text()  # Until someone asks for Parquet.
    body = bytearray()
    with http.stream("GET", path.replace("ndjson", "parquet"), headers=headers) as response:
        assert response.status_code == 200
        with pytest.raises(httpx.RemoteProtocolError):
            list(map(body.extend, response.iter_bytes()))
    assert body == b"PAR1"
    assert "pyarrow" in libraries.read_text()
    whole = http.get("/api/v1/exports/seats.parquet?everything=true", headers=headers)
    assert len(set(read_table(io.BytesIO(whole.content))["match_id"].to_pylist())) == 600
