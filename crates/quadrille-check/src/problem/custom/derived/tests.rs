//! Derived inputs keep the format of the given ones, and still differ from them.

use super::derived_inputs;

fn derived(given: &[&str]) -> Vec<String> {
    let bytes: Vec<_> = given.iter().map(|input| input.as_bytes()).collect();
    let inputs = derived_inputs(&bytes, 40, 1);
    assert_eq!(inputs, derived_inputs(&bytes, 40, 1));
    let texts: Vec<_> = inputs.into_iter().map(|input| String::from_utf8(input).unwrap()).collect();
    assert!(texts.len() >= 20 && texts.iter().all(|text| !given.contains(&&**text)), "{texts:?}");
    texts
}

fn numbers(text: &str) -> Vec<f64> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[test]
fn a_count_stays_true_and_numbers_stay_near_their_range() {
    let inputs = derived(&["3\n4 -9 2\n", "2\n7 5\n", "5\n1 1 8 30 2\n"]);
    for input in &inputs {
        let numbers = numbers(input);
        assert_eq!((numbers[0] as usize, input.lines().count()), (numbers.len() - 1, 2), "{input}");
        assert!(input.ends_with('\n') && numbers.iter().all(|number| number.abs() <= 120.0));
    }
    assert!(inputs.iter().any(|input| numbers(input)[1..].iter().all(|&number| number < 0.0)));
}

#[test]
fn few_inputs_give_ties_and_other_lengths_and_many_keep_their_range() {
    let lists = derived(&["3 4 9 2\n", "2 7 5\n"]);
    assert!(lists.iter().any(|input| numbers(input).len() == 2));
    assert!(
        derived(&["1 2 3", "6 2 1"]).iter().any(|input| numbers(input)[0] == numbers(input)[1])
    );
    let many: Vec<_> = (0..12).map(|step| format!("{}\n", 100 + 9 * step)).collect();
    let inputs = derived(&many.iter().map(String::as_str).collect::<Vec<_>>());
    assert!(inputs.iter().all(|input| (100.0..=199.0).contains(&numbers(input)[0])));
}

#[test]
fn long_numbers_grow_and_stay_equally_long() {
    let inputs = derived(&["1 0\n", "998877665544 112233445566\n"]);
    let lengths = |input: &String| input.split_whitespace().map(str::len).collect::<Vec<_>>();
    assert!(inputs.iter().map(lengths).all(|lengths| lengths[0] == lengths[1]));
    assert!(inputs.iter().any(|input| lengths(input)[0] > 19));
}

#[test]
fn an_order_a_keyword_and_an_end_mark_are_kept() {
    for input in derived(&["add 1 4 9 12\nend 0", "add 2 3 20 31\nend 0", "add 5 6 7\nend 0"]) {
        let list = input.strip_prefix("add").and_then(|rest| rest.strip_suffix("\nend 0"));
        assert!(numbers(list.unwrap()).is_sorted_by(|one, next| one < next), "{input}");
    }
}

#[test]
fn permutations_stay_permutations() {
    for input in derived(&["1 2 3 4 0\n", "4 0 2 1 3\n", "0 3 1 4 2\n"]) {
        let mut numbers = numbers(&input);
        numbers.sort_by(f64::total_cmp);
        assert_eq!(numbers, [0.0, 1.0, 2.0, 3.0, 4.0]);
    }
}

#[test]
fn text_keeps_its_alphabet_and_its_other_bytes() {
    let inputs = derived(&["abba 好", "abcab 好", "cc 好"]);
    let words: Vec<_> = inputs.iter().map(|input| input.strip_suffix(" 好").unwrap()).collect();
    assert!(
        words.iter().all(|word| word.len() <= 5 && word.trim_matches(['a', 'b', 'c']).is_empty())
    );
    assert!(words.iter().any(|word| word.len() > 2 && word.chars().rev().eq(word.chars())));
}

#[test]
fn inputs_without_data_give_nothing() {
    for given in [&[][..], &[&b""[..]], &[b"\n", b"\xff\xfe"]] {
        assert!(derived_inputs(given, 40, 1).is_empty());
    }
}
