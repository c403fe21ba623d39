"""What the admin's pages share."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Any, ClassVar, cast

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.http import urlencode
from django.utils.safestring import SafeString

from accounts.models import User
from accounts.suspension import Refused
from games.admin import date_range, search
from games.catalog import GAMES
from games.disputes.shapes import LONGEST_TEXT
from games.lobby.venues import VENUES
from games.models.match import Match, Status, choices_of

MOST_AT_ONCE = 100


def admin_of(request: HttpRequest) -> User:
    return cast(User, request.user)


def utc(moment: datetime | None) -> str | None:
    return moment.astimezone(UTC).strftime("%Y-%m-%d %H:%M:%S") if moment else None


def utc_column(field: str, label: str) -> Callable[..., str | None]:
    column = admin.display(description=f"{label} (UTC)", ordering=field)
    return column(lambda site, row: utc(getattr(row, field)))


def names(people: Iterable[str]) -> SafeString:
    """Each isolated, so that a right-to-left name can't reorder its neighbours."""
    return format_html_join(", ", "<bdi>{}</bdi>", ((name,) for name in people))


def list_link(model: str, text: str, **lookups: object) -> SafeString:
    url = f"{reverse(f'admin:{model}_changelist')}?{urlencode(cast(Any, lookups))}"
    return format_html('<a href="{}">{}</a>', url, text)


def page_link(model: str, pk: object, text: object) -> SafeString:
    return format_html('<a href="{}">{}</a>', reverse(f"admin:{model}_change", args=[pk]), text)


def place_in_tournament(match: Match, linked: bool = True) -> SafeString | None:
    if match.tournament_id is None:
        return None
    [venue] = VENUES["tournament"].read([match.tournament_id], [])
    name = names([venue.summary.name or "A tournament"])
    title = page_link("tournaments_tournament", venue.id, name) if linked else name
    return format_html(
        "{}, round {}, table {}", title, match.tournament_round, match.tournament_table
    )


def table(head: Iterable[str], rows: Iterable[Iterable[object]]) -> SafeString:
    def cells(tag: str, row: Iterable[object]) -> SafeString:
        return format_html_join("", "<{0}>{1}</{0}>", ((tag, cell) for cell in row))

    body = format_html_join("", "<tr>{}</tr>", ((cells("td", row),) for row in rows))
    return format_html("<table><thead><tr>{}</tr></thead>{}</table>", cells("th", head), body)


def reason_field(help_text: str) -> forms.CharField:
    return forms.CharField(
        max_length=LONGEST_TEXT,
        help_text=help_text,
        widget=forms.Textarea({"rows": 3, "dir": "auto"}),
    )


def choice_filter(path: str, title: str, choices: dict[str, str]) -> type[admin.SimpleListFilter]:
    """Django's own filter has no title of our choosing, and scans a table for unlisted choices."""

    class ChoiceFilter(admin.SimpleListFilter):
        def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
            return list(choices.items())

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            if self.value() is None:
                return queryset
            if self.value() not in choices:
                return queryset.none()
            return queryset.filter(**{path: self.value()})

    ChoiceFilter.title, ChoiceFilter.parameter_name = title, title.replace(" ", "_")
    return ChoiceFilter


def game_filter(path: str) -> type[admin.SimpleListFilter]:
    return choice_filter(path, "game", {game.name: game.title for game in GAMES.values()})


MATCH_STATUS_FILTER = choice_filter("match__status", "match status", dict(choices_of(Status)))


class ReadOnlyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Shows only the `fields` that a subclass names, and filters only by what it offers.

    Django would let a URL filter by any column, and `?seed__startswith=a` would leak a secret.
    `search_fields` are as `search.matching` takes them.
    """

    link_lookups: ClassVar[tuple[str, ...]] = ()
    """Filters that links from other pages use."""
    id_search_fields: ClassVar[tuple[str, ...]] = ("pk",)
    """Where to look when the search text is an id."""
    change_list_template = "admin/bananamoth/list.html"
    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: Any, request: HttpRequest | None = None) -> bool:
        offered = set(self.link_lookups)
        for entry in self.list_filter:
            if isinstance(entry, str):
                offered |= {f"{entry}__{test}" for test in ("exact", "isnull", "gte", "lt")}
            elif isinstance(entry, tuple):
                offered |= {*date_range.ENDS, f"{entry[0]}__gte", f"{entry[0]}__lt"}
            else:
                offered.add(cast(Any, entry).parameter_name)
        return lookup in offered

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if not search_term.strip():
            return queryset, False
        return queryset.filter(self.found_by(request, search_term)), False

    def found_by(self, request: HttpRequest, typed: str) -> Q:
        return search.matching(self.model, typed, self.search_fields, self.id_search_fields)

    def act_on_each(
        self,
        request: HttpRequest,
        rows: Iterable[Model],
        act: Callable[..., None],
        done: str,
        **fields: Any,
    ) -> None:
        """A refusal stops only its own row."""
        for row in rows:
            try:
                act(admin_of(request), row, **fields)
            except Refused as refusal:
                self.message_user(request, f"Not done for {row}: {refusal}", messages.ERROR)
            else:
                self.message_user(request, f"{done}: {row}.", messages.SUCCESS)


def confirmed_action(
    act: Callable[..., None],
    form_class: type[forms.Form],
    *,
    description: str,
    permission: str,
    title: str,
    warning: str,
    done: str,
) -> Callable[..., HttpResponse | None]:
    """An admin action with a form. `act` gets the admin, a row, and the form's fields by name."""

    @admin.action(description=description, permissions=[permission])
    def action(site: Any, request: HttpRequest, rows: QuerySet[Any]) -> HttpResponse | None:
        chosen = list(rows[: MOST_AT_ONCE + 1])
        if len(chosen) > MOST_AT_ONCE:
            site.message_user(request, f"Select at most {MOST_AT_ONCE} at once.", messages.ERROR)
            return None
        form = form_class(request.POST if "confirm" in request.POST else None)
        if form.is_valid():
            site.act_on_each(request, chosen, act, done, **form.cleaned_data)
            return None
        context = {
            **site.admin_site.each_context(request),
            "opts": site.opts,
            "title": title,
            "warning": warning,
            "rows": chosen,
            "form": form,
            "action": request.POST["action"],
            "selection_name": ACTION_CHECKBOX_NAME,
        }
        return TemplateResponse(request, "admin/bananamoth/action.html", context)

    return action
