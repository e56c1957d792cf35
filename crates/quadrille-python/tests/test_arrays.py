"""Lists and arrays go to the solvers as they are, and give what their text gives."""

import dataclasses
import pickle

import numpy as np
import pytest

import quadrille_puzzles as qp

HEURISTICS = [qp.manhattan, qp.linear_conflict, qp.pattern_database]
TYPES = ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", "f2", "f4", "f8", ">i4"]


def outcome(call, *arguments, **keywords):
    try:
        return call(*arguments, **keywords)
    except ValueError:
        return ValueError


def forms(array, random):
    typed = array.astype(random.choice(TYPES))
    yield from (typed, typed.tolist(), list(typed), np.asfortranarray(typed))
    yield np.repeat(typed, 2, axis=-1)[..., ::2]


@pytest.mark.filterwarnings("ignore::UserWarning", "ignore::RuntimeWarning")
def test_numbers_give_what_their_text_gives():
    random = np.random.default_rng(1)
    for _ in range(300):
        shape = tuple(random.integers(1, 4, size=2))
        cells, corner = int(np.prod(shape)), (shape[0] - 1, shape[1] - 1)
        width = random.choice([None, None, 2, 3])
        calls = [
            (qp.solve_sliding, random.permutation(cells), {"width": width}),
            (qp.linear_conflict, random.permutation(cells), {"goal": "spiral"}),
            (qp.best_move, 2 ** random.integers(7, size=cells) & ~1, {"width": width, "level": 1}),
            (qp.best_move, random.integers(9, size=cells), {"exponents": True, "level": 1}),
            (qp.solve_maze, random.integers(4, size=cells) // 3, {"start": (0, 0), "goal": corner}),
        ]
        for call, numbers, keywords in calls:
            board = numbers.reshape(shape if random.random() < 0.7 else -1).astype(float)
            if random.random() < 0.2:
                board.flat[random.integers(cells)] = random.choice([-1, 0, 0.5, 3, 100])
            for form in forms(board, random):
                text = str(np.asarray(form).tolist())
                assert outcome(call, form, **keywords) == outcome(call, text, **keywords), text


@pytest.mark.parametrize("heuristic", HEURISTICS)
def test_a_heuristic_takes_a_stack_and_unsolvable_boards(heuristic):
    random = np.random.default_rng(1)
    flat = random.permuted(np.tile(np.arange(12), (5000, 1)), axis=1)
    boards, goal = flat.reshape(-1, 3, 4), flat[0].reshape(3, 4)
    each = [heuristic(str(board.tolist()), goal) for board in boards]
    assert heuristic(boards, goal).tolist() == heuristic(boards.tolist(), goal) == each
    assert heuristic(flat, goal, width=4).tolist() == each
    assert heuristic(flat[:1], goal, width=4).tolist() == [0]
    assert heuristic([[2, 1], [3, 0]]) >= 2 <= heuristic([[2], [1], [0]])
    assert heuristic([[[1, 1], [0, 2]]], [[1, 1], [2, 0]]) == [1]


def test_a_batch_gives_arrays():
    moves = qp.solve_sliding_batch(["1 2/0 3", "2 1/3 0", "0 1/3 2"], arrays=True)
    assert (moves.length.tolist(), moves.lower_bound.tolist()) == ([1, -1, 2], [1, -1, 2])
    assert moves.moves.tolist() == [[3, -1], [-1, -1], [3, 1]]
    routes = qp.solve_maze_batch(["S.T", "S#T"], colours=1, arrays=True)
    assert (routes.time.tolist(), routes.actions.tolist()) == ([3, -1], [[2, 0, 0], [-1] * 3])
    boards = np.random.default_rng(1).integers(6, size=(2000, 4, 4))
    boards[0] = [[1, 2, 1, 2], [2, 1, 2, 1]] * 2
    best, values = qp.best_move_batch(boards, level=1, exponents=True, arrays=True)
    for board, move, row in zip(boards[::40], best[::40], values[::40], strict=True):
        advice = qp.best_move(board, level=1, exponents=True)
        assert [*advice.values, None][move] == advice.best
        assert [None if np.isnan(it) else it for it in row] == list(advice.values.values())
    assert qp.best_move_batch([], arrays=True).values.shape == (0, 4)


def test_results_are_plain_data():
    advice = qp.best_move([[2, 4, 8, 0]] * 4)
    assert qp.Advice(**dataclasses.asdict(advice)) == advice == pickle.loads(pickle.dumps(advice))
    assert not hasattr(advice, "worst")
    route = qp.solve_maze(np.zeros((2, 2)), (0, 0), (0, 1), colours=1)
    assert route.path is route.path == [(0, 0), (0, 1)]
