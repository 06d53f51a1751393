import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("club", "0002_save_format"),
    ]

    operations = [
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
    ]
