"""The checks that the lobby and the API both make of a stranger."""

import hmac
from ipaddress import ip_network

from django.conf import settings
from django.http import HttpRequest

from campaigns.access import NoTable, campaign_by_code
from campaigns.arriving import Seated
from campaigns.keys import digest_of, read_code, shown_code
from campaigns.table import Table
from rules.engine.refusals import Forbidden
from rules.engine.things import Json
from tables.reach import Reach, reach_from
from tables.server.origins import is_our_origin
from tables.throttle import GUESSES, NEW_CAMPAIGNS


def address_of(request: HttpRequest) -> str:
    """One household has a whole IPv6 /64, so that counts as one address."""
    address = str(request.META.get("REMOTE_ADDR", ""))
    return str(ip_network(f"{address}/64", strict=False)) if ":" in address and "." not in address else address


def reach_of(request: HttpRequest) -> Reach:
    return reach_from(f"{request.scheme}://{request.get_host()}")


def find_campaign(request: HttpRequest, code: str, *, tv: bool = False) -> int:
    """A `tv` code is never taken for an invite, nor the other way round."""
    with GUESSES.attempt(address_of(request)):
        if read_code(code).isdigit() != tv:
            raise NoTable
        return campaign_by_code(code)


def admit_host(request: HttpRequest, password: str) -> None:
    """Refuses whoever may not start a campaign just now."""
    address = address_of(request)
    if settings.HOST_PASSWORD:
        with GUESSES.attempt(address):
            if not hmac.compare_digest(digest_of(password), digest_of(settings.HOST_PASSWORD)):
                raise Forbidden("Starting a campaign here takes the host’s password, and that is not it.")
    NEW_CAMPAIGNS.spend(address)


def admit_script(request: HttpRequest) -> None:
    """As `admit_host`, for the API."""
    refuse_other_sites(request)
    admit_host(request, _utf8(request.headers.get("X-Host-Password", "")))


def keys_to(table: Table, qm: Seated, display: Seated, reach: Reach) -> Json:
    """What the API answers for a campaign that it has started or imported."""
    return {
        "token": qm.token,
        "url": reach.personal_link(qm.token),
        "join_code": shown_code(table.join_code),
        "display_url": reach.personal_link(display.token),
    }


def refuse_other_sites(request: HttpRequest) -> None:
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
