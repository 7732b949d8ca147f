//! Decoding that gives only the values which the rules can reach.

/// Implements `Deserialize` for a struct of these fields, and refuses a value that fails the check.
macro_rules! checked {
    ($name:ident { $($field:ident: $field_type:ty),* } if $is_sound:expr) => {
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                #[derive(serde::Deserialize)]
                struct Fields {
                    $($field: $field_type,)*
                }

                let Fields { $($field),* } = Fields::deserialize(from)?;
                Some(Self { $($field),* }).filter($is_sound).ok_or_else(|| {
                    serde::de::Error::custom(concat!("an impossible ", stringify!($name)))
                })
            }
        }
    };
}

pub(crate) use checked;
