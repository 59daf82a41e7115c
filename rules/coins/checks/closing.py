"""A check ends when someone accepts it. The QM can overrule it, reopen it or call it off."""

from typing import Annotated

from pydantic import Field

from rules.coins.characters.character import Character, Standing
from rules.coins.characters.defeat import revive, take_back_attempt, take_back_revival
from rules.coins.checks.check import Check, CheckId, Result, latest_closed, open_check
from rules.common.bar import Bar
from rules.common.bars import advance
from rules.engine.commands import command
from rules.engine.events import Tone
from rules.engine.fields import WHOLE
from rules.engine.limits import LIMITS
from rules.engine.play import Play
from rules.engine.refusals import Refusal
from rules.engine.seats import PLAYERS, QM
from rules.engine.things import Json, Ref
from rules.engine.words import quoted

_TONES = {Result.STRONG: Tone.GOOD, Result.WEAK: Tone.MIXED, Result.MISS: Tone.BAD}


@command(who=PLAYERS)
def accept_check(play: Play, *, check: CheckId, result: Result | None = None) -> Result:
    """Stop, and take the result as it stands. Naming the `result` refuses if it has changed meanwhile."""
    target, character = open_check(play, check)
    if result not in (None, target.result_so_far):
        raise Refusal(f"The check has just become a {target.result_so_far.label}, so look again first.")
    close(play, target, character, target.result_so_far)
    return target.result_so_far


@command(who=QM)
def overrule_result(play: Play, *, check: CheckId, result: Result) -> None:
    """End an open check with the result that the story needs."""
    target, character = open_check(play, check)
    close(play, target, character, result)


@command(who=QM)
def overrule_target(
    play: Play, *, check: CheckId, by: Annotated[int, Field(ge=-LIMITS.max_coins, le=LIMITS.max_coins), WHOLE]
) -> None:
    """Raise or lower an open check's Target Number."""
    target, character = open_check(play, check)
    if not 0 <= target.target + by <= LIMITS.max_coins:
        raise Refusal(f"A Target Number lies between 0 and {LIMITS.max_coins}.")
    if by:
        target.target_change += by
        play.tell("overruled", f"{character.name} must beat {target.target}.", lead="The QM overrules:")


@command(who=QM)
def reopen_check(play: Play, *, check: CheckId) -> None:
    """Open a finished check again with its faces kept, taking back the marks and the revival it made."""
    target = play.edit(check)
    if target.is_open:
        raise Refusal("That check is still open.")
    character = play.get(Ref(Character, target.character))
    play.tell("check_reopened", f"The QM reopens {character.name}’s check.")
    if bar := play.state.find(Bar, target.bar):
        advance(play, bar, -target.marks_made)
    if target.has_revived and (revived := play.state.find(Character, target.revives)):
        take_back_revival(play, revived)
    target.result, target.marks_made, target.has_revived, target.on_felt = None, 0, False, True


@command(who=QM)
def cancel_check(play: Play, *, check: CheckId) -> None:
    """Call off an open check. Burned coins stay burned, and it is no attempt at a revival."""
    target, character = open_check(play, check)
    play.remove(target)
    if fallen := play.state.find(Character, target.revives):
        take_back_attempt(play, fallen)
    play.tell("check_cancelled", f"The QM calls off {character.name}’s check.")


def close(play: Play, check: Check, character: Character, result: Result) -> None:
    latest = latest_closed(play.state.all(Check))
    check.result, check.closing_order = result, latest.closing_order + 1 if latest else 1
    who = f"{character.name}, {quoted(check.title)}" if check.title else character.name
    facts: Json = {"character": character.key, "result": result}
    play.tell("check_closed", f"{who}: {tally(check)}.", lead=f"{result.label}.", tone=_TONES[result], **facts)
    bar = play.state.find(Bar, check.bar)
    if bar and not bar.after:
        check.marks_made = advance(play, bar, bar.result_marks[list(Result).index(result)])
    fallen = play.state.find(Character, check.revives)
    if fallen and fallen.state is Standing.DEFEATED and result is not Result.MISS:
        revive(play, fallen, complication=result is Result.WEAK)
        check.has_revived = True


def tally(check: Check) -> str:
    """How a closed check came to its result."""
    if check.is_too_easy and check.result is Result.STRONG:
        return "too easy to need a flip"
    against = f"a Target Number of {check.target}" if check.target_change else f"{check.target} tails"
    text = f"{check.heads} heads against {against}"
    text += f", burning {check.burned}" if check.burned else ""
    return text if check.result is check.result_so_far else f"{text}, overruled by the QM"
