//! Appending text and numbers without the cost of `std::fmt`.

pub trait TextSink {
    fn text(&mut self, text: &str);
    fn decimal(&mut self, value: impl Into<u64>);
    fn signed(&mut self, value: i64);
    /// With `0x`.
    fn hex(&mut self, value: impl Into<u64>);
    fn signed_hex(&mut self, value: i32);
}

impl TextSink for Vec<u8> {
    #[inline]
    fn text(&mut self, text: &str) {
        self.extend_from_slice(text.as_bytes());
    }

    #[inline]
    fn decimal(&mut self, value: impl Into<u64>) {
        push_digits::<10>(self, value.into());
    }

    fn signed(&mut self, value: i64) {
        if value < 0 {
            self.push(b'-');
        }
        self.decimal(value.unsigned_abs());
    }

    fn hex(&mut self, value: impl Into<u64>) {
        self.text("0x");
        push_digits::<16>(self, value.into());
    }

    fn signed_hex(&mut self, value: i32) {
        if value < 0 {
            self.push(b'-');
        }
        self.hex(value.unsigned_abs());
    }
}

#[inline]
fn push_digits<const BASE: u64>(out: &mut Vec<u8>, mut value: u64) {
    let start = out.len();
    loop {
        out.push(b"0123456789abcdef"[(value % BASE) as usize]);
        value /= BASE;
        if value == 0 {
            break;
        }
    }
    out[start..].reverse();
}
