"""A participant's report, as the operator sees it after the world's end and a withdrawal."""

from types import SimpleNamespace

import orjson

from overheard_server.operator.orders import carry_out
from overheard_server.operator.reader_process import Reader
from tests.studies.lab import plan
from tests.studies.test_runner import virtual


async def give(gateway, order, **body):
    async def read():
        return orjson.dumps(body)

    await carry_out(gateway, SimpleNamespace(read=read, match_info={"order": order}))


@virtual
async def test_a_report_is_closed_after_its_world_and_goes_with_a_withdrawal(lab):
    runner = await lab.open(plan(play_minutes=0.1))
    ada, bob = lab.arrive("ada"), lab.arrive("bob")
    rude, hurt = await lab.join(ada), await lab.join(bob)
    name = rude.name
    await rude.say("Oaf")
    await rude.move("Square"), await hurt.move("Square")
    await hurt._request("report", target=rude.id, quote="oaf")
    await lab.wait(8)
    assert ada.world not in runner.gateway.running_worlds
    ask = Reader(lab.folder, ada.world, live=True).answer
    (report,) = ask("reports", {})["rows"]
    assert [(line["text"], line["quoted"]) for line in report["speech"]] == [("Oaf", True)]

    await give(runner.gateway, "close_report", world=ada.world, report=report["id"])
    assert ask("reports", {})["rows"] == [report | {"closed": True}]
    assert not ask("reports", {"status": "open"})["rows"] and not ask("town", {})["open_reports"]

    search = {"text": name, "routine": "true"}
    assert ask("feed", search)["rows"]
    runner.withdraw(ada)
    await runner.gateway.outbox.settle()
    assert not ask("reports", {})["rows"] and not ask("feed", search)["rows"]
    assert [line["text"] for line in ask("speech", {"id": rude.id})["rows"]] == ["[erased]"]
    assert name not in str([ask("feed", {"routine": "true"}), ask("town", {})])
