"""Pictures live in the database, so that a backup needs nothing more."""

from django.db import models

from campaigns.models.seats import Campaign


class Picture(models.Model):
    """Never changed, and never loaded with the state: things name it by `key`, the hash of its bytes."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, db_index=False)
    key = models.CharField(max_length=64)
    size = models.PositiveIntegerField()
    uploaded = models.DateTimeField()
    data = models.BinaryField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("campaign", "key"), name="picture_key"),)
