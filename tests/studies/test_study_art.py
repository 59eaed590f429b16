"""A study keeps each picture once, and its conditions' overrides leave the pictures in place."""

from overheard_scenarios import load_scenario
from overheard_scenarios.studies.loading import load_study
from overheard_server.store.art import read_picture
from overheard_server.world.views.art import shared_spec
from tests.scenarios.pictures import svg, with_pictures
from tests.server.harness import sql
from tests.studies.test_runner import virtual

FILES = {"banner.svg": svg("<g/>" * 5_000), "cast/zoé o'hara.svg": svg()}
STUDY = """
name = "Looks"
consent = "May we?"
entry = "any"
group_size = 1
[conditions.usual]
scenario = "town"
[conditions.other]
scenario = "town"
overrides = { rules = { starting_gold = 9 } }
"""


def planned(folder, text=STUDY):
    town = with_pictures(folder / "town", FILES)
    (folder / "study.toml").write_text(text, "utf-8")
    return town, load_study(folder, load_scenario)


@virtual
async def test_a_study_stores_its_pictures_once_for_all_its_worlds(lab):
    town, plan = planned(lab.folder)
    assert [it.art for it in plan.towns.values()] == [town.art] * 2
    await lab.open(plan)
    await lab.close()
    runner = await lab.open()
    for pid in "abcd":
        lab.arrive(pid)
    await runner.gateway.outbox.settle()
    assert {name: read_picture(lab.folder, name) for name in town.art.files} == town.art.files
    sizes = sql(lab.folder, "SELECT length(scenario) FROM worlds")
    assert len(sizes) == 4 and max(sizes)[0] < len(FILES["banner.svg"]) / 2


def test_the_pages_before_play_do_not_give_a_condition_away(tmp_path):
    _, plan = planned(tmp_path)
    assert "banner" in shared_spec(plan.towns.values())["pictures"]
    _, plan = planned(tmp_path, STUDY.replace("rules = {", 'art = { frame = "#123" }, rules = {'))
    assert plan.towns["other"].art.files
    looks = shared_spec(plan.towns.values())
    assert (looks["pictures"], looks["colours"]) == ({}, {})


def test_a_cast_member_keeps_its_picture_where_a_condition_changes_the_cast(tmp_path):
    cast = """cast = [{ name = "Zoé O'Hara", role = "gossip" }], rules = {"""
    town, plan = planned(tmp_path, STUDY.replace("rules = {", cast))
    other = plan.towns["other"]
    drawn = {it.name: other.art.pictures.get(f"cast/{n}") for n, it in enumerate(other.cast)}
    assert drawn.pop("Zoé O'Hara") == town.art.pictures["cast/1"] and not any(drawn.values())
