"""Real browsers, shared by a folder's tests. Its conftest.py imports the fixtures."""

import os
import shutil
from contextlib import ExitStack, closing, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.firefox import Firefox

DESKTOP = {"width": 1280, "height": 900}
PHONE = {"width": 360, "height": 740}

_PATIENCE_MILLISECONDS = 60_000
_QUIET_CHROMIUM = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def installed(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not on PATH")
    return path


@contextmanager
def chromium():
    # The shell opens a page for well under half the processor time, having no window to build.
    path = installed("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=_PATIENCE_MILLISECONDS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET_CHROMIUM)


# Not for the whole session: Playwright keeps an event loop running, which other tests would meet.
@pytest.fixture(scope="package")
def browser():
    with chromium() as running:
        yield running


# It is never quite idle, so it is not left running.
@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    path = installed("firefox-esr", "firefox")
    with closing(Firefox(path, tmp_path_factory.mktemp("firefox"))) as running:
        yield running


@pytest.fixture
def open_page(browser):
    """Opens an address in Chromium, as a new visitor or in a tab `beside` another page.

    Fails the test if a script throws, or another site is contacted.
    """
    faults = []
    with ExitStack() as stack:

        def open_address(url, *, size=DESKTOP, beside=None):
            context = beside.context if beside else stack.enter_context(browser.new_context())
            page, site = context.new_page(), "/".join(url.split("/")[:3])
            own = (site, f"blob:{site}")
            page.set_viewport_size(size)
            page.set_default_timeout(_PATIENCE_MILLISECONDS)
            page.on("pageerror", faults.append)
            page.on("console", lambda m: "Security Policy" in m.text and faults.append(m.text))
            page.on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
            page.goto(url)
            return page

        yield open_address
    assert faults == [], faults


@contextmanager
def slow(page, pattern):
    """Keeps the requests that match waiting until the block ends. Gives the list of them."""
    held, is_over = [], False
    page.route(pattern, lambda route: route.continue_() if is_over else held.append(route))
    yield held
    is_over = True
    for route in held:
        route.continue_()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")
