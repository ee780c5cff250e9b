//! Any bytes are either loaded and launched, or refused.

#![no_main]

use gcn_run::{CodeObject, Launch, Options, Program};
use libfuzzer_sys::fuzz_target;

/// Fits `examples/saxpy.ir`, and is refused by kernels that take something else.
const LAUNCH: &str = r#"[{"kernel": "saxpy", "grid": [64, 1, 1], "workgroup": [64, 1, 1],
    "args": [{"f32": [1, 2, 3]}, {"f32": [4, 5, 6]}, {"f32": 2}, {"value": "03000000"}]}]"#;

fuzz_target!(|bytes: &[u8]| {
    if let Ok(object) = CodeObject::parse(bytes) {
        let options = Options { step_limit: 500, ..Options::default() };
        _ = object.run(&Launch::parse_all(LAUNCH).unwrap()[0], &options);
    }
});
