"""Silver Bullet, as the table runs it."""

from rules.coins import house_rules
from rules.coins.characters import damage, defeat, facets, rest, sheet
from rules.coins.characters.character import Character
from rules.coins.checks import burning, calling, closing, draft, flipping
from rules.coins.checks.check import Check
from rules.coins.demo import set_up_demo
from rules.coins.views.characters import shared_sheet_view
from rules.coins.views.table import table_view
from rules.common import bars, talk
from rules.common.bar import Bar
from rules.engine.commands import commands_in
from rules.engine.game import Game, Panel
from rules.engine.seats import Role
from rules.engine.things import Json, State

_FELT = Panel("felt", "coins/panels/felt.html", ("felt", "in_front", "moment", "proposals", "role"))
_PLAYER_PANELS = (
    Panel("heading", "coins/panels/heading.html", ("heading", "campaign", "waiting")),
    _FELT,
    Panel("undo", "coins/panels/undo.html", ("undo", "heading")),
    Panel("hand", "coins/panels/hand.html", ("hand", "role")),
    Panel("sheet", "coins/panels/sheet.html", ("sheet", "role", "reach")),
    Panel("party", "coins/panels/party.html", ("characters", "flipping")),
    Panel("bars", "table/panels/bars.html", ("bars",)),
)
_QM_PANELS = (
    Panel("heading", "table/panels/heading.html", ("campaign", "waiting")),
    _FELT,
    Panel("undo", "table/panels/undo.html", ("undo",)),
    Panel("call", "coins/panels/call.html", ("draft", "standing", "proposals", "house_rules")),
    Panel("sheet", "coins/panels/sheet.html", ("sheet", "role", "reach")),
    Panel("party", "coins/panels/qm_party.html", ("characters", "flipping", "drafted")),
    Panel("bars", "table/panels/qm_bars.html", ("bars",)),
    Panel("overruling", "coins/panels/overruling.html", ("overruling",)),
    Panel("bar-editor", "table/panels/bar_editor.html", ("bar_editor",)),
    Panel("new-bar-form", "table/panels/new_bar.html", ("bar_editor",)),
    Panel("house-rules", "coins/panels/house_rules.html", ("house_rules",)),
)
_DISPLAY_PANELS = (
    Panel("heading", "table/panels/heading.html", ("campaign", "waiting")),
    _FELT,
    Panel("party", "coins/panels/tv_party.html", ("characters", "flipping")),
    Panel("bars", "table/panels/bars.html", ("bars",)),
)


def _unclaimed(state: State) -> dict[str, str]:
    return {each.key: each.name for each in state.all(Character) if each.is_unclaimed}


def _first_command(name: str, talent: str, claim: str) -> tuple[str, Json]:
    if claim:
        return "claim_character", {"character": claim}
    return "create_character", {"name": name, "facets": [{"title": talent, "energy": 1}]}


COINS = Game(
    name="coins",
    kinds=(Character, Check, draft.Draft, draft.Proposal, Bar, house_rules.HouseRules),
    commands=commands_in(
        sheet, facets, damage, rest, defeat, draft, calling, flipping, burning, closing, house_rules, bars, talk
    ),
    view=table_view,
    api_keys=("characters", "bars", "checks", "proposals", "house_rules"),
    pages={
        Role.QM: "coins/qm.html",
        Role.PLAYER: "coins/player.html",
        Role.SPECTATOR: "coins/player.html",
        Role.DISPLAY: "table/display.html",
    },
    panels={
        Role.QM: _QM_PANELS,
        Role.PLAYER: _PLAYER_PANELS,
        Role.SPECTATOR: _PLAYER_PANELS,
        Role.DISPLAY: _DISPLAY_PANELS,
    },
    sheet_kind=Character,
    sheet_view=shared_sheet_view,
    sheet_panel=Panel("shared-sheet", "coins/panels/shared_sheet.html", ("sheet",)),
    may_enter_faces=house_rules.may_enter_faces,
    unclaimed=_unclaimed,
    first_command=_first_command,
    set_up_demo=set_up_demo,
)
