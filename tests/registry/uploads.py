"""Pictures that can be traced, as marked texts can."""

import re
from itertools import count

from django.utils import timezone

from campaigns.models import Picture

PICTURE = re.compile(r"face0{40}\d{20}")
_numbers = count()


def upload(table):
    """The id of a new picture. No rule reads the pixels, so it has none."""
    key = f"face{next(_numbers):060}"
    Picture.objects.create(campaign_id=table.id, key=key, size=1, uploaded=timezone.now(), data=b"?")
    return key


def uploads_of(table):
    return list(Picture.objects.filter(campaign_id=table.id).order_by("key").values_list("key", flat=True))
