"""A world keeps its own pictures, and names each only to those who have seen its subject."""

import shutil

import aiohttp

from overheard_server.store.backups import back_up
from tests.scenarios.pictures import png, svg, with_pictures
from tests.server.harness import on_both, serving, sql
from tests.server.raw import dial

FILES = {
    "rooms/tower.svg": svg(),
    "rooms/café.svg": svg(colour="brown"),
    "items/lamp.png": png(),
    "cast/ada.svg": svg(colour="blue"),
    "players/watch-1.svg": svg(colour="green"),
    "players/watch-2.svg": svg(colour="lime"),
    "banner.svg": svg(colour="navy"),
}


async def fetch(server, name):
    async with aiohttp.request("GET", f"{server.url}/art/{name}") as response:
        return response, await response.read()


async def served(server, town):
    return {name: (await fetch(server, name))[1] for name in town.art.files}


@on_both
async def test_pictures_outlive_their_folder_in_a_store_and_its_backup(store, tmp_path_factory):
    home = tmp_path_factory.mktemp("art")
    town = with_pictures(home / "town", FILES)
    for name in ("First", "Second"):
        async with serving(store, town.model_copy(update={"name": name})) as server:
            assert await served(server, town) == town.art.files
    assert sql(store, "SELECT count(*) FROM art") == [(len(FILES),)]
    shutil.rmtree(home / "town")
    back_up(store, home / "backup")
    async with serving(home / "backup") as server:
        assert server.world.scenario.art == town.art
        assert await served(server, town) == town.art.files


async def test_a_picture_is_served_sandboxed_and_for_good(tmp_path):
    town = with_pictures(tmp_path, FILES)
    async with serving(tmp_path / "data", town) as server:
        for subject, kind in (("banner", "image/svg+xml"), ("items/lamp", "image/png")):
            headers = (await fetch(server, town.art.pictures[subject]))[0].headers
            assert headers["Content-Security-Policy"].startswith("sandbox; default-src 'none';")
            assert (headers["Content-Type"], headers["X-Content-Type-Options"]) == (kind, "nosniff")
            assert "immutable" in headers["Cache-Control"]
        for name in ("0" * 20 + ".svg", "banner.svg", "..%2Foperator.key"):
            response, _ = await fetch(server, name)
            assert response.status == 404 and "Cache-Control" not in response.headers


async def test_a_view_names_the_pictures_of_what_is_in_it_and_no_others(tmp_path):
    town = with_pictures(tmp_path, FILES, 'frame = "#123"')
    file = town.art.pictures
    async with serving(tmp_path / "data", town) as server, dial(server.url) as raw:
        about, view = await raw.ask("about"), (await raw.join("Bo")).view
    assert about["art"]["pictures"] == {"banner": file["banner"]}
    assert about["art"]["colours"] == {"frame": "#112233"}
    assert view["room"]["art"] == file["rooms/tower"]
    drawn = {it["name"]: it.get("art") for it in (about["names"] | view["names"]).values()}
    assert drawn["Ada"] == file["cast/0"]
    assert drawn["Bo"] in (file["players/watch/0"], file["players/watch/1"])
    assert file["rooms/café"] not in str([about, view])
