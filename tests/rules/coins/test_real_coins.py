"""Faces entered from real coins."""

import pytest

from rules.coins.house_rules import may_enter_faces
from rules.engine.refusals import BadInput, Forbidden, NeedsFaces
from tests.rules.table import ANN, QM, refused


def needs(table, name, **sent):
    with pytest.raises(NeedsFaces) as raised:
        table.qm(name, **sent)
    return raised.value.as_json()["needs"]


def test_the_log_marks_entered_faces_and_no_others(table):
    mira = table.hero(2)
    check = table.qm("call_check", character=mira.id, challenge=3, faces="HTT")
    assert table.told == ["Mira faces a check. 3 Challenge Coins, H T T (entered from real coins): beat 2."]
    table.flip(check, "H")
    assert table.told == ["Mira flips heads with basic effort."]


@pytest.mark.parametrize("typed", ["htt", "H T T", "h, t,\nT"])
def test_faces_are_read_in_order_in_any_case_or_spacing(table, typed):
    check = table.qm("call_check", character=table.hero(1).id, challenge=3, faces=typed)
    assert table.check(check)["challenge_faces"] == "HTT"


@pytest.mark.parametrize("typed", ["X", "HXT", "heads", "101"])
def test_a_face_is_h_or_t(table, typed):
    with refused("must be H for heads and T for tails", BadInput):
        table.qm("call_check", character=table.hero(1).id, challenge=3, faces=typed)


@pytest.mark.parametrize(("faces", "short"), [("", 3), ("H", 2), ("HT", 1)])
def test_too_few_faces_asks_for_the_rest(table, faces, short):
    asked = needs(table, "call_check", character=table.hero(1).id, challenge=3, faces=faces)
    assert (asked["count"], asked["label"]) == (short, "the Challenge")


def test_too_many_faces_are_refused(table):
    mira = table.hero(2)
    with refused("That is 1 face more than this needs.", BadInput):
        table.qm("call_check", character=mira.id, challenge=3, faces="HTTH")
    check = table.call(mira, "T", using=mira.facets)
    with refused("That is 1 face more than this needs."):
        table.qm("flip", check=check, coins=1, faces="HH")
    with refused("only 2 coins left"):
        table.qm("flip", check=check, faces="HHH")


def test_faces_alone_say_how_many_coins_are_flipped(table):
    mira = table.hero(3)
    check = table.call(mira, "T", using=mira.facets)
    assert table.qm("flip", check=check, faces="TH") == "TH"
    assert table.check(check)["unused"] == 1


def test_a_real_challenge_asks_how_many_tails(table):
    table.qm("set_house_rules", real_challenge=True)
    asked = needs(table, "call_check", character=table.hero(1).id, challenge=2)
    assert asked["question"] == "Flip 2 coins for the Challenge. How many tails?"
    assert asked["choices"] == [("0", "HH"), ("1", "TH"), ("2", "TT")]


def test_a_character_with_real_coins_is_asked_how_many_heads(table):
    mira = table.hero(2)
    table.qm("use_real_coins", character=mira.id, on=True)
    check = table.call(mira, "T", using=mira.facets)
    tallies = [("0", "TT"), ("1", "HT"), ("2", "HH")]
    assert needs(table, "flip", check=check)["choices"] == table.moves(check, QM)["tallies"] == tallies


def test_a_burn_takes_a_face_only_when_it_burns_out(table):
    mira = table.hero(2)
    table.qm("use_real_coins", character=mira.id, on=True)
    burn = {"check": table.call(mira, "TT", using=mira.facets), "facet": mira.facets[0]}
    with refused("1 face more"):
        table.qm("burn", **burn, faces="H")
    table.qm("burn", **burn)
    assert needs(table, "burn", **burn)["label"] == "Mira against Loss"
    table.qm("burn", **burn, faces="T")
    assert table.told[-1] == "Lost. Mira flips tails (entered from real coins) against Loss, and their story is over."


def test_players_enter_faces_only_where_the_campaign_allows_it(table):
    mira = table.hero(1)
    assert (may_enter_faces(table.state, QM), may_enter_faces(table.state, ANN)) == (True, False)
    with refused("only the QM enters real coins", Forbidden):
        table.ann("use_real_coins", character=mira.id, on=True)
    table.qm("set_house_rules", players_enter_faces=True)
    table.ann("use_real_coins", character=mira.id, on=True)
    assert may_enter_faces(table.state, ANN)
    assert table.sheet(mira)["real_coins"]


def test_a_player_who_may_not_enter_faces_tells_the_qm_and_never_flips_a_virtual_coin(table):
    mira = table.hero(1)
    table.qm("use_real_coins", character=mira.id, on=True)
    check = table.call(mira, "T")
    assert table.moves(check)["tell_the_qm"]
    with refused("tell the QM how they fall"):
        table.ann("flip", check=check)
    table.qm("deal_damage", character=mira.id, amount=1)
    with refused("tell the QM how they fall"):
        table.ann("flip_against_loss", character=mira.id)
