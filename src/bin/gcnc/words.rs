//! Prepares the words of a command line that was written for `llc`.

use crate::failure::Failure;
use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

/// The options that only steer or check LLVM's own passes. Those that end in `=` need a value.
const TUNING: &str = include_str!("llc_tuning.txt");

/// The options that change what the output means in a way that gcnc has no counterpart for.
const REFUSED: &str = "amdgpu-assume-dynamic-stack-object-size amdgpu-assume-external-call-stack-size \
    amdgpu-enable-hipstdpar amdgpu-lower-global-ctor-dtor basic-block-sections emulated-tls \
    enable-sign-dependent-rounding-fp-math load load-pass-plugin passes split-dwarf-file split-dwarf-output \
    stack-size-section start-after start-before stop-before tailcallopt trap-func trap-unreachable";

/// How many response files one command line may read, which ends those that name each other.
const MOST_RESPONSE_FILES: usize = 256;

#[derive(Default)]
pub struct Words {
    /// For the parser, with two dashes on each long option.
    pub kept: Vec<OsString>,
    /// The names of the options that only tune LLVM.
    ignored: Vec<String>,
}

impl Words {
    pub fn new(mut words: impl Iterator<Item = OsString>) -> Result<Self, Failure> {
        let mut sifted = Self { kept: words.next().into_iter().collect(), ..Self::default() };
        let mut words = with_response_files(words.collect())?.into_iter();
        while let Some(word) = words.next() {
            let text = word.to_string_lossy().into_owned();
            let name = option_name(&text).unwrap_or_default();
            if REFUSED.split(' ').any(|refused| refused == name) {
                return Err(Failure::command_line(&format!("llc's option -{name} is not supported")));
            }
            if let Some(entry) = TUNING.split_ascii_whitespace().find(|entry| entry.trim_end_matches('=') == name) {
                if entry.ends_with('=') && !text.contains('=') && words.next().is_none() {
                    return Err(Failure::command_line(&format!("the option -{name} needs a value")));
                }
                sifted.ignored.push(format!("-{name}"));
                continue;
            }
            sifted.kept.push(if has_one_dash_too_few(&text) { OsString::from_iter(["-".into(), word]) } else { word });
            // A value may start with a dash as it is.
            match text.as_str() {
                "--" => sifted.kept.extend(words.by_ref()),
                "-o" | "-mattr" | "--mattr" => sifted.kept.extend(words.next()),
                _ => {}
            }
        }
        Ok(sifted)
    }

    pub fn warning(&self) -> Option<String> {
        let names = self.ignored.join(", ");
        (!names.is_empty()).then(|| format!("options that only tune LLVM are ignored: {names}"))
    }
}

fn option_name(word: &str) -> Option<&str> {
    word.strip_prefix("--").or(word.strip_prefix('-'))?.split('=').next()
}

/// `-ofile` and `-O2` are short options with their values.
fn has_one_dash_too_few(word: &str) -> bool {
    matches!(word.as_bytes(), [b'-', first @ b'a'..=b'z', _, ..] if *first != b'o') || word == "-optimize-ir"
}

/// Replaces each `@file` by the words in that file. As in `llc`, it stays a word if there is no such file.
fn with_response_files(mut pending: Vec<OsString>) -> Result<Vec<OsString>, Failure> {
    pending.reverse();
    let mut words = Vec::new();
    let mut files = 0;
    while let Some(word) = pending.pop() {
        let path = word.to_str().and_then(|text| text.strip_prefix('@')).map(Path::new);
        let Some(inner) = path.map(response_file).transpose()?.flatten() else {
            words.push(word);
            continue;
        };
        files += 1;
        if files > MOST_RESPONSE_FILES {
            return Err(Failure::command_line("the response files name each other without end"));
        }
        pending.extend(inner.into_iter().rev().map(OsString::from));
    }
    Ok(words)
}

fn response_file(path: &Path) -> Result<Option<Vec<String>>, Failure> {
    let text = match fs::read_to_string(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(None),
        read => read.map_err(|cause| Failure::reading(Some(path), cause))?,
    };
    let unclosed = || Failure::command_line(&format!("the response file {} ends inside quotes", path.display()));
    shlex::split(&text.trim_start_matches('\u{feff}').replace("\r\n", "\n")).map(Some).ok_or_else(unclosed)
}
