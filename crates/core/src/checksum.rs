//! A fingerprint of a game's state, for telling whether two runs are the same.

use std::fmt;

/// 64-bit FNV-1a over the exact bits of what is added. Prints as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Checksum(u64);

impl Default for Checksum {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Checksum {
    /// Mixes in a whole number.
    pub fn add(&mut self, value: u64) {
        self.add_bytes(&value.to_le_bytes());
    }

    pub(crate) fn of_bytes(bytes: &[u8]) -> Self {
        let mut sum = Self::default();
        sum.add_bytes(bytes);
        sum
    }

    pub(crate) fn add_another(&mut self, other: Self) {
        self.add(other.0);
    }

    fn add_bytes(&mut self, bytes: &[u8]) {
        for byte in bytes {
            self.0 = (self.0 ^ u64::from(*byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    /// Mixes in some numbers, such as a vector's `to_array()`.
    pub fn add_floats(&mut self, values: impl IntoIterator<Item = f32>) {
        values.into_iter().for_each(|value| self.add(value.to_bits().into()));
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
