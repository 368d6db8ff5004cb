import os
import shutil

import pytest
from hypothesis import settings

from tests.support import Server, missing

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

_NO_PHONING_HOME = ["--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.log.read_text()
    assert " ERROR " not in running.log.read_text()


@pytest.fixture(scope="session")
def chromium():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    return path or missing("Chromium isn't on the PATH: install it, or name it in $CHROMIUM")


@pytest.fixture(scope="module")
def browser(chromium):
    # For a module at a time, since Playwright holds this thread's event loop while it is open.
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        running = playwright.chromium.launch(executable_path=chromium, args=_NO_PHONING_HOME)
        yield running
        running.close()
