//! The operations that are one of a few kinds, rather than a function of their sources.

pub struct Named<Kind> {
    pub name: &'static str,
    pub kind: Kind,
}

/// After the name of an enum, defines a static [`Named`] for each row of `name = Variant;`.
macro_rules! named_ops {
    ($kind:ident: $($name:ident = $variant:ident $({ $($fields:tt)* })? $(($($values:tt)*))?;)*) => {$(
        pub static $name: $crate::isa::ops::named::Named<$kind> = $crate::isa::ops::named::Named {
            name: stringify!($name),
            kind: $kind::$variant $({ $($fields)* })? $(($($values)*))?,
        };
    )*};
}

pub(super) use named_ops;
