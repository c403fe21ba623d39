from django.db import migrations


def leave_uncompressed(apps, schema_editor):
    """An answer is just over the size from which PostgreSQL compresses, and is seldom read."""
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute("ALTER TABLE apikit_storedanswer SET (toast_tuple_target = 8160)")


class Migration(migrations.Migration):
    dependencies = [("apikit", "0001_initial")]
    operations = [migrations.RunPython(leave_uncompressed, migrations.RunPython.noop)]
