import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("club", "0002_save_format"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="key",
            field=models.CharField(blank=True, max_length=32),
        ),
        migrations.CreateModel(
            name="DraftVersion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "part",
                    models.CharField(
                        choices=[
                            ("map", "Map"),
                            ("picture", "Picture"),
                            ("under_way", "Under Way"),
                        ],
                        max_length=16,
                    ),
                ),
                ("table", models.JSONField(default=dict)),
                ("image", models.BinaryField(default=b"")),
                ("width", models.PositiveIntegerField(default=0)),
                ("height", models.PositiveIntegerField(default=0)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="draft_versions",
                        to="club.game",
                    ),
                ),
            ],
            options={
                "ordering": ("id",),
            },
        ),
    ]
