//! Lists of things to print.

use std::fmt::{Display, from_fn};

/// The items, with a comma between each two.
pub fn commas<I: IntoIterator<Item: Display> + Clone>(items: I) -> impl Display {
    from_fn(move |f| {
        let mut separator = "";
        for item in items.clone() {
            write!(f, "{separator}{item}")?;
            separator = ", ";
        }
        Ok(())
    })
}
