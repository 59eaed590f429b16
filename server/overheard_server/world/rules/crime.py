"""Theft and assault, and what each witness makes out."""

from overheard_client.protocol.actions import Assault, Steal
from overheard_client.protocol.messages import Term
from overheard_server.world.records import Agent, Item
from overheard_server.world.rulebook import rule
from overheard_server.world.rules import attempts, telling
from overheard_server.world.rules.match_results import spare_rival
from overheard_server.world.rules.movement import force_move
from overheard_server.world.rules.transfers import move_item
from overheard_server.world.turn import Turn


def _misses_culprit(turn: Turn, witness: str) -> bool:
    rules = turn.rules
    practice = min(turn.me.rank / rules.disguise_rank, 1)
    chance = rules.notice_novice + practice * (rules.notice_practised - rules.notice_novice)
    return turn.roll("who", witness) >= chance


def _take(turn: Turn, victim: Agent, item: Item, glimpses: dict[str, list[str]]) -> None:
    me = turn.me
    move_item(turn, item, me.id, theft=True)
    turn.record(
        "Steal",
        [me.id],
        glimpses,
        agent=me.id,
        target=victim.id,
        item=item.id,
        room=me.room,
        quantity=1,
    )


@rule(Steal)
def steal(turn: Turn, action: Steal) -> None:
    turn.need_power("steal", turn.world.catalogue.text("law-cannot-steal"))
    victim = turn.person(action.target)
    attempts.spare_leader(turn, victim)
    if action.item is not None:
        turn.heard_of(action.item, "item")
    turn.need_liberty()
    turn.cool_down("steal", turn.rules.steal_cooldown)

    carried = turn.world.items_in(victim.id)
    loot = [i for i in carried if action.item in (None, i.id) and not turn.is_locked(i)]
    if not loot or turn.roll("success") >= turn.rules.steal_chance:
        attempts.fail_openly(turn, "TrySteal", victim)
        return
    glimpses: dict[str, list[str]] = {}
    for witness in turn.everyone(turn.me.room):
        glimpses[witness] = ["agent"] if _misses_culprit(turn, witness) else []
        # The victim can always tell what is missing.
        if witness != victim.id and turn.roll("what", witness) >= turn.rules.notice_item:
            glimpses[witness].append("item")
    _take(turn, victim, loot[int(turn.roll("which") * len(loot))], glimpses)
    turn.reply["succeeded"] = True


@rule(Assault)
def assault(turn: Turn, action: Assault) -> None:
    turn.need_power("assault", turn.world.catalogue.text("law-cannot-assault"))
    world, me, victim = turn.world, turn.me, turn.person(action.target)
    attempts.spare_leader(turn, victim)
    if action.fact is not None:
        turn.known_fact(action.fact)
    turn.need_liberty()
    spare_rival(me, victim)
    turn.cool_down("assault", turn.rules.assault_cooldown)
    if attempts.has_respite(turn, victim):
        attempts.fail_openly(turn, "TryAssault", victim)
        return

    attempts.succeed(turn, victim)
    disguised = me.rank >= turn.rules.disguise_rank
    room = turn.everyone(me.room)
    fooled = [witness for witness in room if disguised and _misses_culprit(turn, witness)]
    glimpses = {w: ["agent", "fact"] if w in fooled else ["fact"] for w in room}
    # The reason would name its teller, so only a victim who knows the attacker hears it.
    if victim.id not in fooled:
        glimpses[victim.id] = []
        if action.fact is not None:
            telling.share(turn, me.id, [victim.id], action.fact)
    terms: dict[str, Term] = {"agent": me.id, "target": victim.id, "fact": action.fact}
    if turn.rules.lies and action.fact is not None:
        # Heard or not, or the attacker's own copy would show whether the victim knew them.
        terms["said"] = telling.retold(world, me.id, action.fact)[-1][1]
    turn.record("Assault", [me.id], glimpses, room=me.room, **terms)
    refuge = world.index.room_ids[world.scenario.start_rooms()[0]]
    force_move(turn, victim, world.index.headquarters.get(victim.faction or "", refuge))
    for item in world.items_in(victim.id):
        _take(turn, victim, item, {victim.id: ["agent"] if victim.id in fooled else []})
