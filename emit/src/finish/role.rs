//! How a function is entered and left.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Kernel,
    Callable,
    /// It ends the wave, or runs off its last block into an epilog.
    Shader,
}
