"""Whatever lies are told at random, each reader of the log makes sense of them."""

from random import Random

import pytest

from overheard_lab.audit import audit
from overheard_lab.export import export
from overheard_server.history import timeline
from overheard_server.operator.reader_process import Reader
from tests.lab.test_export import check_ids, read
from tests.lab.test_operator_reads import assert_the_past_is_exact
from tests.world.effort import EFFORT
from tests.world.plots import PLOTS, Plots
from tests.world.referee import Referee
from tests.world.scenario import small_town


def check_claims(tables):
    claims = tables["claims"]
    told = [row for row in tables["facts"] if row["predicate"] == "Tell" and row["said"]["terms"]]
    spoken = [(it["step"], it["speaker"], it["listener"], it["fact"], it["terms"]) for it in claims]
    for row in told:
        words = row["step"], row["agent"], row["target"], row["fact"], row["said"]["terms"]
        assert words in spoken
    assert {"lie", "honest"} <= {claim["label"] for claim in claims}
    for claim in claims:
        assert claim["lies"] or claim["label"] != "lie", claim
        if not (claim["true"] or claim["denied"] or claim["cleared"]):
            assert claim["lies"], f"nobody began this falsehood: {claim}"


@pytest.mark.parametrize("seed", range(EFFORT))
def test_every_falsehood_is_traced_to_an_author(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(timeline, "CHECKPOINT_STEPS", 0)
    referee, random = Referee(small_town(lies=True, steal_chance=0.8), seed), Random(seed)
    with referee.town:
        for plot in random.sample(
            plots := [*PLOTS, "frame_up", "chatter", "chatter"] * 3, len(plots)
        ):
            getattr(Plots(referee, random), plot)()
        folder = referee.town.folder
        export(folder, tmp_path)
        check_ids(tables := read(tmp_path))
        check_claims(tables)
        assert audit(folder).quests == len(tables["quests"])
        reader = Reader(folder, referee.world.id, live=False)

        def ask(name, **query):
            while "reading" in (found := reader.answer(name, query)):
                pass
            return found

        for lie in tables["lies"]:
            assert ask("lie", id=str(lie["number"]))["moments"][1]["kind"] == "told"
            assert ask("spread", id=lie["fact"])["lies"]
        for quest in tables["quests"]:
            ask("chain", id=quest["id"])
        assert ask("feed", text="a lie", limit=200)["rows"]
        assert_the_past_is_exact(ask, folder, every=23)
