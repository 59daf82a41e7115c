"""What the QM does for the whole party with one tap."""

from rules.coins.game import COINS
from tests.registry.theme import Theme
from tests.registry.themes.characters import newcomer

theme = Theme(COINS, odds={("use_real_coins", "character"): 0.8})


@theme.plot
def all_are_drafted_with_real_coins(night):
    hero, _ = newcomer(night, 2)
    night.do("qm", "create_character", name=night.text(), facets=[{"title": night.text()}])
    night.do("qm", "use_real_coins", on=True)
    night.do("qm", "join_draft", draft=night.do("qm", "draft_check", character=hero))
    night.stir("join_draft", "call_check")
    night.do("qm", "use_real_coins", on=False)
