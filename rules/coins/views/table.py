"""The whole table, as one seat sees it."""

from itertools import groupby

from rules.coins.characters.character import Character
from rules.coins.checks.check import Check, latest_closed
from rules.coins.checks.draft import Proposal
from rules.coins.genres.genre import listed
from rules.coins.genres.oracles import oracles
from rules.coins.house_rules import HouseRules
from rules.coins.views.campaign.between import between_view
from rules.coins.views.campaign.easel import handouts_view, map_view
from rules.coins.views.campaign.factions import factions_view, news_view
from rules.coins.views.cards import cards_view
from rules.coins.views.characters import characters_view, sheet_view
from rules.coins.views.house_rules import house_rules_view, modules_view
from rules.coins.views.moment import moment_view
from rules.coins.views.player import player_view
from rules.coins.views.qm import qm_view
from rules.coins.views.stage import round_view, scene_view, session_view
from rules.coins.views.together import felt_entry
from rules.coins.views.welcome.hip import hip_view
from rules.coins.views.welcome.world import builder_view, world_view
from rules.common.bar import bars_view
from rules.common.safety import safety_view
from rules.common.session import recap_view
from rules.engine.game import Gaze
from rules.engine.seats import PLAYERS, Seat
from rules.engine.things import Json, State


def table_view(state: State, gaze: Gaze) -> Json:
    characters = characters_view(state, gaze)
    shared = state.derived(_shared_view, gaze.seat.nameless())
    editable = [
        *shared["companions"],
        *shared["vehicles"],
        *shared["banks"],
        *(shared["foes"] if gaze.seat.is_qm else ()),
    ]
    card, recap = gaze.has_opened("card") if gaze.seat.role in PLAYERS else None, gaze.has_opened("recap")
    view = shared | {
        "characters": list(characters.values()),
        "sheet": sheet_view(state, gaze, characters),
        "news": news_view(state, gaze),
        "world": world_view(state, gaze),
        "moment": moment_view(gaze.story),
        "card": next((each for each in editable if each["id"] == card), None),
        "recap": None if recap is None else recap_view(state, recap),
    }
    mine = [each for each in state.all(Character) if view["card"] and each.is_standing and each.answers_to(gaze.seat)]
    view["at_hand"] = [{name: characters[each.key][name] for name in ("id", "name", "facets")} for each in mine]
    if step := state.single(HouseRules).step:
        return view | player_view(state, gaze, view) | {"hip": hip_view(state, gaze, step, view)}
    return view | (qm_view if gaze.seat.is_qm else player_view)(state, gaze, view)


def _shared_view(state: State, seat: Seat) -> Json:
    rules = state.single(HouseRules)
    party = {each.key: each for each in state.all(Character)}
    checks = state.all(Check)
    latest = latest_closed(checks)
    # The checks of a group are made one after another, so they are neighbours.
    together = [list(each) for _, each in groupby(checks, lambda check: check.challenge_id)]
    seen = [(each, felt_entry(state, each, seat, rules)) for each in together]
    return (
        cards_view(state, seat)
        | between_view(state, seat)
        | {
            "map": map_view(state, seat),
            "handouts": handouts_view(state, seat),
            "factions": factions_view(state, seat),
            "bars": bars_view(state, seat),
            "checks": [entry for each, entry in seen if each[0].is_open or latest in each],
            "felt": [entry for each, entry in seen if each[0].on_felt],
            "flipping": [check.character for check in checks if check.is_open],
            "proposals": [
                {"id": each.key, "character": key, "name": party[key].name, "title": each.title, "hope": each.hope}
                for each in state.all(Proposal)
                if (key := each.character) in party and party[key].is_standing
            ],
            "scene": scene_view(state),
            "round": round_view(state),
            "session": session_view(state),
            "house_rules": house_rules_view(state),
            "modules": modules_view(state),
            "safety": safety_view(state),
            "builder": builder_view(state),
            "costs": listed(state, "costs"),
            "oracles": list(oracles(state)),
        }
    )
