//! The table as it is kept in the program: without pointers, which the loader would have to relocate at every start.

use super::table::{NAMES, ROWS};
use super::{OpInfo, Opcode};
use crate::Family;

const COUNT: usize = Opcode::ALL.len();

impl Opcode {
    #[inline]
    pub fn info(self) -> &'static OpInfo {
        &INFOS[self as usize]
    }

    /// The variant's name, which is gfx9's spelling.
    pub fn name(self) -> &'static str {
        self.mnemonic(Family::Gfx9)
    }

    pub(crate) fn mnemonic(self, family: Family) -> &'static str {
        let Span { start, end } = SPANS[self as usize][family as usize];
        &TEXT[start.into()..end.into()]
    }
}

static INFOS: [OpInfo; COUNT] = {
    let mut infos = [ROWS[0].info; COUNT];
    let mut op = 0;
    while op < COUNT {
        infos[op] = ROWS[op].info;
        op += 1;
    }
    infos
};

/// Where a name stands in [`TEXT`].
#[derive(Clone, Copy)]
struct Span {
    start: u16,
    end: u16,
}

/// Every name of every opcode, one after the other.
struct Spellings {
    text: [u8; u16::MAX as usize],
    len: u16,
    spans: [[Span; Family::COUNT]; COUNT],
}

impl Spellings {
    const fn gather() -> Self {
        let mut all = Self { text: [0; _], len: 0, spans: [[Span { start: 0, end: 0 }; _]; _] };
        let mut op = 0;
        while op < COUNT {
            let own = all.push(NAMES[op]);
            let mut family = 0;
            while family < Family::COUNT {
                all.spans[op][family] = match ROWS[op].names[family] {
                    Some(name) => all.push(name),
                    None => own,
                };
                family += 1;
            }
            op += 1;
        }
        all
    }

    const fn push(&mut self, name: &str) -> Span {
        let start = self.len;
        let (_, unused) = self.text.split_at_mut(start as usize);
        let (room, _) = unused.split_at_mut(name.len());
        room.copy_from_slice(name.as_bytes());
        self.len += name.len() as u16;
        Span { start, end: self.len }
    }
}

const SPELLINGS: &Spellings = &Spellings::gather();

static SPANS: [[Span; Family::COUNT]; COUNT] = SPELLINGS.spans;

static TEXT: &str = {
    let (used, _) = SPELLINGS.text.split_at(SPELLINGS.len as usize);
    match str::from_utf8(used) {
        Ok(text) => text,
        Err(_) => panic!("the names are ASCII"),
    }
};
