//! Internal to gcnc: the SSA IR, its text, analyses and passes.
