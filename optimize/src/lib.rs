//! Internal to gcnc: the linker, and the optimiser for IR that has met none.

pub mod link;
