from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from condotta.formats.setups.schema import setup_schema


@require_safe
def of_setups(request: HttpRequest) -> JsonResponse:
    """Open to all, since it is editors that fetch it, and it holds nothing of any game."""
    return JsonResponse(setup_schema(), content_type="application/schema+json")
