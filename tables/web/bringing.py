"""Text that people bring: typed sheets, a genre page, and a shared sheet from another campaign."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from campaigns.access import shared_thing
from campaigns.store import read
from campaigns.table import NoSeat
from rules.coins.sheets.reading import read_sheets
from rules.engine.limits import LIMITS
from rules.engine.refusals import Forbidden, Missing, Refusal
from rules.engine.text import decode_text
from rules.engine.things import Json
from tables.live.screen import Look, SheetViewer
from tables.path import apply
from tables.throttle import COMMANDS, LONG_READINGS, READINGS
from tables.web.answers import changing, json_view, page_view
from tables.web.callers import seated_at
from tables.web.cookies import to_seat
from tables.web.door import address_of
from tables.web.reading import text_file

_LONG_TEXT = 32 * 1024


@csrf_exempt
@json_view("POST")
def api_read_sheets(request: HttpRequest) -> HttpResponse:
    return JsonResponse(_read(request, address_of(request)))


@json_view("POST")
def preview_sheets(request: HttpRequest, seat: str) -> HttpResponse:
    """Nothing is made until the preview's own button is tapped."""
    return render(request, "coins/pasted.html", _read(request, seated_at(request, seat).seat.key))


@json_view("GET", "POST")
def genre(request: HttpRequest, seat: str) -> HttpResponse:
    """A page may be longer than a command, so it comes as a file."""
    who, table, sitter = seated_at(request, seat)
    if not sitter.is_qm:
        raise Forbidden(f"Only the {table.game.master} can do that.")
    if request.method == "GET":
        if not (found := table.game.genre_file(table.state)):
            raise Missing("genre page")
        return text_file(found[1], found[0], "toml", "application/toml")
    COMMANDS.spend(sitter.key)
    source = _text_of(request)
    with changing(who.campaign_id) as write:
        apply(write, write.table.seat_of(who.digest), "bring_genre", {"source": source})
    return render(request, "table/brought.html")


@require_POST
@page_view
def copy_sheet(request: HttpRequest, token: str) -> HttpResponse:
    """What the link shows becomes a new character, in a campaign where this browser has a seat."""
    try:
        viewer = SheetViewer(*shared_thing(token), token)
        shared = read(viewer.campaign_id)
        copying = viewer.screen(shared, Look()).view["copying"]
    except NoSeat:
        raise Missing("sheet") from None
    who, table, sitter = seated_at(request, request.POST.get("seat", ""))
    if not copying or table.game is not shared.game:
        raise Refusal("That cannot be copied into this campaign.")
    COMMANDS.spend(sitter.key)
    with changing(who.campaign_id) as write:
        apply(write, write.table.seat_of(who.digest), *copying)
    return to_seat(sitter.key)


def _read(request: HttpRequest, who: str) -> Json:
    READINGS.spend(who)
    text = _text_of(request)
    # A megabyte can take seconds to read, and no party is anywhere near so long.
    if len(text) > _LONG_TEXT:
        LONG_READINGS.spend(who)
    return read_sheets(text)


def _text_of(request: HttpRequest) -> str:
    return decode_text(request.read(LIMITS.max_text_bytes + 1))
