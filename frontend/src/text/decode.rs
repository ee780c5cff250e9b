//! Telling IR text from the other things that people feed a compiler.

use crate::bitcode::is_bitcode;
use crate::{Error, Loc, Result, limits};

/// The text of a file, without its byte-order mark, and without the NUL that ends a string in C.
pub fn decode(bytes: &[u8]) -> Result<&str> {
    check_size(bytes.len())?;
    let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
    let refuse = |what: &str| Error::new(Loc::NOWHERE, format!("the input is {what}"));
    if let Some(what) = binary_format(bytes) {
        return Err(refuse(what));
    }
    let bytes = bytes.strip_suffix(b"\0").unwrap_or(bytes);
    let text = std::str::from_utf8(bytes).map_err(|error| {
        let line = 1 + memchr::memchr_iter(b'\n', &bytes[..error.valid_up_to()]).count();
        refuse(&format!("not UTF-8 text: line {line} has the byte {:#04x}", bytes[error.valid_up_to()]))
    })?;
    match text_format(text) {
        Some(what) => Err(refuse(what)),
        None => Ok(text),
    }
}

pub fn check_size(bytes: usize) -> Result<()> {
    if bytes > limits::FILE_BYTES {
        let message = format!("the input is larger than the limit of {} MiB", limits::FILE_BYTES >> 20);
        return Err(Error::new(Loc::NOWHERE, message));
    }
    Ok(())
}

/// What the input is and what to do about it, if it starts as a known binary format does.
fn binary_format(bytes: &[u8]) -> Option<&'static str> {
    Some(match bytes {
        _ if is_bitcode(bytes) => "LLVM bitcode, where text is expected",
        [0x03, 0x02, 0x23, 0x07, ..] | [0x07, 0x23, 0x02, 0x03, ..] => {
            "SPIR-V; turn it into LLVM IR with `llvm-spirv -r`"
        }
        [0x7F, b'E', b'L', b'F', ..] => "an ELF file, already compiled; gcnc reads LLVM IR",
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, 1..=255, ..] => {
            "UTF-16 text; save it as UTF-8, for example with `iconv -f UTF-16 -t UTF-8`"
        }
        _ => return None,
    })
}

/// What the input is and what to do about it, if its first word outside comments belongs to another language.
fn text_format(text: &str) -> Option<&'static str> {
    let line = text.lines().map(str::trim_start).find(|line| !line.is_empty() && !line.starts_with(';'))?;
    let word = line.split_whitespace().next()?;
    if word.starts_with("Op") {
        Some("SPIR-V assembly; gcnc reads LLVM IR")
    } else if word.starts_with('.') || word.ends_with(':') || word.starts_with("s_") || word.starts_with("v_") {
        Some("assembly, not LLVM IR; assemble it with `llvm-mc` or `clang`")
    } else if ["#include", "#define", "#pragma", "__kernel", "kernel", "__global__"].contains(&word) {
        Some("source code, not LLVM IR; compile it with `clang -S -emit-llvm` first")
    } else {
        None
    }
}
