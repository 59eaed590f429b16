from playwright.async_api import expect

from tests.web.page import PASSWORD, button, click, expect_room, join, reload, submit, tab, walk


async def test_coming_back_by_another_tab_or_by_password(page, server):
    await page.goto(f"{server.url}?world=nowhere")
    await expect(page.get_by_role("status")).to_contain_text("no such world")

    await join(page, server.url)
    second = await page.context.new_page()
    await second.goto(server.url)
    await walk(second, "Back Lane")
    await expect(page.get_by_role("alert")).to_contain_text("another tab")
    await click(page, "Play here instead")
    await expect_room(page, "Back Lane")
    await expect(second.get_by_role("alert")).to_contain_text("another tab")

    await click(await tab(page, "You"), "Log out")
    await expect(page.get_by_label("Name")).to_be_visible()
    await reload(page)
    await submit(page, "Ada", "a guess")
    await expect(page.get_by_role("alert")).to_contain_text("not its password")
    await submit(page, "Ada", PASSWORD)
    await expect_room(page, "Back Lane")


async def test_nothing_clicked_or_begun_before_a_break_fires_after_it(page, server):
    lines, moves = [], []

    def relay(socket):
        upstream = socket.connect_to_server()
        lines.append(socket)

        def send(message):
            if '"move"' in message:
                moves.append(message)
            if not swallowing:
                upstream.send(message)

        socket.on_message(send)

    swallowing = False
    await page.route_web_socket("**/socket.io/**", relay)
    await join(page, server.url)
    await walk(page, "Back Lane")
    await walk(page, "Den")

    # The first step of a walk of two is sent into a connection that has silently died.
    town = await tab(page, "Map")
    swallowing = True
    await click(town, "Walk to Guard Post")
    await expect(button(page, "Stop")).to_be_visible()
    await lines[0].close()
    await expect(page.get_by_role("alert")).to_contain_text("connection was lost")
    await page.locator("[aria-label='Go to Back Lane']").dispatch_event("click")
    swallowing = False
    for line in lines[1:]:
        await line.close()

    await expect(page.get_by_role("alert")).to_be_empty()
    bag = await tab(page, "Bag")
    await bag.get_by_text("Drop some gold").click()
    await bag.get_by_label("Gold").fill("1")
    await click(bag, "Drop")
    await expect(await tab(page, "Journal")).to_contain_text("You dropped 1 gold in the Den.")
    assert len(moves) == 3
