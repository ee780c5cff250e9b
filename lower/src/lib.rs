//! Internal to gcnc: exec-mask lowering and scheduling.
