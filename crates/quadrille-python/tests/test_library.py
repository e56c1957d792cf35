import doctest
import pickle
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import quadrille_puzzles as qp

ROOT = Path(__file__).parents[3]
EIGHT = [[1, 2, 3], [0, 4, 6], [7, 5, 8]]
POSITION = [[2, 0, 0, 0], [4, 8, 2, 0], [16, 32, 64, 128], [2048, 1024, 512, 256]]
MAZE = ["S...#", ".##..", "....T"]


def forms(rows):
    array = np.array(rows)
    yield from (rows, tuple(map(tuple, rows)), array.ravel().tolist(), list(array))
    yield from (array, array.ravel(), array.astype(np.float32), array.T.copy().T)
    yield [list(row) for row in array]
    yield [[tile or None for tile in row] for row in rows]
    yield [[str(tile) for tile in row] for row in rows]
    yield from (str(rows), str(array), str(array).encode("utf-16"))


@pytest.mark.parametrize("board", list(forms(EIGHT)), ids=lambda it: type(it).__name__)
def test_every_form_of_a_sliding_board_is_solved(board):
    solution = qp.solve_sliding(board)
    assert (solution.length, solution.moves, solution.optimal) == (3, "RDR", True)
    assert solution.board == EIGHT


@pytest.mark.parametrize("board", list(forms(POSITION)), ids=lambda it: type(it).__name__)
def test_every_form_of_a_position_gets_the_same_advice(board):
    advice = qp.best_move(board)
    assert advice == qp.best_move(POSITION)
    assert (advice.best, advice.values["LEFT"], advice.board) == ("RIGHT", None, POSITION)


def test_each_legal_move_has_its_chance():
    advice = qp.best_move("0 32 16 8/8 32 64 16/16 8 32 64/32 16 8 16")
    chances = advice.next_tile_chances
    assert advice.next_tile == (2048, chances[advice.best])
    assert (chances["LEFT"], chances["RIGHT"]) == (0, None)
    assert qp.best_move([[2, 0], [0, 2]]).next_tile_chances is None


def test_rows_give_the_shape():
    assert qp.solve_sliding([[1, 2, 3, 4, 5, 6, 7, 0], [9, 10, 11, 12, 13, 14, 15, 8]]).moves == "D"
    assert qp.best_move([[2, 4] * 4, [4, 2] * 4]).best is None
    assert qp.solve_sliding([1, 2, 3, 4, 0, 5], width=3).moves == "R"
    assert qp.solve_sliding([[1], [0], [2]]).moves == "D"
    assert qp.solve_sliding([["A", "B"], [None, "C"]]).board == [["A", "B"], [0, "C"]]
    assert qp.solve_sliding(["123", "406", "758"]).moves == "DR"
    assert qp.best_move([[1, 0], [11, 2]], exponents=True).board == [[2, 0], [2048, 4]]


def test_goals_and_unsolvable_boards():
    assert qp.solve_sliding([[1, 0], [2, 3]], "first").moves == "L"
    assert qp.solve_sliding(EIGHT, np.array(EIGHT)).length == 0
    swapped = qp.solve_sliding([[2, 1], [3, 0]])
    assert (swapped.solvable, swapped.length, swapped.optimal) == (False, None, False)
    assert "swap" in swapped.reason
    assert swapped.swap == (1, 2)
    assert qp.solve_sliding("1 2 3/4 5 6/8 7 0").reachable_goals == ["spiral"]
    assert qp.solve_sliding("Start:\n1 0\n2 3\nGoal:\n0 1\n2 3").moves == "L"


def test_own_moves_are_played():
    attempt = qp.solve_sliding(EIGHT, moves="RUDDR").attempt
    assert (attempt.solves, attempt.length, attempt.shortened) == (True, 5, "RDR")
    assert "2 more" in attempt.summary
    turned = qp.solve_sliding(EIGHT, moves="RDR", notation="compact").attempt
    assert (turned.solves, turned.illegal, turned.solves_as) == (False, 1, "gap")
    assert qp.solve_sliding(EIGHT).attempt is None


def test_mazes_as_people_draw_them():
    rows = ["#####", "#A  #", "###B#"]
    for maze in (rows, "\n".join(rows), [list(row) for row in rows]):
        assert qp.solve_maze(maze, shortest=True).time == 3
    route = qp.solve_maze("oS-\nooE", shortest=True, wall="o", road="-")
    assert route.path == [(0, 1), (0, 2), (1, 2)]


