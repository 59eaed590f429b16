"""What the server says under the pseudo-language, where a plain word has bypassed the catalogue."""

import ast
import re
from pathlib import Path
from random import Random

import overheard_server
from overheard_client import Refused
from overheard_client.words.sources import PSEUDO
from overheard_server.world.turn import Turn
from tests.world.plots import PLOTS, Plots
from tests.world.referee import Referee
from tests.world.scenario import OWN_LAWS, small_town

# Only a program can earn these, and they name the protocol's fields.
FOR_PROGRAMS = ("bad_request", "too_large", "unknown_action")


class Listener(Referee):
    def __init__(self, *arguments):
        self.heard, self.codes = set(), set()
        super().__init__(*arguments)

    def _inspect_refusal(self, player, refusal):
        if refusal["code"] not in FOR_PROGRAMS:
            self.heard.add(refusal["message"])
            self.codes.add(refusal["code"])


def plain_words(plots):
    town = small_town(laws=OWN_LAWS, lies=True).model_copy(update={"language": PSEUDO})
    referee, random = Listener(town, 1), Random(1)
    with referee.town:
        for plot in plots:
            getattr(Plots(referee, random), plot)()
            options = random.choice(referee.playing).ask("options")["options"]
            referee.heard |= {it["label"] for it in options}
            referee.heard |= {it["refusal"]["message"] for it in options if "refusal" in it}
        names = [
            *referee.town.players,
            *(it.name for it in (*town.rooms.values(), *town.items.values())),
        ]
    given = {"the", *re.findall("[A-Za-z]+", " ".join(names))}
    return [it for it in referee.heard if {*re.findall("[A-Za-z]+", it)} - given], referee.codes


def test_refusals_and_options_come_from_the_catalogue():
    found, codes = plain_words([*PLOTS, "frame_up", "offence"])
    assert found == []
    assert len(codes) >= 10


def test_a_planted_sentence_is_found(monkeypatch):
    def refuse(*_):
        raise Refused("held", "Stay where you are.")

    monkeypatch.setattr(Turn, "need_liberty", refuse)
    assert "Stay where you are." in plain_words(PLOTS[:3])[0]


def test_no_rule_has_a_sentence_of_its_own_for_a_player():
    """Play reaches only some refusals, so the rest are read."""
    found = []
    for path in (Path(overheard_server.__file__).parent / "world").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            match call:
                case ast.Call(ast.Name("Refused"), [code, ast.Constant() | ast.JoinedStr(), *_]):
                    if getattr(code, "value", None) not in FOR_PROGRAMS:
                        found.append(ast.unparse(call))
    assert found == []
