"""The kernels against the plain reference, and the player model against its definition."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
import pytest

from overheard_minigames import GameError, IllegalMove, Puzzle, TooLarge
from overheard_minigames.players import Player, choose, tetris_error, warm_up
from overheard_minigames.search import kernels, values
from overheard_minigames.tree import Tree
from tests.minigames import reference
from tests.minigames.boards import random_bobble, random_tetris, replayed
from tests.minigames.reference import Reference

WELL = Puzzle("tetris", {"board": ["#..###", "#.####", "#.####"], "queue": "JI"})
CLUSTER = Puzzle("bobble", {"board": ["RRRBGG", "RBBYG"], "queue": "GR", "height": 5})


def assert_same_choice(position, game, depth):
    rated = Reference().rate(game, depth)
    assert list(position.moves) == list(rated)
    assert position.q == pytest.approx([q for _, q in rated.values()])
    outcomes = [outcome for outcome, _ in rated.values()]
    pairs = set(zip(position.outcomes, outcomes, strict=True))
    assert len(pairs) == len(set(outcomes)) == len(position.values)
    assert list(position.bounces) == [reference.bounces(game, move) for move in rated]


def assert_same_distribution(one, other):
    """Each value's share agrees to within four standard errors."""
    counts, others = Counter(one), Counter(other)
    for value in counts | others:
        share = (counts[value] + others[value]) / (len(one) + len(other))
        error = (share * (1 - share) * (1 / len(one) + 1 / len(other))) ** 0.5
        assert abs(counts[value] / len(one) - others[value] / len(other)) <= 4 * error + 0.002


@pytest.mark.parametrize("make", [random_tetris, random_bobble])
@pytest.mark.parametrize("seed", range(15))
def test_every_move_along_a_play_matches_the_reference(make, seed):
    puzzle, random = make(seed, 6), Random(seed)
    tree, game, moves = Tree(puzzle), puzzle.start(), []
    while legal := game.legal_moves():
        assert_same_choice(tree.position(moves, 1), game, 1)
        moves.append(random.choice(legal))
        game.step(moves[-1])
    assert tree.position(moves, 1).moves == ()


@pytest.mark.parametrize(
    "puzzle",
    [*(random_tetris(seed) for seed in range(8)), *(random_bobble(seed) for seed in range(4))],
)
def test_deeper_searches_match_the_reference(puzzle):
    tree, game = Tree(puzzle), puzzle.start()
    for depth in 2, None:
        assert_same_choice(tree.position((), depth), game, depth)
    best = tree.position().q.max()
    for score, moves in tree.solve(), tree.best_found():
        assert replayed(puzzle, moves).score == score == best
    assert set(tree.scores(Player(), 50, 1)) == {best}


def test_depths_share_a_tree_without_mixing_their_values():
    puzzle = random_tetris(3, 5)
    tree, moves = Tree(puzzle), Tree(puzzle).solve().moves
    for played, depth in (1, 2), (0, 3), (0, None), (0, 2), (1, 3), (0, 4):
        fresh = Tree(replayed(puzzle, moves[:played])).position((), depth)
        assert list(tree.position(moves[:played], depth).q) == list(fresh.q)


def test_lees_evaluation_gives_way_to_points_on_the_last_piece():
    tree = Tree(Puzzle("tetris", {"board": ["#...", "##.."], "queue": "OI"}))
    # The O clears a row and leaves #.OO; on the left it roofs a hole.
    first = tree.position((), 1).q
    assert first[2] == pytest.approx(-0.510066 * 3 + 0.760666 - 0.184483 * 2)
    assert first[0] == pytest.approx(-0.510066 * 8 - 0.35663 - 0.184483 * 4)
    assert set(tree.position(["0 2"], 1).q) == {0, 40}


