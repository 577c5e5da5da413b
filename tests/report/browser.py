"""The Chromium that is installed, headless and kept off the network."""

import shutil

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


def chromium_path():
    return next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium_path(), args=_FLAGS)


def listed(page, count):
    page.locator("#found", has_text=f"{count} result").wait_for()
    return page.locator("#rows a").all_inner_texts()


def opened(page):
    page.wait_for_selector("dialog[open] .tabs a")
    return page.locator("dialog")
