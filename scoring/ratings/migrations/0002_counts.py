from django.db import migrations, models


def count_players(apps, schema_editor):
    ratings = apps.get_model("scoring", "Rating").objects
    for ledger in apps.get_model("scoring", "Ledger").objects.select_for_update():
        by_rating = ratings.filter(game=ledger.game).values_list("rating")
        ledger.counts = list(by_rating.annotate(models.Count("pk")))
        ledger.counted_version = ledger.version
        ledger.save()


class Migration(migrations.Migration):
    dependencies = [("scoring", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="ledger",
            name="counted_version",
            field=models.PositiveBigIntegerField(
                help_text="Lags after a write by an earlier release, which keeps no counts.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="ledger",
            name="counts",
            field=models.JSONField(
                help_text="Pairs of a rating and how many players have it.", null=True
            ),
        ),
        migrations.RunPython(count_players, migrations.RunPython.noop),
    ]
