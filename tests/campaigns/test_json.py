"""Stored JSON comes back as it went in, on either database."""

import pytest

from campaigns import rows
from campaigns.models import THING_MODELS, Campaign


@pytest.mark.parametrize(
    "data",
    [
        {"zebra": 1, "a": {"longer": 1, "b": 2}},
        {"text": "a\0b", "half": "\ud800", "whole": "銀🎲"},
        {"big": 1e22, "whole": 2.0, "count": 2**70},
    ],
    ids=["order", "odd characters", "numbers"],
)
def test_by_plain_sql_and_by_the_orm(db, data):
    kind, model = next(iter(THING_MODELS.items()))
    campaign = Campaign.objects.create(name="Salt", system="coins", join_code="AAA222")
    rows.insert(model, campaign_id=campaign.pk, key="plain", data=data)
    model.objects.create(campaign=campaign, key="orm", data=data)
    found = [each for *_, each in rows.select_things({kind: model}, campaign.pk)]
    assert repr([*found, *model.objects.filter(campaign=campaign).values_list("data", flat=True)]) == repr([data] * 4)
