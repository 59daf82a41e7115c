import pytest
from hypothesis import HealthCheck, settings

from tables import throttle
from tests.support.server import ROOMY, Server

pytest.register_assert_rewrite("tests.rules.table")

# It needs PostgreSQL and Redis, so it runs only when it is named, as `make test-cluster` does.
collect_ignore = ["cluster"]

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _fresh_rate_limits():
    for limit in vars(throttle).values():
        if isinstance(limit, throttle.Bucket | throttle.Window):
            limit.clear()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server for every test that does not stop it or need its limits."""
    with Server(tmp_path_factory.mktemp("server"), "--lan", **ROOMY) as running:
        yield running


@pytest.fixture
def start_server(tmp_path):
    """Starts a real server of the test's own, with these flags and SILVERTABLE_* variables."""
    started = []

    def start(*flags, **variables):
        started.append(Server(tmp_path / f"server-{len(started)}", *flags, **variables))
        return started[-1].start()

    yield start
    for each in started:
        each.stop()
