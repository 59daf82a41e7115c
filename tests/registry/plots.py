"""Turns of play that chance alone seldom reaches. Each is dealt once into every random game, at a random turn."""


def a_rescue(night):
    fallen, friend = _newcomer(night, 1, 1), _newcomer(night, 2)
    night.do("qm", "deal_damage", character=fallen.key, amount=2)
    night.do("qm", "flip_against_loss", character=fallen.key, faces="H")
    check = night.do("qm", "call_check", character=friend.key, challenge=1, revives=fallen.key, faces="H")
    night.do("qm", "accept_check", check=check)
    night.do("player", "place_revival_coin", character=fallen.key, facet=fallen.facets[1].key)


def a_last_stand(night):
    hero = _newcomer(night, 1)
    hidden = [{"label": night.mover.text(), "secret": True}]
    check = night.do("qm", "call_check", character=hero.key, challenge=1, conditions=hidden, faces="TT")
    night.do("player", "use_facet", check=check, facet=hero.facets[0].key)
    night.do("qm", "allow_burn", check=check, facet=hero.facets[0].key)
    night.do("qm", "burn", check=check, facet=hero.facets[0].key, faces="T")
    night.do("player", "edit_character", character=hero.key, last_moment=night.mover.text())


def a_chain_of_bars(night):
    text = night.mover.text
    first = night.do("qm", "create_bar", title=text(), size=2, visibility="title")
    second = night.do("qm", "create_bar", title=text(), size=4, visibility="qm", after=first)
    night.do("qm", "mark_bar", bar=first, by=2, note=text())
    night.do("qm", "edit_bar", bar=second, title=text(), visibility="public")


def second_thoughts(night):
    night.do("player", "edit_character", character=_newcomer(night, 2).key, private_notes=night.mover.text())
    mine = night.table.steps[-1].entry
    night.do("qm", "create_bar", title=night.mover.text(), size=4, visibility="qm")
    night.do("player", "undo", entry=mine)


def _newcomer(night, *energies):
    facets = [{"title": night.mover.text(), "energy": energy} for energy in energies]
    key = night.do("player", "create_character", name=night.mover.text(), facets=facets)
    return night.table.state.lookup("character", key)


PLOTS = (a_rescue, a_last_stand, a_chain_of_bars, second_thoughts)
