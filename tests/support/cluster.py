"""Several real server processes on one PostgreSQL database and one Redis."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.support.seats import Seat, over_http
from tests.support.server import Server


@contextmanager
def processes(folder, postgres, redis, *flags, count=2, **variables):
    """The servers, all started at once on a new database. Each has its own data folder, as on separate computers."""
    variables |= {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    servers = [Server(Path(folder) / f"process-{number}", *flags, **variables) for number in range(count)]
    with ExitStack() as stack:
        for server in servers:
            stack.callback(server.stop)
        with ThreadPoolExecutor(count) as pool:
            list(pool.map(Server.start, servers))
        yield servers


def at(server, seat):
    """The same seat, calling another process."""
    return Seat(over_http(server.url), seat.token, seat.join_code, seat.display_url)


def here(seat):
    return [each["name"] for each in seat.view()["seats"] if each["here"]]
