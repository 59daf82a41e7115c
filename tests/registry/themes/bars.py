"""Progress bars and countdowns."""

from rules.common.bar import Bar
from tests.registry.secrecy import EVERYONE
from tests.registry.theme import Theme, by

theme = Theme(
    secret_arguments={
        "create_bar": ("title", "empty_means", "full_means"),
        "edit_bar": ("title", "empty_means", "full_means"),
        "mark_bar": ("note",),
    },
    apt={("mark_bar", "bar"): lambda bar: not (bar.after or bar.has_ended)},
    odds={"visibility": 0.6, ("next_round", "after"): 0.1},
    weights={"create_bar": 2, "edit_bar": 2},
    leads_to={"create_bar": ("create_bar", "mark_bar", "edit_bar"), "edit_bar": ("mark_bar", "remove_bar")},
    depths=("bar_started", "bar_revealed", "unnoticed create_bar"),
)


@theme.scene
def a_vault(s):
    bar = s.qm.do("create_bar", title="The vault", size=6, ticks=True)
    return {
        "create_bar": by(s.qm, title="The fuse", size=4, after=bar, result_marks=[0, 1, 2]),
        "edit_bar": by(s.qm, bar=bar, title="The inner vault", size=8, result_marks=[2, 1, 0]),
        "mark_bar": by(s.qm, bar=bar, by=2, note="A tumbler falls."),
        "remove_bar": by(s.qm, bar=bar),
    }


@theme.plot
def a_chain_of_bars(night):
    first = night.do("qm", "create_bar", title=night.text(), size=2, visibility="title")
    second = night.do("qm", "create_bar", title=night.text(), size=4, visibility="qm", after=first)
    night.do("qm", "mark_bar", bar=first, by=2, note=night.text())
    night.do("qm", "edit_bar", bar=second, title=night.text(), visibility="public")


@theme.invariant
def bars_are_within_bounds(state):
    for bar in state.all(Bar):
        assert 0 <= bar.marks <= bar.size
        assert bar.after is None or not state.find(Bar, bar.after).has_ended


@theme.telling
def what_bars_show(secrets, move):
    if _is_marked_openly(move):
        secrets.tell(move.args.get("note"), EVERYONE)
    for bar in move.after.state.all(Bar):
        secrets.tell(_as_players_know(bar), EVERYONE)


@theme.unnoticed
def a_change_to_what_bars_hide(move):
    if move.name not in ("create_bar", "edit_bar", "mark_bar", "remove_bar"):
        return False
    was, now = (
        {bar.key: known for bar in table.state.all(Bar) if (known := _as_players_know(bar))}
        for table in (move.before, move.after)
    )
    return was == now and not _is_marked_openly(move)


def _is_marked_openly(move):
    return move.name == "mark_bar" and _shows_marks(move.after.state.find(Bar, move.args["bar"]))


def _shows_marks(bar):
    return bar.visibility == "public" and not bar.after


def _as_players_know(bar):
    if bar.visibility == "qm" or bar.after:
        return None
    return bar.title, _shows_marks(bar) and (bar.size, bar.marks, bar.counting, bar.empty_means, bar.full_means)
