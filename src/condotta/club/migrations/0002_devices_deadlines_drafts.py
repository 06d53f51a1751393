import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("club", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="key",
            field=models.CharField(blank=True, max_length=32),
        ),
        migrations.AddField(
            model_name="role",
            name="private_revision",
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="role",
            name="renewals",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="shareddevice",
            name="pin",
            field=models.CharField(blank=True, max_length=24),
        ),
        migrations.AddField(
            model_name="subscription",
            name="device_key",
            field=models.CharField(blank=True, max_length=24),
        ),
        migrations.AlterField(
            model_name="entry",
            name="format",
            field=models.PositiveSmallIntegerField(default=2),
        ),
        migrations.AlterField(
            model_name="line",
            name="format",
            field=models.PositiveSmallIntegerField(default=2),
        ),
        migrations.CreateModel(
            name="Device",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("link_number", models.PositiveIntegerField()),
                ("key", models.CharField(max_length=24)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("browser", "Browser"),
                            ("program", "Program"),
                            ("calendar", "Calendar"),
                            ("shared", "Shared"),
                        ],
                        max_length=8,
                    ),
                ),
                ("software", models.CharField(blank=True, max_length=40)),
                ("system", models.CharField(blank=True, max_length=40)),
                ("logged", models.BooleanField(default=False)),
                ("checked_up_to", models.PositiveBigIntegerField(default=0)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "role",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="devices",
                        to="club.role",
                    ),
                ),
            ],
            options={
                "ordering": ("id",),
            },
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
        migrations.CreateModel(
            name="PastDeadline",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.CharField(max_length=40)),
                ("fixture", models.CharField(blank=True, max_length=300)),
                ("since", models.DateTimeField()),
                ("due", models.DateTimeField(null=True)),
                (
                    "state",
                    models.CharField(
                        choices=[("running", "Running"), ("expired", "Expired"), ("left", "Left")],
                        default="running",
                        max_length=8,
                    ),
                ),
                ("reminder", models.DateTimeField(null=True)),
                ("interrupted", models.BooleanField(default=False)),
                ("nudged", models.DateTimeField(null=True)),
                ("chapter", models.TextField(blank=True)),
                ("asked", models.TextField(blank=True)),
                ("ended", models.DateTimeField()),
                (
                    "cause",
                    models.CharField(
                        choices=[
                            ("play", "Play"),
                            ("own_undo", "Own Undo"),
                            ("others_undo", "Others Undo"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "timetable",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="past",
                        to="club.timetable",
                    ),
                ),
            ],
            options={
                "ordering": ("id",),
            },
        ),
    ]
