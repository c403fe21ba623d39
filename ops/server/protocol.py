"""Uvicorn's HTTP/1.1 protocol, with a limit on headers, problem documents, and no upgrades."""

import asyncio
from http import HTTPStatus

import httptools
from pydantic_core import to_json
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from apikit.problems import HEAD_TOO_LARGE, Invalid, Problem
from apikit.responses import NOT_HTTP, PROBLEM_JSON, UNENCODED_URL, describe

LARGEST_HEAD = 64 * 1024
_PIECE = 4096


class Http(HttpToolsProtocol):
    # As one more plain attribute it would cost each connection a dictionary of 1.5 KB.
    __slots__ = ("_head_bytes",)

    _head_bytes: int | None
    """Of the request whose headers are arriving. Uvicorn has no limit of its own."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        """Shows the application its transport: ASGI has no way to drop a stalled reader."""
        super().connection_made(transport)
        self._head_bytes = None
        self.app_state = {**self.app_state, "transport": transport}

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_bytes = 0

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        if not self.parser.should_upgrade():
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            super().on_message_complete()

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        for start in range(0, len(data), _PIECE):
            if self.transport.is_closing():
                return
            piece = data[start : start + _PIECE]
            self._parse(piece)
            if self._head_bytes is not None:
                self._head_bytes += len(piece)
                if self._head_bytes >= LARGEST_HEAD:
                    return self._refuse(Problem(HEAD_TOO_LARGE))

    def _parse(self, data: bytes) -> None:
        while True:
            try:
                return self.parser.feed_data(data)
            except httptools.HttpParserUpgrade as upgrade:
                if self.parser.get_method() == b"CONNECT":
                    return self._refuse(Invalid.field("request", NOT_HTTP, cause="CONNECT"))
                data = self._without_upgrade() + data[upgrade.args[0] :]
            except httptools.HttpParserError as error:
                self.logger.warning("Invalid HTTP request received.")
                if isinstance(error, httptools.HttpParserInvalidURLError):
                    return self._refuse(Invalid.field("url", UNENCODED_URL))
                return self._refuse(Invalid.field("request", NOT_HTTP, cause=str(error)))

    def _without_upgrade(self) -> bytes:
        """The head that was just read, to be parsed again as that of an ordinary request.

        A server may ignore `Upgrade` (RFC 9110, 7.8), but httptools skips such a request's body.
        Java's HttpClient and `curl --http2` send `Upgrade: h2c` over plain HTTP.
        """
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        # The old parser reads nothing after a head with `Connection: close`.
        self.parser = httptools.HttpRequestParser(self)
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # As uvicorn does.
        fields = [b"%b: %b\r\n" % header for header in self.headers if header[0] != b"upgrade"]
        return b"%b %b HTTP/%b\r\n%b\r\n" % (method, self.url, version, b"".join(fields))

    def _refuse(self, problem: Problem) -> None:
        if not self.transport.is_closing() and not self._owes_an_answer():
            body, status = to_json(describe(problem)), HTTPStatus(problem.reason.status)
            head = (
                f"HTTP/1.1 {status.value} {status.phrase}\r\ncontent-type: {PROBLEM_JSON}\r\n"
                f"content-length: {len(body)}\r\nconnection: close\r\n\r\n"
            )
            self.transport.write(head.encode() + body)
        self.transport.close()

    def _owes_an_answer(self) -> bool:
        """To an earlier request. Its client would take a refusal for that answer."""
        if self.cycle is None or self.cycle.response_complete:
            return False
        return bool(self.pipeline) or self.cycle.response_started or not self.cycle.more_body
