"""PostgreSQL can neither store NUL nor look for it, so no field of a request keeps one."""

from django.http import HttpRequest, QueryDict
from django.utils.deprecation import MiddlewareMixin


class ReplaceNuls(MiddlewareMixin):
    """With the mark for an unreadable character, as a browser does."""

    def process_view(self, request: HttpRequest, view: object, *_: object) -> None:
        if getattr(view, "csrf_exempt", False):
            return  # The API reads the body itself, and its schema refuses them.
        for source in ("GET", "POST"):
            fields: QueryDict = getattr(request, source)
            if any("\0" in value for _, values in fields.lists() for value in values):
                setattr(request, source, _without_nuls(fields))


def _without_nuls(fields: QueryDict) -> QueryDict:
    clean = QueryDict(mutable=True)
    for name, values in fields.lists():
        clean.setlist(name, [value.replace("\0", "\N{REPLACEMENT CHARACTER}") for value in values])
    return clean
