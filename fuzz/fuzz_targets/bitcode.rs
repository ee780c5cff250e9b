//! Any bitcode is either read or refused: every body in it, then the parser and the verifier.

#![no_main]

use gcnc_frontend::Result;
use gcnc_frontend::bitcode::{Bitcode, Listing};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fn read(bytes: &[u8]) -> Result<()> {
    let bitcode = Bitcode::open(bytes)?;
    let mut listing = Listing::new(&bitcode)?;
    for symbol in bitcode.definitions() {
        listing.add(symbol)?;
    }
    let text = listing.finish();
    assert!(text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')), "a string of the input is not quoted");
    gcnc_frontend::verify(&gcnc_frontend::parse(&text)?)
}

fuzz_target!(|bytes: &[u8]| {
    _ = read(bytes);
});

// Blocks state their lengths and fields do not keep to bytes, so most changes are of a few bits, in place.
fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    let mut random = fastrand::Rng::with_seed(seed.into());
    if size == 0 || random.u8(..4) == 0 {
        return libfuzzer_sys::fuzzer_mutate(data, size, most);
    }
    let first = random.usize(..8 * size);
    for bit in (first..8 * size).take(random.usize(1..=6)) {
        if bit == first || random.bool() {
            data[bit / 8] ^= 1 << (bit % 8);
        }
    }
    size
});
