//! Internal to gcnc: spilling, register allocation and the frame.
