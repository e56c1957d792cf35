use super::portfolio::{Portfolio, Thresholds};
use super::query::Query;
use super::{full_dijkstra, manhattan_astar};
use crate::monocycle::tests::{least_time, random_query, ridden_time, rules};
use crate::monocycle::{Action, solver};
use crate::random::Random;

/// Puts queries under random rules to one of the searches for unequal costs. The costs call for
/// labels of every width.
fn compare_search_with_twin(mut search: impl FnMut(&Query) -> Option<Vec<Action>>) {
    const COSTS: [u32; 12] = [0, 1, 1, 1, 2, 3, 3, 7, 30, 1000, 100_000, u32::MAX];
    let mut routes = 0;
    for seed in 0..1000 {
        let random = &mut Random::new(seed);
        let colours = random.pick(&[1, 1, 2, 3, 4, 5, 5, 5, 6, 7, 12, 255]);
        let rules = rules(colours, random.pick(&COSTS), random.pick(&COSTS));
        let largest_side = if colours > 12 { 4 } else { random.pick(&[3, 6, 12, 20, 40]) };
        let (ref maze, start, goal) = random_query(&rules, largest_side, random);
        let is_even = rules.step_cost == rules.turn_cost;
        if is_even || !maze.is_road(goal.cell) || solver::parity_forbids(&rules, start, goal) {
            continue;
        }
        let actions = search(&Query { rules, maze, start, goal, control: &crate::Control::new() });
        let time = actions.map(|actions| ridden_time(&rules, maze, start, goal, &actions));
        assert_eq!(time, least_time(&rules, maze, start, goal), "seed {seed}, {rules:?}");
        routes += usize::from(time.is_some());
    }
    assert!(routes > 350);
}

fn compare_portfolio_with_twin(thresholds: Thresholds) {
    let mut portfolio = Portfolio::default();
    portfolio.thresholds = thresholds;
    compare_search_with_twin(|query| portfolio.search(query, &mut 0));
}

#[test]
fn manhattan_astar_matches_the_twin() {
    compare_search_with_twin(|query| manhattan_astar::search(query, 0, &mut 0).ok().unwrap());
}

#[test]
fn bounded_dijkstra_with_growing_slack_matches_the_twin() {
    let bounded_percent = u32::MAX.into();
    compare_portfolio_with_twin(Thresholds {
        first_density: None,
        bounded_percent,
        second_density: None,
    });
}

#[test]
fn the_searches_after_bounded_dijkstra_gives_up_match_the_twin() {
    for second_density in [None, Some(4)] {
        compare_portfolio_with_twin(Thresholds {
            first_density: None,
            bounded_percent: 0,
            second_density,
        });
    }
}

#[test]
fn full_dijkstra_matches_the_twin() {
    compare_search_with_twin(|query| full_dijkstra::search(query, &mut 0));
}
