from condotta.formats.setups import find_setup


def aschenfurt(players):
    return find_setup("mordheim", players).setup
