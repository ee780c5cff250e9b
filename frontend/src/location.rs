//! Where an instruction came from: its place in the IR's text, the calls that it was inlined through, and what its
//! `!dbg` says of the program that the IR was made from.

use cranelift_entity::{EntityRef, PrimaryMap, entity_impl};
use indexmap::IndexSet;

/// A location in 32 bits. It is a byte offset into the text, or else it names an inlined copy of such a place, which
/// the module's [`Locations`] can take apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Loc(u32);

impl Loc {
    /// For what has no place in any text.
    pub const NOWHERE: Self = Self(u32::MAX);
    /// No text is this long.
    const FIRST_INLINED: u32 = 1 << 31;

    pub fn at(offset: usize) -> Self {
        u32::try_from(offset).ok().filter(|&offset| offset < Self::FIRST_INLINED).map_or(Self::NOWHERE, Self)
    }

    /// The byte offset into the text. None for [`Self::NOWHERE`] and for an inlined copy.
    pub fn offset(self) -> Option<usize> {
        (self.0 < Self::FIRST_INLINED).then_some(self.0 as usize)
    }

    /// The same place, where `bytes` more of text come before it. It must not be an inlined copy.
    pub fn plus(self, bytes: usize) -> Self {
        self.offset().map_or(self, |offset| Self::at(offset + bytes))
    }

    /// The location as a number for the machine IR, which carries locations without knowing what they stand for.
    pub fn bits(self) -> u32 {
        self.0
    }

    pub fn from_bits(bits: u32) -> Self {
        Self(bits)
    }
}

impl Default for Loc {
    fn default() -> Self {
        Self::NOWHERE
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DebugId(u32);
entity_impl!(DebugId, "debug");

/// A function of the source, as a `DISubprogram` describes it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Routine {
    pub name: String,
    /// Empty if it has no mangled name.
    pub linkage_name: String,
}

/// What a `DILocation`'s scope comes to, as indices into [`Locations::files`] and [`Locations::routines`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SourceScope {
    pub file: usize,
    pub routine: usize,
}

/// A place in the program that the IR was made from. Zero is an unknown line or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SourcePlace {
    pub scope: SourceScope,
    pub line: u32,
    pub column: u32,
}

/// A `DILocation`.
#[derive(Clone, Copy, Debug)]
struct DebugLocation {
    place: SourcePlace,
    /// Has a lower id, so that no chain is endless.
    inlined_at: Option<DebugId>,
}

/// The copy of an instruction that inlining has made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Inlined {
    /// In the callee, where it may be a copy already.
    original: Loc,
    call: Loc,
}

/// What a module's locations stand for.
#[derive(Clone, Debug, Default)]
pub struct Locations {
    inlined: Vec<Inlined>,
    files: IndexSet<String>,
    routines: Vec<Routine>,
    debug: PrimaryMap<DebugId, DebugLocation>,
    /// The instructions that have a `!dbg`, in the order of the text.
    attached: Vec<(Loc, DebugId)>,
}

impl Locations {
    /// The location of a copy of the instruction at `original`, made by inlining `call`.
    pub fn inline(&mut self, original: Loc, call: Loc) -> Loc {
        if original == Loc::NOWHERE {
            return Loc::NOWHERE;
        }
        // A call is inlined once, and the values of one instruction follow each other.
        let copy = Inlined { original, call };
        if self.inlined.last() != Some(&copy) {
            self.inlined.push(copy);
        }
        let index = u32::try_from(self.inlined.len() - 1).ok();
        index.and_then(|index| index.checked_add(Loc::FIRST_INLINED)).map_or(original, Loc)
    }

    pub fn add_file(&mut self, path: String) -> usize {
        self.files.insert_full(path).0
    }

    pub fn add_routine(&mut self, routine: Routine) -> usize {
        self.routines.push(routine);
        self.routines.len() - 1
    }

    pub(crate) fn add_debug(&mut self, place: SourcePlace, inlined_at: Option<DebugId>) -> DebugId {
        self.debug.push(DebugLocation { place, inlined_at })
    }

    /// Adds those of a module in which nothing has been inlined yet, and whose text starts at `start`, after this one's.
    pub fn append(&mut self, other: Self, start: usize) {
        let files: Vec<usize> = other.files.into_iter().map(|path| self.add_file(path)).collect();
        let first_routine = self.routines.len();
        let first_debug = self.debug.len();
        let moved = |id: DebugId| DebugId::new(first_debug + id.index());
        self.routines.extend(other.routines);
        for &DebugLocation { place, inlined_at } in other.debug.values() {
            let scope = SourceScope { file: files[place.scope.file], routine: first_routine + place.scope.routine };
            self.add_debug(SourcePlace { scope, ..place }, inlined_at.map(moved));
        }
        self.attached.extend(other.attached.into_iter().map(|(inst, debug)| (inst.plus(start), moved(debug))));
    }

    /// A location that stands for `place`, in a module that has no text. None once there is no room for another.
    pub fn without_text(&mut self, place: SourcePlace) -> Option<Loc> {
        // Offset 0 is the end of the text that there is not.
        let loc = Some(self.attached.len() + 1).filter(|&offset| offset <= crate::limits::FILE_BYTES).map(Loc::at)?;
        let debug = self.add_debug(place, None);
        self.attach(loc, debug);
        Some(loc)
    }

    /// The paths of the source files.
    pub fn files(&self) -> &IndexSet<String> {
        &self.files
    }

    pub fn routines(&self) -> &[Routine] {
        &self.routines
    }

    /// Whether any instruction has a `!dbg`.
    pub fn has_source(&self) -> bool {
        !self.attached.is_empty()
    }

    /// As in `kernel.cl:12`.
    pub fn file_and_line(&self, place: SourcePlace) -> String {
        format!("{}:{}", self.files[place.scope.file], place.line)
    }

    /// Gives an instruction its `!dbg`. Instructions must come in the order of the text.
    pub(crate) fn attach(&mut self, inst: Loc, debug: DebugId) {
        self.attached.push((inst, debug));
    }

    fn as_inlined(&self, loc: Loc) -> Option<Inlined> {
        self.inlined.get(loc.0.checked_sub(Loc::FIRST_INLINED)? as usize).copied()
    }

    /// Where the text has the instruction itself.
    pub fn in_text(&self, mut loc: Loc) -> Loc {
        while let Some(copy) = self.as_inlined(loc) {
            loc = copy.original;
        }
        loc
    }

    /// The places in the text of the instruction itself, and then of each call that it was inlined through.
    pub fn text_chain(&self, mut loc: Loc) -> Vec<Loc> {
        let mut chain = Vec::new();
        while let Some(copy) = self.as_inlined(loc) {
            chain.push(copy.call);
            loc = copy.original;
        }
        chain.push(loc);
        chain.reverse();
        chain
    }

    /// What `!dbg` says of the instruction, and then of each call that it was inlined through, here or earlier.
    pub fn source_chain(&self, loc: Loc) -> impl Iterator<Item = SourcePlace> {
        let attached = |loc: Loc| {
            let index = self.attached.binary_search_by_key(&loc, |&(inst, _)| inst).ok()?;
            let (_, debug) = self.attached[index];
            Some(debug)
        };
        let with_callers = |first: Option<DebugId>| std::iter::successors(first, |&id| self.debug[id].inlined_at);
        self.text_chain(loc).into_iter().map(attached).flat_map(with_callers).map(|id| self.debug[id].place)
    }
}
