"""Rest recharges Energy. The Defeated cannot rest."""

from rules.coins.characters.character import Character, CharacterId
from rules.engine.commands import command
from rules.engine.play import Play
from rules.engine.refusals import Refusal
from rules.engine.seats import QM
from rules.engine.words import listing


@command(who=QM)
def full_rest(play: Play, *, character: CharacterId | None = None) -> None:
    """Return every Facet to its full Energy: one character's, or those of all who are standing."""
    if character:
        resting = [play.get(character)]
        resting[0].must_stand("rest")
    else:
        resting = [each for each in play.state.all(Character) if each.is_standing]
    if not resting:
        raise Refusal("Nobody is standing, so nobody can rest.")
    for each in map(play.edit, resting):
        each.damage_owed, each.may_move_revival_coin = 0, False
        for facet in each.facets:
            facet.energy = facet.full
    verb = "is" if len(resting) == 1 else "are"
    play.tell("rested", f"{listing([each.name for each in resting])} {verb} back to full Energy.", lead="Full rest.")
