"""The server's own settings, on a throwaway data folder, whatever the developer's environment says.

TEST_DATABASE_URL puts this process's database on PostgreSQL. Servers that tests start are on SQLite unless told.
"""

import atexit
import os
import shutil
import tempfile

for variable in [name for name in os.environ if name.startswith(("SILVERTABLE_", "DATABASE_URL", "REDIS_URL"))]:
    del os.environ[variable]
os.environ["SILVERTABLE_DATA"] = _folder = tempfile.mkdtemp(prefix="silvertable-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

from tables.server import services  # noqa: E402
from tables.server.settings import *  # noqa: E402, F403

DATABASES = {"default": services.database(os.environ.get("TEST_DATABASE_URL", ""))}
