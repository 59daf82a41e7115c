"""A real PostgreSQL and a real Redis of a test's own, on free loopback ports."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path

import psycopg
import redis

PASSWORD = "pass-of-the-tests"


def free_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        return held.getsockname()[1]


def _program(name, package, *folders):
    found = shutil.which(name, path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
    if not found:
        raise RuntimeError(f"{name} is not installed. On Debian: apt-get install {package}")
    return found


class Service:
    STOP = signal.SIGKILL

    def __init__(self):
        self.port, self.process = free_port(), None
        self.folder = Path(tempfile.mkdtemp(prefix="silvertable-service-"))

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        """Starting again keeps the port, and what was stored on disk."""
        if self.process and self.process.poll() is None:
            return self
        with (log := self.folder / "output.txt").open("a") as output:
            self.process = self._launch(cwd=self.folder, stdout=output, stderr=subprocess.STDOUT)
        deadline = time.monotonic() + 90
        while not self._answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{type(self).__name__} did not start:\n{log.read_text()}")
            time.sleep(0.05)
        return self

    def stop(self):
        """With no chance to save anything."""
        if self.process:
            self.process.send_signal(self.STOP)
            self.process.wait()


class Postgres(Service):
    STOP = signal.SIGQUIT  # Takes its children with it, and the next start recovers as from a crash.
    _numbers = count(1)

    def url_of(self, database):
        return f"postgres://tests:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def new_database(self, options=""):
        """Its URL."""
        name = f"table_{next(self._numbers)}"
        with psycopg.connect(self.url_of("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self.url_of(name)

    def _launch(self, **options):
        newest_first = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda path: -float(path.parent.name))
        initdb, data = Path(_program("initdb", "postgresql", *newest_first)), self.folder / "data"
        if os.geteuid() == 0:
            # PostgreSQL will not run as root.
            shutil.chown(self.folder, "nobody")
            options["user"] = "nobody"
        if not data.exists():
            (password := self.folder / "password").write_text(PASSWORD)
            password.chmod(0o644)
            flags = ["-U", "tests", "-A", "scram-sha-256", "--pwfile", password, "-E", "UTF8", "--no-locale", "-N"]
            subprocess.run([initdb, "-D", data, *flags], check=True, **options)
        where = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return subprocess.Popen([initdb.with_name("postgres"), "-D", data, *where], **options)

    def _answers(self):
        try:
            psycopg.connect(self.url_of("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True


class Redis(Service):
    @property
    def url(self):
        return f"redis://:{PASSWORD}@127.0.0.1:{self.port}/0"

    def _launch(self, **options):
        flags = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", "", "--requirepass", PASSWORD]
        return subprocess.Popen([_program("redis-server", "redis-server"), *flags], **options)

    def _answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False
