//! How well a rule has been doing.

/// A score settles at the reciprocal of this, under hits that are all surprising.
const FORGOTTEN_AT_A_HIT: f32 = 0.05;
const LEFT_AFTER_A_MISS: f32 = 0.6;
/// Keeps it from subnormal numbers, which are slow.
const FLOOR: f32 = 1e-6;
const AT_HALF_CONFIDENCE: f32 = 3.0;

/// Rises with each hit by its surprise, and falls quickly at a miss.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Score(pub(crate) f32);

impl Score {
    pub(crate) fn update(&mut self, is_hit: bool, surprise: f32) {
        self.0 = if is_hit {
            self.0 * (1.0 - FORGOTTEN_AT_A_HIT * surprise) + surprise
        } else {
            (self.0 * LEFT_AFTER_A_MISS).max(FLOOR)
        };
    }

    pub(crate) fn confidence(self) -> f32 {
        self.0 / (self.0 + AT_HALF_CONFIDENCE)
    }
}
