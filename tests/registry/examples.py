"""One example of every command. A new command needs one more entry here, and every test beside this then covers it.

An entry is who sends the command, and with what. It must work on the game's scene as that stands, change something,
and flip a coin if the command ever does. The scene must also put a control for it on someone's screen.
"""

from tests.registry.scenes import coins_scene


def by(sender, **args):
    return sender, args


def table_examples(s):
    return {
        "undo": by(s.qm, entry=s.latest_step),
        "rename_seat": by(s.watcher, name="Wren"),
        "set_role": by(s.qm, seat=s.watcher.key, role="player"),
        "hand_over": by(s.qm, seat=s.ann.key),
        "remove_seat": by(s.qm, seat=s.ann.key),
        "leave_table": by(s.ann),
        "answer_knock": by(s.qm, knock=s.knock, let_in=True),
        "rename_campaign": by(s.qm, name="The Long Way Round"),
        "lock_table": by(s.qm, on=True),
        "change_join_code": by(s.qm),
        "show_join_code": by(s.qm, on=False),
        "make_tv_code": by(s.qm),
        "revoke_share_link": by(s.ann, character=s.odile),
        "delete_campaign": by(s.qm),
    }


def common_examples(s):
    return {
        "say": by(s.watcher, text="Good luck!"),
        "whisper": by(s.qm, text="You are being followed.", to=s.ann.key),
        "create_bar": by(s.qm, title="The fuse", size=4, after=s.bar, result_marks=[0, 1, 2]),
        "edit_bar": by(s.qm, bar=s.bar, title="The inner vault", size=8, result_marks=[2, 1, 0]),
        "mark_bar": by(s.qm, bar=s.bar, by=2, note="A tumbler falls."),
        "remove_bar": by(s.qm, bar=s.bar),
        "next_round": by(s.qm),
    }


def coins_examples(s):
    return {
        "create_character": by(s.newcomer, name="Wick", facets=[{"title": "Lamplighter", "energy": 1}]),
        "edit_character": by(s.ann, character=s.odile, name="Odile Marsh", private_notes="In debt."),
        "claim_character": by(s.newcomer, character=s.unclaimed),
        "assign_character": by(s.qm, character=s.unclaimed, seat=s.newcomer.key),
        "use_real_coins": by(s.qm, character=s.odile, on=True),
        "remove_character": by(s.qm, character=s.odile),
        "add_facet": by(s.ann, character=s.odile, title="A borrowed coat", energy=2),
        "edit_facet": by(s.ann, character=s.odile, facet=s.unticked, title="Juggler", kind="gear"),
        "place_energy": by(s.ann, character=s.odile, facet=s.unticked, by=1),
        "remove_facet": by(s.ann, character=s.odile, facet=s.unticked),
        "deal_damage": by(s.qm, character=s.odile, amount=1, facets=[s.unticked]),
        "take_damage": by(s.bo, character=s.hurt, facet=s.hurt_facet),
        "set_energy": by(s.qm, character=s.odile, facet=s.ticked, by=-1),
        "full_rest": by(s.qm, character=s.hurt),
        "flip_against_loss": by(s.bo, character=s.fallen),
        "place_revival_coin": by(s.bo, character=s.revived, facet=s.revived_facet),
        "propose_action": by(s.ann, character=s.odile, title="Pick the lock", hope="No noise"),
        "drop_proposal": by(s.bo, proposal=s.proposal),
        "draft_check": by(s.qm, character=s.odile),
        "edit_draft": by(s.qm, draft=s.draft, title="Leap the gap", bar=s.bar, revives=s.fallen),
        "set_condition": by(s.qm, draft=s.draft, label="A trap", coins=1, secret=True),
        "discard_draft": by(s.qm),
        "call_check": by(s.qm, character=s.unclaimed, challenge=2, draft=s.draft, conditions=[{"label": "Dark"}]),
        "use_facet": by(s.ann, check=s.check, facet=s.unticked),
        "drop_facet": by(s.ann, check=s.check, facet=s.ticked),
        "flip": by(s.ann, check=s.check, coins=2, used=0),
        "burn": by(s.bo, check=s.last_stand, facet=s.last_coin, used=0),
        "allow_burn": by(s.qm, check=s.check, facet=s.ticked),
        "accept_check": by(s.ann, check=s.check, result="miss"),
        "overrule_result": by(s.qm, check=s.check, result="strong"),
        "overrule_target": by(s.qm, check=s.check, by=-1),
        "reopen_check": by(s.qm, check=s.closed_check),
        "cancel_check": by(s.qm, check=s.check),
        "set_house_rules": by(s.qm, show_odds=False),
    }


SCENES = {"coins": (coins_scene, coins_examples)}
"""For each game: what sets its scene, and the examples of its own commands."""


def examples_for(game, scene):
    return table_examples(scene) | common_examples(scene) | SCENES[game.name][1](scene)
