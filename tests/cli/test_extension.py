"""The example package's action and predicate behave like the built-in ones."""

import pytest

from overheard_client import MASKED, Refused, connect
from tests.support.processes import overheard, serve
from tests.support.towns import talk, walk


async def test_a_wish_is_masked_asked_about_told_shown_and_stored(repository, tmp_path):
    example = repository / "examples/wishing_well"
    with serve(tmp_path, example) as server:
        async with connect(server.url) as client:
            ada, bob, cy = [await client.join(name, "secret") for name in ("Ada", "Bob", "Cy")]
            menu = {option["label"]: option for option in await ada.options(bob)}
            await ada.choose(menu["Wish Bob riches"])
            wish = cy.facts.of("Wish").newest()
            assert wish["blessing"] is MASKED
            assert str(wish) == "Ada wished Bob [something] in the Well Yard."

            await talk(cy, bob)
            await cy.ask(wish)
            [question] = bob.conversation.questions
            assert question.text == "Ada wished Bob what in the Well Yard?"
            await bob.tell(bob.facts.answering(question.pattern).newest(), question=question)
            assert await cy.until(lambda: wish["blessing"] == "riches", 10)

            with pytest.raises(Refused, match="blessing"):
                await bob.act("wish", target=ada, blessing="doom")
            for agent in (bob, cy):
                await walk(agent, "Lane")
            with pytest.raises(Refused) as refusal:
                await cy.act("wish", target=bob, blessing="luck")
            assert refusal.value.code == "no_well"

    with serve(tmp_path, example) as server:
        async with connect(server.url) as client:
            cy = await client.join("Cy", "secret")
            wish = cy.facts.of("Wish").newest()
            assert (str(wish), wish.source.name) == (
                "Ada wished Bob riches in the Well Yard.",
                "Bob",
            )

    without = overheard("serve", "--data", tmp_path, "--port", 0)
    assert without.returncode == 1
    assert without.stderr.startswith("Wishing Well needs the extension wishing_well")


def test_the_manual_shows_the_example_as_it_is(repository):
    source = (repository / "examples/wishing_well/wishing_well.py").read_text()
    assert source in (repository / "docs/guides/add-an-action.md").read_text()
