"""The ways to start a campaign, besides an empty table."""

from functools import partial

from rules.coins.genres.choosing import choose_genre
from rules.coins.genres.reading import shipped_pages
from rules.coins.hip.playing import begin_lesson, begin_steps
from rules.coins.house_rules import Way, set_house_rules
from rules.engine.game import Beginning

BEGINNINGS = {
    "hip": Beginning("From the Hip: one coin, for first-timers", begin_steps),
    **{key: Beginning(page.name, partial(choose_genre.rule, genre=key)) for key, (_, page) in shipped_pages().items()},
    "solo": Beginning("Just me, playing solo", partial(set_house_rules.rule, way=Way.SOLO), invites=False),
    "lesson": Beginning("Learn by playing, alone", begin_lesson, invites=False),
}
