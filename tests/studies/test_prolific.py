"""Links that Prolific has signed."""

import time

import jwt
import pytest

from overheard_server.studies import prolific
from tests.studies.prolific import ids, key_server, signed_link
from tests.studies.test_routes import Visitor, on_disk, running


@pytest.fixture
async def study(tmp_path):
    async with key_server() as (keys, tokens), running(tmp_path, tokens) as (_, _, url):
        yield keys, url


async def agree(url, link):
    """The stage that it leads to, or the refusal's message."""
    visitor = Visitor(url)
    view = await visitor.post("enter", **link)
    view = await visitor.post("consent", agreed=True) if view["ok"] else view
    return view.get("stage") or view["message"]


async def test_only_a_token_for_this_link_and_this_site_lets_anybody_in(study, tmp_path):
    _, url = study
    unsigned = jwt.encode({"prolific": ids("eve")}, None, "none", {"kid": "first"})
    shared_secret = jwt.encode({"prolific": ids("eve")}, "k" * 32, "HS256", {"kid": "first"})
    for link in (
        signed_link(url, "eve", signer="forger", kid="first"),
        signed_link("https://elsewhere.example", "eve"),
        signed_link(url, "eve") | {"PROLIFIC_PID": "ada"},
        signed_link(url, "eve") | {"SESSION_ID": "another"},
        signed_link(url, "eve", prolific="eve"),
        signed_link(url, "eve", workspace=None),
        *(ids("eve") | {"prolific_token": token} for token in (unsigned, shared_secret, "é.x")),
    ):
        assert "has not signed" in await agree(url, link)
    assert "expired" in await agree(url, signed_link(url, "eve", exp=time.time() - 60))
    assert not on_disk(tmp_path).participants
    assert await agree(url, signed_link(url, "ada")) == "instructions"
    alone = {"prolific_token": signed_link(url, "bob", aud="127.0.0.1")["prolific_token"]}
    assert await agree(url, alone) == "instructions"
    kept = {(i.outside_id, i.workspace_id) for i in on_disk(tmp_path).identities.values()}
    assert kept == {("ada", "ours"), ("bob", "ours")}


async def test_a_study_that_begins_signed_takes_only_that_workspaces_links(study):
    _, url = study
    await (early := Visitor(url)).enter("early")
    assert await agree(url, signed_link(url, "ada")) == "instructions"
    assert "has not signed" in await agree(url, ids("made-up"))
    assert "has not signed" in await agree(url, signed_link(url, "eve", workspace="theirs"))
    assert "has not signed" in (await early.post("consent", agreed=True))["message"]
    assert await agree(url, signed_link(url, "bob")) == "instructions"


async def test_a_study_stays_signed_when_its_only_participant_withdraws(study):
    _, url = study
    await (ada := Visitor(url)).post("enter", **signed_link(url, "ada"))
    await ada.post("consent", agreed=True)
    assert (await ada.post("withdraw"))["ending"] == "withdrawn"
    assert "has not signed" in await agree(url, ids("made-up"))


async def test_a_strangers_token_cannot_shut_a_study_that_began_unsigned(study):
    _, url = study
    await agree(url, ids("ada"))
    await agree(url, signed_link(url, "eve", workspace="theirs"))
    assert await agree(url, ids("bob")) == "instructions"


async def test_nobody_is_locked_out_by_a_token_that_has_since_expired(study):
    _, url = study
    ticket = (await Visitor(url).post("enter", **signed_link(url, "ada")))["ticket"]
    await agree(url, signed_link(url, "bob"))
    assert await agree(url, {"ticket": ticket}) == "instructions"
    assert await agree(url, signed_link(url, "ada", exp=1)) == "instructions"
    assert "Open the study" in await agree(url, {"ticket": ticket.replace(".W", ".X")})


async def test_keys_are_fetched_seldom_and_followed_when_they_change(study, monkeypatch):
    keys, url = study
    await agree(url, ids("no-token"))
    assert keys.fetches == 0
    await agree(url, signed_link(url, "ada"))
    for number in range(5):
        assert "could not be checked" in await agree(url, signed_link(url, "eve", kid=f"k{number}"))
    assert keys.fetches == 1

    monkeypatch.setattr(prolific, "REFETCH_SECONDS", 0)
    for keys.body in ("<html>", "[]", "{}", '{"keys": [1]}'):
        assert "could not be checked" in await agree(url, signed_link(url, "bob", signer="forger"))
    keys.body, keys.published = None, ["forger"]
    assert await agree(url, signed_link(url, "bob", signer="forger")) == "instructions"
    assert "could not be checked" in await agree(url, signed_link(url, "cy"))
    monkeypatch.setattr(prolific, "KEYS_LAST_SECONDS", -1)
    assert "could not be checked" in await agree(url, signed_link(url, "cy", signer="forger"))
