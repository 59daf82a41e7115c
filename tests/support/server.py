"""The real server, in a process and on a data folder of its own."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

from tests.support.seats import Seat, over_http

ROOT = Path(__file__).resolve().parents[2]
ROOMY = {"CAMPAIGNS_PER_HOUR": 100_000, "WRONG_GUESSES_PER_10_MINUTES": 100_000, "COMMAND_BURST": 100_000}
_SERVICES = ("DATABASE_URL", "REDIS_URL")


def environment(**variables):
    """This process's, with only these settings. Each gets its SILVERTABLE_ prefix, if it takes one."""
    ours = ("SILVERTABLE_", *_SERVICES)
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return inherited | {name if name in _SERVICES else f"SILVERTABLE_{name}": str(v) for name, v in variables.items()}


class Server:
    def __init__(self, folder, *flags, program=(sys.executable, str(ROOT / "manage.py")), **variables):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data = self.folder / "data"
        self.port = 0
        self.process = None
        self._program, self._flags = program, flags
        self.variables, self._environment = variables, environment(**variables)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def lan_url(self):
        """As a test's browser sees it: plain HTTP, on a name that is not localhost."""
        return f"http://table.test:{self.port}"

    @property
    def output(self):
        """All that the server has printed or logged since it last started."""
        return (self.folder / "output.txt").read_text(encoding="utf-8")

    def start(self):
        """Starting again keeps the port and the data."""
        command = [*self._program, "serve", "--port", str(self.port), "--data", str(self.data), *self._flags]
        with (self.folder / "output.txt").open("w") as output:
            self.process = subprocess.Popen(
                command, cwd=self.folder, env=self._environment, stdout=output, stderr=subprocess.STDOUT
            )
        deadline = time.monotonic() + 90
        while "Ctrl+C" not in self.output:
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.05)
        self.port = int(re.search(r"localhost:(\d+)", self.output)[1])
        return self

    def stop(self):
        """With no warning, as in a power cut."""
        if self.process:
            self.process.kill()
            self.process.wait()

    def run(self, *arguments):
        """Another `silvertable` command, on the same data folder."""
        command = [*self._program, *arguments, "--data", str(self.data), "--port", str(self.port)]
        return subprocess.run(command, env=self._environment, capture_output=True, text=True, check=False)

    def manage(self, *arguments):
        """One of Django's own commands, which take no --data."""
        variables = self._environment | {"SILVERTABLE_DATA": str(self.data)}
        return subprocess.run([*self._program, *arguments], env=variables, capture_output=True, text=True, check=False)

    def campaign(self, name="The Salt Road"):
        """A new campaign's QM."""
        return Seat.start(over_http(self.url), name)
