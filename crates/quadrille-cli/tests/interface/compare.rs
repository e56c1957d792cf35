//! Compares a JSON answer with what a case expects.
//!
//! Every expected field must be there with the same value, and other fields are ignored. A case
//! can allow more:
//!
//! - `free`: places such as `/values/*`, where only the type counts. `*` is any field or index.
//! - `grows`: the answer is a list that may gain items anywhere.

use std::fmt::Debug;
use std::mem::discriminant;

use serde_json::Value;

use crate::strings;

pub fn same<T: PartialEq + Debug>(what: &str, expected: T, actual: T) -> Result<(), String> {
    if expected == actual {
        Ok(())
    } else {
        Err(format!("{what} should be {expected:?}, is {actual:?}"))
    }
}

/// Holds `actual` against the case's `json`.
pub fn json(case: &Value, actual: &Value) -> Result<(), String> {
    let (expected, free) = (&case["json"], strings(&case["free"]));
    match (expected.as_array(), actual.as_array()) {
        (Some(expected), Some(actual)) if case["grows"] == true => {
            let mut rest = actual.iter();
            expected.iter().enumerate().try_for_each(|(index, wanted)| {
                let is_kept =
                    rest.any(|found| contains(&format!("/{index}"), wanted, found, &free).is_ok());
                if is_kept { Ok(()) } else { Err(format!("{wanted} is missing or out of order")) }
            })
        }
        _ => contains("", expected, actual, &free),
    }
}

fn contains(place: &str, expected: &Value, actual: &Value, free: &[&str]) -> Result<(), String> {
    let is_free = free.iter().any(|pattern| fits(pattern, place));
    match (expected, actual) {
        _ if is_free && has_type_of(expected, actual) => Ok(()),
        (Value::Object(wanted), Value::Object(found)) => {
            wanted.iter().try_for_each(|(name, wanted)| {
                let place = format!("{place}/{name}");
                contains(
                    &place,
                    wanted,
                    found.get(name).ok_or_else(|| format!("{place} is missing"))?,
                    free,
                )
            })
        }
        (Value::Array(wanted), Value::Array(found)) if wanted.len() == found.len() => (0..wanted
            .len())
            .try_for_each(|i| contains(&format!("{place}/{i}"), &wanted[i], &found[i], free)),
        _ if expected == actual => Ok(()),
        _ => Err(format!("JSON{place} should be {expected}, is {actual}")),
    }
}

fn fits(pattern: &str, place: &str) -> bool {
    let (wanted, found) = (pattern.split('/'), place.split('/'));
    wanted.clone().count() == found.clone().count()
        && wanted.zip(found).all(|(wanted, found)| wanted == "*" || wanted == found)
}

fn has_type_of(expected: &Value, actual: &Value) -> bool {
    match (expected, actual) {
        // A script that reads an integer may fail on a fraction.
        (Value::Number(wanted), Value::Number(found)) => wanted.is_f64() || !found.is_f64(),
        (Value::Array(wanted), Value::Array(found)) => {
            wanted.is_empty()
                || found.iter().all(|found| wanted.iter().any(|wanted| has_type_of(wanted, found)))
        }
        _ => discriminant(expected) == discriminant(actual),
    }
}

#[test]
fn an_answer_may_gain_but_not_lose_or_change() {
    use serde_json::json;

    let fixed = json!({"json": {"to": [1, 2], "reason": null}});
    assert!(json(&fixed, &json!({"to": [1, 2], "reason": null, "new": 0})).is_ok());
    assert!(json(&fixed, &json!({"to": [1, 2]})).is_err());
    assert!(json(&fixed, &json!({"to": [1, 3], "reason": null})).is_err());
    assert!(json(&fixed, &json!({"to": [1, 2, 3], "reason": null})).is_err());

    let free = json!({"json": [{"tiles": [2], "level": 3}], "free": ["/*/tiles"]});
    assert!(json(&free, &json!([{"tiles": [4, 8], "level": 3}])).is_ok());
    assert!(json(&free, &json!([{"tiles": [2], "level": 4}])).is_err());
    assert!(json(&free, &json!([{"tiles": ["2"], "level": 3}])).is_err());
    assert!(json(&free, &json!([{"tiles": [2.5], "level": 3}])).is_err());

    let growing = json!({"json": ["a", "c"], "grows": true});
    assert!(json(&growing, &json!(["a", "b", "c"])).is_ok());
    assert!(json(&growing, &json!(["a", "b"])).is_err());
}
