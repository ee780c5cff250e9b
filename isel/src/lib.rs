//! Internal to gcnc: instruction selection.
