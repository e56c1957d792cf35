"""Validates an input of uva10181."""

from __future__ import annotations

from reading import Reader, inversions, require_each_once, run

SIDE = 4
MOST_BOARDS = 20
LONGEST_SOLUTION = 45

CELLS = range(SIDE * SIDE)
DISTANCE = [[abs(a // SIDE - b // SIDE) + abs(a % SIDE - b % SIDE) for b in CELLS] for a in CELLS]
NEIGHBOURS = [[other for other in CELLS if DISTANCE[cell][other] == 1] for cell in CELLS]


def is_solvable(tiles: list[int]) -> bool:
    """No move changes the parity of the inversions plus the gap's row."""
    return (inversions(tiles) + tiles.index(0) // SIDE) % 2 == (SIDE - 1) % 2


def has_short_solution(board: list[int]) -> bool:
    """Searches by IDA*, with the Manhattan distance as the estimate."""
    tiles = board.copy()

    def search(gap: int, previous: int, estimate: int, budget: int) -> bool:
        if estimate == 0:
            return True
        for cell in NEIGHBOURS[gap]:
            tile = tiles[cell]
            next_estimate = estimate + DISTANCE[tile - 1][gap] - DISTANCE[tile - 1][cell]
            if cell != previous and next_estimate < budget:
                tiles[gap], tiles[cell] = tile, 0
                if search(cell, gap, next_estimate, budget - 1):
                    return True
                tiles[gap], tiles[cell] = 0, tile
        return False

    gap = tiles.index(0)
    estimate = sum(DISTANCE[tile - 1][cell] for cell, tile in enumerate(tiles) if tile != 0)
    # Every solution has the parity of the estimate.
    budgets = range(estimate, LONGEST_SOLUTION + 1, 2)
    return any(search(gap, gap, estimate, budget) for budget in budgets)


def validate(reader: Reader) -> None:
    for _ in range(reader.integer(reader.line(), 1, MOST_BOARDS)):
        tiles = [tile for _ in range(SIDE) for tile in reader.integers(SIDE, 0, max(CELLS))]
        require_each_once(reader, tiles)
        if is_solvable(tiles) and not has_short_solution(tiles):
            reader.reject(f"the board needs more than {LONGEST_SOLUTION} moves")


if __name__ == "__main__":
    run(validate)
