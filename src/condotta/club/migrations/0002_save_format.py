from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("club", "0001_initial"),)

    operations = (
        migrations.AlterField("entry", "format", models.PositiveSmallIntegerField(default=2)),
        migrations.AlterField("line", "format", models.PositiveSmallIntegerField(default=2)),
    )
