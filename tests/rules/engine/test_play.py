"""A command works on private copies, with the chance that it is handed."""

import pytest

from rules.common.bar import Bar, Visibility
from rules.engine.chance import Chance
from rules.engine.play import Play
from rules.engine.refusals import Missing
from rules.engine.seats import qm_and
from rules.engine.things import Change, Ref, State
from tests.rules.table import ANN, BEN, CAST, QM, VEILED_QM

DOOR = Ref(Bar, "door")


def play_as(seat, **fields):
    state = State().after([Change(Bar.KIND, "door", Bar(key="door", order=1, title="Door", size=4, **fields))])
    return Play(state, seat, {}, Chance(min), lambda: "a-new-key")


def test_an_edit_shows_in_the_play_and_never_in_the_state_it_began_from():
    play = play_as(QM)
    play.edit(DOOR).marks += 1
    play.edit(DOOR).marks += 1
    assert (play.get(DOOR).marks, play.before.find(Bar, "door").marks) == (2, 0)


def test_only_what_really_changed_is_a_change():
    play = play_as(QM)
    play.edit(DOOR).marks = 0
    play.remove(play.add(Bar(title="Brief", size=4)))
    assert play.changes() == []
    play.remove(play.get(DOOR))
    assert play.changes() == [Change(Bar.KIND, "door", None)]


def test_things_are_listed_oldest_first_even_after_one_is_put_back():
    play = play_as(QM)
    door = play.get(DOOR)
    play.add(Bar(title="Vault", size=4))
    play.remove(door)
    play.put(Change(Bar.KIND, door.key, door))
    assert [bar.title for bar in play.state.all(Bar)] == ["Door", "Vault"]


def test_hidden_and_missing_things_get_the_same_refusal():
    play = play_as(ANN, visibility=Visibility.QM)
    for ref in (DOOR, Ref(Bar, "gone")):
        with pytest.raises(Missing, match=r"^That bar is not at this table any more\.$"):
            play.edit(ref)


def test_an_audience_is_the_qm_and_the_seats_it_names():
    assert [seat for seat in (*CAST, VEILED_QM) if seat.hears(qm_and(BEN.key, None, "anne"))] == [QM, BEN]


def test_entered_faces_are_drawn_in_order_and_never_topped_up():
    chance = Chance(min, "THT")
    assert [chance.draw("HT", 2), chance.draw("HT", 2)] == [["T", "H"], ["T"]]


def test_chance_is_used_only_once_a_coin_is_drawn():
    chance = Chance(min)
    assert (chance.draw("HT", 0), chance.was_used) == ([], False)
    assert (chance.draw("HT", 1), chance.was_used) == (["H"], True)
