import pytest

from tests.support.sockets import Socket


@pytest.fixture
def qm(server):
    return server.campaign()


@pytest.fixture
def ana(qm):
    return qm.join("Ana")


@pytest.fixture
def open_page(server):
    """Opens the socket of a seat or of a share link, and reads its first push."""
    opened = []

    def open_one(viewer, on=server):
        opened.append(Socket.of_sheet(on, viewer) if isinstance(viewer, str) else Socket.of_seat(on, viewer))
        return opened[-1]

    yield open_one
    for each in opened:
        each.close()
