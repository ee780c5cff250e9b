//! SSA form over any set of operations, with the analyses and clean-ups that need to know little about them.

mod body;
mod cfg;
mod clean;
mod compact;
mod lists;
mod nest;

pub use body::{
    Args, Block, BlockData, Body, Edge, Exit, Flags, Node, Operation, Terminator, Unrolling, Value, ValueId,
};
pub use cfg::{Cfg, is_back_edge};
pub use lists::{Incoming, ValueLists};
pub use nest::Nest;
