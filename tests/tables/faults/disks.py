"""A real server on a disk that a test can fill, and free again."""

import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from tests.support.server import COLD, ROOMY, Server


@contextmanager
def on_a_small_disk(folder):
    """The server, and a block during which its data and its temporary files have no room.

    Only root on Linux can mount a disk, so elsewhere a quota stands in.
    """
    disk = folder / "data"
    disk.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=32m", "tmpfs", disk]
    if sys.platform != "linux" or subprocess.run(mount, capture_output=True, check=False).returncode:
        with under_a_quota(folder) as server_and_full:
            yield server_and_full
        return

    @contextmanager
    def full():
        with suppress(OSError), (disk / "ballast").open("wb", buffering=0) as ballast:
            while True:
                ballast.write(bytes(2**16))
        yield
        (disk / "ballast").unlink()

    try:
        program = ("env", f"TMPDIR={disk}", *COLD)
        with Server(folder, "--lan", program=program, **ROOMY) as server:
            yield server, full
    finally:
        subprocess.run(["umount", "--lazy", disk], check=True)


@contextmanager
def under_a_quota(folder):
    """The same, where every write fails. It needs no privilege."""
    if sys.platform != "linux":
        pytest.skip("Only Linux can change a running program's limits.")
    import resource

    @contextmanager
    def full():
        was = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, was[1]))
        yield
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, was)

    with Server(folder, "--lan", program=COLD, **ROOMY) as server:
        yield server, full
