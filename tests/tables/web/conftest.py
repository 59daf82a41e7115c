import pytest

from tests.support.lobby import new_qm


@pytest.fixture
def qm(db):
    return new_qm()


@pytest.fixture
def ana(qm):
    return qm.join("Ana")
