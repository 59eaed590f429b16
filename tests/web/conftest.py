import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.async_api import async_playwright, expect

from overheard_client import connect
from overheard_server.gateway.http import STATIC
from tests.support.processes import serve
from tests.web.page import TOWN

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


def need(found, advice):
    """A missing tool skips a test on a developer's machine, and fails it in CI."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
    return found


@pytest.fixture
def nginx():
    path = f"{os.environ['PATH']}{os.pathsep}/usr/sbin"
    return need(shutil.which("nginx", path=path), "Needs nginx: apt-get install nginx-light")


@pytest.fixture
def node():
    packages = Path(__file__).parents[2] / "web" / "node_modules"
    need(packages.is_dir(), "Needs the page's npm packages: make page")
    return need(shutil.which("node"), "Needs Node on the PATH, which `make test` sees to")


@pytest.fixture
async def new_page(monkeypatch, tmp_path_factory):
    """Opens tabs that share no storage.

    A script error, a breach of the content policy or a request to another host fails the test.
    """
    # The shell draws the same pages, without paying for a window around each.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    chromium = next(filter(None, map(shutil.which, names)), None)
    need(chromium, "Needs Chromium on the PATH: apt-get install chromium-headless-shell")
    need((STATIC / "index.html").exists(), "Needs the page to be built: make page")
    # Playwright's driver is a large Node program, and starts anew for each test.
    monkeypatch.setenv("NODE_COMPILE_CACHE", str(tmp_path_factory.getbasetemp() / "node"))
    faults = []

    def note(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def check_host(request):
        if urlsplit(request.url).hostname not in ("127.0.0.1", None):
            faults.append(request.url)

    async def open_page(**options):
        context = await browser.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("console", note)
        context.on("request", check_host)
        opened = await context.new_page()
        opened.on("websocket", check_host)
        return opened

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=chromium, args=["--disable-quic"]
        )
        yield open_page
        await browser.close()
    assert not faults


@pytest.fixture
async def page(new_page):
    """Without animation, which Playwright would wait out before every click."""
    return await new_page(reduced_motion="reduce")


@pytest.fixture
def server(tmp_path):
    """The test town's server, without its cast."""
    with serve(tmp_path / "data", TOWN) as running:
        yield running


@pytest.fixture
async def client(server):
    async with connect(server.url) as client:
        yield client
