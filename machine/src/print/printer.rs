//! What printing an instruction works with, and the smallest pieces of text.

use super::sink::TextSink;
use crate::{Inst, ModFlags, Subtarget, VReg};

pub(super) struct Printer<'a> {
    pub inst: &'a Inst,
    pub target: &'a Subtarget,
    /// The registers of tuples.
    pub pool: &'a [VReg],
    pub out: &'a mut Vec<u8>,
}

impl Printer<'_> {
    /// A space and a word.
    pub fn word(&mut self, word: &str) {
        self.out.text(" ");
        self.out.text(word);
    }

    /// A space and `name`, if the instruction has the flag.
    pub fn flag(&mut self, flag: ModFlags, name: &str) {
        if self.inst.mods.has(flag) {
            self.word(name);
        }
    }

    pub fn numbered(&mut self, prefix: &str, number: impl Into<u64>) {
        self.out.text(prefix);
        self.out.decimal(number);
    }

    pub fn number_unless_zero(&mut self, prefix: &str, number: impl Into<i64>) {
        let number = number.into();
        if number != 0 {
            self.out.text(prefix);
            self.out.signed(number);
        }
    }
}
