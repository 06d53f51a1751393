"""Headers that every reply carries."""

from collections.abc import Callable
from typing import Final

from django.http import HttpRequest, HttpResponse

POLICY: Final = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
HEADERS: Final = {
    "Content-Security-Policy": POLICY,
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}
ONLY_HTTPS: Final = f"max-age={365 * 24 * 60 * 60}"

Handler = Callable[[HttpRequest], HttpResponse]


def with_headers(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Pages hold secrets, so they are never cached, and run no script but ours."""
    if request.resolver_match and "token" in request.resolver_match.kwargs:
        # Not even our own styles are told this address: a proxy might log it.
        response.setdefault("Referrer-Policy", "strict-origin")
    for name, value in HEADERS.items():
        response.setdefault(name, value)
    if request.is_secure():
        response.setdefault("Strict-Transport-Security", ONLY_HTTPS)
        for cookie in response.cookies.values():
            cookie["secure"] = True
    return response


def security_headers(get_response: Handler) -> Handler:
    return lambda request: with_headers(request, get_response(request))
