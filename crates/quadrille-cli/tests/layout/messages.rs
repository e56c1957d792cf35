//! Checks each `message!` and `say!` call against the catalogue, which the compiler cannot do.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use proc_macro2::{TokenStream, TokenTree};

use crate::sources::{crates, sources};

type Names = BTreeSet<String>;

/// One id of a call, and the names of the call's arguments. A call may choose among several ids.
type Call = (String, Names);

/// The names of the blanks of each message, in all languages together.
fn catalogue() -> BTreeMap<String, Names> {
    let mut blanks = BTreeMap::<String, Names>::new();
    for language in crates().join("quadrille/messages").read_dir().unwrap() {
        for file in language.unwrap().path().read_dir().unwrap() {
            let text = fs::read_to_string(file.unwrap().path()).unwrap();
            let mut id = "";
            for line in text.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
                if line.starts_with(char::is_alphabetic) {
                    id = line.split(' ').next().unwrap();
                }
                let names = line.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next());
                blanks.entry(id.into()).or_default().extend(names.map(String::from));
            }
        }
    }
    blanks
}

/// Finds the calls in `code`. One whose id is in a variable has no literal, and is left out.
fn find_calls(code: TokenStream, calls: &mut Vec<Call>) {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        find_calls(group.stream(), calls);
        let id_index = match &tokens[..index] {
            [.., TokenTree::Ident(name), bang] if is(bang, '!') && name == "message" => 0,
            [.., TokenTree::Ident(name), bang] if is(bang, '!') && name == "say" => 1,
            _ => continue,
        };
        let inside: Vec<TokenTree> = group.stream().into_iter().collect();
        let mut arguments = inside.split(|token| is(token, ',')).skip(id_index);
        let ids = strings_in(arguments.next().unwrap_or_default().iter().cloned().collect());
        let names: Names = arguments.filter_map(<[_]>::first).map(ToString::to_string).collect();
        calls.extend(ids.into_iter().map(|id| (id, names.clone())));
    }
}

fn is(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

fn strings_in(code: TokenStream) -> Vec<String> {
    let strings = |token| match token {
        TokenTree::Group(group) => strings_in(group.stream()),
        other => other.to_string().split('"').skip(1).take(1).map(String::from).collect(),
    };
    code.into_iter().flat_map(strings).collect()
}

/// What is wrong with the calls in `code`, and how many there are.
fn faults_in(code: &str, catalogue: &BTreeMap<String, Names>) -> (Vec<String>, usize) {
    let mut calls = Vec::new();
    find_calls(code.parse().unwrap(), &mut calls);
    let fault = |(id, given): &Call| match catalogue.get(id) {
        None => Some(format!("{id} is not in the catalogue")),
        Some(wanted) if wanted != given => Some(format!("{id} takes {wanted:?}, not {given:?}")),
        Some(_) => None,
    };
    (calls.iter().filter_map(fault).collect(), calls.len())
}

#[test]
fn every_call_names_a_message_and_fills_its_blanks() {
    let catalogue = catalogue();
    let (mut faults, mut calls) = (Vec::new(), 0);
    for file in sources().iter().filter(|file| file.path.ends_with(".rs")) {
        let (found, count) = faults_in(&file.code, &catalogue);
        faults.extend(found.iter().map(|fault| format!("{}: {fault}", file.path)));
        calls += count;
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(calls > 500);
}

#[test]
fn a_wrong_id_or_argument_is_found() {
    let catalogue = catalogue();
    let faults = |code| faults_in(code, &catalogue).0.len();
    assert_eq!(faults(r#"say!(language, "judge-cases", cases = f(1, 2))"#), 0);
    assert_eq!(faults(r#"message!("judge-case", cases)"#), 1);
    assert_eq!(faults(r#"f(message!("judge-cases", count = 2))"#), 1);
    assert_eq!(faults(r#"message!(if a { "word-up" } else { "judge-cases" })"#), 1);
}