def test_runs_and_repeated_tiles():
    board, goal = [[0, 1, 1], [2, 2, 1], [3, 3, 2]], [[1, 1, 1], [2, 2, 2], [3, 3, 0]]
    solution = qp.solve_sliding(board, goal, metric="multi")
    assert (solution.length, solution.moves, solution.compact) == (2, "RRDD", "L2U2")
    assert solution.optimal
    assert qp.solve_sliding(board, goal).length == qp.manhattan(board, goal) == 4
    with pytest.raises(ValueError, match="appears twice"):
        qp.solve_sliding(board)
    with pytest.raises(ValueError, match="metric"):
        qp.solve_sliding(EIGHT, metric="double")


def test_a_search_tells_its_cost():
    for result in (qp.solve_sliding("8 6 7 2 5 4 3 0 1"), qp.solve_maze(MAZE)):
        assert result.nodes >= 15
        assert result.seconds > 0


def test_every_form_of_a_maze_has_the_same_route(tmp_path):
    path = tmp_path / "迷宫.txt"
    path.write_text("\r\n".join(MAZE), encoding="utf-16")
    walls = np.array([[sign == "#" for sign in row] for row in MAZE])
    for maze in (MAZE, "\n".join(MAZE), [list(row) for row in MAZE], path, np.array(MAZE)):
        assert qp.solve_maze(maze).time == 15
    for maze in (walls, walls.astype(int), walls.astype(float), walls.tolist()):
        assert qp.solve_maze(maze, (0, 0), np.array([2, 4])) == qp.solve_maze(MAZE)
    route = qp.solve_maze(MAZE, heading="south", colours=1, turn_cost=1000)
    assert (route.time, route.actions) == (1006, "FFLFFFF")
    assert route.path == [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (2, 3), (2, 4)]
    assert (qp.solve_maze("S#T").time, qp.solve_maze("S#T").path) == (None, [])


def test_a_batch_gives_what_each_board_gives_alone():
    random = np.random.default_rng(1)
    boards = np.array([random.permutation(9).reshape(3, 3) for _ in range(50)])
    alone = [qp.solve_sliding(board) for board in boards]
    text = "\n".join(" ".join(map(str, board.ravel())) for board in boards)
    for batch in (boards, boards.reshape(50, 9), iter(boards), text):
        assert qp.solve_sliding_batch(batch) == alone
    assert qp.best_move_batch(boards, exponents=True, level=2) == [
        qp.best_move(board, exponents=True, level=2) for board in boards
    ]
    assert qp.solve_maze_batch([MAZE, "S#T"]) == [qp.solve_maze(MAZE), qp.solve_maze("S#T")]
    assert qp.solve_sliding_batch([]) == qp.best_move_batch([]) == qp.solve_maze_batch([]) == []


def test_the_heuristics_rise_toward_the_optimum():
    board = "8 6 7 2 5 4 3 0 1"
    assert qp.manhattan(board) == 21 < qp.linear_conflict(board) < qp.pattern_database(board) <= 31


