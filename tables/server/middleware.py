"""What every HTTP response goes through."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from whitenoise.middleware import WhiteNoiseMiddleware

Handler = Callable[[HttpRequest], HttpResponse]


def private_pages(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["Content-Security-Policy"] = (
            "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
        )
        response.setdefault("Cache-Control", "no-store")
        if response.status_code == 503 and request.method == "GET":
            # A page that is opened while the database is away has no script to bring it back.
            response["Refresh"] = "5"
        if request.path != "/":
            response["X-Robots-Tag"] = "noindex"
        return response

    return middleware


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    """WhiteNoise streams, which under ASGI costs a warning for each file. Ours are small, so send them whole."""

    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> HttpResponse:
        found = static_file.get_response(request.method, request.META)
        if found.file is None:
            return HttpResponse(status=found.status, headers=dict(found.headers))
        with found.file as file:
            return HttpResponse(file.read(), status=found.status, headers=dict(found.headers))
