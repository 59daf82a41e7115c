"""What has befallen someone since the last check was called, for the felt to show. It is read from the log."""

from collections.abc import Sequence

from rules.coins.coin import HEADS, TAILS
from rules.engine.events import Told
from rules.engine.things import Json

_FACES = {
    "held_on": HEADS,
    "lost": TAILS,
    "damage_dealt": None,
    "defeated": None,
    "revived": None,
    "revival_taken_back": None,
    "rested": None,
    "proposal_dropped": None,
}
"""The events that the felt shows, and the face of the coin that each stands for."""


def moment_view(story: Sequence[Told]) -> Json | None:
    for line in reversed(story):
        if line.struck:
            continue
        if line.name in ("check_called", "action_proposed"):
            break
        if line.name in _FACES:
            return {"id": line.key, "lead": line.lead, "text": line.text, "tone": line.tone, "face": _FACES[line.name]}
    return None
