//! The table as it is kept in the program: without pointers, which the loader would have to relocate at every start.

use super::table::{NAMES, ROWS};
use super::{OpInfo, Opcode};
use crate::Generation;

const COUNT: usize = Opcode::ALL.len();

pub static INFOS: [OpInfo; COUNT] = {
    let (mut infos, mut op) = ([ROWS[0].info; COUNT], 0);
    while op < COUNT {
        infos[op] = ROWS[op].info;
        op += 1;
    }
    infos
};

/// Where a name starts and ends in `TEXT`.
type Span = (u16, u16);

struct Spellings {
    text: [u8; u16::MAX as usize],
    len: u16,
    spans: [[Span; Generation::COUNT]; COUNT],
}

impl Spellings {
    const fn push(&mut self, name: &str) -> Span {
        let start = self.len;
        self.len += name.len() as u16;
        self.text.split_at_mut(self.len as usize).0.split_at_mut(start as usize).1.copy_from_slice(name.as_bytes());
        (start, self.len)
    }
}

const SPELLINGS: &Spellings = &{
    let mut all = Spellings { text: [0; _], len: 0, spans: [[(0, 0); _]; _] };
    let mut op = 0;
    while op < COUNT {
        let (own, mut generation) = (all.push(NAMES[op]), 0);
        while generation < Generation::COUNT {
            all.spans[op][generation] = if let Some(name) = ROWS[op].names[generation] { all.push(name) } else { own };
            generation += 1;
        }
        op += 1;
    }
    all
};

static SPANS: [[Span; Generation::COUNT]; COUNT] = SPELLINGS.spans;
static TEXT: &str = match str::from_utf8(SPELLINGS.text.split_at(SPELLINGS.len as usize).0) {
    Ok(text) => text,
    Err(_) => unreachable!(),
};

pub fn mnemonic(op: Opcode, generation: Generation) -> &'static str {
    let (start, end) = SPANS[op as usize][generation as usize];
    &TEXT[start.into()..end.into()]
}
