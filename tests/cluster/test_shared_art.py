"""Pictures in a shared database."""

from overheard_server.store import moving
from overheard_server.store.art import read_picture
from overheard_server.store.postgres import Database
from tests.scenarios.pictures import png, svg, with_pictures
from tests.server.harness import serving


async def test_a_world_moves_in_beside_one_that_has_some_of_its_pictures(database_url, tmp_path):
    database = Database(database_url)
    for name, own in (("First", png()), ("Second", png(colour="blue"))):
        town = with_pictures(tmp_path / name, {"map.svg": svg(), "banner.png": own})
        async with serving(tmp_path / name / "data", town.model_copy(update={"name": name})):
            pass
        moving.move(tmp_path / name / "data", database)
        assert {file: read_picture(database, file) for file in town.art.files} == town.art.files
