"""What the lists of cases that wait for an admin share. A row opens a desk."""

import copy
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any, ClassVar

from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import SEARCH_VAR
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.timesince import timesince

from accounts.models import User
from apikit import clock
from games.admin.base import ReadOnlyAdmin, admin_of, utc
from games.admin.date_range import DateRange, changed

# Django's lists put their query string into this parameter of each row's link.
_KEPT_LIST = "_changelist_filters"


def status_filter(*decided: str) -> type[admin.SimpleListFilter]:
    """Open cases, unless asked otherwise. A search or a range of dates looks through all."""

    class StatusFilter(admin.SimpleListFilter):
        title = parameter_name = "status"

        def __init__(self, request: HttpRequest, *arguments: Any) -> None:
            super().__init__(request, *arguments)
            looks_back = request.GET.get(SEARCH_VAR) or DateRange(request.GET)
            self.chosen = self.value() or ("all" if looks_back else "open")

        def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
            return [(one, one.title()) for one in ("open", *decided, "all")]

        def choices(self, changelist: Any) -> Iterator[Any]:
            for value, title in self.lookup_choices:
                link = changelist.get_query_string({self.parameter_name: value})
                yield {"selected": value == self.chosen, "query_string": link, "display": title}

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            if self.chosen not in dict(self.lookup_choices):
                return queryset.none()
            return queryset if self.chosen == "all" else queryset.filter(status=self.chosen)

    return StatusFilter


def waited(since: datetime, decided_at: datetime | None) -> str:
    span = timesince(since, decided_at or clock.now())
    return "under a minute" if span.startswith("0") else span


def wait_column(field: str) -> Callable[..., str]:
    @admin.display(description="waited", ordering=f"-{field}")
    def wait(site: Any, row: Any) -> str:
        since = getattr(row, field)
        span = waited(since, row.decided_at)
        return format_html('<span title="From {} UTC">{}</span>', utc(since), span)

    return wait


class QueueAdmin(ReadOnlyAdmin):
    right_to_decide: ClassVar[str]
    change_list_template = "admin/bananamoth/queue.html"
    # The pager's own "Show all" keeps the filters, and so would show only the open cases.
    list_max_show_all = 0

    def serve(self, request: HttpRequest, row: Any) -> HttpResponse:
        """The desk's page for a row that this admin may read."""
        raise NotImplementedError

    def obstacle(self, decider: User, row: Any) -> str | None:
        """Why this admin can't decide this case now."""
        raise NotImplementedError

    def candidates(self, decider: User, after: Any) -> Q:
        """Which open cases may come next. `obstacle` costs queries for each one that passes."""
        raise NotImplementedError

    def get_urls(self) -> list[URLPattern]:
        view, name = self.admin_site.admin_view(self.next_view), self._url_name("next")
        return [path("<path:object_id>/next/", view, name=name), *super().get_urls()]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        title = f"{str(self.opts.verbose_name_plural).capitalize()}, oldest first"
        return super().changelist_view(request, {"title": title})

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        return self.serve(request, self._readable(request, object_id))

    def next_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        """Opens the next case of the kept list that this admin can decide, or else the list."""
        row, decider = self._readable(request, object_id), admin_of(request)
        if decider.has_perm(self.right_to_decide):
            for one in self._open_after(request, row):
                if not self.obstacle(decider, one):
                    return HttpResponseRedirect(self._case_url(request, "change", one))
        messages.info(
            request, f"This list has no other {self.opts.verbose_name} for you to decide."
        )
        return HttpResponseRedirect(self._list_url(request))

    def desk_context(self, request: HttpRequest, row: Any) -> dict[str, Any]:
        may_decide = admin_of(request).has_perm(self.right_to_decide)
        return {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "list_url": self._list_url(request),
            "next_url": may_decide and self._case_url(request, "next", row),
        }

    def after_deciding(self, request: HttpRequest, row: Any) -> HttpResponse:
        if "next" in request.POST:
            return HttpResponseRedirect(self._case_url(request, "next", row))
        return HttpResponseRedirect(self._list_url(request))

    def _readable(self, request: HttpRequest, object_id: str) -> Any:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if (row := self.get_object(request, object_id)) is None:
            raise Http404
        return row

    def _open_after(self, request: HttpRequest, row: Any) -> Iterator[Any]:
        """In the list's order from the row's place on, and then those before it."""
        for_list = copy.copy(request)
        for_list.GET = QueryDict(_kept_list(request))
        try:
            listed = self.get_changelist_instance(for_list).queryset
        except IncorrectLookupParameters:
            return
        waiting = listed.filter(self.candidates(admin_of(request), row), status="open")
        rows = self.get_queryset(request)
        placed = rows.filter(Q(pk__in=waiting.values("pk")) | Q(pk=row.pk))
        ids = list(placed.order_by(*listed.query.order_by).values_list("pk", flat=True))
        place = ids.index(row.pk) if row.pk in ids else len(ids)
        for pk in ids[place + 1 :] + ids[:place]:
            yield from rows.filter(pk=pk)

    def _url_name(self, view: str) -> str:
        return f"{self.opts.app_label}_{self.opts.model_name}_{view}"

    def _list_url(self, request: HttpRequest) -> str:
        url = reverse(f"admin:{self._url_name('changelist')}")
        return f"{url}?{_kept_list(request)}".removesuffix("?")

    def _case_url(self, request: HttpRequest, view: str, row: Any) -> str:
        url, kept = reverse(f"admin:{self._url_name(view)}", args=[row.pk]), _kept_list(request)
        return f"{url}?{urlencode({_KEPT_LIST: kept})}" if kept else url


def _kept_list(request: HttpRequest) -> str:
    """Without its page, which may be gone once cases have been decided."""
    return changed(QueryDict(request.GET.get(_KEPT_LIST))).removeprefix("?")
