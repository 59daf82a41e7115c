"""A character who takes a Lost one's place may join at the party's level."""

from rules.coins.characters.character import Character, CharacterId, average_level, own
from rules.coins.house_rules import HouseRules
from rules.engine.commands import command
from rules.engine.events import Tone
from rules.engine.play import Play
from rules.engine.refusals import Refusal
from rules.engine.seats import PLAYERS, Seat
from rules.engine.things import State


def successors_level(state: State, seat: Seat) -> int | None:
    """What this seat's next character joins at, if one of its Lost has no successor yet."""
    party = state.all(Character)
    theirs = [each for each in party if each.owner == (None if seat.is_qm else seat.key)]
    lost = [each for each in theirs if each.is_gone]
    if len(lost) <= sum(each.joins_at is not None for each in theirs):
        return None
    living = [each for each in party if not each.is_gone]
    return max(state.single(HouseRules).starting_level, average_level(living or lost[-1:]))


def first_level(rules: HouseRules, character: Character) -> int:
    """The Energy that is theirs to place with no milestone."""
    return max(rules.starting_level, character.joins_at or 0)


def may_decline(rules: HouseRules, character: Character) -> bool:
    return not character.is_gone and (character.joins_at or 0) > max(rules.starting_level, character.level)


@command(who=PLAYERS)
def decline_party_level(play: Play, *, character: CharacterId) -> None:
    """Have a Lost character's successor start as any newcomer does, and keep what they have placed."""
    target, rules = own(play, character), play.state.single(HouseRules)
    if not may_decline(rules, target):
        raise Refusal(f"{target.name} has no catching up to do.")
    target.joins_at = 0
    level = max(rules.starting_level, target.level)
    play.tell("party_level_declined", f"{target.name} starts at level {level}, below the party.", tone=Tone.ASIDE)
