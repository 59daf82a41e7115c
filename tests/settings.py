"""The server's own settings, on a throwaway data folder, whatever the developer's environment says."""

import atexit
import os
import shutil
import tempfile

for variable in [name for name in os.environ if name.startswith("SILVERTABLE_")]:
    del os.environ[variable]
os.environ["SILVERTABLE_DATA"] = _folder = tempfile.mkdtemp(prefix="silvertable-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

from tables.server.settings import *  # noqa: E402, F403
