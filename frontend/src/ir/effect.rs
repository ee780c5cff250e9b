//! What the compiler must know of an intrinsic to move, merge or drop a call of it.

/// What a call does besides giving its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Pure,
    /// Pure, but the result depends on which lanes are active: it stays in its block.
    CrossLane,
    /// Reads memory.
    Reads,
    /// Must run, in order with other effects, but changes no memory that a load can see.
    Ordered,
    /// May read and write memory, or lets other waves do so.
    Writes,
}

/// Whether the lanes of a wave agree on the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uniformity {
    /// They do if they agree on the operands.
    Follows,
    Uniform,
    Divergent,
}
