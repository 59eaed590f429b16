"""What players, participants and operators mainly do. Chromium's tests in tests/web go deeper."""

from selenium.webdriver import Keys

from overheard_minigames import hexes
from overheard_server.operator.query_routes import link
from tests.browsers.window import region
from tests.support.processes import Running, play, serve
from tests.web.page import SIDEWAYS, TOWN
from tests.web.test_arcade import LEVEL, RULES, SCENARIO
from tests.web.test_minigames import CRATE, EXAMPLES, FAIR, PIN
from tests.web.test_study import PROLIFIC, STUDY, stored

GAME, SELECTED, TRADE = region("Game"), region("Selected"), region("Trade")
PANEL, CHOSEN_TAB = "[role=tabpanel]", "[role=tab][aria-selected=true]"


def operator_link(server, data):
    return link(server.url, (data / "operator.key").read_text().strip())


def test_two_players_talk_tell_and_trade(laptop, phone, tmp_path):
    ada, bea = laptop, phone
    with serve(tmp_path, TOWN) as server:
        ada.join(server.url, "Ada")
        bea.join(server.url, "Bea")
        bea.walk("Back Lane")
        bea.select("silver watch")
        bea.click("Pick up", within=SELECTED)
        bea.tab("Bag")
        bea.see("Silver watch", PANEL)
        bea.walk("Guard Post")

        ada.select("Bea")
        ada.click("Talk", within=SELECTED)
        bea.click("Listen")
        bea.enter("Speak to them", "Ça va, <b>Ada</b>?")
        ada.see("Bea: Ça va, <b>Ada</b>?", "[role=log]")

        bea.click("Tell")
        bea.click("Choose: You picked up the silver watch")
        bea.click("Withhold the silver watch")
        bea.screenshot("withholding")
        bea.click("Tell Ada")
        ada.see("picked up something in the Back Lane", "[role=log]")
        assert "watch" not in ada.text("[role=log]")

        ada.click("Trade", within=PANEL)
        bea.click("See the offer")
        bea.choose("Offer an item", "Silver watch")
        ada.enter("Gold to offer", "3")
        bea.see("3 gold", TRADE)
        ada.see("Silver watch", TRADE)
        bea.click("Agree")
        ada.see("Agreed", TRADE)
        ada.screenshot("trade")
        bea.screenshot("trade-phone")
        ada.click("Agree")
        bea.see("8 gold", ".status")
        ada.tab("Bag")
        ada.see("Silver watch", PANEL)


def test_a_quest_with_back_and_reload(laptop, tmp_path):
    with play(tmp_path, STUDY.with_name("errands.toml")) as server:
        laptop.join(server.url, "Ada")
        laptop.follow("Talk to Captain Rook", "Accept")
        laptop.see("min left", "article")
        laptop.screenshot("quest")

        laptop.tab("Journal")
        laptop.fill("Search", "lay")
        laptop.reload()
        laptop.see("Journal", CHOSEN_TAB)
        assert laptop.find("Search").get_property("value") == "lay"
        laptop.tab("You")
        laptop.click("Every action")
        laptop.back()
        laptop.until(lambda: not laptop.text("dialog[open]"), "Back left the dialog open")
        laptop.see("You", CHOSEN_TAB)
        laptop.back()
        laptop.see("Journal", CHOSEN_TAB)

        laptop.follow("Pick it up", "Turn in")
        laptop.see("You were paid")


def test_each_kind_of_puzzle_and_a_race(laptop, phone, tmp_path):
    with serve(tmp_path, FAIR, env={"PYTHONPATH": str(EXAMPLES)}) as server:
        laptop.join(server.url, "Ada")
        phone.resize(SIDEWAYS)
        phone.join(server.url, "Bea")

        laptop.select("crate packing")
        laptop.click("Play", within=SELECTED)
        laptop.find("Drop", GAME)
        laptop.screenshot("crates")
        laptop.press(Keys.LEFT, "a", Keys.LEFT, Keys.SPACE)
        laptop.see("Nothing more to come", GAME)
        laptop.press(Keys.UP)
        laptop.see_picture("The hold. Piece I, turn 2")
        laptop.click_board(7.5 * CRATE, 12 * CRATE)
        laptop.see("You excelled!", GAME)

        phone.select("lock picking")
        phone.click("Play", within=SELECTED)
        phone.click("Swap")
        phone.screenshot("lock-sideways")
        for gap, score in [((0, 1), 30), ((6, 1), 60)]:
            phone.click_board(*(PIN * part for part in hexes.centre(gap)))
            phone.see(f"{score} of par 60", GAME)

        for player in (laptop, phone):
            player.click("Done")
            player.walk("Green")
        laptop.select("coin taking")
        laptop.click("Play", within=SELECTED)
        laptop.click("right", within=GAME)
        laptop.see("1 of par 13", GAME)
        laptop.click("left", "Done", within=GAME)

        laptop.select("pear racing")
        laptop.choose("Rival", "Bea")
        laptop.click("Play", within=SELECTED)
        phone.click("Take them on")
        laptop.see("First to 3 wins", GAME)
        laptop.press(Keys.RIGHT)
        phone.click("Up", within=GAME)
        laptop.see_picture("The orchard. You are at column 2, row 1")
        phone.see_picture("The orchard. You are at column 5, row 3")
        laptop.screenshot("race")
        phone.screenshot("race-sideways")
        phone.click("Forfeit", "Leave the game")
        laptop.see("You won", GAME)


