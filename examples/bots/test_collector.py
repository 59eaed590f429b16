from collector import Collector


async def test_it_collects_what_is_lawful(town):
    bot = await town.add(Collector, "Magpie")
    await town.until(lambda: len(bot.me.inventory) == 2, seconds=600)
    assert sorted(item.name for item in bot.me.inventory) == ["brass compass", "storm lantern"]
