import os
import shutil
import sys
from pathlib import Path

import pytest

import quadrille_puzzles as qp

WRONG = Path(__file__).parents[3] / "examples" / "uva227-wrong.c"


@pytest.fixture
def sums(tmp_path):
    folder = tmp_path / "sums"
    folder.mkdir()
    for number in range(1, 6):
        (folder / f"{number}.in").write_text(f"{number} {number * number}\n")
        (folder / f"{number}.out").write_text(f"{number + number * number}\n")
    return folder


def program(path, sign):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"a, b = map(int, input().split())\nprint(a {sign} b)\n")
    return path


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("gcc"), reason="needs GCC")
def test_check_gives_the_verdict_the_line_and_the_edit_and_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = qp.check("uva227", WRONG, search_time=60)
    assert (result.verdict, result.lines[0].line) == ("WA", 13)
    assert "c > 4" in result.fix
    assert result.expected == qp.answer("uva227", result.input)
    assert os.listdir() == []


def test_a_compile_error_is_a_verdict_and_a_missing_file_an_error(sums, tmp_path):
    result = qp.check(sums, program(tmp_path / "a.py", "+*"), search_time=0)
    assert (result.verdict, result.lines[0].line) == ("CE", 2)
    with pytest.raises(ValueError, match="absent"):
        qp.check(sums, tmp_path / "absent.py")
    with pytest.raises(ValueError, match="uva227"):
        qp.check("uva228", tmp_path / "a.py")


def test_grade_gives_a_mark_for_each_student(sums, tmp_path):
    program(tmp_path / "class" / "ann.py", "+")
    program(tmp_path / "class" / "bo.py", "-")
    (tmp_path / "class" / "cy.zip").write_text("")
    with pytest.warns(UserWarning, match="cy.zip"):
        marks = qp.grade(sums, tmp_path / "class", search_time=0, trust=sys.platform != "linux")
    assert [(mark.submission, mark.verdict) for mark in marks] == [
        ("ann.py", "AC"),
        ("bo.py", "WA"),
        ("cy.zip", None),
    ]
    assert marks[0].result.passed == marks[0].total == 5


def test_grade_takes_points_and_a_roster(sums, tmp_path):
    program(tmp_path / "class" / "2021001.py", "+")
    roster = tmp_path / "roster.csv"
    roster.write_text("Number,Name\n2021001,Ann\n2021002,Bo\n")
    trust = sys.platform != "linux"
    marks = qp.grade({sums: 40}, tmp_path / "class", roster=roster, search_time=0, trust=trust)
    assert [(mark.number, mark.name, mark.score, mark.tries) for mark in marks] == [
        ("2021001", "Ann", 40, ("2021001.py",)),
        ("2021002", "Bo", 0, ()),
    ]
