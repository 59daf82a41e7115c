"""The JSON API. It reads no cookie, so it needs no CSRF token."""

from typing import Annotated

from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from pydantic import Field

from campaigns.access import Pass, trace
from campaigns.arriving import add_display, join, start_campaign
from campaigns.keys import shown_code
from campaigns.log import latest_page, page_before
from campaigns.store import read
from rules.coins.checks.odds import odds_of_check
from rules.engine.fields import Input, Name
from rules.engine.limits import LIMITS
from rules.engine.parsing import parse
from rules.engine.refusals import BadInput, Forbidden
from rules.engine.seats import Role
from rules.engine.words import listing
from rules.games import DEFAULT_GAME, GAMES
from tables.live import presence
from tables.path import commands_of
from tables.server.origins import is_our_origin
from tables.view import api_view, seat_view
from tables.web.answers import body_of, json_view, run_command
from tables.web.door import admit_host, changing, find_campaign, reach_of


class NewCampaign(Input):
    name: Name
    system: str = DEFAULT_GAME.name


class Joiner(Input):
    code: str
    name: Name
    spectator: bool = False


class CoinOdds(Input):
    coins: Annotated[int, Field(ge=0, le=LIMITS.max_coins)]
    challenge: Annotated[int, Field(ge=0, le=LIMITS.max_coins)]


@csrf_exempt
@json_view("POST")
def campaigns(request: HttpRequest) -> HttpResponse:
    _refuse_other_sites(request)
    new, reach = parse(NewCampaign, body_of(request)), reach_of(request)
    if new.system not in GAMES:
        raise BadInput(f"The system must be {listing(list(GAMES), 'or')}.")
    admit_host(request, _utf8(request.headers.get("X-Host-Password", "")))
    qm = start_campaign(new.name, GAMES[new.system])
    with changing(qm.campaign_id) as write:
        display = add_display(write)
    return JsonResponse(
        {
            "token": qm.token,
            "url": reach.personal_link(qm.token),
            "join_code": shown_code(write.table.join_code),
            "display_url": reach.personal_link(display.token),
        }
    )


@csrf_exempt
@json_view("POST")
def join_campaign(request: HttpRequest) -> HttpResponse:
    _refuse_other_sites(request)
    joiner, reach = parse(Joiner, body_of(request)), reach_of(request)
    with changing(find_campaign(request, joiner.code)) as write:
        seated = join(write, joiner.name, Role.SPECTATOR if joiner.spectator else Role.PLAYER)
    return JsonResponse({"token": seated.token, "url": reach.personal_link(seated.token)})


@csrf_exempt
@json_view("GET")
def table(request: HttpRequest) -> HttpResponse:
    who = _bearer(request)
    current = read(who.campaign_id)
    seat = current.seat_of(who.digest)
    view = seat_view(current, seat, reach_of(request), presence.here(current.id))
    before = request.GET.get("before")
    log = page_before(current.id, current.tails, seat, before) if before else latest_page(current.tails, seat)
    return JsonResponse(api_view(current, view, log))


@csrf_exempt
@json_view("GET", "POST")
def commands(request: HttpRequest) -> HttpResponse:
    who = _bearer(request)
    if request.method == "POST":
        return run_command(request, who)
    current = read(who.campaign_id)
    current.seat_of(who.digest)
    listed = [
        {"name": name, "summary": each.summary, "roles": sorted(each.who), "schema": each.schema.model_json_schema()}
        for name, each in commands_of(current.game).items()
    ]
    return JsonResponse(listed, safe=False)


@csrf_exempt
@json_view("GET")
def coin_odds(request: HttpRequest) -> HttpResponse:
    asked = parse(CoinOdds, request.GET.dict())
    odds = odds_of_check(asked.coins, asked.challenge)
    return JsonResponse({result: str(chance) for result, chance in odds._asdict().items()})


@json_view("GET", "HEAD")
def healthz(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM campaigns_campaign LIMIT 1")
    return JsonResponse({"ok": True})


def _bearer(request: HttpRequest) -> Pass:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return trace(token.strip() if scheme.lower() == "bearer" else "")


def _refuse_other_sites(request: HttpRequest) -> None:
    """These routes need no token, so any page that a QM visits could otherwise post to their laptop."""
    origin = request.headers.get("Origin")
    if origin is not None and not is_our_origin(origin, request.get_host()):
        raise Forbidden("Pages of other sites cannot use this route.")


def _utf8(header: str) -> str:
    """Django reads headers as Latin-1, and most clients send UTF-8."""
    try:
        return header.encode("latin-1").decode()
    except UnicodeError:
        return header
