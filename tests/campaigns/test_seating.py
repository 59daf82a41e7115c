import pytest

from tests.support.lobby import is_seated, knock, new_qm


@pytest.fixture
def qm(db):
    return new_qm()


@pytest.fixture
def ana(qm):
    return qm.join("Ana")


def role(seat):
    return seat.view()["me"]["role"]


def may_run_the_table(seat):
    return seat.send("create_bar", {"title": "Dawn", "size": 4})[0] == 200


def test_each_way_in_gives_its_role(qm, ana):
    seats = [qm, ana, qm.join("Wren", spectator=True), qm.display()]
    assert [role(seat) for seat in seats] == ["qm", "player", "spectator", "display"]
    assert [may_run_the_table(seat) for seat in seats] == [True, False, False, False]
    assert [seat.send("say", {"text": "Hello"})[0] for seat in seats] == [200, 200, 200, 403]


def test_only_the_qm_is_shown_the_displays(qm, ana):
    assert [seat["name"] for seat in qm.view()["seats"]] == ["The QM", "Display", "Ana"]
    assert [seat["name"] for seat in ana.view()["seats"]] == ["The QM", "Ana"]


def test_a_player_made_a_spectator_can_no_longer_act_for_their_character(qm, ana):
    odile, _ = ana.make("Odile", {"Magician": 3})
    qm.do("set_role", seat=ana.key, role="spectator")
    assert ana.send("edit_character", {"character": odile, "name": "Odette"})[0] == 403
    qm.do("set_role", seat=ana.key, role="player")
    assert ana.send("edit_character", {"character": odile, "name": "Odette"})[0] == 200


def test_sharing_the_role_leaves_two_qms_who_both_see_the_secrets(qm, ana):
    qm.do("create_bar", title="Betrayal", size=4, visibility="qm")
    assert ana.view()["bars"] == []
    qm.do("set_role", seat=ana.key, role="qm")
    assert ana.view()["bars"] == qm.view()["bars"] != []
    assert may_run_the_table(qm)
    assert may_run_the_table(ana)


def test_handing_over_takes_the_powers_the_secrets_and_the_title(qm, ana):
    qm.do("create_bar", title="Betrayal", size=4, visibility="qm")
    qm.do("hand_over", seat=ana.key)
    assert (role(ana), role(qm), qm.view()["me"]["name"]) == ("qm", "player", "The first QM")
    assert "Betrayal" not in repr(qm.view())
    assert qm.view()["invite"] is None
    assert not may_run_the_table(qm)


def test_the_qm_cannot_hand_over_to_themselves(qm):
    assert qm.send("hand_over", {"seat": qm.key}) == (422, {"error": "Choose someone else to hand over to."})


@pytest.mark.parametrize("command", ["set_role", "remove_seat", "leave_table"])
def test_a_qm_can_go_only_if_another_stays(qm, ana, command):
    args = {"set_role": {"seat": qm.key, "role": "player"}, "remove_seat": {"seat": qm.key}}.get(command)
    assert qm.send(command, args) == (422, {"error": "A table needs a QM, so hand the role to someone first."})
    qm.do("set_role", seat=ana.key, role="qm")
    assert qm.send(command, args)[0] == 200
    assert [seat["name"] for seat in ana.view()["seats"] if seat["role"] == "qm"] == ["Ana"]


def test_a_display_never_becomes_a_person_nor_a_person_a_display(qm, ana):
    assert qm.send("set_role", {"seat": qm.display().key, "role": "qm"})[0] == 403
    assert qm.send("hand_over", {"seat": qm.display().key})[0] == 403
    assert qm.send("set_role", {"seat": ana.key, "role": "display"})[0] == 400


@pytest.mark.parametrize(("command", "more"), [("set_role", {"role": "qm"}), ("hand_over", {}), ("remove_seat", {})])
def test_a_seat_of_another_campaign_is_out_of_reach(qm, ana, command, more):
    assert new_qm("Elsewhere").send(command, {"seat": ana.key, **more})[0] == 404
    assert role(ana) == "player"


def test_removal_ends_every_token_and_knock_of_the_seat(qm, ana):
    laptop = knock(qm, ana)
    qm.do("answer_knock", knock=qm.view()["knocks"][0]["id"], let_in=True)
    knock(qm, ana)
    qm.do("remove_seat", seat=ana.key)
    assert not is_seated(ana)
    assert not is_seated(laptop)
    assert qm.view()["knocks"] == []


def test_a_removed_seat_is_not_even_given_its_old_answers(qm, ana):
    assert ana.send("say", {"text": "Hello"}, "one")[0] == 200
    qm.do("remove_seat", seat=ana.key)
    assert ana.send("say", {"text": "Hello"}, "one")[0] == 401


def test_a_display_is_removed_without_a_line_in_the_log(qm):
    log = qm.log()
    qm.do("remove_seat", seat=qm.display().key)
    assert not is_seated(qm.display())
    assert qm.log() == log


def test_a_leaver_s_character_stays_for_the_qm_to_hand_on(qm, ana):
    odile, _ = ana.make("Odile", {"Magician": 3})
    bo = qm.join("Bo")
    assert bo.send("claim_character", {"character": odile}) == (422, {"error": "Odile is already taken."})
    ana.do("leave_table")
    assert not is_seated(ana)
    assert qm.log()[-1] == "Ana leaves the table."
    assert bo.send("claim_character", {"character": odile}) == (422, {"error": "Odile is already taken."})
    qm.do("assign_character", character=odile, seat=bo.key)
    assert qm.character(odile)["player"]["name"] == "Bo"


def test_seats_are_outside_undo(qm, ana):
    qm.do("create_bar", title="Dawn", size=4)
    step = qm.view()["undoable"]
    qm.do("remove_seat", seat=ana.key)
    qm.do("undo", entry=step)
    assert qm.view()["bars"] == []
    assert not is_seated(ana)


def test_a_rename_is_logged_and_does_not_overwrite_one_from_another_device(qm, ana):
    ana.do("rename_seat", name="Anabel", was="Ana")
    assert qm.log()[-1] == "Ana is now called Anabel."
    status, answer = ana.send("rename_seat", {"name": "Annie", "was": "Ana"})
    assert (status, answer["current"]) == (409, "Anabel")


def test_nobody_can_rename_themselves_to_pass_for_another(qm, ana):
    status, answer = ana.send("rename_seat", {"name": "the qm"})
    assert (status, answer["error"]) == (422, "Someone here is already called the qm, so add an initial.")
    ana.do("rename_seat", name="ANA")
    assert ana.view()["me"]["name"] == "ANA"
