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


THING_MODELS: dict[str, type[StoredThing]] = {
    "character": Character,
    "check": Check,
    "draft": Draft,
    "proposal": Proposal,
    "bar": ProgressBar,
    "house_rules": HouseRules,
}
