//! Enums whose variants travel under numbers of their own.
//!
//! Serde's derive numbers variants by position, so none could ever be removed, and its code links
//! the codec of every game. Here a variant is its number and then its fields, as postcard has it.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, DeserializeSeed, Deserializer, Visitor};

/// Declares such an enum. A number is given out once: one that was dropped is not used again.
///
/// The fields of a tuple variant are named too, as in `Report(target: Cell, shot: Shot) = 8`.
macro_rules! numbered {
    ($(#[$attribute:meta])* pub enum $name:ident {$(
        $(#[$doc:meta])*
        $variant:ident
        $(($($part:ident: $part_type:ty),*))?
        $({$($(#[$field_doc:meta])* $field:ident: $field_type:ty,)*})?
        = $number:literal,
    )*}) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        #[allow(clippy::large_enum_variant, reason = "there is no heap")]
        pub enum $name {$(
            $(#[$doc])*
            $variant $(($($part_type),*))? $({$($(#[$field_doc])* $field: $field_type,)*})?,
        )*}

        #[allow(unused_parens, reason = "a lone field is no tuple")]
        const _: () = {
            use serde::de::{EnumAccess, Error as _, VariantAccess, Visitor};
            use serde::ser::Error as _;
            use $crate::engine::games::{AllGames, Games, links};
            use $crate::engine::numbered::{Linked, Number};

            impl<G: Games> serde::Serialize for Linked<&$name, G> {
                fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                    match self.0 {
                        $($name::$variant $(($($part),*))? $({$($field),*})?
                            if const { links::<G>($number) } =>
                        {
                            let fields = ($($($part),*)? $($($field),*)?);
                            to.serialize_newtype_variant("", $number, stringify!($variant), &fields)
                        })*
                        _ => Err(S::Error::custom("the game is not linked")),
                    }
                }
            }

            impl<'de, G: Games> Visitor<'de> for Linked<core::marker::PhantomData<$name>, G> {
                type Value = $name;

                fn expecting(&self, out: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                    out.write_str(stringify!($name))
                }

                // Inlined side by side, the games' requests would be merged in much more code.
                #[inline(never)]
                fn visit_enum<A: EnumAccess<'de>>(self, from: A) -> Result<$name, A::Error> {
                    let names = &[$((stringify!($variant), $number)),*];
                    match from.variant_seed(Number(names))? {
                        $(($number, fields) if const { links::<G>($number) } => {
                            let ($($($part),*)? $($($field),*)?) = fields.newtype_variant()?;
                            Ok($name::$variant $(($($part),*))? $({$($field),*})?)
                        })*
                        _ => Err(A::Error::custom("no variant has this number")),
                    }
                }
            }

            impl serde::Serialize for $name {
                fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                    Linked::<_, AllGames>::new(self).serialize(to)
                }
            }

            impl<'de> serde::Deserialize<'de> for $name {
                fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                    Linked::<core::marker::PhantomData<Self>, AllGames>::decode(from)
                }
            }
        };
    };
}

pub(super) use numbered;

/// Encodes a `&T`, or decodes a `T`, without the code of any game but the games `G`.
pub(crate) struct Linked<T, G>(pub T, PhantomData<G>);

impl<T, G> Linked<T, G> {
    pub(crate) const fn new(message: T) -> Self {
        Self(message, PhantomData)
    }
}

impl<'de, T, G> Linked<PhantomData<T>, G>
where
    Self: Visitor<'de, Value = T>,
{
    pub(crate) fn decode<D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        from.deserialize_enum("", &[], Self::new(PhantomData))
    }
}

/// Reads a variant's number. A format for people, such as JSON, gives one of these names instead.
pub(super) struct Number(pub &'static [(&'static str, u32)]);

impl<'de> DeserializeSeed<'de> for Number {
    type Value = u32;

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<u32, D::Error> {
        from.deserialize_identifier(self)
    }
}

impl Visitor<'_> for Number {
    type Value = u32;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a variant")
    }

    #[inline]
    fn visit_u32<E>(self, number: u32) -> Result<u32, E> {
        Ok(number)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<u32, E> {
        let variant = self.0.iter().find(|(known, _)| *known == name);
        variant.map(|&(_, number)| number).ok_or_else(|| E::unknown_variant(name, &[]))
    }
}
