"""Characters, as the table, their player and a share link see them."""

from rules.coins.characters.character import Character, Standing, whom_it_names
from rules.coins.characters.facet import Facet, FacetKind
from rules.coins.house_rules import HouseRules, may_enter_faces
from rules.engine.game import Gaze
from rules.engine.seats import PLAYERS
from rules.engine.things import Json, State


def _facet_view(state: State, facet: Facet) -> Json:
    return {
        "id": facet.key,
        "title": facet.title,
        "energy": facet.energy,
        "full": facet.full,
        "archetype": facet.archetype,
        "kind": facet.kind,
        "names": whom_it_names(state, facet) if facet.kind is FacetKind.RELATIONSHIP else "",
    }


def _open_facts(state: State, character: Character) -> Json:
    return {
        "id": character.key,
        "name": character.name,
        "level": character.level,
        "energy": character.energy,
        "state": character.state,
        "facets": [_facet_view(state, facet) for facet in character.facets],
        "about": character.about,
        "last_moment": character.last_moment if character.state is Standing.LOST else "",
    }


def shared_sheet_view(state: State, key: str) -> Json | None:
    """All that a share link shows: one character, and nothing else of the campaign."""
    character = state.find(Character, key)
    if character is None:
        return None
    facets = ", ".join(f"{facet.title} {facet.full}" for facet in character.facets)
    return {
        "sheet": _open_facts(state, character),
        "title": character.name,
        "summary": f"A level {character.level} Silver Bullet character: {facets}.",
    }


def characters_view(state: State, gaze: Gaze) -> dict[str, Json]:
    """By id."""
    views = {}
    for character, at_the_table in state.derived(_party):
        player = character.player(gaze.seats)
        views[character.key] = at_the_table | {
            "player": player and {"id": player.key, "name": player.name, "here": player.key in gaze.here}
        }
        if character.answers_to(gaze.seat):
            views[character.key]["tell_the_qm"] = character.waits_for_qms_faces(state, gaze.seat)
            views[character.key]["share_url"] = gaze.share_urls.get(character.key)
    return views


def _party(state: State) -> list[tuple[Character, Json]]:
    rules = state.single(HouseRules)
    return [(character, _table_facts(state, character, rules)) for character in state.all(Character)]


def _table_facts(state: State, character: Character, rules: HouseRules) -> Json:
    return _open_facts(state, character) | {
        "real_coins": character.real_coins,
        "damage_owed": character.damage_owed,
        "choosing_revival_coin": character.is_choosing_revival_coin,
        "unclaimed": character.is_unclaimed,
        "loss_flips": character.loss_flips,
        "unplaced": max(0, rules.starting_level - character.level) if character.state is not Standing.LOST else 0,
    }


def sheet_view(state: State, gaze: Gaze, views: dict[str, Json]) -> Json | None:
    """The sheet that this seat has open to edit: the one it asked for, or else a player's newest living character."""
    mine = [each for each in state.all(Character) if each.answers_to(gaze.seat)]
    character = next((each for each in mine if each.key == gaze.opened), None)
    if character is None and not gaze.seat.is_qm:
        character = max(mine, key=lambda each: (each.state is not Standing.LOST, each.order), default=None)
    if character is None:
        return None
    players = [seat for seat in gaze.seats.values() if seat.role in PLAYERS] if gaze.seat.is_qm else []
    return views[character.key] | {
        "private_notes": character.private_notes if gaze.seat.hears(character.confidants) else None,
        "may_use_real_coins": may_enter_faces(state, gaze.seat),
        "others": [view["name"] for key, view in views.items() if key != character.key],
        "also_mine": [] if gaze.seat.is_qm else [(each.key, each.name) for each in mine if each is not character],
        "players": [(seat.key, seat.name) for seat in players],
    }
