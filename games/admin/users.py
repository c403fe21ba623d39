"""Users: who they are, suspending them, and their rights. No password hash or token is shown."""

from django import forms
from django.conf import settings
from django.contrib import admin
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from accounts import raised_limits, suspension
from accounts.models import User
from games.admin.base import (
    ReadOnlyAdmin,
    admin_of,
    confirmed_action,
    list_link,
    reason_field,
    utc_column,
)
from games.admin.date_range import DateRangeFilter
from games.disputes import reviewers


class SuspensionForm(forms.Form):
    reason = reason_field("For the audit trail. The user is not shown it.")


class TimedSuspensionForm(SuspensionForm):
    days = forms.IntegerField(
        required=False,
        min_value=1,
        max_value=suspension.MOST_DAYS,
        help_text="It then ends by itself, and the user is told when. Empty for no end.",
    )


class LimitsForm(forms.Form):
    open_matches = forms.IntegerField(
        required=False,
        min_value=1,
        max_value=raised_limits.MOST_OPEN_MATCHES,
        help_text=f"Also for open parties. Empty for the usual {settings.OPEN_MATCHES_PER_USER}.",
    )
    streams = forms.IntegerField(
        required=False,
        min_value=1,
        max_value=raised_limits.MOST_STREAMS,
        help_text="Empty for the usual number. The limit for each address stays.",
    )
    reason = reason_field("For the audit trail. The user is not shown it.")


class GroupForm(forms.Form):
    group = forms.ModelChoiceField(
        Group.objects.order_by("name"),
        to_field_name="name",
        initial=reviewers.GROUP_NAME,
        empty_label=None,
    )


@admin.register(User)
class UserAdmin(ReadOnlyAdmin):
    list_display = ("name", "username", "is_active", "rights", "created")
    fields = (
        "id",
        *list_display,
        "suspension_ends",
        "email",
        "sign_ins",
        "last_login",
        "limits",
        "records",
    )
    list_filter = ("is_active", "is_staff", ("created_at", DateRangeFilter))
    search_fields = ("name", "username", "email", "=identities__subject")
    search_help_text = "A name, username, e-mail address or id, or a sign-in provider's subject."
    ordering = ("-created_at",)
    actions = (
        "suspend",
        "reinstate",
        "set_limits",
        "join_group",
        "leave_group",
        "allow_exports",
        "bar_exports",
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        users = super().get_queryset(request).defer("password")
        return users.prefetch_related("groups", "user_permissions")

    def has_suspend_permission(self, request: HttpRequest) -> bool:
        return admin_of(request).has_perm(suspension.MAY_SUSPEND)

    def has_limits_permission(self, request: HttpRequest) -> bool:
        return admin_of(request).has_perm(raised_limits.MAY_RAISE)

    def has_grant_permission(self, request: HttpRequest) -> bool:
        return admin_of(request).is_superuser

    suspend = confirmed_action(
        suspension.suspend,
        TimedSuspensionForm,
        description="Suspend the selected users",
        permission="suspend",
        title="Suspend users",
        warning="Their log-ins, tokens and API keys are refused until the days are over or "
        "you reinstate them. Their matches and results stay.",
        done="Suspended",
    )

    reinstate = confirmed_action(
        suspension.reinstate,
        SuspensionForm,
        description="Reinstate the selected users",
        permission="suspend",
        title="Reinstate users",
        warning="Their log-ins, tokens and API keys work again.",
        done="Reinstated",
    )

    set_limits = confirmed_action(
        raised_limits.set_limits,
        LimitsForm,
        description="Raise the limits on open matches and streams",
        permission="limits",
        title="Raise limits",
        warning="Both limits are replaced. A number below the usual limit has no effect, and "
        "nothing that is open is closed.",
        done="Limits set",
    )

    join_group = confirmed_action(
        reviewers.join_group,
        GroupForm,
        description="Make dispute reviewers, or add to a group",
        permission="grant",
        title="Add to a group",
        warning="They can log in to this admin with their own password, and have the "
        "group's rights here.",
        done="Added to the group",
    )

    leave_group = confirmed_action(
        reviewers.leave_group,
        GroupForm,
        description="Remove from a group",
        permission="grant",
        title="Remove from a group",
        warning="Whoever is left with no right in this admin can no longer log in to it.",
        done="Removed from the group",
    )

    @admin.action(description="Give the right to export everything", permissions=["grant"])
    def allow_exports(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self.act_on_each(
            request, users, reviewers.allow_exports, "May export everything", allowed=True
        )

    @admin.action(description="Take away the right to export everything", permissions=["grant"])
    def bar_exports(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self.act_on_each(
            request, users, reviewers.allow_exports, "No longer has that right", allowed=False
        )

    def rights(self, user: User) -> str | None:
        held = ["Superuser"] if user.is_superuser else []
        held += [group.name for group in user.groups.all()]
        return ", ".join(held + [right.name for right in user.user_permissions.all()]) or None

    @admin.display(description="signs in as")
    def sign_ins(self, user: User) -> str | None:
        return ", ".join(f"{one.subject} at {one.issuer}" for one in user.identities.all()) or None

    @admin.display(description="raised limits")
    def limits(self, user: User) -> str | None:
        raised = {"open matches": user.open_match_limit, "streams": user.stream_limit}
        return ", ".join(f"{limit} {what}" for what, limit in raised.items() if limit) or None

    suspension_ends = utc_column("suspended_until", "suspension ends")
    created = utc_column("created_at", "created")

    def records(self, user: User) -> str:
        links = [
            list_link("games_match", "Matches", q=user.pk),
            list_link("disputes_dispute", "Disputes", q=user.pk, status="all"),
            list_link("moderation_report", "Reports", q=user.pk, status="all"),
            list_link("admin_logentry", "Audit trail", q=user.pk),
        ]
        if user.verdicts.exists():
            url = reverse("admin:disputes_judge", args=[user.pk])
            links.append(format_html('<a href="{}">Verdicts</a>', url))
        return format_html_join(" · ", "{}", ((link,) for link in links))
