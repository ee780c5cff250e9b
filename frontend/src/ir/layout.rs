//! `target datalayout`: the alignments of types. What it states is obeyed, and what it leaves out is AMDGPU's.

use super::{AddrSpace, Align, Scalar, Type};
use std::collections::BTreeMap;

/// The most that an integer is aligned to, unless the layout says otherwise.
const INTEGER_ALIGN: Align = Align::of(8);

/// The types that one entry of a layout speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Class {
    /// Each with its width in bits.
    Integer(u32),
    Float(u32),
    Vector(u32),
    /// With its address space.
    Pointer(u16),
    Struct,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DataLayout {
    /// Empty where the layout is AMDGPU's own, which nearly every module's is.
    alignments: BTreeMap<Class, Align>,
    /// The address spaces whose pointers it gives another width than the hardware's.
    misfits: Vec<AddrSpace>,
    /// As it was written, if it differs from AMDGPU's.
    text: Option<String>,
}

impl DataLayout {
    /// Fails for a layout that is malformed, or that no AMDGPU can obey.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut layout = Self::default();
        for entry in text.split('-').filter(|entry| !entry.is_empty()) {
            if entry == "E" {
                return Err("this data layout is big-endian, and AMDGPU is not".into());
            }
            layout.read(entry).ok_or_else(|| format!("the entry `{entry}` of this data layout is malformed"))?;
        }
        if layout.alignments.iter().all(|(&class, &align)| align == usual_align(class)) {
            layout.alignments.clear();
        }
        if layout != Self::default() {
            layout.text = Some(text.into());
        }
        Ok(layout)
    }

    fn read(&mut self, entry: &str) -> Option<()> {
        let (letter, rest) = entry.split_at_checked(1)?;
        // The other entries give preferences, names and default address spaces, which change no layout.
        if !matches!(letter, "i" | "f" | "v" | "p" | "a") {
            return Some(());
        }
        let mut fields = rest.split(':');
        let subject = fields.next()?;
        let numbers: Vec<u32> = fields.map(|field| field.parse().ok()).collect::<Option<_>>()?;
        let (class, align_bits) = match (letter, &numbers[..]) {
            ("i", &[align, ..]) => (Class::Integer(subject.parse().ok()?), align),
            ("f", &[align, ..]) => (Class::Float(subject.parse().ok()?), align),
            ("v", &[align, ..]) => (Class::Vector(subject.parse().ok()?), align),
            ("a", &[align, ..]) => (Class::Struct, align.max(8)),
            ("p", &[bits, align, ..]) => {
                // Letters before the number say what the optimiser may do with such a pointer.
                let number = subject.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
                let space = AddrSpace(if number.is_empty() { 0 } else { number.parse().ok()? });
                self.read_pointer_widths(space, bits, numbers.get(3).copied());
                (Class::Pointer(space.0), align)
            }
            _ => return None,
        };
        if !align_bits.is_power_of_two() || align_bits < 8 {
            return None;
        }
        self.alignments.insert(class, Align::of((align_bits / 8).into()));
        Some(())
    }

    fn read_pointer_widths(&mut self, space: AddrSpace, bits: u32, index_bits: Option<u32>) {
        // Releases of LLVM differ on the index of a descriptor, which has no arithmetic anyway.
        let index_fits = space == AddrSpace::BUFFER_RESOURCE || index_bits.unwrap_or(bits) == space.index_type().bits();
        if bits != space.pointer_bits() || !index_fits {
            self.misfits.push(space);
        }
    }

    /// The text of a layout that is not AMDGPU's own.
    pub fn unusual_text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    /// Whether the two give every type the same alignment.
    pub fn aligns_like(&self, other: &Self) -> bool {
        self.alignments
            .keys()
            .chain(other.alignments.keys())
            .all(|&class| self.align_of(class) == other.align_of(class))
    }

    /// Whether pointers in this address space have the widths that the hardware gives them.
    #[inline]
    pub fn allows(&self, space: AddrSpace) -> bool {
        !self.misfits.contains(&space)
    }

    /// The alignment of a scalar or vector.
    #[inline]
    pub(super) fn align(&self, ty: Type) -> Align {
        let class = match ty {
            Type::Scalar(Scalar::Int(bits)) => self.integer_class(bits.into()),
            Type::Scalar(Scalar::Ptr(space)) => Class::Pointer(space.0),
            Type::Scalar(float) => Class::Float(float.bits()),
            _ => Class::Vector(ty.bits()),
        };
        self.align_of(class)
    }

    /// The least alignment of a struct that is not packed.
    pub(super) fn struct_align(&self) -> Align {
        self.align_of(Class::Struct)
    }

    fn align_of(&self, class: Class) -> Align {
        self.alignments.get(&class).copied().unwrap_or_else(|| usual_align(class))
    }

    /// An integer goes by the narrowest entry that holds it, or else by the widest.
    fn integer_class(&self, bits: u32) -> Class {
        if self.alignments.is_empty() {
            return Class::Integer(bits);
        }
        let stated = self.alignments.keys().filter_map(|class| match class {
            Class::Integer(width) => Some(*width),
            _ => None,
        });
        let widths = stated.chain([8, 16, 32, 64]);
        let holding = widths.clone().filter(|&width| width >= bits).min();
        Class::Integer(holding.or(widths.max()).unwrap_or(bits))
    }
}

/// The alignment that AMDGPU's own layout gives a class.
fn usual_align(class: Class) -> Align {
    let natural = |bits: u32| Align::of(u64::from(bits.div_ceil(8)).next_power_of_two());
    match class {
        Class::Integer(bits) => natural(bits).min(INTEGER_ALIGN),
        Class::Float(bits) | Class::Vector(bits) => natural(bits),
        Class::Pointer(space) => natural(AddrSpace(space).pointer_bits()),
        Class::Struct => Align::BYTE,
    }
}
