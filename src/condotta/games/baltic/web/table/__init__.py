"""A battle fought with miniatures: the set-up walk, then the tracker."""
