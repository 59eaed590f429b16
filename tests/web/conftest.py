import os
import shutil
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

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
async def page():
    """A tab in a new browser. A script error or a breach of the content policy fails the test."""
    names = ("chromium", "chromium-browser", "google-chrome")
    chromium = next(filter(None, map(shutil.which, names)), None)
    need(chromium, "Needs Chromium on the PATH: apt-get install chromium")
    need((STATIC / "index.html").exists(), "Needs the page to be built: make page")
    faults = []

    def note(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=chromium, args=["--disable-quic"]
        )
        context = await browser.new_context()
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("console", note)
        yield await context.new_page()
        await browser.close()
    assert not faults


@pytest.fixture
def server(tmp_path):
    """The test town's server, without its cast."""
    with serve(tmp_path / "data", TOWN) as running:
        yield running
