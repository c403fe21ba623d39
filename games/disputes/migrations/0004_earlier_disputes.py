from itertools import islice

from django.db import migrations

# As they were stored when this was written.
DELETED_NAME = "Deleted user"
CANCELLED = "The tournament's organiser cancelled this table."
AT_ONCE = 500


def list_under_readers(apps, schema_editor):
    alias = schema_editor.connection.alias
    Listing = apps.get_model("disputes", "Listing")
    members = apps.get_model("games", "Member").objects.using(alias)
    disputes = apps.get_model("disputes", "Dispute").objects.using(alias)
    keys = iter(list(disputes.values_list("pk", flat=True)))
    while batch := list(islice(keys, AT_ONCE)):
        listings = []
        for dispute in disputes.filter(pk__in=batch).select_related("accusation__accuser", "accusation__accused"):
            accusation = dispute.accusation
            seats = (accusation.accuser, accusation.accused)
            referee = accusation.judge_id if dispute.referee_may_read else None
            readers = {referee, *(seat.user_id for seat in seats)}
            if any(seat.user_id is None and seat.name != DELETED_NAME for seat in seats):
                readers.update(members.filter(match=dispute.match_id, role="table").values_list("user", flat=True))
            listings += (
                Listing(dispute=dispute, user_id=user, opened_at=dispute.opened_at, status=dispute.status, as_referee=user == referee)
                for user in readers - {None}
            )
        Listing.objects.using(alias).bulk_create(listings, ignore_conflicts=True)


def mark_voids(apps, schema_editor):
    alias = schema_editor.connection.alias
    matches = apps.get_model("games", "Match").objects.using(alias)
    matches.filter(disputes__remedy="void", disputes__remedy_status="waiting").update(to_be_voided=True)
    results = apps.get_model("games", "Result").objects.using(alias)
    results.filter(void=True, reason=CANCELLED).update(by_organiser=True)


class Migration(migrations.Migration):

    dependencies = [
        ('disputes', '0003_listings'),
        ('games', '0015_announced_voids'),
    ]

    operations = [
        migrations.RunPython(list_under_readers, migrations.RunPython.noop),
        migrations.RunPython(mark_voids, migrations.RunPython.noop),
    ]
