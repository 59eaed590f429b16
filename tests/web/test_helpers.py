"""The helpers that other browser tests rely on do what they say."""

import pytest

from tests.web.page import expect_fit_for_fingers, expect_room, in_background, join, walk


async def test_a_stalled_proxy_holds_replies_and_a_hidden_tab_holds_frames(page, proxy, client):
    await join(page, proxy.url)
    bo = await client.join("Bo", "a secret", faction="guard")
    proxy.stall(requests=False)
    await page.get_by_label("Go to Back Lane").click()
    assert await bo.until(lambda: bo.facts.of("Move"), 30)
    await expect_room(page, "Guard Post")
    proxy.resume()
    await expect_room(page, "Back Lane")
    await walk(page, "Den")

    async with in_background(page):
        await page.evaluate("requestAnimationFrame(() => (window.drawn = true))")
        await page.screenshot(clip={"x": 0, "y": 0, "width": 1, "height": 1})
        assert await page.evaluate("document.hidden && !window.drawn")
    assert await page.evaluate("new Promise(requestAnimationFrame).then(() => drawn)")

    await page.set_content("<button>Tiny</button>")
    with pytest.raises(AssertionError, match="Tiny"):
        await expect_fit_for_fingers(page)
