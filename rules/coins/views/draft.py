"""The QM's unflipped check, with the odds of each Challenge Number."""

from rules.coins.characters.character import Character, Standing
from rules.coins.checks.calling import conditions_of, fallen_in
from rules.coins.checks.conditions import READY_MADE
from rules.coins.checks.draft import draft_of
from rules.coins.house_rules import HouseRules
from rules.coins.views.odds import check_odds_view
from rules.common.bar import Bar
from rules.engine.limits import LIMITS
from rules.engine.seats import QM_ONLY, Seat
from rules.engine.things import Json, State

USUAL_CHALLENGES = range(1, 11)


def draft_view(state: State, seat: Seat, rules: HouseRules) -> Json | None:
    draft = draft_of(state, seat.key)
    character = state.find(Character, draft.character) if draft else None
    if draft is None or character is None or not character.is_standing:
        return None
    conditions = conditions_of(state, draft)
    adjustment = sum(each.coins for each in conditions)
    fallen = fallen_in(state, draft)
    robust, devastating = -(-character.level // 2), character.level
    challenges = sorted({*USUAL_CHALLENGES, *(each for each in (robust, devastating) if each <= LIMITS.max_coins)})
    return {
        "id": draft.key,
        "character": character.key,
        "name": character.name,
        "title": draft.title,
        "hope": draft.hope,
        "combat": draft.combat,
        "bar": draft.bar,
        "bars": [(bar.key, bar.title) for bar in state.all(Bar) if not bar.after and seat.hears(bar.audience)],
        "revives": fallen.key if fallen else None,
        "fallen": [(each.key, each.name) for each in state.all(Character) if each.state is Standing.DEFEATED],
        "conditions": [
            {"label": each.label, "coins": each.coins, "secret": each.secret, "fixed": each not in draft.conditions}
            for each in conditions
            if not each.secret or seat.hears(QM_ONLY)
        ],
        "ready_made": READY_MADE,
        "adjustment": adjustment,
        "coins": draft.coins,
        "robust": robust,
        "devastating": devastating,
        "challenges": [
            {
                "number": number,
                "coins": max(0, number + adjustment),
                "odds": check_odds_view(draft.coins, number + adjustment)
                if rules.show_odds and number + adjustment <= LIMITS.max_coins
                else None,
            }
            for number in challenges
        ],
    }
