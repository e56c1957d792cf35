//! How easily one variable is written by mistake for another.

use super::costs;
use crate::syntax::Variable;

/// Operators that would make too many edits with every pair of variables use only the pairs whose
/// distance is below this.
const SIMILAR_DISTANCE: f32 = 2.0;

/// The surcharge for putting `other` in the place of `one`. It is 0 for a pair such as `x` and `y`,
/// or `x` and `nx`, that is declared together with one type.
pub(super) fn name_distance(one: &Variable, other: &Variable) -> f32 {
    let differences = one.name.bytes().zip(other.name.bytes()).filter(|(a, b)| a != b).count();
    let differs_in_one_letter = one.name.len() == other.name.len() && differences == 1;
    let is_part = |a: &str, b: &str| a.ends_with(b) || a.starts_with(b);
    let is_similar =
        differs_in_one_letter || is_part(one.name, other.name) || is_part(other.name, one.name);
    let is_close = one.node.line().abs_diff(other.node.line()) <= 1;
    let surcharge = |applies: bool, surcharge: f32| if applies { surcharge } else { 0.0 };
    surcharge(!is_similar, costs::UNLIKE_NAMES)
        + surcharge(!is_close, costs::DECLARED_APART)
        + surcharge(one.base != other.base, costs::OTHER_TYPE)
}

/// Whether two different variables have like types, and are easily confused.
pub(super) fn are_similar(one: &Variable, other: &Variable) -> bool {
    one.is_like(other) && one.name != other.name && name_distance(one, other) < SIMILAR_DISTANCE
}
