"""The list of referees and tables, and the page of each. Whoever reads disputes may read them."""

from typing import Any
from uuid import UUID

from django.contrib.admin.views.main import PAGE_VAR, SEARCH_VAR
from django.core.exceptions import PermissionDenied
from django.core.paginator import Page, Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from accounts.models import User
from games.admin import search
from games.admin.base import ReadOnlyAdmin
from games.admin.date_range import DateRange, changed
from games.catalog import GAMES
from games.disputes import judges
from games.disputes.judges import Tally

TITLE = "Referees and tables"
_COLUMNS = {
    "verdicts": "Verdicts",
    "checked": "The server could check",
    "contradicted": "It contradicts",
    "contradicted_share": "Of those checked",
    "disputed": "Disputed",
    "overturned": "Overturned",
    "overturned_share": "Of all verdicts",
}


def serve_list(site: ReadOnlyAdmin, request: HttpRequest) -> HttpResponse:
    dates = _admit(site, request)
    verdicts = judges.verdicts().filter(dates.holds("raised_at"))
    if typed := request.GET.get(SEARCH_VAR, "").strip():
        named = search.matching(User, typed, ("name", "username"), ("pk",))
        verdicts = verdicts.filter(judge__in=User.objects.filter(named))
    tallies = judges.tallies(verdicts, "judge", "judged_by")
    order = request.GET.get("order", "")
    order = order if order in _COLUMNS else "contradicted"

    def rank(key: tuple[Any, ...]) -> tuple[Any, ...]:
        tally = tallies[key]
        return getattr(tally, order) or 0, tally.overturned, tally.verdicts, key

    page = _page_of(site, request, sorted(tallies, key=rank, reverse=True))
    users = User.objects.only("name", "username").in_bulk([user_id for user_id, _ in page])
    context = {
        "rows": [(users[key[0]], key[1], _cells(tallies[key])) for key in page if key[0] in users],
        "columns": [
            (label, changed(request.GET, order=name), name == order)
            for name, label in _COLUMNS.items()
        ],
        "total": _cells(sum(tallies.values(), Tally())),
        "typed": typed,
        "kept": [(name, request.GET.get(name, "")) for name in ("order", *dates.typed)],
    }
    return _render(site, request, "judges", dates, page, title=TITLE, **context)


def serve_one(site: ReadOnlyAdmin, request: HttpRequest, user_id: UUID) -> HttpResponse:
    dates = _admit(site, request)
    judge = User.objects.filter(pk=user_id).first()
    if judge is None or not judge.verdicts.exists():
        raise Http404
    verdicts = judges.verdicts().filter(dates.holds("raised_at"), judge=judge)
    tallies = judges.tallies(verdicts, "judged_by", "match__game")
    context = {
        "judge": judge,
        "rows": [
            (part, GAMES[game].title, _cells(tallies[part, game])) for part, game in sorted(tallies)
        ],
        "columns": _COLUMNS.values(),
        "total": _cells(sum(tallies.values(), Tally())),
    }
    page = _page_of(site, request, judges.faulted(verdicts))
    return _render(site, request, "judge", dates, page, title=judge.name, **context)


def _admit(site: ReadOnlyAdmin, request: HttpRequest) -> DateRange:
    if not site.has_view_permission(request):
        raise PermissionDenied
    return DateRange(request.GET)


def _cells(tally: Tally) -> list[str]:
    values = (getattr(tally, name) for name in _COLUMNS)
    return [
        "–" if one is None else f"{one:.1%}" if isinstance(one, float) else f"{one:,}"
        for one in values
    ]


def _page_of(site: ReadOnlyAdmin, request: HttpRequest, rows: Any) -> "Page[Any]":
    return Paginator(rows, site.list_per_page).get_page(request.GET.get(PAGE_VAR))


def _render(
    site: ReadOnlyAdmin,
    request: HttpRequest,
    name: str,
    dates: DateRange,
    page: "Page[Any]",
    **more: Any,
) -> HttpResponse:
    context = {**site.admin_site.each_context(request), "opts": site.opts, **more}
    context |= {"dates": dates, "page": page}
    return TemplateResponse(request, f"admin/bananamoth/{name}.html", context)
