"""The QM rates an action, and flips the Challenge Coins."""

from typing import Annotated

from pydantic import Field

from rules.coins.characters.character import Character, CharacterId, Standing
from rules.coins.characters.defeat import attempt_revival, revival_penalty
from rules.coins.checks.check import Check, Result, latest_closed
from rules.coins.checks.closing import close
from rules.coins.checks.conditions import MAX_CONDITIONS, Condition, NewCondition
from rules.coins.checks.draft import Draft, DraftId, caught_up, clear_drafts, proposal_of
from rules.coins.coin import TAILS, Faces, flip_coins, spelled
from rules.coins.house_rules import HouseRules
from rules.common.bar import Bar, BarId
from rules.engine.commands import command
from rules.engine.events import Tone
from rules.engine.fields import KEEP, WHOLE, Line, given
from rules.engine.limits import LIMITS
from rules.engine.play import Play
from rules.engine.refusals import Refusal
from rules.engine.seats import QM, QM_ONLY
from rules.engine.things import State
from rules.engine.words import count, listing, quoted


@command(who=QM, faces=Faces)
def call_check(
    play: Play,
    *,
    character: CharacterId,
    challenge: Annotated[int, Field(ge=1, le=LIMITS.max_coins), WHOLE],
    title: Line = KEEP,
    hope: Line = KEEP,
    combat: bool = KEEP,
    bar: BarId | None = None,
    revives: CharacterId | None = None,
    conditions: Annotated[list[NewCondition], Field(max_length=MAX_CONDITIONS)] | None = None,
    draft: DraftId | None = None,
) -> str:
    """Flip the Challenge Coins for a character's action. A `draft` supplies whatever is not given, and is used up."""
    actor = play.get(character)
    actor.must_stand("act")
    plan = _plan(play, actor, draft)
    for name, value in given(title=title, hope=hope, combat=combat).items():
        setattr(plan, name, value)
    plan.bar = play.get(bar).key if bar else plan.bar
    plan.revives = play.get(revives).key if revives else plan.revives
    plan.conditions += [Condition(new.label, new.coins, new.secret) for new in conditions or []]
    check = Check(character=actor.key, title=plan.title, hope=plan.hope, combat=plan.combat)
    check.conditions = conditions_of(play.state, plan)
    tied = play.state.find(Bar, plan.bar)
    if bar and tied and tied.after:
        raise Refusal(f"{quoted(tied.title)} has not started yet.")
    # A draft's bar that has been set to wait since is no longer shown on it, so the check goes without.
    check.bar = tied.key if tied and not tied.after else None
    if fallen := play.state.find(Character, plan.revives) if revives else fallen_in(play.state, plan):
        attempt_revival(play, fallen)
        check.revives = fallen.key
        check.title = check.title or f"Revive {fallen.name}"
    _sweep_felt(play)
    _flip_challenge(play, play.add(check), actor, challenge + sum(each.coins for each in check.conditions))
    return check.key


def fallen_in(state: State, draft: Draft) -> Character | None:
    """Whom a draft would revive, if they still need it."""
    fallen = state.find(Character, draft.revives)
    return fallen if fallen and fallen.state is Standing.DEFEATED else None


def conditions_of(state: State, draft: Draft) -> list[Condition]:
    """The QM's conditions, and those that the rules add."""
    fallen = fallen_in(state, draft)
    penalty = revival_penalty(state, fallen) if fallen else 0
    return [*draft.conditions, *([Condition("Tried before", penalty)] if penalty else [])]


def _plan(play: Play, actor: Character, draft: DraftId | None) -> Draft:
    """What is known of the check so far. Uses up the draft and the proposal it comes from."""
    plan = caught_up(play.state, play.edit(draft) if draft else Draft(seat=play.seat.key, character=actor.key))
    if plan.character != actor.key:
        raise Refusal("That unflipped check is for another character.")
    if proposal := proposal_of(play.state, actor.key):
        play.remove(proposal)
    if draft:
        play.remove(plan)
        clear_drafts(play)
    return plan


def _sweep_felt(play: Play) -> None:
    checks = play.state.all(Check)
    latest = latest_closed(checks)
    for check in checks:
        if check is latest:
            play.edit(check).on_felt = False
        elif not check.is_open:
            play.remove(check)


def _flip_challenge(play: Play, check: Check, actor: Character, coins: int) -> None:
    known = [each for each in check.conditions if not each.secret]
    text = f"{actor.name} tries {quoted(check.title)}" if check.title else f"{actor.name} faces a check"
    text += f" ({_described(known)})." if known else "."
    if coins > 0:
        real = play.state.single(HouseRules).real_challenge
        check.challenge_faces = flip_coins(play, coins, "the Challenge", real=real, counting=TAILS)
        shown = spelled(play, check.challenge_faces)
        text += f" {count(coins, 'Challenge Coin')}, {shown}: beat {check.target}."
    play.tell("check_called", text, character=actor.key, faces=check.challenge_faces)
    if hidden := [each for each in check.conditions if each.secret]:
        play.tell("reasons_hidden", f"{_described(hidden)}.", to=QM_ONLY, lead="Hidden reasons:", tone=Tone.ASIDE)
    if coins <= 0:
        close(play, check, actor, Result.STRONG)


def _described(conditions: list[Condition]) -> str:
    return listing([f"{each.label} {each.coins:+}" for each in conditions])
