from django.apps import AppConfig


class Club(AppConfig):
    name = "condotta.club"

    def ready(self) -> None:
        # Importing them connects their listeners to each change of a game.
        from condotta.club import deadlines, notices  # noqa: F401
        from condotta.club.play import waits  # noqa: F401
