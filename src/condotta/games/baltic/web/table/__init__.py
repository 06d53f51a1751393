"""A battle fought with miniatures: the set-up checklist, then the tracker."""
