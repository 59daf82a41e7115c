"""One model for each kind of game thing, all alike, so that saving, loading and undo are written once."""

from typing import ClassVar

from django.db import models

from campaigns.models.seats import Campaign


class StoredThing(models.Model):
    """`data` is what the rules' own type for this kind dumps. Changing its shape takes a migration."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=32)
    data = models.JSONField()

    objects: ClassVar[models.Manager["StoredThing"]] = models.Manager()

    class Meta:
        abstract = True
        constraints = (models.UniqueConstraint(fields=("campaign", "key"), name="%(class)s_key"),)


class Character(StoredThing):
    pass


class Check(StoredThing):
    pass


class Draft(StoredThing):
    pass


class Proposal(StoredThing):
    pass


class ProgressBar(StoredThing):
    pass


class HouseRules(StoredThing):
    pass


class Consequence(StoredThing):
    pass


class Companion(StoredThing):
    pass


class Vehicle(StoredThing):
    pass


class Foe(StoredThing):
    pass


class Chronicle(StoredThing):
    pass


class Scene(StoredThing):
    pass


class Stakes(StoredThing):
    pass


class Round(StoredThing):
    pass


class GameSession(StoredThing):
    pass


class Recap(StoredThing):
    pass


class Adventure(StoredThing):
    pass


class Downtime(StoredThing):
    pass


class Activity(StoredThing):
    pass


class Acquisition(StoredThing):
    pass


class Operation(StoredThing):
    pass


class Flashback(StoredThing):
    pass


class Wealth(StoredThing):
    pass


class HomebrewBank(StoredThing):
    pass


class SceneMap(StoredThing):
    pass


class Handout(StoredThing):
    pass


class Faction(StoredThing):
    pass


class Battle(StoredThing):
    pass


class Newsletter(StoredThing):
    pass


class GenrePage(StoredThing):
    pass


class Safety(StoredThing):
    pass


class Note(StoredThing):
    pass


class World(StoredThing):
    pass


class Question(StoredThing):
    pass


class Bond(StoredThing):
    pass


class NameLists(StoredThing):
    pass


class Hero(StoredThing):
    pass


class Npc(StoredThing):
    pass


class DiceDraft(StoredThing):
    pass


class DiceCheck(StoredThing):
    pass


class DiceOptions(StoredThing):
    pass


class SkillList(StoredThing):
    pass


class Encounter(StoredThing):
    pass


class StoryPoints(StoredThing):
    pass


class Calendar(StoredThing):
    pass


THING_MODELS: dict[str, type[StoredThing]] = {
    "character": Character,
    "check": Check,
    "draft": Draft,
    "proposal": Proposal,
    "bar": ProgressBar,
    "house_rules": HouseRules,
    "consequence": Consequence,
    "companion": Companion,
    "vehicle": Vehicle,
    "foe": Foe,
    "chronicle": Chronicle,
    "scene": Scene,
    "stakes": Stakes,
    "round": Round,
    "session": GameSession,
    "recap": Recap,
    "adventure": Adventure,
    "downtime": Downtime,
    "activity": Activity,
    "acquisition": Acquisition,
    "operation": Operation,
    "flashback": Flashback,
    "wealth": Wealth,
    "bank": HomebrewBank,
    "map": SceneMap,
    "handout": Handout,
    "faction": Faction,
    "battle": Battle,
    "newsletter": Newsletter,
    "genre": GenrePage,
    "safety": Safety,
    "note": Note,
    "world": World,
    "question": Question,
    "bond": Bond,
    "names": NameLists,
    "hero": Hero,
    "npc": Npc,
    "dice_draft": DiceDraft,
    "dice_check": DiceCheck,
    "dice_options": DiceOptions,
    "skill_list": SkillList,
    "encounter": Encounter,
    "story_points": StoryPoints,
    "calendar": Calendar,
}
