"""All that shared code knows of a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from rules.engine.commands import Command
from rules.engine.events import Told
from rules.engine.play import Play
from rules.engine.seats import Role, Seat
from rules.engine.things import Json, State, Thing


@dataclass(frozen=True)
class Gaze:
    """Who is looking at the table, and what a view needs to know from outside the game."""

    seat: Seat
    seats: Mapping[str, Seat]
    here: frozenset[str] = frozenset()
    share_urls: Mapping[str, str] = field(default_factory=dict)
    opened: str | None = None
    """The id of the thing that this page has opened to edit."""
    story: Sequence[Told] = ()
    """The latest lines of the log that everyone hears, oldest first."""


@dataclass(frozen=True)
class Panel:
    """A part of a screen. Its template is given these `keys` of the view, and nothing else."""

    id: str
    template: str
    keys: tuple[str, ...]


@dataclass(frozen=True)
class Game:
    name: str
    kinds: tuple[type[Thing], ...]
    commands: Mapping[str, Command]

    view: Callable[[State, Gaze], Json]
    """Everything a seat may see, listed: a new field is hidden until it is added here.

    Its `waiting` says what the table wants of this seat, if anything.
    """
    api_keys: tuple[str, ...]
    """The keys of the view that scripts get. The rest are shaped for screens, and free to change."""
    pages: Mapping[Role, str]
    panels: Mapping[Role, tuple[Panel, ...]]

    sheet_kind: type[Thing]
    """The kind of thing that has a share link."""
    sheet_view: Callable[[State, str], Json | None]
    sheet_panel: Panel

    may_enter_faces: Callable[[State, Seat], bool]
    unclaimed: Callable[[State], dict[str, str]]
    """The names, by id, of the characters that a newcomer may claim."""
    first_command: Callable[[str, str, str], tuple[str, Json]]
    """A newcomer's first command, from the invite's fields: a character's name, a talent, or an id to claim."""
    set_up_demo: Callable[[Play], None]
