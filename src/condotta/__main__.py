from condotta.cli.main import app

app(prog_name="condotta")
