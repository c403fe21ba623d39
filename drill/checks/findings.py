"""What the checker has found and counted."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Finding:
    name: str
    """One of those that docs/drill.md lists."""
    match: str | None
    detail: str


@dataclass
class Verdict:
    findings: list[Finding] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    lateness: list[float] = field(default_factory=list)
    """In seconds, of the deadlines that no outage touched and no move hurried."""
    lateness_after_outage: list[float] = field(default_factory=list)
    """Of those that an outage touched, less the time that it lasted."""
    stalls: list[float] = field(default_factory=list)
    """For each fault of a link, the longest wait for an answer or an event."""

    def find(self, name: str, match: str | None, detail: str) -> None:
        self.findings.append(Finding(name, match, detail))
