"""For each game, one moment of play at which every command can be used."""

from types import SimpleNamespace

from campaigns.arriving import knock
from campaigns.store import writing
from rules.engine.seats import Role
from tests.support.sitters import Sitter


def seated(game):
    """What any game's scene begins with: a seat of each role, a bar, and someone asking to come back."""
    qm = Sitter.start(game)
    s = SimpleNamespace(qm=qm, ann=qm.join("Ann"), bo=qm.join("Bo"), newcomer=qm.join("Cy"))
    s.watcher, s.display = qm.join("Dee", Role.SPECTATOR), qm.join("", Role.DISPLAY)
    s.sitters = list(vars(s).values())
    with writing(qm.who.campaign_id) as write:
        knock(write, s.bo.key)
    s.knock = qm.table.knocks[0].key
    s.bar = qm.do("create_bar", title="The vault", size=6, ticks=True)
    return s


def coins_scene(game):
    s = seated(game)
    qm, ann, bo = s.qm, s.ann, s.bo
    qm.do("set_house_rules", burning="archetype")
    s.odile, s.ticked, s.unticked = ann.make("Odile", 3, 2)
    s.unclaimed, _ = qm.make("Tam", 2)

    s.hurt, s.hurt_facet, _ = bo.make("Bram", 2, 2)
    qm.do("deal_damage", character=s.hurt, amount=1)
    s.proposal = bo.do("propose_action", character=s.hurt, title="Bar the door")

    s.fallen, _ = bo.make("Fen", 1)
    s.revived, _, s.revived_facet = bo.make("Rue", 1, 1)
    qm.do("deal_damage", character=s.fallen, amount=1)
    qm.do("deal_damage", character=s.revived, amount=2)

    s.spent, s.last_coin = bo.make("Pip", 1)
    bo.do("edit_facet", character=s.spent, facet=s.last_coin, kind="gear")
    s.last_stand = qm.do("call_check", character=s.spent, challenge=1, faces="T")
    bo.do("use_facet", check=s.last_stand, facet=s.last_coin)

    s.check = qm.do("call_check", character=s.odile, challenge=3, faces="TTH", bar=s.bar)
    ann.do("use_facet", check=s.check, facet=s.ticked)
    s.closed_check = qm.do("call_check", character=s.unclaimed, challenge=1, faces="H", revives=s.revived)
    qm.do("accept_check", check=s.closed_check)

    s.draft = qm.do("draft_check", character=s.unclaimed)
    s.latest_step = qm.table.steps[-1].entry
    return s
