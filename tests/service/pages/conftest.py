import shutil
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack

import httpx
import pytest
from playwright.sync_api import Browser, Page, expect, sync_playwright

from scripts.faults.processes import Replica
from tests.service.harness import client
from tests.service.pages.driving import ASSISTANT, DESKTOP, KEY, PHONE
from tests.service.pages.operator_site import Site

PATIENCE_MS = 60_000  # for a busy machine
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")  # no wider: while Playwright is open, no other event loop can run
def browser() -> Iterator[Browser]:
    program = shutil.which("chromium") or pytest.skip("chromium is not on the path")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture(scope="module")
def site() -> Iterator[Site]:
    with Site() as site:
        threading.Thread(target=site.serve_forever).start()
        yield site
        site.shutdown()


@pytest.fixture(scope="module")
def shop(browser: Browser, site: Site) -> Iterator[Replica]:
    """The scripted engine, served as an operator would. A test that stops it starts it again."""
    settings = {
        "DORA_ASSISTANT": str(ASSISTANT),
        "DORA_API_KEYS": KEY,
        "DORA_PUBLIC_CHAT": "1",
        "DORA_CORS_ORIGINS": site.url,
        "DORA_TRANSCRIPT_DAYS": "14",
        "DORA_WEBHOOK_URL": site.url,
        "DORA_WEBHOOK_SECRET": "whsec_" + "A" * 32,
        "DORA_RATE_LIMIT": "0",
        "DORA_NEW_SESSION_LIMIT": "0",
    }
    with Replica(settings, serve=(sys.executable, "-m", "tests.service.pages.shop")) as replica:
        site.service = replica.url
        yield replica


@pytest.fixture
def http(shop: Replica) -> Iterator[httpx.Client]:
    with client(shop) as http:
        http.headers["Authorization"] = f"Bearer {KEY}"
        yield http


@pytest.fixture(params=[PHONE, DESKTOP], ids=["phone", "desktop"])
def screen(request: pytest.FixtureRequest) -> dict[str, object]:
    return request.param


@pytest.fixture
def visit(browser: Browser) -> Iterator[Callable[..., Page]]:
    """Open a page. A script error, a dialog, or a request to any other host fails the test."""
    faults: list[str] = []

    def watch(url: str) -> None:
        if not url.removeprefix("blob:").startswith(("http://127.0.0.1:", "data:")):
            faults.append(url)

    with ExitStack() as stack:

        def visit(url: str, screen: dict[str, object] = DESKTOP) -> Page:
            # Animations would only cost time: a click waits for its target to be still.
            context = stack.enter_context(browser.new_context(reduced_motion="reduce", **screen))
            context.set_default_timeout(PATIENCE_MS)
            page = context.new_page()
            page.on("request", lambda request: watch(request.url))
            page.on("pageerror", lambda error: faults.append(error.message))
            page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
            page.goto(url)
            return page

        yield visit
    assert faults == []
