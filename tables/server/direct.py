"""Behind TLS, the host's own browser and phones on the LAN still come straight here, over plain HTTP.

Django's redirect to HTTPS can spare a path but not a visitor, so these two stand on either side of it.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from tables.server.middleware import Handler


def before_redirect(get_response: Handler) -> Handler:
    """Leaves the redirect to those who came through the proxy, by its own word, over plain HTTP."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.headers.get("X-Forwarded-Proto", "").rpartition(",")[2].strip() != "http":
            vars(request)["is_secure"] = lambda: True
        return get_response(request)

    return middleware


def after_redirect(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        vars(request).pop("is_secure", None)
        response = get_response(request)
        if not request.is_secure() and (cookie := response.cookies.get(settings.CSRF_COOKIE_NAME)):
            # A browser would drop it, and no form would work.
            cookie["secure"] = ""
        return response

    return middleware
