//! Whether an answer still says all that the release's did.
//!
//! Every recorded field must be there with the same value, and new fields are welcome. An exchange
//! can allow more:
//!
//! - `free`: places such as `/values/*`, where only the type counts. `*` is any field or index.
//! - `grows`: the answer is a list that may gain items anywhere.

use std::fmt::Debug;
use std::mem::discriminant;

use serde_json::Value;

use crate::strings;

pub fn same<T: PartialEq + Debug>(what: &str, recorded: T, actual: T) -> Result<(), String> {
    if recorded == actual { Ok(()) } else { Err(format!("{what} was {recorded:?}, is {actual:?}")) }
}

/// Holds `actual` against the exchange's `json`.
pub fn json(exchange: &Value, actual: &Value) -> Result<(), String> {
    let (recorded, free) = (&exchange["json"], strings(&exchange["free"]));
    match (recorded.as_array(), actual.as_array()) {
        (Some(recorded), Some(actual)) if exchange["grows"] == true => {
            let mut rest = actual.iter();
            recorded.iter().enumerate().try_for_each(|(index, old)| {
                let is_kept = rest.any(|new| keeps(&format!("/{index}"), old, new, &free).is_ok());
                if is_kept { Ok(()) } else { Err(format!("{old} is gone, moved or changed")) }
            })
        }
        _ => keeps("", recorded, actual, &free),
    }
}

fn keeps(place: &str, recorded: &Value, actual: &Value, free: &[&str]) -> Result<(), String> {
    let is_free = free.iter().any(|pattern| fits(pattern, place));
    match (recorded, actual) {
        _ if is_free && has_type_of(recorded, actual) => Ok(()),
        (Value::Object(old), Value::Object(new)) => old.iter().try_for_each(|(name, old)| {
            let place = format!("{place}/{name}");
            keeps(&place, old, new.get(name).ok_or_else(|| format!("{place} is gone"))?, free)
        }),
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            (0..old.len()).try_for_each(|i| keeps(&format!("{place}/{i}"), &old[i], &new[i], free))
        }
        _ if recorded == actual => Ok(()),
        _ => Err(format!("JSON{place} was {recorded}, is {actual}")),
    }
}

fn fits(pattern: &str, place: &str) -> bool {
    let (wanted, found) = (pattern.split('/'), place.split('/'));
    wanted.clone().count() == found.clone().count()
        && wanted.zip(found).all(|(wanted, found)| wanted == "*" || wanted == found)
}

fn has_type_of(recorded: &Value, actual: &Value) -> bool {
    match (recorded, actual) {
        // A script that reads an integer may fail on a fraction.
        (Value::Number(old), Value::Number(new)) => old.is_f64() || !new.is_f64(),
        (Value::Array(old), Value::Array(new)) => {
            old.is_empty() || new.iter().all(|new| old.iter().any(|old| has_type_of(old, new)))
        }
        _ => discriminant(recorded) == discriminant(actual),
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
