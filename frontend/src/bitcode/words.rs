//! The words of the text that bitcode's numbers stand for.

use super::{damaged, unknown};
use crate::Result;
use std::fmt::{self, Display, Formatter};

fn word(table: &[&'static str], number: u64, what: &str) -> Result<&'static str> {
    let found = usize::try_from(number).ok().and_then(|index| table.get(index));
    found.copied().filter(|word| !word.is_empty()).ok_or_else(|| unknown(what, number))
}

pub fn linkage(number: u64) -> Result<&'static str> {
    Ok(match number {
        0 => "external",
        2 => "appending",
        3 => "internal",
        7 => "extern_weak",
        8 => "common",
        9 => "private",
        12 => "available_externally",
        16 => "weak",
        17 => "weak_odr",
        18 => "linkonce",
        19 => "linkonce_odr",
        _ => return Err(unknown("linkage", number)),
    })
}

pub fn visibility(number: u64) -> Result<&'static str> {
    word(&["default", "hidden", "protected"], number, "visibility")
}

pub fn convention(number: u64) -> Option<&'static str> {
    Some(match number {
        0 => "ccc",
        8 => "fastcc",
        9 => "coldcc",
        71 => "ptx_kernel",
        72 => "ptx_device",
        75 => "spir_func",
        76 => "spir_kernel",
        87 => "amdgpu_vs",
        88 => "amdgpu_gs",
        89 => "amdgpu_ps",
        90 => "amdgpu_cs",
        91 => "amdgpu_kernel",
        93 => "amdgpu_hs",
        95 => "amdgpu_ls",
        96 => "amdgpu_es",
        100 => "amdgpu_gfx",
        104 => "amdgpu_cs_chain",
        105 => "amdgpu_cs_chain_preserve",
        124 => "amdgpu_gfx_whole_wave",
        _ => return None,
    })
}

pub fn ordering(number: u64) -> Result<&'static str> {
    word(&["", "unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"], number, "ordering")
}

pub fn atomic_operation(number: u64) -> Result<&'static str> {
    #[rustfmt::skip]
    const WORDS: [&str; 21] = [
        "xchg", "add", "sub", "and", "nand", "or", "xor", "max", "min", "umax", "umin", "fadd", "fsub", "fmax", "fmin",
        "uinc_wrap", "udec_wrap", "usub_cond", "usub_sat", "fmaximum", "fminimum",
    ];
    word(&WORDS, number, "atomic operation")
}

/// The bytes of an alignment, from one more than its logarithm. None if it is not stated.
pub fn alignment(number: u64) -> Result<Option<u64>> {
    match number {
        0 => Ok(None),
        1..=33 => Ok(Some(1 << (number - 1))),
        _ => Err(damaged("an alignment is over 2^32")),
    }
}

/// An opcode and its flags.
pub struct Operator {
    word: &'static str,
    /// The word for each bit of `flags`, lowest first.
    flag_words: &'static [&'static str],
    flags: u64,
    predicate: Option<&'static str>,
}

const FAST_MATH: &[&str] = &["fast", "nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc"];
const WRAPPING: &[&str] = &["nuw", "nsw"];

impl Operator {
    fn new(word: &'static str, flag_words: &'static [&'static str], flags: u64) -> Self {
        Self { word, flag_words, flags, predicate: None }
    }

    pub fn with_fast_math(word: &'static str, flags: u64) -> Self {
        Self::new(word, FAST_MATH, flags)
    }

    pub fn binary(number: u64, on_floats: bool, flags: u64) -> Result<Self> {
        if on_floats {
            let words = ["fadd", "fsub", "fmul", "", "fdiv", "", "frem"];
            return Ok(Self::with_fast_math(word(&words, number, "floating-point operation")?, flags));
        }
        let words = ["add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "shl", "lshr", "ashr", "and", "or", "xor"];
        let word = word(&words, number, "integer operation")?;
        let flag_words = match word {
            "add" | "sub" | "mul" | "shl" => WRAPPING,
            "udiv" | "sdiv" | "lshr" | "ashr" => &["exact"],
            "or" => &["disjoint"],
            _ => &[],
        };
        Ok(Self::new(word, flag_words, flags))
    }

    pub fn cast(number: u64, flags: u64) -> Result<Self> {
        #[rustfmt::skip]
        const WORDS: [&str; 14] = [
            "trunc", "zext", "sext", "fptoui", "fptosi", "uitofp", "sitofp", "fptrunc", "fpext", "ptrtoint", "inttoptr",
            "bitcast", "addrspacecast", "ptrtoaddr",
        ];
        let word = word(&WORDS, number, "cast")?;
        let flag_words = match word {
            "trunc" => WRAPPING,
            "zext" | "uitofp" => &["nneg"],
            "fptrunc" | "fpext" => FAST_MATH,
            _ => &[],
        };
        Ok(Self::new(word, flag_words, flags))
    }

    /// The predicates of floats count from 0, and those of integers from 32.
    pub fn comparison(number: u64, flags: u64) -> Result<Self> {
        let (operator, predicate) = match number.checked_sub(32) {
            None => (Self::with_fast_math("fcmp", flags), word(&crate::text::FLOAT_PREDICATES, number, "predicate")?),
            Some(index) => {
                let words = ["eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle"];
                (Self::new("icmp", &["samesign"], flags), word(&words, index, "integer predicate")?)
            }
        };
        Ok(Self { predicate: Some(predicate), ..operator })
    }

    pub const IN_BOUNDS: u64 = 1;

    pub fn gep(mut flags: u64) -> Self {
        /// `inbounds` implies it, and the text then leaves it out.
        const NO_SIGNED_WRAP: u64 = 2;
        if flags & Self::IN_BOUNDS != 0 {
            flags &= !NO_SIGNED_WRAP;
        }
        Self::new("getelementptr", &["inbounds", "nusw", "nuw"], flags)
    }
}

impl Display for Operator {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(self.word)?;
        let flags = self.flag_words.iter().enumerate().filter(|(bit, _)| self.flags >> bit & 1 != 0);
        for word in flags.map(|(_, word)| word).chain(&self.predicate) {
            write!(f, " {word}")?;
        }
        Ok(())
    }
}
