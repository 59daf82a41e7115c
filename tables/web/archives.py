"""Taking a campaign away as a file, and bringing one in."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from tempfile import TemporaryFile
from typing import IO

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.http import content_disposition_header
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from campaigns import models
from campaigns.archive.exporting import file_name, write_archive
from campaigns.archive.importing import store_archive
from campaigns.archive.layout import ArchiveTooLarge
from campaigns.archive.reading import Archive
from campaigns.arriving import Seated, add_display, grant
from rules.engine.limits import LIMITS
from rules.engine.refusals import BadInput, Forbidden
from rules.engine.seats import Role
from tables.giving_way import giving_way
from tables.live.trial import try_out
from tables.reach import Reach
from tables.throttle import LOOKS
from tables.web.answers import changing, json_view, page_view
from tables.web.callers import Caller, bearer_of, caller_of, seated_at
from tables.web.cookies import to_table
from tables.web.door import admit_host, admit_script, keys_to, reach_of


@csrf_exempt
@json_view("GET")
def api_export(request: HttpRequest) -> HttpResponse:
    return _download(caller_of(bearer_of(request)))


@require_safe
@page_view
def export(request: HttpRequest, seat: str) -> HttpResponse:
    return _download(seated_at(request, seat))


@csrf_exempt
@json_view("POST")
def api_import(request: HttpRequest) -> HttpResponse:
    reach = reach_of(request)
    admit_script(request)
    with _body_as_file(request) as file, giving_way():
        qm = _bring_in(Archive(file), reach)
    with changing(qm.campaign_id) as write:
        old = next((seat for seat in write.table.seats.values() if seat.role is Role.DISPLAY), None)
        display = grant(write, old) if old else add_display(write)
    return JsonResponse(keys_to(write.table, qm, display, reach))


@require_POST
@page_view
def import_campaign(request: HttpRequest) -> HttpResponse:
    upload = request.FILES.get("file")
    if upload is None or upload.file is None:
        raise BadInput("Choose a campaign file to import.")
    admit_host(request, request.POST.get("password", ""))
    with giving_way():
        return to_table(request, _bring_in(Archive(upload.file, _is_a_seat_here), reach_of(request)))


def _is_a_seat_here(key: str) -> bool:
    """A seat's cookie is named by its key, so a copy's seat with the same key would sign browsers out of the first."""
    return models.Seat.objects.filter(key=key, campaign__deleted=False).exists()


def _download(caller: Caller) -> HttpResponse:
    _, table, seat = caller
    if not seat.is_qm:
        raise Forbidden(f"Only the {table.game.master} can export the campaign, since the file holds every secret.")
    LOOKS.spend(seat.key)
    file = BytesIO()
    with giving_way():
        write_archive(table.id, file)
    headers = {
        "Content-Disposition": content_disposition_header(True, file_name(table.name)),
        # It is packed already, and this keeps the middleware from packing it again.
        "Content-Encoding": "identity",
    }
    # Not application/zip, which some browsers rename or unpack.
    return HttpResponse(file.getvalue(), "application/octet-stream", headers=headers)


@contextmanager
def _body_as_file(request: HttpRequest) -> Iterator[IO[bytes]]:
    """A zip is read from its end, and a request only from its start."""
    with TemporaryFile() as file:
        while chunk := request.read(2**16):
            file.write(chunk)
            if file.tell() > LIMITS.max_archive_bytes:
                raise ArchiveTooLarge
        yield file


def _bring_in(archive: Archive, reach: Reach) -> Seated:
    try_out(archive.table(), reach)
    return store_archive(archive)
