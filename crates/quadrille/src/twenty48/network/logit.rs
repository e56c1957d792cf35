//! The logit and the logistic function, in fixed point: the scale of the networks' values.
//!
//! A position's *risk* is the chance of losing, discounted for each move until the loss. Its
//! *logit* is the logarithm of the odds of that risk. Independent threats multiply the odds, so
//! their logits add up as a network's weights do. One set of weights thus serves both safe and
//! desperate positions.

/// The difference between two logits whose odds differ by a factor of two.
pub(crate) const DOUBLING: i32 = 1024;

/// The logit of a position whose weights are all 0.
pub(crate) const BIAS: i32 = -4 * DOUBLING;

/// The discount factor on a risk for each move that it lies further ahead.
pub(crate) const DISCOUNT: f32 = 1.0 - 1.0 / 250.0;

/// The risk that belongs to a logit.
#[inline(always)]
pub(crate) fn risk(logit: i32) -> f32 {
    let doublings = -logit.clamp(-60 * DOUBLING, 60 * DOUBLING);
    let whole = f32::from_bits(((127 + doublings.div_euclid(DOUBLING)) as u32) << 23);
    // A cubic is near enough to 2^x, and unlike the system's `exp2` it is the same everywhere.
    let part = doublings.rem_euclid(DOUBLING) as f32 / DOUBLING as f32;
    1.0 / (1.0 + whole * (1.0 + part * (0.6951 + part * (0.2276 + part * 0.0773))))
}

/// One minus the risk, exact enough to keep any two logits apart.
pub(crate) fn survival(logit: i32) -> f64 {
    1.0 / (1.0 + libm::exp2(f64::from(logit) / f64::from(DOUBLING)))
}

/// The logit that belongs to a risk.
pub(crate) fn logit(risk: f32) -> i32 {
    let risk = risk.clamp(1e-18, 1.0 - 1e-6);
    (libm::log2f(risk / (1.0 - risk)) * DOUBLING as f32) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn risk_is_the_logistic_function_and_logit_undoes_it() {
        for level in -30 * DOUBLING..8 * DOUBLING {
            let exact = 1.0 / (1.0 + (-f64::from(level) / f64::from(DOUBLING)).exp2());
            assert!((f64::from(risk(level)) / exact - 1.0).abs() < 2e-4, "{level}");
            assert!(risk(level) < risk(level + 1) && (logit(risk(level)) - level).abs() <= 1);
        }
        assert_eq!((risk(i32::MAX), risk(i32::MIN) > 0.0), (1.0, true));
    }
}
