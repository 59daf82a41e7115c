"""A check as it lies on the felt, and the moves it offers whoever may act in it."""

from rules.coins.characters.character import Character
from rules.coins.characters.facet import Facet
from rules.coins.checks.burning import objection_to_burning
from rules.coins.checks.check import Check, Result
from rules.coins.checks.closing import tally
from rules.coins.checks.flipping import objection_to_facet
from rules.coins.coin import tallies
from rules.coins.house_rules import Burning, HouseRules
from rules.coins.views.odds import flip_odds_view
from rules.common.bar import Bar
from rules.engine.limits import LIMITS
from rules.engine.seats import EVERYONE, QM_ONLY, Seat
from rules.engine.things import Json, State


def check_view(state: State, check: Check, character: Character, seat: Seat, rules: HouseRules) -> Json:
    unused = check.unused(character) if check.is_open else 0
    bar = state.find(Bar, check.bar)
    shows_odds = rules.show_odds and _can_improve(check, unused)
    return {
        "id": check.key,
        "kind": "action",
        "participants": [character.key],
        "name": character.name,
        "title": check.title,
        "hope": check.hope,
        "combat": check.combat,
        "bar": bar.title if bar and seat.hears(bar.audience) else None,
        "bar_is_secret": bool(bar and seat.hears(bar.audience) and bar.audience != EVERYONE),
        "conditions": [
            {"label": each.label, "coins": each.coins, "secret": each.secret}
            for each in check.conditions
            if not each.secret or seat.hears(QM_ONLY)
        ],
        "challenge_faces": check.challenge_faces,
        "target": check.target,
        "facets": [
            {"id": facet.key, "title": facet.title, "late": facet.key in check.late_facets}
            for facet in character.facets
            if facet.key in check.facets
        ],
        "coins": [{"face": coin.face, "burned": coin.burned_from is not None} for coin in check.coins],
        "unused": unused,
        "heads": check.heads,
        "result": check.result,
        "result_label": check.result.label if check.result else None,
        "outlook": _outlook(check, character, unused, rules) if check.is_open else tally(check),
        "odds": flip_odds_view(unused, check.target - check.heads) if shows_odds else None,
    }


def moves_view(state: State, check: Check, character: Character, seat: Seat, rules: HouseRules) -> Json:
    if not check.is_open:
        left = character.energy - character.damage_owed
        harms = [1, 2] if check.result is not Result.STRONG and character.is_standing else []
        return {"damage": [{"amount": amount, "defeats": amount >= left} for amount in harms]}
    unused = check.unused(character)
    may_go_on = unused > 0 and _could_improve(check, character, rules) and not character.damage_owed
    # Nobody is denied their first flip, however hopeless.
    has_first_flip = not (check.coins or character.damage_owed or check.is_too_easy)
    flippable = min(unused, LIMITS.max_coins) if may_go_on or has_first_flip else 0
    burnable = [facet for facet in character.facets if facet.key in check.facets and facet.energy and may_go_on]
    objections = {facet.key: objection_to_burning(rules, check, character, facet) for facet in burnable}
    return {
        "facets": [_facet_move(check, character, facet, seat, rules) for facet in character.facets],
        "used": len(check.coins),
        "flippable": flippable,
        "basic_effort": not check.supplied(character),
        "tallies": tallies(flippable) if flippable and character.real_coins else None,
        "tell_the_qm": character.waits_for_qms_faces(state, seat),
        "burns": [
            {"id": facet.key, "title": facet.title, "objection": objections[facet.key]}
            for facet in burnable
            if rules.burning is not Burning.NONE or not objections[facet.key]
        ],
        "burns_out": character.energy == 1,
        "burn_odds": flip_odds_view(unused - 1, check.target - check.heads - 1)
        if rules.show_odds and burnable
        else None,
        "result": check.result_so_far,
        "result_label": check.result_so_far.label,
    }


def _facet_move(check: Check, character: Character, facet: Facet, seat: Seat, rules: HouseRules) -> Json:
    ticked = facet.key in check.facets
    barred = not seat.is_qm and objection_to_facet(rules, check, facet) is not None
    return {
        "id": facet.key,
        "title": facet.title,
        "energy": facet.energy,
        "full": facet.full,
        "ticked": ticked,
        "struck": facet.key in check.struck_facets,
        "available": not barred and (ticked or (character.is_standing and facet.energy > 0)),
    }


def _can_improve(check: Check, coins: int) -> bool:
    return check.result_with(coins) is not check.result_so_far


def _could_improve(check: Check, character: Character, rules: HouseRules) -> bool:
    """With every Facet that may still join."""
    joining = [each for each in character.facets if each.key not in check.facets]
    spare = sum(each.energy for each in joining if not objection_to_facet(rules, check, each))
    coins = max(1, check.supplied(character) + spare) - len(check.coins)
    return character.is_standing and _can_improve(check, max(0, coins))


def _outlook(check: Check, character: Character, unused: int, rules: HouseRules) -> str:
    """Where an open check stands, and whether it can still improve."""
    so_far = check.result_so_far
    to_tie = check.target - check.heads
    if check.is_too_easy:
        return "A Strong Hit: too easy to need a flip."
    if so_far is Result.STRONG:
        return f"{check.heads} heads: a Strong Hit. More would add nothing."
    if _can_improve(check, unused):
        if not check.coins:
            return f"{to_tie} heads to tie, {to_tie + 1} to win." if to_tie else "Tied already. Any heads wins."
        needed = f"{to_tie} more to tie, {to_tie + 1} to win." if to_tie else "That ties. One more wins."
        return f"{check.heads} heads so far. {needed}"
    if _could_improve(check, character, rules):
        if not check.coins:
            return f"{to_tie} heads to tie, {to_tie + 1} to win. That takes more coins: tick a Facet."
        return f"A {so_far.label} as it stands. Only another Facet could change it."
    return f"A {so_far.label}. {'The coins left cannot change it.' if unused else 'No coins are left.'}"
