//! Turns the table of constants into structs.

/// Declares `Tuning`, with a struct for each group of constants.
///
/// A constant has one value, or one for each [`GraphKind`](super::GraphKind).
macro_rules! table {
    ($(
        $(#[$about_group:meta])*
        $group:ident: $Group:ident {
            $($(#[$about:meta])* $name:ident: $Unit:ty = [$($value:literal),+],)+
        }
    )+) => {
        #[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
        #[repr(C)]
        pub(super) struct Tuning {
            $(pub $group: $Group,)+
        }

        $(
            $(#[$about_group])*
            #[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
            #[repr(C)]
            pub(super) struct $Group {
                $($(#[$about])* pub $name: $Unit,)+
            }
        )+

        impl Tuning {
            /// The constants in order. Each takes 32 bits.
            #[cfg(feature = "scrabble-tuning")]
            const NAMES: &[&str] = &[$($(concat!(stringify!($group), ".", stringify!($name)),)+)+];

            pub(super) fn of(kind: GraphKind) -> Self {
                let pick = |values: &[i32]| values[(kind as usize).min(values.len() - 1)];
                let values = [$($(pick(&[$($value),+]),)+)+];
                #[cfg(feature = "scrabble-tuning")]
                let values = knobs::apply(values);
                bytemuck::cast(values)
            }
        }
    };
}
pub(super) use table;
