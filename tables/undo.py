"""Undo puts back what a step changed, last step first. The step's log lines stay, struck out."""

from campaigns.models import LogEntry, UndoStep
from campaigns.sitting import Sitting
from campaigns.table import Step, Table
from rules.engine.commands import command
from rules.engine.events import Tone
from rules.engine.refusals import Refusal
from rules.engine.seats import PLAYERS, Seat
from rules.engine.things import Change, State, Thing


def undoable_step(table: Table, seat: Seat) -> Step | None:
    """The QM's is the latest. A player's is the latest they know of, if it is their own and met no chance or secret.

    Steps hidden from a player do not count, or their Undo button would vanish at each of the QM's secrets.
    """
    if seat.is_qm:
        return table.steps[-1] if table.steps else None
    step = next((step for step in reversed(table.steps) if seat.hears(step.audience)), None)
    return step if step and step.seat == seat.key and not step.used_chance and seat.role in PLAYERS else None


@command(who=PLAYERS, undo=False)
def undo(play: Sitting, *, entry: str) -> None:
    """Take back a step, named by the id of its log entry so that asking twice undoes once."""
    step = undoable_step(play.table, play.seat)
    if step is None or step.entry != entry:
        if play.seat.is_qm:
            raise Refusal("That is not the latest step, so it cannot be undone now.")
        raise Refusal(
            "You can undo only the table’s latest step, if it is yours, left nothing to chance and uncovered no secret."
        )
    row, *later = UndoStep.objects.filter(campaign_id=play.table.id, first__gte=step.first).order_by("first")
    if _touched(row) & {thing for each in later for thing in _touched(each)}:
        raise Refusal(f"The table has moved on since, so ask the {play.master} to undo it.")
    kinds = {kind.KIND: kind for kind in play.table.game.kinds}
    # Removals go first, since what a step added may hold the place of what it took away.
    for kind, key, data in sorted(row.before, key=lambda each: each[2] is not None):
        play.put(Change(kind, key, None if data is None else _placed(play.state, kinds[kind].load(key, data))))
    LogEntry.objects.filter(campaign_id=play.table.id, sequence__range=(row.first, row.last)).update(struck=True)
    row.delete()
    play.tell("undone", step.label, to=step.audience, lead=f"{play.seat.name} undoes:", tone=Tone.UNDO)


def _placed(state: State, thing: Thing) -> Thing:
    """A command outside undo may have filled the place of a removed thing. It then comes back as the newest.

    Things that are found only by their key have no place, and all share the order 0.
    """
    others = state.all(type(thing))
    is_returning = state.lookup(thing.KIND, thing.key) is None
    if is_returning and thing.order and any(each.order == thing.order for each in others):
        thing.order = others[-1].order + 1
    return thing


def _touched(step: UndoStep) -> set[tuple[str, str]]:
    return {(kind, key) for kind, key, _ in step.before}
