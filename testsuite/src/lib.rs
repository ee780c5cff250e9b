//! The tests, program generator and benchmarks of gcnc.
