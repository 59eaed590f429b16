import json
import os
import re
import shutil
import subprocess
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from overheard_client import connect
from overheard_client.words import catalogue_for
from overheard_server.gateway.http import STATIC
from overheard_server.gateway.page_messages import for_page
from tests.support.outside import missing
from tests.support.processes import serve
from tests.web.network import Proxy
from tests.web.page import TOWN

WEB = Path(__file__).parents[2] / "web"
PATIENCE_MS = 30_000
# How words/catalogue.ts reports a message that is missing, or that lacks an argument.
BAD_MESSAGE = re.compile(r"[\w-]+, in [\w-]+: ")
expect.set_options(timeout=PATIENCE_MS)

# Playwright belongs to the event loop that started it, so this folder's tests all share that loop.
async_fixture = partial(pytest_asyncio.fixture, loop_scope="session")


def pytest_itemcollected(item):
    if pytest_asyncio.is_async_test(item):
        item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


def need(found, advice):
    if not found:
        missing(advice)
    return found


@pytest.fixture
def nginx():
    path = f"{os.environ['PATH']}{os.pathsep}/usr/sbin"
    return need(shutil.which("nginx", path=path), "Needs nginx: apt-get install nginx-light")


@pytest.fixture(scope="session")
def node():
    need((WEB / "node_modules").is_dir(), "Needs the page's npm packages: make page")
    return need(shutil.which("node"), "Needs Node on the PATH, which `make test` sees to")


@pytest.fixture(scope="session")
def page_logic(node, tmp_path_factory):
    """Puts a request to the page's hints and sentences, run by Node: see web/scripts/words.js."""
    bundle, pipe = tmp_path_factory.mktemp("words") / "words.mjs", subprocess.PIPE
    build = ["node_modules/.bin/rolldown", "-c", "scripts/rolldown.words.js", "-o", bundle]
    subprocess.run(build, cwd=WEB, check=True, capture_output=True)
    with subprocess.Popen([node, bundle], stdin=pipe, stdout=pipe, encoding="utf-8") as process:

        def ask(**request):
            print(json.dumps(request), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        ask(messages=for_page(catalogue_for()))
        yield ask


@async_fixture(scope="session")
async def chromium():
    """One browser serves all of a worker's tests."""
    # The shell draws the same pages, without paying for a window around each.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    need(path, "Needs Chromium on the PATH: apt-get install chromium-headless-shell")
    need((STATIC / "index.html").exists(), "Needs the page to be built: make page")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=["--disable-quic"])
        yield browser
        await browser.close()


@async_fixture
async def new_page(chromium):
    """Opens tabs that share no storage.

    A script error, a message that cannot be worded, a breach of the content policy or a request to
    another host fails the test.
    """
    faults = []

    def note(message):
        if "Content Security Policy" in message.text or BAD_MESSAGE.match(message.text):
            faults.append(message.text)

    def check_host(request):
        if urlsplit(request.url).hostname not in ("127.0.0.1", None):
            faults.append(request.url)

    async def open_page(**options):
        context = await chromium.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("console", note)
        context.on("request", check_host)
        opened = await context.new_page()
        opened.on("websocket", check_host)
        return opened

    yield open_page
    for context in chromium.contexts:
        await context.close()
    assert not faults


@async_fixture
async def page(new_page):
    """Without animation, which Playwright would wait out before every click."""
    return await new_page(reduced_motion="reduce")


@pytest.fixture
def town_file():
    return TOWN


@pytest.fixture
def server(tmp_path, town_file):
    """The test town's server, without its cast."""
    with serve(tmp_path / "data", town_file) as running:
        yield running


@async_fixture
async def client(server):
    async with connect(server.url) as client:
        yield client


@async_fixture
async def proxy(server):
    """The way to `server` over a connection that the test can stall or cut."""
    async with Proxy(server.url) as proxy:
        yield proxy
