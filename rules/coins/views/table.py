"""The whole table, as one seat sees it."""

from rules.coins.characters.character import Character, Standing
from rules.coins.checks.check import Check, latest_closed
from rules.coins.checks.draft import Proposal
from rules.coins.house_rules import HouseRules
from rules.coins.views.characters import characters_view, sheet_view
from rules.coins.views.checks import check_view, moves_view
from rules.coins.views.draft import draft_view
from rules.coins.views.moment import moment_view
from rules.common.bar import bar_editor_view, bars_view
from rules.engine.game import Gaze
from rules.engine.seats import Role, Seat
from rules.engine.things import Json, State


def table_view(state: State, gaze: Gaze) -> Json:
    seat, rules = gaze.seat, state.single(HouseRules)
    party = {each.key: each for each in state.all(Character)}
    characters = characters_view(state, gaze)
    shared = state.derived(_shared_view, seat.nameless())
    on_felt = {each["id"]: each for each in shared["felt"]}
    # The open checks that this seat may act in; the QM also has moves after a result.
    playable = [
        on_felt[check.key] | {"moves": moves_view(state, check, party[check.character], seat, rules)}
        for check in state.all(Check)
        if check.key in on_felt and party[check.character].answers_to(seat) and (check.is_open or seat.is_qm)
    ]
    view = shared | {"characters": list(characters.values()), "sheet": sheet_view(state, gaze, characters)}
    view["moment"] = moment_view(gaze.story)
    if not seat.is_qm:
        return view | _player_view(seat, party, view, playable)
    draft = draft_view(state, seat, rules)
    overruled = next((each for each in playable if each["id"] == gaze.opened and not each["result"]), None)
    return view | {
        "felt": playable,
        "in_front": [],
        "draft": draft,
        "drafted": draft and draft["character"],
        "overruling": overruled and {name: overruled[name] for name in ("id", "name", "target")},
        "bar_editor": bar_editor_view(shared["bars"], gaze.opened),
        "standing": [(key, each.name) for key, each in party.items() if each.is_standing],
        "waiting": "A player proposes an action" if view["proposals"] else None,
    }


def _shared_view(state: State, seat: Seat) -> Json:
    rules = state.single(HouseRules)
    party = {each.key: each for each in state.all(Character)}
    checks = [check for check in state.all(Check) if check.character in party]
    seen = {check.key: check_view(state, check, party[check.character], seat, rules) for check in checks}
    latest = latest_closed(checks)
    return {
        "bars": bars_view(state, seat),
        "checks": [seen[check.key] for check in checks if check.is_open or check is latest],
        "felt": [seen[check.key] for check in checks if check.on_felt],
        "flipping": [check.character for check in checks if check.is_open],
        "proposals": [
            {"id": each.key, "character": key, "name": party[key].name, "title": each.title, "hope": each.hope}
            for each in state.all(Proposal)
            if (key := each.character) in party and party[key].is_standing
        ],
        "house_rules": _house_rules_view(rules),
    }


def _player_view(seat: Seat, party: dict[str, Character], view: Json, playable: list[Json]) -> Json:
    mine = [each for each in view["characters"] if party[each["id"]].answers_to(seat)]
    sheet = view["sheet"]
    needs_character = seat.role is Role.PLAYER and all(each["state"] is Standing.LOST for each in mine)
    choosing = any(each["damage_owed"] or each["choosing_revival_coin"] for each in mine)
    my_ids = {each["id"] for each in mine}
    return {
        "felt": sorted(view["felt"], key=lambda check: my_ids.isdisjoint(check["participants"])),
        "in_front": [check["id"] for check in playable[:1] if len(view["felt"]) > 1],
        "hand": {
            "checks": playable,
            "characters": mine,
            "proposals": [each for each in view["proposals"] if party[each["character"]].answers_to(seat)],
            "needs_character": needs_character,
            "unclaimed": [each for each in view["characters"] if needs_character and each["unclaimed"]],
        },
        "heading": sheet and {name: sheet[name] for name in ("name", "level", "energy", "state")},
        "waiting": "Choose a Facet" if choosing else "Your flip" if playable else None,
    }


def _house_rules_view(rules: HouseRules) -> Json:
    return {
        "starting_level": rules.starting_level,
        "facet_cap": rules.facet_cap,
        "late_facets": rules.late_facets,
        "burning": rules.burning,
        "harder_revival": rules.harder_revival,
        "show_odds": rules.show_odds,
        "real_challenge": rules.real_challenge,
        "players_enter_faces": rules.players_enter_faces,
    }
