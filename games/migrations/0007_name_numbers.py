from collections import defaultdict
from itertools import groupby
from operator import itemgetter

from django.db import migrations, models

from apikit.typed_text import name_numbers

BATCH = 500


def number_namesakes(apps, schema_editor):
    """In the order of the seats, as the matches' stored events are numbered when they are read."""
    seats = apps.get_model("games", "Seat").objects.using(schema_editor.connection.alias)
    rows = seats.order_by("match_id", "number").values_list("match_id", "id", "name").iterator()
    by_number = defaultdict(list)
    for _, of_match in groupby(rows, itemgetter(0)):
        _, ids, names = zip(*of_match)
        for seat_id, number in zip(ids, name_numbers(names)):
            if number > 1:
                by_number[number].append(seat_id)
    for number, ids in by_number.items():
        for first in range(0, len(ids), BATCH):
            seats.filter(pk__in=ids[first : first + BATCH]).update(name_number=number)


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0006_match_party_id'),
    ]

    operations = [
        migrations.AddField(
            model_name='seat',
            name='name_number',
            field=models.PositiveSmallIntegerField(db_default=1, default=1, help_text='Above 1, it tells the name from one that looks alike.'),
        ),
        migrations.RunPython(number_namesakes, migrations.RunPython.noop),
    ]
