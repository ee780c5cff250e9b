//! How a function is entered and left.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Kernel,
    Callable,
    /// It ends the wave, or runs off its last block into an epilog.
    Shader,
}
