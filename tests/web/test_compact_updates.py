"""The page makes the same whole updates of compact ones as Python does."""

from tests.world.test_update_queue import compare_forms


def test_the_page_expands_compact_updates_to_the_whole_ones(page_logic, caplog):
    whole, log = compare_forms(1, caplog, lies=True)
    expanded = page_logic(compact=log)
    for sent in whole:
        assert [it for it in expanded if it["agent"] == sent[0]["agent"]] == sent
