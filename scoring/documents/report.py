"""Puts a check's findings into lines for a terminal."""

import unicodedata
from collections.abc import Iterator

from apikit.clock import format_time
from apikit.typed_text import display_names
from games.catalog import GAMES
from scoring.documents.checking import Findings
from scoring.documents.shapes import DocumentResult, MatchDocument

MOST_DIFFERENCES_SHOWN = 20


def lines(document: MatchDocument, findings: Findings) -> Iterator[str]:
    yield f"{GAMES[document.game].title}, match {document.id}: {document.status}"
    if findings.differences:
        yield from (f"- {one}." for one in findings.differences[:MOST_DIFFERENCES_SHOWN])
        if (more := len(findings.differences) - MOST_DIFFERENCES_SHOWN) > 0:
            yield f"- And {more} more."
        return
    yield f"The seed has the hash {document.seed_hash}."
    if not document.moves:
        yield "The match never started."
    else:
        if findings.shuffled:
            yield "The deal follows from the seed."
        elif document.cards == "virtual":
            yield "The deal is the one that the host fixed in the options."
        else:
            yield "The cards were physical, so there is no deal to check."
        yield f"{len(document.moves)} move(s) replay to the same events."
    if findings.replayed:
        yield f"Confirmed as played: {_scores(document, findings.replayed[0])}."
    else:
        yield "Confirmed: the match ended without a result."
    for result in document.results[1 if findings.replayed else 0 :]:
        cause = (
            "a correction, confirmed" if result in findings.replayed else "a ruling, not replayed"
        )
        yield (
            f"Revision {result.revision} at {format_time(result.at)} ({cause}): "
            f"{_scores(document, result)}." + (f" Reason: {result.reason}" if result.reason else "")
        )


def printable(text: str, encoding: str | None) -> str:
    """A document's text must not steer the terminal, forge a line, or fail to print."""
    escaped = "".join(
        ascii(character)[1:-1]
        if unicodedata.category(character) in ("Cc", "Zl", "Zp")
        else character
        for character in text
    )
    return escaped.encode(encoding or "utf-8", "backslashreplace").decode(encoding or "utf-8")


def _scores(document: MatchDocument, result: DocumentResult) -> str:
    if result.void:
        return "void"
    names = display_names([seat.name for seat in document.seats])
    return ", ".join(
        f"{name} {points}{' (won)' if seat in result.winners else ''}"
        for seat, (name, points) in enumerate(zip(names, result.scores, strict=True))
    )
