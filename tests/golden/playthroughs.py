"""Seeded plays as text, so that a change of behaviour shows as a diff.

After a change that is meant, `make golden` writes the files again.
"""

import json
from collections import defaultdict
from functools import partial
from hashlib import blake2s
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import select

from overheard_lab.bench import VERSION
from overheard_lab.bench.agents import Expert
from overheard_lab.bench.playing import TASKS, TRANSCRIPT, play_episode
from overheard_lab.cases.generate import generate
from overheard_lab.simulation.run import simulate
from overheard_lab.studies.rehearsal import Assumptions, rehearse
from overheard_lab.studies.tables import read_tables
from overheard_minigames import vgdl
from overheard_minigames.players import Player, choose
from overheard_minigames.race import Race
from overheard_minigames.race.opponents import Cuckoo, Nearest
from overheard_minigames.shipped import shipped_puzzles
from overheard_minigames.vgdl.agents import Agent
from overheard_minigames.vgdl.folders import find_games
from overheard_scenarios import load_scenario
from overheard_scenarios.studies.loading import load_study
from overheard_scenarios.variation import with_generator, with_lies
from overheard_server.history.narration import Narrator
from overheard_server.history.replay import replays_at
from overheard_server.store import tables
from overheard_server.store.encryption import read_keyring
from overheard_server.store.source import read_transaction
from overheard_server.world.changes import Accepted, Invented, QuestOffered, Spoke
from overheard_server.world.storable import encode_changes
from overheard_server.world.views.parts import spelled_out

FOLDER = Path(__file__).parent
SEEDS = (1, 2, 3)


def digest(text):
    return blake2s(text.encode(), digest_size=3).hexdigest()


def world_lines(connection, replay):
    """A line for each step, with a digest of its stored changes, and below it what it meant."""
    world, narrator, facts = replay.world, Narrator(replay.world), 0
    rows = connection.execute(select(tables.texts).where(tables.texts.c.world == world.id))
    rows = read_keyring(connection, world.id).unseal(tables.texts, rows)
    texts = defaultdict(str, {row["id"]: row["text"] for row in rows})
    for step, _ in replay:
        actor = world.name(step.agent) if step.agent else "-"
        # An action's id is its client's, which draws it at random.
        stored = encode_changes(it for it in step.changes if not isinstance(it, Accepted))
        # Only lies and quests with stages use these fields.
        stored = stored.replace(',"versions":null', "").replace(',"stages":[]', "")
        yield f"{step.time:.3f} {actor}: {step.cause} #{digest(stored)}"
        for change in step.changes:
            if isinstance(change, Spoke):
                yield f'    "{change.emote or spelled_out(world, texts[change.text])}"'
            elif isinstance(change, Invented):
                yield "    What follows is made up."
            elif isinstance(change, QuestOffered):
                offer = change.offer
                title, text = (spelled_out(world, texts[id]) for id in (offer.title, offer.text))
                yield f"    {offer.kind}, {offer.gold} gold. {title}: {text}"
        first, facts = facts, len(world.knowledge.facts)
        for serial in range(first, facts):
            fact = world.knowledge.facts[serial]
            if step.agent and fact.predicate.name != "LocatedIn":
                yield f"    {narrator.event(fact.id)}"


def store_lines(folder):
    with read_transaction(folder) as connection:
        for replay in replays_at(connection):
            yield f"== {replay.world.id}"
            yield from world_lines(connection, replay)


def town(generator, seed, folder, minutes=3, lies=False):
    scenario = with_generator(load_scenario("bentham"), generator)
    simulate(with_lies(scenario, lies), minutes, seed, folder)
    yield from store_lines(folder)


# These conditions have no quests with stages, so these columns would say nothing of their play.
OF_STAGES = {
    "participants": (
        *("quests_walked_away", "quest_stages_opened", "quest_stages_met"),
        *("choices_offered", "choices_made", "side_quests"),
    ),
    "quest_ratings": ("stages", "choices", "branches", "own_choice"),
}


def study(seed, folder):
    plan = load_study(FOLDER / "study.toml", load_scenario)
    rehearse(plan, Assumptions(5, seed, arrivals=6), folder, detect=())
    results = read_tables(folder)
    for table in ("groups", "participants", "quest_ratings", "responses"):
        yield f"== {table}"
        for row in getattr(results, table):
            kept = (it for it in row.items() if it[0] not in OF_STAGES.get(table, ()))
            yield json.dumps({key: value for key, value in kept if value is not None})
    yield from store_lines(folder)


def game_lines(game, next_move):
    while game.legal_moves():
        game.step(move := next_move(game))
        yield f"{move} -> {game.score} #{digest(json.dumps(game.state(), sort_keys=True))}"


def puzzles(game, folder):
    player = Player(strategy_error=10, dexterity_error=0.3, depth=2)
    for seed, puzzle in zip(SEEDS, shipped_puzzles(game)[::6], strict=True):
        yield f"== {puzzle.name}, seed {seed}"
        yield from game_lines(puzzle.start(), partial(choose, player=player, seed=seed))


def races(folder):
    players = Cuckoo(cuckoos=10, iterations=20), Nearest()
    for seed in SEEDS:
        yield f"== seed {seed}"
        race = Race.scatter(width=12, height=9, targets=9, seed=seed)
        yield from game_lines(race, lambda race, s=seed: players[race.turn].move(race, seed=s))


def arcade(folder):
    for seed, game in zip(SEEDS, find_games(), strict=False):
        yield f"== {game.name}, seed {seed}"
        level = vgdl.load(game.rules, game.levels[0], cap=80)
        agent, state = Agent(level, "OLETS", "WMH", calls=200, seed=seed), level.start(seed)
        while not state.over:
            state.advance(action := agent.act(state))
            yield f"{action} -> {state.score} #{digest(json.dumps(state.positions()))}"
        yield state.result


def case(_):
    """With no proof, since another version of the solver may find another as short."""
    made = generate(load_scenario("thistledown"), 3, "hard")
    yield from (made["story"]["title"], *made["story"]["deeds"])
    for id, clue in made["clues"].items():
        rumour, is_lie = clue.get("rumour", {}).get("text", ""), id in made["solution"]["lies"]
        yield f"{id}{' (a lie)' * is_lie}: {clue['text']} {rumour}".strip()


def bench(folder):
    """All that an agent reads. If this changes, so can a score: raise the benchmark's VERSION."""
    yield f"version {VERSION}"
    for task in TASKS:
        (episode := folder / task).mkdir()
        play_episode(Expert(), task, 1, episode)
        for turn in (episode / TRANSCRIPT).read_text("utf-8").split("\n--- "):
            yield f"{task} #{digest(turn)} {turn.strip().splitlines()[-1]}"


PLAYTHROUGHS = {
    "town-story-1": partial(town, "story", 1, minutes=6),
    "town-thesis-2": partial(town, "thesis", 2),
    "town-random-3": partial(town, "random", 3),
    "town-lies-5": partial(town, "story", 5, lies=True),
    "town-arcs-4": partial(town, "arcs", 4, minutes=4, lies=True),
    "study-1": partial(study, 1),
    "study-2": partial(study, 2),
    "tetris": partial(puzzles, "tetris"),
    "bobble": partial(puzzles, "bobble"),
    "race": races,
    "arcade": arcade,
    "case": case,
    "bench": bench,
}


def play(name):
    with TemporaryDirectory() as folder:
        return "".join(f"{line}\n" for line in PLAYTHROUGHS[name](Path(folder)))


if __name__ == "__main__":
    for name in PLAYTHROUGHS:
        (FOLDER / f"{name}.txt").write_text(play(name), encoding="utf-8")