def test_answers_and_explanations():
    assert qp.answer("poj1077", "1 2 3 4 5 6 7 x 8") == "r\n"
    assert qp.answer("UVa-10047", [[1, 6], "S....T", np.array([0, 0])]).endswith("6 sec\n")
    first, second = qp.explain("uva10047", "1 6\nS....T\n1 3\nS#T\n0 0\n")
    assert "time 1: turn right" in str(first) and "not reachable" in second.answer
    assert first.steps[0]["text"] in str(first) and first.summary in str(first)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: qp.solve_sliding([[1, 2], [2, 0]]), "board:2:3: "),
        (lambda: qp.solve_sliding([[1, 2, 3], [4, 0]]), "board:2:"),
        (lambda: qp.solve_sliding([[1, 2.5], [3, 0]]), "2.5"),
        (lambda: qp.solve_sliding([]), "board:1:"),
        (lambda: qp.solve_sliding([EIGHT, EIGHT]), "more than two dimensions"),
        (lambda: qp.solve_sliding("1 2 3 0\n\n1 2 0 3\n"), "more than one board"),
        (lambda: qp.solve_sliding_batch([EIGHT, [1, 1, 2, 0]]), "boards[1]:1:"),
        (lambda: qp.solve_sliding(EIGHT, "lats"), "the choices are last, first"),
        (lambda: qp.solve_sliding(EIGHT, [[1, 2], [3, 0]]), "size"),
        (lambda: qp.solve_sliding(EIGHT, time=float("nan")), "expected seconds"),
        (lambda: qp.manhattan([EIGHT, [[1, 1, 3], *EIGHT[1:]]]), "board[1]:1:"),
        (lambda: qp.manhattan(np.array([EIGHT, EIGHT]).reshape(2, 9)), "give width="),
        (lambda: qp.manhattan([[1, 2, 3, 0], [1, 2, 0, 3]]), "give width="),
        (lambda: qp.best_move([[2, 3], [0, 0]]), "board:1:6: "),
        (lambda: qp.best_move([[2, 2**70], [0, 0]]), "board:1:6: "),
        (lambda: qp.best_move(POSITION, level=6), "from 1 to 5"),
        (lambda: qp.solve_maze([[0, 0], [0, 0]]), "start=(row, column)"),
        (lambda: qp.solve_maze(MAZE, (-1, 0)), "'start'"),
        (lambda: qp.solve_maze(MAZE, goal=(9, 9)), "(9, 9)"),
        (lambda: qp.solve_maze(MAZE, colours=0), "from 1 to 255"),
        (lambda: qp.solve_maze(MAZE, shortest=True, colours=2), "shortest=True"),
        (lambda: qp.solve_maze("S?T"), "wall= and road="),
        (lambda: qp.solve_sliding([4, 1, 2, 5, 0, 3]), "width="),
        (lambda: qp.solve_sliding(EIGHT, moves="RQ"), "move 2"),
        (lambda: qp.best_move([[1, 2], [3, 0]]), "exponents=True"),
        (lambda: qp.answer("uva228", ""), "uva227"),
        (lambda: qp.explain("uva10047", "1 6\nS..?T\n"), "text:2:"),
    ],
)
def test_bad_input_is_a_value_error_that_names_its_place(call, words):
    with pytest.raises(ValueError, match=re.escape(words)):
        call()


@pytest.mark.parametrize("board", [None, 7, {1, 2, 3, 0}, object()])
def test_what_is_no_board_is_a_type_error(board):
    with pytest.raises(TypeError, match="must be a list"):
        qp.solve_sliding(board)


def test_a_guessed_shape_is_a_warning_at_the_callers_line():
    with pytest.warns(UserWarning, match="board:1:") as heard:
        qp.solve_sliding("1 2 3\n4 0 5")
    assert heard[0].filename == __file__


def test_messages_are_in_chinese_on_request():
    qp.set_language("zh")
    with pytest.raises(ValueError, match="棋盘"):
        qp.solve_sliding([EIGHT])


def test_results_draw_themselves_and_can_be_pickled():
    field = np.zeros((400, 400), dtype=int)
    results = {
        "3. R": qp.solve_sliding(EIGHT),
        "… 31. ": qp.solve_sliding("8 6 7 2 5 4 3 0 1"),
        "swap": qp.solve_sliding([[2, 1], [3, 0]]),
        "2048": qp.best_move(POSITION),
        "time = 15": qp.solve_maze(MAZE),
        "time = None": qp.solve_maze("S#T"),
        "time = 800": qp.solve_maze(field, (0, 0), (399, 399), colours=1),
    }
    for words, result in results.items():
        assert words in "".join(ElementTree.fromstring(result._repr_svg_()).itertext())
        assert pickle.loads(pickle.dumps(result))._repr_svg_() == result._repr_svg_()


def test_a_users_text_stays_text_in_a_notebook():
    page = qp.explain("uva227", "<b>DE\nFGHIJ\nKLMN \nOPQRS\nTUVWX\nL0\nZ\n")._repr_html_()
    assert "&lt;b&gt;" in page and "<b>" not in page


def test_the_docs_examples_hold():
    for results in (
        doctest.testmod(qp),
        doctest.testfile(str(ROOT / "docs/python.md"), False, encoding="utf-8"),
    ):
        assert results.failed == 0 < results.attempted
