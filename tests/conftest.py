import gc

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from tests.support import Server, launch_chromium

gc.set_threshold(100_000)  # as the command does: collecting less often is quicker
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.log.read_text()
    assert " ERROR " not in running.log.read_text()


@pytest.fixture(scope="module")
def browser():
    # For a module at a time, since Playwright holds this thread's event loop while it is open.
    with sync_playwright() as playwright:
        running = launch_chromium(playwright)
        yield running
        running.close()
