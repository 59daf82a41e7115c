import pytest

from tests.browser.faults.scene import Scene
from tests.support.proxy import Proxy


@pytest.fixture
def scene(server):
    return Scene(server)


@pytest.fixture
def network(server):
    """Passes everything on, until the test spoils it."""
    with Proxy(server.port) as proxy:
        yield proxy


@pytest.fixture
def far(network, devices_at):
    """Devices at the other end of `network`."""
    return devices_at(network.url)