@pytest.mark.parametrize(("puzzle", "error"), [(WELL, 0), (WELL, 1.3), (CLUSTER, 0.0274)])
def test_the_dexterity_matrix_matches_the_reference(puzzle, error):
    position, game = Tree(puzzle).position(), puzzle.start()
    rows = [reference.slips(game, move, error) for move in position.moves]
    expected = [[row.get(move, 0) for move in position.moves] for row in rows]
    np.testing.assert_allclose(position.dexterity(error), expected, atol=1e-12)


def test_dexterity_has_the_measured_sizes():
    position = Tree(CLUSTER).position()
    angles = np.tile(np.linspace(-1.3, 1.3, 100), 2)
    assert list(position.bounces[[50, 15]]) == [False, True]
    for move, error in (50, 0.0274), (15, 0.0854):
        variance = position.dexterity(0.0274)[move] @ (angles - angles[move]) ** 2
        assert variance == pytest.approx(error**2 + (2.6 / 99) ** 2 / 12, rel=0.001)
    errors = [tetris_error(seconds) for seconds in (9, 2.25, 1.46, 0.67, 0)]
    assert errors == pytest.approx([0, 0, 1.105, 2.21, 2.21])


@pytest.mark.parametrize(
    "player", [Player(60, 0.6), Player(1, 0.4, awareness=0, depth=1), Player(0, 1, awareness=2)]
)
def test_simulated_scores_match_a_plain_player(player):
    plain, random, scores = Reference(), Random(1), []
    for _ in range(400):
        game = WELL.start()
        while game.legal_moves():
            game.step(plain.choose(game, player, random))
        scores.append(game.score)
    assert len(set(scores)) > 1
    assert_same_distribution(Tree(WELL).scores(player, 5000, 1), scores)


def test_simulated_bobble_scores_match_a_plain_player(monkeypatch):
    # The plain player asks the same few questions again and again.
    for name in "slips", "bounces":
        known, ask = {}, getattr(reference, name)

        def remembered(game, *rest, known=known, ask=ask):
            key = (game.board, game.queue, rest)
            return known[key] if key in known else known.setdefault(key, ask(game, *rest))

        monkeypatch.setattr(reference, name, remembered)
    plain, random, player, scores = Reference(), Random(1), Player(25, 0.06), []
    for _ in range(200):
        game = CLUSTER.start()
        while game.legal_moves():
            game.step(plain.choose(game, player, random))
        scores.append(game.score)
    assert len(set(scores)) > 2
    assert_same_distribution(Tree(CLUSTER).scores(player, 5000, 1), scores)


@pytest.mark.parametrize(
    ("puzzle", "player"),
    [(WELL, Player(90, 0.7, 1.5)), (CLUSTER, Player(20, 0.0274, 0.5, bounce_factor=4))],
)
def test_moves_follow_the_formula_that_a_position_states(puzzle, player):
    position, random, count = Tree(puzzle).position(), np.random.default_rng(1), 8000
    scale = np.full(len(position.values), player.strategy_error * player.bounce_factor)
    scale[position.outcomes[~position.bounces]] = player.strategy_error
    felt = (position.values + random.normal(0, scale, (count, len(scale))))[:, position.outcomes]
    smooth = felt @ position.dexterity(player.awareness * player.dexterity_error).T
    tied = smooth >= smooth.max(1, keepdims=True) - 1e-9 * abs(felt).max(1, keepdims=True)
    intended = (tied * random.random(tied.shape)).argmax(1)
    below = position.dexterity(player.dexterity_error).cumsum(1)[intended]
    made = (below < random.random((count, 1))).sum(1)
    plays = Tree(puzzle).plays(player, count, 2)
    assert_same_distribution([moves[0] for moves in plays], [position.moves[n] for n in made])


def test_knowing_ones_clumsiness_pays():
    tree = Tree(CLUSTER)
    oblivious, aware = (tree.scores(Player(0, 0.05, a), 3000, 1).mean() for a in (0, 1))
    assert aware > 1.1 * oblivious


