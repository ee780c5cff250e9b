//! Changes IR by words and lines, which often leaves it valid but odd. The fuzzer uses this too.

use fastrand::Rng;

/// Words that can stand for each other.
#[rustfmt::skip]
const KINDS: &[&[&str]] = &[
    &["i1", "i2", "i7", "i8", "i16", "i24", "i32", "i33", "i48", "i64", "i65", "i128", "i200", "<1 x i32>", "<2 x i1>",
      "<3 x i8>", "<2 x i16>", "<3 x i32>", "<5 x i7>", "<2 x i64>", "<33 x i32>", "{}", "[0 x i8]", "{ i1, i64 }", "ptr"],
    &["half", "bfloat", "float", "double", "<2 x half>", "<3 x bfloat>", "<2 x float>", "<3 x double>"],
    &["add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "and", "or", "xor", "shl", "lshr", "ashr", "xchg", "umax"],
    &["fadd", "fsub", "fmul", "fdiv", "frem", "fmax"],
    &["zext", "sext", "trunc", "bitcast", "uitofp", "fptosi", "fpext", "fptrunc", "inttoptr", "ptrtoint", "addrspacecast"],
    &["eq", "ne", "ult", "sge", "sgt", "oeq", "une", "ord", "true", "false"],
    &["amdgpu_kernel", "amdgpu_ps", "amdgpu_vs", "amdgpu_cs", "amdgpu_gfx", "fastcc", "internal", "weak", ""],
    &["monotonic", "acquire", "release", "seq_cst", "unordered"],
    &["inreg", "signext", "zeroext", "noalias", "byval(i32)", "byref(i64)", "volatile", "tail", "musttail"],
];
#[rustfmt::skip]
const CONSTANTS: &[&str] = &[
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "31", "32", "63", "64", "255", "4096", "65536", "-1", "2147483647",
    "-2147483648", "4294967295", "9223372036854775807", "-9223372036854775808", "poison", "undef", "zeroinitializer", "null",
];

fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "%@_.-".contains(letter)
}

/// The text in pieces, each a word or all that lies between two words.
fn pieces(mut text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    while let Some(first) = text.chars().next() {
        let end = text.find(|letter| is_in_word(letter) != is_in_word(first)).unwrap_or(text.len());
        pieces.push(&text[..end]);
        text = &text[end..];
    }
    pieces
}

pub fn mutate(text: &str, random: &mut Rng) -> String {
    if random.u8(..5) == 0 { change_line(text, random) } else { change_word(text, random) }
}

fn change_line(text: &str, random: &mut Rng) -> String {
    let mut lines: Vec<&str> = text.split('\n').collect();
    let from = random.usize(..lines.len());
    let to = random.usize(..lines.len());
    match random.u8(..3) {
        0 => {
            lines.remove(from);
        }
        1 => lines.insert(to, lines[from]),
        _ => lines.swap(from, to),
    }
    lines.join("\n")
}

/// A word to put in the place of another.
struct Replacement<'a> {
    word: &'a str,
    /// Whether it also replaces the other mentions of the old word.
    is_everywhere: bool,
}

fn change_word(text: &str, random: &mut Rng) -> String {
    let mut pieces = pieces(text);
    for _ in 0..pieces.len() {
        let at = random.usize(..pieces.len());
        let old = pieces[at];
        let Some(new) = replacement(old, &pieces, random) else { continue };
        for (index, piece) in pieces.iter_mut().enumerate() {
            if index == at || (new.is_everywhere && *piece == old) {
                *piece = new.word;
            }
        }
        break;
    }
    pieces.concat()
}

fn replacement<'a>(old: &str, pieces: &[&'a str], random: &mut Rng) -> Option<Replacement<'a>> {
    let is_name = old.starts_with(['%', '@']);
    if let Some(kind) = KINDS.iter().find(|kind| kind.contains(&old)) {
        Some(Replacement { word: pick(kind, random), is_everywhere: random.u8(..3) > 0 })
    } else if old.parse::<f64>().is_ok() || (is_name && random.bool()) {
        Some(Replacement { word: pick(CONSTANTS, random), is_everywhere: random.u8(..4) == 0 && !is_name })
    } else if is_name {
        let sigil = &old[..1];
        let names: Vec<&str> = pieces.iter().copied().filter(|piece| piece.starts_with(sigil)).collect();
        Some(Replacement { word: pick(&names, random), is_everywhere: false })
    } else {
        None
    }
}

fn pick<'a>(words: &[&'a str], random: &mut Rng) -> &'a str {
    words[random.usize(..words.len())]
}
