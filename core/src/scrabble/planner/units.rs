//! The kinds of number that the planner works with.

use core::iter::Sum;
use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub};

use bytemuck::{Pod, Zeroable};

/// Lets a newtype of an unsigned integer index a slice.
macro_rules! indexes_slices {
    ($name:ident) => {
        impl $name {
            #[inline]
            pub(super) const fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl<T> core::ops::Index<$name> for [T] {
            type Output = T;

            #[inline]
            fn index(&self, at: $name) -> &T {
                &self[at.index()]
            }
        }

        impl<T> core::ops::IndexMut<$name> for [T] {
            #[inline]
            fn index_mut(&mut self, at: $name) -> &mut T {
                &mut self[at.index()]
            }
        }
    };
}
pub(super) use indexes_slices;

/// A node of the graph, numbered in the order in which the nodes are planned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Site(pub u32);
indexes_slices!(Site);

impl Site {
    /// Lies beyond every table.
    pub(super) const NONE: Self = Self(u32::MAX);

    /// The site so many further on. One before the first lies beyond every table.
    pub(super) const fn moved(self, by: i32) -> Self {
        Self(self.0.wrapping_add_signed(by))
    }

    /// The sites from this one to just before `end`.
    pub(super) fn up_to(self, end: Self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (self.0..end.0).map(Self)
    }
}

/// A node of a trie. It stands for a *stem*: a word's first letters, or its last ones backwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct TrieNode(pub u32);
indexes_slices!(TrieNode);

/// A score, or a price or an estimate in the same unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Points(pub i32);

impl Points {
    pub(super) const ZERO: Self = Self(0);
    pub(super) const MIN: Self = Self(i32::MIN);
    pub(super) const MAX: Self = Self(i32::MAX);

    /// From a packed table.
    #[inline]
    pub(super) fn of(packed: impl Into<i32>) -> Self {
        Self(packed.into())
    }

    /// For a packed table or a vector lane. What one run scores always fits.
    #[inline]
    pub(super) const fn packed(self) -> i16 {
        self.0 as i16
    }

    /// The sum of two weighted terms, rounded only once.
    #[inline]
    pub(super) const fn blend([(a, of_a), (b, of_b)]: [(Self, Weight); 2]) -> Self {
        Self((a.0 * of_a.0 + b.0 * of_b.0) >> Weight::BITS)
    }
}

/// A factor in 64ths: `Weight(32)` halves, and `Weight(128)` doubles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Weight(pub i32);

impl Weight {
    pub(super) const BITS: u32 = 6;
    pub(super) const ZERO: Self = Self(0);
    pub(super) const ONE: Self = Self(1 << Self::BITS);

    /// This part of a count, rounded down.
    #[inline]
    pub(super) const fn of(self, count: i32) -> i32 {
        (count * self.0) >> Self::BITS
    }

    /// This part, which is not negative, of a count of steps.
    pub(super) const fn of_steps(self, steps: u64) -> u64 {
        (steps >> Self::BITS).saturating_mul(self.0 as u64)
    }

    /// `over / under`, but at most 256.
    pub(super) fn ratio(over: u64, under: u64) -> Self {
        let exact = (u128::from(over) << Self::BITS) / u128::from(under.max(1));
        Self(exact.min(256 << Self::BITS) as i32)
    }

    /// The square root of `over / under`, but at most 16. It keeps the digits of a small ratio.
    pub(super) fn root_of_ratio(over: u64, under: u64) -> Self {
        let exact = (u128::from(over) << (2 * Self::BITS)) / u128::from(under.max(1));
        Self(exact.isqrt().min(16 << Self::BITS) as i32)
    }

    /// The nearest whole number.
    pub(super) const fn rounded(self) -> i32 {
        (self.0 + Self::ONE.0 / 2) >> Self::BITS
    }

    pub(super) const fn sqrt(self) -> Self {
        Self((self.0 << Self::BITS).isqrt())
    }

    /// This times the root of a `correction`, which is too noisy to follow all the way.
    pub(super) fn half_corrected(self, correction: Self) -> Self {
        let change = correction.sqrt();
        // Rounded up on the way up, or a small weight could never grow.
        self * change + Self((change > Self::ONE).into())
    }
}

/// Sums and differences of a unit, and its products with a count and with a weight.
macro_rules! arithmetic {
    ($unit:ident) => {
        arithmetic!($unit, Add<$unit>::add, |a, b| a.0 + b.0);
        arithmetic!($unit, Sub<$unit>::sub, |a, b| a.0 - b.0);
        arithmetic!($unit, Mul<i32>::mul, |a, count| a.0 * count);
        arithmetic!($unit, Div<i32>::div, |a, count| a.0 / count);
        arithmetic!($unit, Mul<Weight>::mul, |a, weight| weight.of(a.0));

        impl Sum for $unit {
            #[inline]
            fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
                terms.fold(Self::ZERO, Add::add)
            }
        }
    };
    ($unit:ident, $op:ident<$other:ty>::$method:ident, |$a:ident, $b:ident| $result:expr) => {
        impl $op<$other> for $unit {
            type Output = Self;

            #[inline]
            fn $method(self, $b: $other) -> Self {
                let $a = self;
                Self($result)
            }
        }
    };
}
arithmetic!(Points);
arithmetic!(Weight);

impl AddAssign for Points {
    #[inline]
    fn add_assign(&mut self, more: Self) {
        self.0 += more.0;
    }
}

impl Neg for Points {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}