@pytest.mark.parametrize("make", [random_tetris, random_bobble])
@pytest.mark.parametrize("seed", range(4))
def test_plays_earn_their_scores_whatever_the_tree_did_before(make, seed):
    puzzle, player = make(seed, 5), Player(30, 0.3, depth=2)
    tree = Tree(puzzle)
    tree.scores(Player(5, depth=3), 10, 0)
    games = [replayed(puzzle, moves) for moves in tree.plays(player, 40, seed)]
    assert not any(game.legal_moves() for game in games)
    assert [game.score for game in games] == list(Tree(puzzle).scores(player, 40, seed))


@pytest.mark.parametrize(("game", "queue"), [("tetris", "TLJSZOI" * 2), ("bobble", "RGB" * 5)])
def test_a_large_puzzle_is_refused_before_searching_and_still_has_a_best_found(game, queue):
    puzzle = Puzzle(game, {"queue": queue})
    tree = Tree(puzzle)
    for ask in tree.solve, lambda: tree.scores(Player(), 1), lambda: tree.choose(Player(depth=13)):
        with pytest.raises(TooLarge, match="--depth"):
            ask()
    assert not tree.searchable()
    assert tree._search.memo.count == 0
    score, moves = tree.best_found(200)
    assert replayed(puzzle, moves).score == score >= tree.scores(Player(depth=2), 51, 0).max() > 0


def test_a_line_bounces_only_where_it_must():
    tree = Tree(Puzzle("bobble", {"board": ["..RR...."], "queue": "RGB"}))
    for score, moves in tree.solve(), tree.best_found(20):
        assert score == 30
        for number, move in enumerate(moves):
            position = tree.position(moves[:number])
            assert not position.bounces[position.moves.index(move)]


def test_the_beam_saves_up_for_what_greedy_players_miss():
    puzzle = Puzzle("tetris", {"queue": "OLJOOLJI", "width": 8})
    tree = Tree(puzzle)
    score, moves = tree.best_found()
    assert replayed(puzzle, moves).score == score == 1200
    assert tree.scores(Player(depth=2), 50, 0).max() < 1200


def test_a_search_stops_when_its_estimate_was_wrong(monkeypatch):
    tree = Tree(Puzzle("tetris", {"queue": "TLJ"}))
    monkeypatch.setattr(tree._search, "size", lambda depth: 1)
    tree._space.limit = 100
    with pytest.raises(TooLarge):
        tree.solve()


def test_a_full_memo_forgets_and_stays_right(monkeypatch):
    puzzle = Puzzle("tetris", {"queue": "TLJT", "width": 6})
    expected = list(Tree(puzzle).position().q)
    monkeypatch.setattr(values, "MOST_SLOTS", 1024)
    tree = Tree(puzzle)
    tree._space.batch = 8
    assert list(tree.position().q) == expected
    assert len(tree._search.memo.slots) == 1024


def test_choose_is_seeded_leaves_the_game_alone_and_runs_in_threads():
    warm_up()
    game, player = CLUSTER.start(), Player(10, 0.03, depth=1)
    with ThreadPoolExecutor(4) as pool:
        moves = list(pool.map(lambda seed: choose(game, player, seed), range(-5, 40)))
    assert moves == [choose(game, player, seed) for seed in range(-5, 40)]
    assert len(set(moves)) > 5
    assert game == CLUSTER.start()
    for kernel in kernels.drop_pieces, kernels.fire_balls, kernels.pick_moves, kernels.recall:
        assert len(kernel.signatures) == 1


def test_mistakes_in_asking():
    for wrong in {"strategy_error": -1}, {"awareness": float("nan")}, {"depth": 0}:
        with pytest.raises(GameError, match="must be"):
            Player(**wrong)
    with pytest.raises(IllegalMove, match="Move 2, '3 0'"):
        Tree(WELL).position(["0 0", "3 0"])
    with pytest.raises(GameError, match="over"):
        choose(replayed(WELL, ["0 0", "0 0"]), Player(), 1)
