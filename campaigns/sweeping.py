"""Clearing out what is no longer wanted, in short batches so that play never waits long for the lock."""

from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from campaigns.models import Campaign, LogEntry, Receipt
from campaigns.store import short_transaction

RECEIPT_LIFE = timedelta(weeks=1)
_BATCH = 500


def sweep() -> None:
    """Safe to stop at any point: the next sweep finishes the work."""
    _delete(Receipt.objects.filter(written__lt=timezone.now() - RECEIPT_LIFE))
    for campaign in list(Campaign.objects.filter(deleted=True).values_list("pk", flat=True)):
        _delete(LogEntry.objects.filter(campaign_id=campaign))
        _delete(Receipt.objects.filter(campaign_id=campaign))
        _delete(Campaign.objects.filter(pk=campaign))


def _delete(rows: QuerySet[Any]) -> None:
    while batch := list(rows.values_list("pk", flat=True)[:_BATCH]):
        with short_transaction():
            rows.model.objects.filter(pk__in=batch).delete()
