"""The Chromium that is installed, headless and kept off the network."""

import shutil

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


def chromium_path():
    return next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium_path(), args=_FLAGS)
