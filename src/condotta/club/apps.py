from importlib import import_module

from django.apps import AppConfig

LISTENERS = ("deadlines", "notices", "waits")
"""The modules that keep records of their own whenever a ledger closes."""


class Club(AppConfig):
    name = "condotta.club"

    def ready(self) -> None:
        for module in LISTENERS:
            import_module(f"{self.name}.{module}")
