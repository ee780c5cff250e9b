//! A permute of bytes as shifts and masks, for a unit that has no instruction for it.

use super::Selector;
use crate::legal::Value;
use gcnc_machine::{Opcode::*, Operand};
use smallvec::SmallVec;

/// The bytes that go from one source to the result by one rotation.
#[derive(Clone, Copy)]
struct Group {
    source: Value,
    /// In bits, to the right.
    rotation: u32,
    /// Their bits in the result.
    mask: u32,
}

impl Group {
    /// Whether a shift to the right moves them all.
    fn goes_down(self) -> bool {
        self.mask & !(u32::MAX >> self.rotation) == 0
    }

    fn goes_up(self) -> bool {
        self.mask & (u32::MAX >> self.rotation) == 0
    }
}

/// A dword that has some of the result's bytes in their places.
#[derive(Clone, Copy)]
struct Placed {
    word: Operand,
    /// The bits that are the result's.
    mask: u32,
    /// The other bits that may be set.
    junk: u32,
}

/// `args` and `selector` are those of a `Perm`.
fn groups(args: &[Value], selector: u32) -> SmallVec<[Group; 4]> {
    let mut groups = SmallVec::<[Group; 4]>::new();
    for (to, from) in (0..).zip(selector.to_le_bytes()).filter(|&(_, from)| from < 8) {
        let source = args[usize::from(from < 4)];
        let rotation = 8 * (u32::from(from).wrapping_sub(to) % 4);
        let mask = 0xff << (8 * to);
        match groups.iter_mut().find(|group| group.source == source && group.rotation == rotation) {
            Some(group) => group.mask |= mask,
            None => groups.push(Group { source, rotation, mask }),
        }
    }
    groups
}

impl Selector<'_> {
    /// For the selectors that pack two halves.
    pub fn scalar_permute(&mut self, args: &[Value], selector: u32) -> Operand {
        let mut parts = SmallVec::<[Operand; 2]>::new();
        for group in groups(args, selector) {
            let word = self.word(group.source);
            // Halves that are swapped would go both ways, but the vector unit has those.
            let shifted = match group.rotation {
                0 => word,
                by if group.goes_down() => self.salu(s_lshr_b32, &[word, Operand::Imm(by)]),
                by => self.salu(s_lshl_b32, &[word, Operand::Imm(32 - by)]),
            };
            let is_clean = self.placed(group, shifted).junk == 0;
            parts.push(if is_clean { shifted } else { self.salu(s_and_b32, &[shifted, Operand::Imm(group.mask)]) });
        }
        parts.into_iter().reduce(|a, b| self.salu(s_or_b32, &[a, b])).expect("a pack has sources")
    }

    pub fn vector_permute(&mut self, args: &[Value], selector: u32) -> Operand {
        let mut groups = groups(args, selector);
        groups.sort_by_key(|group| !group.goes_down());
        let whole = match groups[..] {
            [] => return self.in_vgprs(&[Operand::Imm(0)]),
            [low, high] if low.rotation == high.rotation && low.goes_down() && high.goes_up() => {
                let sources = [self.word(high.source), self.word(low.source), Operand::Imm(low.rotation)];
                let mask = low.mask | high.mask;
                Placed { word: self.valu(v_alignbit_b32, &sources), mask, junk: !mask }
            }
            _ => {
                let parts: SmallVec<[Placed; 4]> = groups.iter().map(|&group| self.rotated(group)).collect();
                parts.into_iter().reduce(|a, b| self.joined(a, b)).expect("there are groups")
            }
        };
        if whole.junk == 0 {
            self.in_vgprs(&[whole.word])
        } else {
            self.valu(v_and_b32, &[Operand::Imm(whole.mask), whole.word])
        }
    }

    fn rotated(&mut self, group: Group) -> Placed {
        let word = self.word(group.source);
        let moved = match group.rotation {
            0 => word,
            by if group.goes_down() => self.valu(v_lshrrev_b32, &[Operand::Imm(by), word]),
            by if group.goes_up() => self.valu(v_lshlrev_b32, &[Operand::Imm(32 - by), word]),
            by => self.valu(v_alignbit_b32, &[word, word, Operand::Imm(by)]),
        };
        self.placed(group, moved)
    }

    /// `word` is the group's source, shifted if that moves all of its bytes, and otherwise rotated.
    fn placed(&self, group: Group, word: Operand) -> Placed {
        let ones = self.source.legal.known[group.source].ones as u32;
        let ones = match group.rotation {
            by if group.goes_down() => ones >> by,
            by if group.goes_up() => ones << (32 - by),
            by => ones.rotate_right(by),
        };
        Placed { word, mask: group.mask, junk: ones & !group.mask }
    }

    fn joined(&mut self, a: Placed, b: Placed) -> Placed {
        let mask = a.mask | b.mask;
        if a.junk & b.mask == 0 && b.junk & a.mask == 0 {
            return Placed { word: self.valu(v_or_b32, &[a.word, b.word]), mask, junk: a.junk | b.junk };
        }
        // The bits that belong to neither come from the cleaner one.
        let (picked, rest) = if a.junk & !mask == 0 { (b, a) } else { (a, b) };
        let word = self.valu(v_bfi_b32, &[Operand::Imm(picked.mask), picked.word, rest.word]);
        Placed { word, mask, junk: rest.junk & !mask }
    }
}
