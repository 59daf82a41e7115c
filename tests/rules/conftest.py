import pytest

pytest.register_assert_rewrite("tests.rules.table")

from tests.rules.table import Table  # noqa: E402


@pytest.fixture
def table():
    return Table()
