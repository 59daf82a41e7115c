"""A check before its Challenge is flipped: a player's proposal, and the QM's draft."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from rules.coins.characters.character import Character, CharacterId, own
from rules.coins.checks.action import Action, RatedAction
from rules.coins.checks.check import Check
from rules.coins.checks.conditions import MAX_CONDITIONS, READY_MADE, Adjustment, Condition
from rules.common.bar import Bar, BarId
from rules.engine.commands import command
from rules.engine.events import Tone
from rules.engine.fields import KEEP, WHOLE, Line, Name, given
from rules.engine.limits import LIMITS
from rules.engine.play import Play
from rules.engine.refusals import Refusal
from rules.engine.seats import PLAYERS, QM, QM_ONLY, Audience
from rules.engine.things import Change, Ref, State
from rules.engine.words import quoted


@dataclass(kw_only=True)
class Proposal(Action):
    KIND = "proposal"
    NOUN = "proposal"


@dataclass(kw_only=True)
class Draft(RatedAction):
    """Each QM has their own. It tells the table nothing, so changing it is no step to undo."""

    KIND = "draft"
    NOUN = "unflipped check"

    seat: str
    proposal: str | None = None
    """The proposal whose words this has taken up."""
    coins: int = 1
    """The pool that the QM's odds suppose: the player has yet to tick any Facet."""

    @property
    def audience(self) -> Audience:
        return QM_ONLY


ProposalId = Ref[Proposal]
DraftId = Ref[Draft]
_OPPOSITES = {one: other for pair in READY_MADE for one, other in (pair, pair[::-1])}


@command(who=PLAYERS)
def propose_action(play: Play, *, character: CharacterId, title: Line = "", hope: Line = "") -> str:
    """Say what a character does and hopes for, for the QM to rate."""
    actor = own(play, character)
    actor.must_stand("act")
    if earlier := proposal_of(play.state, actor.key):
        play.remove(earlier)
    proposal = play.add(Proposal(character=actor.key, title=title, hope=hope))
    text = f"{actor.name} proposes {quoted(title)}" if title else f"{actor.name} asks for a check"
    play.tell("action_proposed", text + (f", hoping for {quoted(hope)}." if hope else "."))
    return proposal.key


@command(who=PLAYERS)
def drop_proposal(play: Play, *, proposal: ProposalId) -> None:
    """Take back a proposed action; or, as the QM, say that it needs no check."""
    target = play.get(proposal)
    actor = own(play, Ref(Character, target.character))
    play.remove(target)
    text = f"No check is needed for {actor.name}." if play.seat.is_qm else f"{actor.name} thinks better of it."
    play.tell("proposal_dropped", text, tone=Tone.ASIDE)


@command(who=QM, undo=False)
def draft_check(play: Play, *, character: CharacterId) -> str:
    """Pick who faces the next check. It takes up their proposal, and the last check's bar and combat tag."""
    actor = play.get(character)
    actor.must_stand("act")
    draft = Draft(seat=play.seat.key, character=actor.key, coins=max(facet.energy for facet in actor.facets))
    earlier = draft_of(play.state, play.seat.key)
    if earlier:
        draft.combat, draft.bar, draft.conditions = earlier.combat, earlier.bar, list(earlier.conditions)
        if earlier.character == actor.key or not earlier.proposal:
            draft.title, draft.hope, draft.revives = earlier.title, earlier.hope, earlier.revives
            draft.proposal = earlier.proposal
    elif checks := play.state.all(Check):
        bar = play.state.find(Bar, checks[-1].bar)
        draft.combat, draft.bar = checks[-1].combat, bar.key if bar and not (bar.has_ended or bar.after) else None
    clear_drafts(play)
    return play.add(caught_up(play.state, draft)).key


@command(who=QM, undo=False)
def edit_draft(
    play: Play,
    *,
    draft: DraftId,
    title: Line = KEEP,
    combat: bool = KEEP,
    bar: BarId | None = KEEP,
    revives: CharacterId | None = KEEP,
    coins: Annotated[int, Field(ge=1, le=LIMITS.max_coins), WHOLE] = KEEP,
) -> None:
    """Change some of an unflipped check. `coins` is the pool that its odds suppose."""
    target = caught_up(play.state, play.edit(draft))
    for name, value in given(title=title, combat=combat, coins=coins).items():
        setattr(target, name, value)
    for name, ref in given(bar=bar, revives=revives).items():
        setattr(target, name, play.get(ref).key if ref else None)
    play.put(Change(target.KIND, target.key, target))


@command(who=QM, undo=False)
def set_condition(play: Play, *, draft: DraftId, label: Name, coins: Adjustment, secret: bool = False) -> None:
    """Make an unflipped check harder or easier for a reason; 0 coins lifts the condition."""
    target = play.edit(draft)
    replaced = (label, _OPPOSITES.get(label)) if coins else (label,)
    target.conditions = [each for each in target.conditions if each.label not in replaced]
    if coins:
        target.conditions.append(Condition(label, coins, secret))
    if len(target.conditions) > MAX_CONDITIONS:
        raise Refusal(f"A check has at most {MAX_CONDITIONS} conditions.")


@command(who=QM, undo=False)
def discard_draft(play: Play) -> None:
    """Put away your unflipped check."""
    clear_drafts(play)


def clear_drafts(play: Play) -> None:
    for draft in play.state.all(Draft):
        if draft.seat == play.seat.key:
            play.remove(draft)


def draft_of(state: State, seat: str) -> Draft | None:
    draft = next((draft for draft in reversed(state.all(Draft)) if draft.seat == seat), None)
    return draft and caught_up(state, draft)


def caught_up(state: State, draft: Draft) -> Draft:
    """The draft, with the words of a proposal made since.

    Proposing does not write to the draft itself, or undoing the proposal would also undo the QM's work on it.
    """
    proposal = proposal_of(state, draft.character)
    if proposal is None or proposal.key == draft.proposal:
        return draft
    return replace(draft, title=proposal.title or draft.title, hope=proposal.hope, proposal=proposal.key)


def proposal_of(state: State, character: str) -> Proposal | None:
    return next((proposal for proposal in state.all(Proposal) if proposal.character == character), None)
