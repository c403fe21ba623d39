"""Requests that ask for an upgrade, or are not quite HTTP, over real connections."""

import http.client
import json
import socket
import subprocess
from pathlib import Path

import pytest

from tests.support import contract
from tests.support.programs import program

UPGRADE = b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n"


def new_guest(name, headers=UPGRADE, chunked=False):
    body = json.dumps({"name": name}).encode()
    framing = b"Content-Length: %d\r\n\r\n%b" % (len(body), body)
    if chunked:
        framing = b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%b\r\n0\r\n\r\n" % (len(body), body)
    return b"POST /api/v1/guests/ HTTP/1.1\r\nHost: localhost\r\n" + headers + framing


def exchange(service, *pieces):
    """The answers, as (status, media type, document), until the server closes the connection."""
    with socket.create_connection(("127.0.0.1", service.port), timeout=60) as connection:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for piece in pieces:
            connection.sendall(piece)
        answers, reader = [], connection.makefile("rb")
        while line := reader.readline():
            headers = http.client.parse_headers(reader)
            document = json.loads(reader.read(int(headers["Content-Length"])))
            answers.append((int(line.split()[1]), headers["Content-Type"], document))
        return answers


def curl(*arguments):
    command = [program("curl"), "--silent", "--show-error", "--noproxy", "*", *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=60).stdout


@pytest.mark.parametrize("framing", [[], ["-H", "Transfer-Encoding: chunked"]])
def test_curl_asking_for_http2_has_its_bodies_read_on_one_connection(service, framing):
    party = service.world.lobby("banana", 1)
    url = f"{service.url}/api/v1/{party.path}bots/"
    lines = curl(
        *("--http2", *framing, "--json", '{"count": 3}', "--oauth2-bearer", party.host.token),
        *("--write-out", "\n%{num_connects}\n", url, url),
    ).splitlines()
    assert [len(json.loads(line)["seats"]) for line in lines[::2]] == [4, 7]
    assert lines[1::2] == ["1", "0"]
    assert "upgrade" not in service.log.lower()


def test_javas_client_has_its_bodies_read(service):
    source = Path(__file__).with_name("NewGuests.java")
    command = [program("java"), "-XX:TieredStopAtLevel=1", source, service.url]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    names = [json.loads(line)["user"]["name"] for line in done.stdout.splitlines()]
    assert names == ["Sized", "Chunked", "Expecting"]


@pytest.mark.parametrize("size", [1, 7, 100_000])
def test_upgrades_are_ignored_wherever_the_bytes_are_cut(service, size):
    sent = b"".join(
        (
            new_guest("Ada"),
            new_guest("Bao", chunked=True),
            new_guest("Cyrus", b""),
            new_guest("Dilek", b"Connection: close, upgrade\r\nUpgrade: websocket\r\n"),
        )
    )
    answers = exchange(service, *(sent[at : at + size] for at in range(0, len(sent), size)))
    assert [one["user"]["name"] for *_, one in answers] == ["Ada", "Bao", "Cyrus", "Dilek"]


@pytest.mark.parametrize(
    ("sent", "field", "words"),
    [
        ("GET /api/v1/exports/seats.csv?player=علی HTTP/1.1\r\n\r\n", "url", "Percent-encode"),
        ("GET /api/v1/matches/علی/ HTTP/1.1\r\n\r\n", "url", "Percent-encode"),
        ("GET /api/v1/exports/seats.csv?player=Ada L HTTP/1.1\r\n\r\n", "request", "no space"),
        ("GET / HTTP/1.1\r\nContent-Length: many\r\n\r\n", "request", "Content-Length"),
        ("POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n", "request", "chunk size"),
        ("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n", "request", "Send HTTP/1.1"),
        ("CONNECT localhost:1 HTTP/1.1\r\n\r\n", "request", "CONNECT"),
    ],
)
def test_what_cannot_be_parsed_gets_a_problem_that_names_the_cause(service, sent, field, words):
    [(status, media_type, problem)] = exchange(service, sent.encode())
    assert (status, media_type, problem["code"]) == (400, "application/problem+json", "invalid")
    contract.validate("ProblemDetails", problem)
    assert words in problem["errors"][field][0]


def test_a_refusal_never_passes_for_the_answer_to_an_earlier_request(service):
    assert exchange(service, new_guest("Ada") + b"nonsense\r\n\r\n") == []
