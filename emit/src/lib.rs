//! Internal to gcnc: waits, hazards, assembly text, encodings and ELF.
