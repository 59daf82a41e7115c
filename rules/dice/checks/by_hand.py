"""What people change of a pool by hand, and how the log tells of it."""

from rules.dice.checks.draft import OF_ANY_DIFFICULTY, Changes, Draft, Part, Purpose
from rules.dice.encounters.ranges import band_name
from rules.dice.pools.pool import DIFFICULTIES, Shift
from rules.dice.pools.symbols import DICE, SYMBOLS, dice_in_words, symbols_in_words
from rules.engine.events import Tone
from rules.engine.play import Play
from rules.engine.words import listing

_DICE = {name: die for die, name in DICE.items()}
_SYMBOLS = {name: symbol for symbol, name in SYMBOLS.items()}


def shift_of(why: str, changes: Changes) -> Shift:
    parts = [(part, changes.get(part, 0)) for part in Part]
    return Shift(
        why,
        add="".join(_DICE.get(part, "") * by for part, by in parts),
        symbols="".join(_SYMBOLS.get(part, "") * by for part, by in parts),
        upgrade=changes.get(Part.UPGRADE, 0),
        upgrade_difficulty=changes.get(Part.UPGRADE_DIFFICULTY, 0),
        remove="".join(_DICE.get(part, "") * -by for part, by in parts),
    )


def tell_of_changes(play: Play, draft: Draft) -> None:
    """A pool that is typed or tapped together is all by hand, and overrules nothing."""
    if draft.purpose is Purpose.PLAIN and draft.pool is not None:
        return
    said = [f"The GM says {band_name(draft.band)} range."] if draft.band else []
    if draft.difficulty is not None and draft.pool is None and draft.purpose not in OF_ANY_DIFFICULTY:
        said.append(f"The GM says {DIFFICULTIES[draft.difficulty]}.")
    for shift in (shift_of("The player", draft.player_changes), shift_of("The GM", draft.gm_changes)):
        added = [f"adds {dice_in_words(shift.add)}"] if shift.add else []
        added += [f"adds {symbols_in_words(shift.symbols)}"] if shift.symbols else []
        if not shift.is_empty:
            said.append(f"{shift.why} {listing([*added, *filter(None, [shift.other_words])])}.")
    if said:
        play.tell("overruled", " ".join(said), to=draft.audience, lead="Changed by hand:", tone=Tone.ASIDE)
