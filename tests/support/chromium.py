"""Finds a Chrome or Chromium for the browser tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The headless shell draws no windows of its own, and so takes about half of the time.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)


def find(playwright):
    places = (*map(shutil.which, _NAMES), *_PLACES, playwright.chromium.executable_path)
    return next((place for place in places if place and Path(place).exists()), None)


def launch(playwright):
    """Every *.test name is this computer, and no other name resolves: there is no internet."""
    rules = "MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
    flags = [f"--host-resolver-rules={rules}", "--no-proxy-server", "--disable-quic", "--disable-gpu"]
    # A page keeps its frame from one address to the next. This list replaces Playwright's, so it repeats the first.
    flags.append("--enable-features=CDPScreenshotNewSurface,RenderDocument:level/crashed-frame")
    return playwright.chromium.launch(executable_path=find(playwright), args=flags)


def install():
    with sync_playwright() as playwright:
        if find(playwright):
            return
        if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
            quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
            subprocess.run(["apt-get", "update"], check=False)
            for package in _NAMES[:2]:
                if not find(playwright):
                    subprocess.run(["apt-get", "install", "-y", package], env=quiet, check=False)
        if not find(playwright):
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
        if not find(playwright):
            print("\n*** No Chrome or Chromium could be installed: THE BROWSER TESTS CANNOT RUN. ***\n")


if __name__ == "__main__":
    install()
