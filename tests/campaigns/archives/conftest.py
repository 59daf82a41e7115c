import secrets
from random import Random
from types import SimpleNamespace

import pytest
from django.db import connections, transaction

from campaigns import models
from campaigns.store import read
from rules.games import DEFAULT_GAME
from tests.campaigns.archives.files import (
    kept_rows,
)
from tests.support.archives import (
    every_feature,
    exported,
)


@pytest.fixture
def use_database(db):
    """Points this thread's models at a real server's database file."""
    ours, opened = connections["default"], []

    def use(server):
        opened.append(ours.copy())
        opened[-1].settings_dict["NAME"] = str(server.data / "silvertable.sqlite3")
        connections["default"] = opened[-1]

    yield use
    connections["default"] = ours
    for each in opened:
        each.close()


@pytest.fixture(scope="session")
def everything(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), pytest.MonkeyPatch.context() as patch, transaction.atomic():
        patch.setattr(secrets, "choice", Random(0).choice)
        sitters = every_feature(DEFAULT_GAME)
        campaign_id = sitters[0].who.campaign_id
        sitters[0].do("make_tv_code")
        table = read(campaign_id)
        found = SimpleNamespace(
            file=exported(campaign_id),
            rows=kept_rows(campaign_id),
            views={sitter.key: sitter.view() for sitter in sitters},
            secrets=[
                *(sitter.token for sitter in sitters),
                *models.Credential.objects.values_list("digest", flat=True),
                *models.Receipt.objects.values_list("command_id", flat=True),
                *table.share_tokens.values(),
                table.join_code,
                f'"{table.tv_code}"',
                table.stamp,
            ],
        )
        transaction.set_rollback(True)
    return found
