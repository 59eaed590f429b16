"""The page draws a scenario's own pictures, and the browser lets them do nothing else."""

from contextlib import asynccontextmanager
from io import BytesIO

from aiohttp import web
from aiohttp.test_utils import RawTestServer
from PIL import Image
from playwright.async_api import expect

from overheard_scenarios.art import loading
from tests.scenarios.pictures import png, svg, with_pictures
from tests.server.harness import serving, until
from tests.web.page import PASSWORD, button, panel, submit, tab, walk

SUBJECTS = ("banner", "rooms/square", "items/lamp", "players/watch", "map")


async def shows(locator, colour, where=(0.5, 0.5)):
    """A picture arrives in its own time, so this looks until it has."""
    for _ in range(50):
        shot = Image.open(BytesIO(await locator.screenshot())).convert("RGB")
        seen = shot.getpixel((int(shot.width * where[0]), int(shot.height * where[1])))
        if seen == colour:
            return
    raise AssertionError(f"it shows {seen}")


async def enter(page):
    await submit(page, "Bo", PASSWORD)
    await walk(page, "Square")


async def test_each_picture_is_drawn_in_its_place(page, tmp_path):
    colour = {subject: (40 * n, 200, 0) for n, subject in enumerate(SUBJECTS)}
    files = {f"{subject}.svg": svg(colour=f"rgb{colour[subject]}") for subject in SUBJECTS}
    del files["items/lamp.svg"]
    files["items/lamp.png"] = png(colour=colour["items/lamp"])
    town = with_pictures(tmp_path, files, 'frame = "#102030"')
    async with serving(tmp_path / "data", town) as server:
        await page.goto(server.url)
        await shows(page.locator(".skyline img"), colour["banner"], (0.02, 0.02))
        await enter(page)
        room = panel(page, "Room")
        # The picture is square, so only cropping brings it to the edge.
        await shows(room.locator(".art-backdrop"), colour["rooms/square"], (0.02, 0.1))
        await shows(button(room, "lamp"), colour["items/lamp"])
        await shows(button(room, "Bo"), colour["players/watch"])
        await shows(page.locator("header .art-portrait"), colour["players/watch"], (0.5, 0.7))
        await shows((await tab(page, "Map")).locator(".art-map"), colour["map"], (0.03, 0.5))
        await expect(page.locator("html")).to_have_css("background-color", "rgb(16, 32, 48)")


def planted(url):
    return svg(
        f"""<script>document.documentElement.id = "ran"; fetch("{url}script")</script>
        <style>@import "{url}import";</style>
        <image href="{url}image" width="1" height="1"/>
        <image href="data:," onerror="fetch('{url}handler')"/>
        <foreignObject width="1" height="1">
        <iframe xmlns="http://www.w3.org/1999/xhtml" src="{url}frame"/></foreignObject>"""
    )


@asynccontextmanager
async def listener():
    """Notes each request. At /unguarded it serves the planted picture with no precaution."""
    heard = set()

    async def answer(request):
        heard.add(request.path[1:])
        body = planted(url) if request.path == "/unguarded" else svg()
        return web.Response(body=body, content_type="image/svg+xml")

    async with RawTestServer(answer, host="127.0.0.1") as server:
        url = str(server.make_url("/"))
        yield url, heard


async def test_a_picture_that_got_past_the_loader_runs_and_fetches_nothing(
    chromium, tmp_path, monkeypatch
):
    monkeypatch.setattr(loading, "checked", lambda data, suffix: data)
    async with listener() as (url, heard), await chromium.new_context() as context:
        town = with_pictures(tmp_path, {f"{subject}.svg": planted(url) for subject in SUBJECTS})
        [(name, data)] = town.art.files.items()
        assert b"<script>" in data
        page = await context.new_page()
        async with serving(tmp_path / "data", town) as server:
            await page.goto(server.url)
            await shows(page.locator(".skyline img"), (255, 0, 0), (0.02, 0.9))
            await enter(page)
            await shows(button(panel(page, "Room"), "lamp"), (255, 0, 0))
            assert await page.locator("#ran").count() == 0
            await page.goto(f"{server.url}/art/{name}")
            assert await page.locator("foreignObject").count() == 1
            assert await page.locator("#ran").count() == 0
        assert heard == set()

        # Each of the plants does work where nothing stops it.
        await page.goto(f"{url}unguarded")
        await until(lambda: heard >= {"script", "import", "image", "handler", "frame"}, 30)
        assert await page.locator("#ran").count() == 1
