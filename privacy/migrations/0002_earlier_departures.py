"""Finds, in the events, those who left a match before departures were noted."""

from uuid import UUID

from django.db import migrations


def note_departures(apps, schema_editor):
    alias = schema_editor.connection.alias
    Departure, User = apps.get_model("privacy", "Departure"), apps.get_model("accounts", "User")
    rosters = apps.get_model("games", "Event").objects.using(alias).filter(type="roster_changed")
    changes = rosters.filter(public__change__in=("left", "removed"))
    for match_id in list(changes.values_list("match", flat=True).distinct()):
        before, departed = set(), set()
        for told in rosters.filter(match=match_id).order_by("seq").values_list("public", flat=True):
            after = {one["user_id"] for one in told["seats"] + told["officials"] if one["user_id"]}
            departed |= {(UUID(user_id), told["name"]) for user_id in before - after}
            before = after
        users = User.objects.using(alias).filter(pk__in=[user_id for user_id, _ in departed])
        known = set(users.values_list("pk", flat=True))
        Departure.objects.using(alias).bulk_create(
            [
                Departure(user_id=user_id, match_id=match_id, name=name)
                for user_id, name in departed
                if user_id in known
            ],
            ignore_conflicts=True,
        )


class Migration(migrations.Migration):
    dependencies = [("privacy", "0001_initial"), ("accounts", "0002_use_and_reset")]

    operations = [migrations.RunPython(note_departures, migrations.RunPython.noop)]
