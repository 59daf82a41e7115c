"""The pages that Django shows when no view answers."""

from django.http import HttpRequest, HttpResponse

from tables.web.answers import notice


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return notice(request, "That could not be read", "The request was malformed, or too large.", 400)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return notice(request, "Nothing here", "There is nothing at this address.", 404)


def server_error(request: HttpRequest) -> HttpResponse:
    return notice(request, "Something went wrong", "The server failed, and what was saved before is safe.", 500)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if reason.startswith("Origin checking failed"):
        text = "That came from another address; if this is a tunnel or proxy, the host must name it with --url."
    else:
        text = "Go back, reload the page and try again, with cookies allowed for this site."
    return notice(request, "That form was not accepted", text, 403)
