"""All that one seat may see: the game's view, and the table's around it."""

from campaigns.keys import shown_code
from campaigns.log import Line, latest_page
from campaigns.table import Table
from rules.engine.game import Gaze
from rules.engine.seats import EVERYONE, Role, Seat
from rules.engine.things import Json
from tables.reach import Reach
from tables.undo import undoable_step


def seat_view(table: Table, seat: Seat, reach: Reach, here: frozenset[str], opened: str | None = None) -> Json:
    share_urls = {thing: f"{reach.base}/s/{token}" for thing, token in table.share_tokens.items()}
    step = undoable_step(table, table.seats[seat.key])
    story = latest_page(table.tails, seat) if seat.is_qm else table.tails.get(EVERYONE, ())
    gaze = Gaze(seat, table.seats, here, share_urls, opened, story)
    game = table.game.view(table.state, gaze)
    return game | {
        "waiting": "Someone asks to come back" if seat.is_qm and table.knocks else game["waiting"],
        "campaign": {"name": table.name, "system": table.game.name, "locked": table.locked},
        "me": {"id": seat.key, "name": seat.name, "role": seat.role},
        "role": seat.role,
        "master": table.game.master,
        "seats": [
            {"id": each.key, "name": each.name, "role": each.role, "here": each.key in here}
            for each in (table.seats.values() if seat.is_qm else table.people)
        ],
        "reach": reach.view(),
        "invite": _invite(table, seat, reach),
        "tv": _tv(table) if seat.is_qm else None,
        "knocks": [
            {"id": knock.key, "name": asked.name, "role": asked.role, "number": knock.number}
            for knock in (table.knocks if seat.is_qm else ())
            if (asked := table.seats[knock.seat])
        ],
        "undo": step and {"entry": step.entry, "label": step.label if seat.hears(step.audience) else "A hidden step."},
    }


def api_view(table: Table, view: Json, log: list[Line]) -> Json:
    """The part of a view that scripts may rely on."""
    kept = {key: view[key] for key in ("campaign", "me", "seats", "invite", "knocks", *table.game.api_keys)}
    return kept | {"log": [line.view() for line in log], "undoable": view["undo"] and view["undo"]["entry"]}


def _invite(table: Table, seat: Seat, reach: Reach) -> Json | None:
    if not (seat.is_qm or (seat.role is Role.DISPLAY and table.shows_code and not table.locked)):
        return None
    code = shown_code(table.join_code)
    return {"code": code, "url": f"{reach.base}/join/{code}"}


def _tv(table: Table) -> Json:
    code = table.live_tv_code
    return {"code": code and shown_code(code), "shows_code": table.shows_code}
