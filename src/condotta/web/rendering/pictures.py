"""A stored picture as a reply."""

from django.http import HttpResponse


def as_jpeg(image: bytes | memoryview) -> HttpResponse:
    headers = {"Cache-Control": "private, max-age=604800"}
    return HttpResponse(bytes(image), content_type="image/jpeg", headers=headers)
