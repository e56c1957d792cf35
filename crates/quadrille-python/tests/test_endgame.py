import os
import subprocess
import sys

LATE = "16384 8192 4096 2  2048 1024 512 16  2 4 8 4  0 0 2 0"


def stderr_of(script, cache):
    # A process looks for the table only until it has found one, so each test needs its own.
    command = [sys.executable, "-c", f"import quadrille_puzzles as qp\n{script}"]
    environment = {**os.environ, "QUADRILLE_CACHE": str(cache)}
    run = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    return run.stderr


def test_the_table_in_the_cache_is_looked_at_unless_it_is_not_wanted(tmp_path):
    (tmp_path / "2048-endgame.table").write_bytes(b"QUADRTBL")
    unwanted = f"qp.best_move({LATE!r}, endgame=False); qp.best_move({LATE!r}, level=1)"
    assert stderr_of(unwanted, tmp_path) == ""
    twice = f"assert not qp.best_move({LATE!r}).endgame; qp.best_move_batch([{LATE!r}])"
    assert stderr_of(twice, tmp_path).count("tables build 2048-endgame") == 1