def test_an_arcade_game(laptop, tmp_path):
    files = {"inn.toml": SCENARIO, "last_orders.txt": RULES, "last_orders_lvl0.txt": LEVEL}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    with serve(tmp_path / "data", tmp_path / "inn.toml") as server:
        laptop.join(server.url, "Ada")
        laptop.select("the arcade")
        laptop.click("Play last orders")
        laptop.see("Your first move starts the game", GAME)
        laptop.screenshot("arcade")
        laptop.press(Keys.RIGHT)
        laptop.see("1 pewter mug", GAME)
        laptop.click("Down", within=GAME)
        laptop.see("You won!", GAME)


def test_a_study_from_link_to_code(laptop, phone, tmp_path):
    alone = STUDY.read_text().replace("group_size = 2", "group_size = 1")
    (tmp_path / "study.toml").write_text(alone)
    (tmp_path / "errands.toml").write_text(STUDY.with_name("errands.toml").read_text())
    data = tmp_path / "data"
    where = ("--data", data, "--host", "127.0.0.1", "--port", 0)
    with Running("study", "run", tmp_path / "study.toml", *where) as server:
        phone.resize(SIDEWAYS)
        phone.open(server.url + PROLIFIC)
        phone.see("Before you begin")
        phone.screenshot("study-consent")
        phone.click("I agree to take part", "I am ready")
        phone.follow("Talk to Captain Rook", "Accept")
        phone.screenshot("study-play")
        phone.follow("Pick it up", "Turn in")
        phone.see("How was that quest?", "dialog[open]")
        phone.click("Agree")
        phone.screenshot("study-rating")
        phone.click("Send rating")
        phone.follow("Accept", "Pick it up", "Turn in")
        phone.see("This quest has yet to be rated.")
        phone.click("Disagree", "Send rating", "Yes")
        phone.fill("How many hours", "2,5")
        phone.click("Next page")
        phone.fill("What happened?", "Dice, at the café.")
        phone.see("Answers saved")
        phone.reload()
        phone.click("Finish the survey", "Show my code")
        code = phone.find("Your completion code").get_property("value")
        phone.screenshot("study-code")

        study = stored(data)
        participant = study.find("5f0ann")
        answers = study.answers[participant.id]
        assert participant.code == code
        assert answers.pop("") == {"games": "Yes", "hours": 2.5, "story": "Dice, at the café."}
        assert sorted(rating["sense"] for rating in answers.values()) == [2, 4]

        laptop.open(operator_link(server, data))
        laptop.find("world-001")
        laptop.screenshot("operator-study")
        laptop.click("world-001")
        laptop.see("Captain Rook", region("Events"))


def test_the_operator_watches_and_pauses_the_shipped_town(laptop, phone, tmp_path):
    with play(tmp_path) as server:
        phone.join(server.url, "Ada")
        phone.screenshot("bentham-phone")
        laptop.join(server.url, "Bea")
        laptop.tab("Map")
        laptop.screenshot("bentham")
        laptop.open(operator_link(server, tmp_path))
        laptop.double_click("Pause the town")
        phone.see("The town is paused")
        laptop.enter("Announcement", "Five minutes left")
        phone.see("Five minutes left")
        laptop.click("People")
        laptop.see("Ada")
        laptop.screenshot("operator")
        laptop.reload()
        laptop.click("Resume the town")
        phone.until(lambda: "paused" not in phone.text(), "The town stayed paused")
