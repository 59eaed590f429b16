"""Free speech and emotes. They are heard once, and are not facts."""

from overheard_client.protocol.actions import Emote, Say
from overheard_client.protocol.refusals import Refused
from overheard_client.words import Message
from overheard_server.world import changes as c
from overheard_server.world.rulebook import rule
from overheard_server.world.turn import Turn


def _need_speech(turn: Turn) -> None:
    if not turn.rules.speech:
        raise Refused("speech_off", Message("refusal-speech-off"))


@rule(Say)
def say(turn: Turn, action: Say) -> None:
    _need_speech(turn)
    me = turn.me
    listeners = list(turn.conversation().members) if me.conversation else turn.everyone(me.room)
    turn.add(c.Spoke(me.id, listeners, turn.write(action.text, "speech", listeners), None))


@rule(Emote)
def emote(turn: Turn, action: Emote) -> None:
    _need_speech(turn)
    turn.add(c.Spoke(turn.me.id, turn.everyone(turn.me.room), None, action.emote))
