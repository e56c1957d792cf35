use super::case::MazeCase;
use super::*;
use crate::judge::testing::{answer, assert_reads_back, run};

#[test]
fn generated_inputs_read_back_as_the_cases_that_were_meant() {
    let meaning = |case: &MazeCase| (case.maze.clone(), case.start, case.goal);
    assert_reads_back::<Classic, _>(meaning);
    assert_reads_back::<Noj1044, _>(meaning);
    assert_reads_back::<Uva10047, _>(meaning);
}

#[test]
fn monocycle_walls_may_be_digits_and_numbers_may_stand_alone() {
    let sentence = |time| format!("独轮车最少需要{time}个单位时间到达目标结点。\n");
    assert_eq!(answer("monocycle", "11111\n1...1\n11111\n1 1 0 2 1 3 2"), sentence(2));
    assert_eq!(answer("monocycle", ".\n.\n0\n0\n0\n1\n1\n0\n1\n"), sentence(1));
    assert_eq!(answer("monocycle", "...\n111\n000\n0 0 0 2\n0 2 2"), sentence(2));
    assert_eq!(answer("monocycle", "墙..\n0 1 3 0 0 1 3"), sentence(0));
}

#[test]
fn a_goal_on_a_wall_has_no_route_and_a_note() {
    let (output, notes, _) = run("noj1044", &b"1 1 R E\n1 2 Y\n.X\n"[..]);
    assert_eq!(output, "-1\n");
    assert_eq!(notes, ["line 2, column 1: the goal (1, 2) is on a wall, so there is no route"]);
}
