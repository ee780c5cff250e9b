//! The names of functions and variables, and who can see them.

/// A name or string from the input, which may hold any bytes.
pub type Text = Vec<u8>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Symbol {
    pub name: Text,
    pub kind: SymbolKind,
    pub binding: Binding,
    pub visibility: Visibility,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SymbolKind {
    #[default]
    Function,
    Variable,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Binding {
    /// Internal and private linkage.
    Local,
    #[default]
    Global,
    Weak,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Visibility {
    #[default]
    Default,
    Hidden,
    Protected,
}
