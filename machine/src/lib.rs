//! Internal to gcnc: subtargets, the opcode table and machine IR.
