from django.apps import AppConfig


class Club(AppConfig):
    name = "condotta.club"

    def ready(self) -> None:
        # Importing them connects their listeners to each change of a game.
        from condotta.club.deadlines import tracking  # noqa: F401
        from condotta.club.notices import news  # noqa: F401
        from condotta.club.play import waits  # noqa: F401
