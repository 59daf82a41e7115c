"""Table talk and whispers."""

import pytest

from rules.engine.refusals import Forbidden, Missing
from tests.rules.table import ANN, BEN, CAST, DISPLAY, QM, SPECTATOR, VEILED_QM, refused


def listeners(table):
    return [seat for seat in (*CAST, VEILED_QM) if table.heard(seat)]


@pytest.mark.parametrize("seat", [QM, ANN, SPECTATOR])
def test_everyone_hears_what_is_said(table, seat):
    table.do(seat, "say", text="Hello")
    assert (table.told, listeners(table)) == ([f"{seat.name}: Hello"], [*CAST, VEILED_QM])


@pytest.mark.parametrize("name", ["say", "whisper"])
def test_a_display_does_not_talk(table, name):
    with refused("A display cannot do that.", Forbidden):
        table.do(DISPLAY, name, text="Hello")


@pytest.mark.parametrize("to", [None, "", QM.key])
@pytest.mark.parametrize("seat", [ANN, SPECTATOR])
def test_a_whisper_reaches_the_qm_and_its_sender(table, seat, to):
    table.do(seat, "whisper", text="Psst", to=to)
    assert listeners(table) == [QM, seat]


def test_the_qm_whispers_to_one_seat(table):
    table.qm("whisper", text="Psst", to=BEN.key)
    assert (table.told, listeners(table)) == (["Quinn whispers to Ben: Psst"], [QM, BEN])


def test_players_do_not_whisper_to_each_other(table):
    with refused("Whispers go to the QM", Forbidden):
        table.ann("whisper", text="Psst", to=BEN.key)


@pytest.mark.parametrize("to", [DISPLAY.key, "gone"])
def test_no_whisper_goes_to_a_display_or_an_empty_seat(table, to):
    with pytest.raises(Missing):
        table.qm("whisper", text="Psst", to=to)
