//! Attributes. A *group* is those of one function, result or parameter, and a *list* is the groups of one function
//! or call. Each group is spelt once, with a space before each attribute.

use super::stream::{Block, Record, bytes};
use super::types::Types;
use super::{damaged, item, missing, unknown};
use crate::Result;
use crate::text::string;
use rustc_hash::FxHashMap;

/// By their numbers, from 1.
#[rustfmt::skip]
const NAMES: [&str; 105] = [
    "align", "alwaysinline", "byval", "inlinehint", "inreg", "minsize", "naked", "nest", "noalias", "nobuiltin",
    "nocapture", "noduplicate", "noimplicitfloat", "noinline", "nonlazybind", "noredzone", "noreturn", "nounwind",
    "optsize", "readnone", "readonly", "returned", "returns_twice", "signext", "alignstack", "ssp", "sspreq",
    "sspstrong", "sret", "sanitize_address", "sanitize_thread", "sanitize_memory", "uwtable", "zeroext", "builtin",
    "cold", "optnone", "inalloca", "nonnull", "jumptable", "dereferenceable", "dereferenceable_or_null", "convergent",
    "safestack", "argmemonly", "swiftself", "swifterror", "norecurse", "inaccessiblememonly",
    "inaccessiblemem_or_argmemonly", "allocsize", "writeonly", "speculatable", "strictfp", "sanitize_hwaddress",
    "nocf_check", "optforfuzzing", "shadowcallstack", "speculative_load_hardening", "immarg", "willreturn", "nofree",
    "nosync", "sanitize_memtag", "preallocated", "nomerge", "null_pointer_is_valid", "noundef", "byref", "mustprogress",
    "nocallback", "hot", "noprofile", "vscale_range", "swiftasync", "nosanitize_coverage", "elementtype",
    "disable_sanitizer_instrumentation", "nosanitize_bounds", "allocalign", "allocptr", "allockind",
    "presplitcoroutine", "fn_ret_thunk_extern", "skipprofile", "memory", "nofpclass", "optdebug", "writable",
    "coro_only_destroy_when_complete", "dead_on_unwind", "range", "sanitize_numerical_stability", "initializes",
    "hybrid_patchable", "sanitize_realtime", "sanitize_realtime_blocking", "coro_elide_safe", "noext",
    "nodivergencesource", "sanitize_type", "captures", "dead_on_return", "sanitize_alloc_token",
    "nocreateundeforpoison",
];

// The forms that an attribute can have.
const WORD: u64 = 0;
const WORD_AND_NUMBER: u64 = 1;
const STRING: u64 = 3;
const STRING_AND_VALUE: u64 = 4;
const WORD_WITHOUT_ITS_TYPE: u64 = 5;
const WORD_AND_TYPE: u64 = 6;
const WORD_AND_RANGE: u64 = 7;
const WORD_AND_RANGES: u64 = 8;

/// The groups of one function or call. List 0 has none.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ListId(pub u64);

/// What a group is said of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Function,
    Result,
    Parameter(u64),
}

struct Group {
    subject: Subject,
    spelling: String,
}

#[derive(Default)]
pub struct Attributes {
    groups: Vec<Group>,
    lists: u64,
    /// The places of the lists' groups among `groups`.
    members: FxHashMap<(ListId, Subject), usize>,
}

impl Attributes {
    pub fn read(groups: &Block, lists: &Block, types: &Types) -> Result<Self> {
        let mut attributes = Self::default();
        let mut places = FxHashMap::default();
        for mut record in groups.records() {
            places.insert(record.number()?, attributes.groups.len());
            attributes.groups.push(Group::read(record, types)?);
        }
        for record in lists.records() {
            attributes.lists += 1;
            for id in record.operands {
                let place = *places.get(id).ok_or_else(|| missing("a group of attributes"))?;
                attributes.members.insert((ListId(attributes.lists), attributes.groups[place].subject), place);
            }
        }
        Ok(attributes)
    }

    pub fn list(&self, number: u64) -> Result<ListId> {
        if number <= self.lists { Ok(ListId(number)) } else { Err(missing("a list of attributes")) }
    }

    pub fn spelling(&self, list: ListId, subject: Subject) -> &str {
        self.members.get(&(list, subject)).map_or("", |&place| &self.groups[place].spelling)
    }

    /// The number by which the text refers to the attributes of a function as a whole.
    pub fn function_group(&self, list: ListId) -> Option<usize> {
        self.members.get(&(list, Subject::Function)).copied()
    }

    /// The number and the spelling of each group for functions.
    pub fn function_groups(&self) -> impl Iterator<Item = (usize, &str)> {
        let groups = self.groups.iter().enumerate().filter(|(_, group)| group.subject == Subject::Function);
        groups.map(|(number, group)| (number, &*group.spelling))
    }
}

impl Group {
    fn read(mut record: Record, types: &Types) -> Result<Self> {
        let subject = match record.number()? {
            0 => Subject::Result,
            0xFFFF_FFFF => Subject::Function,
            position => Subject::Parameter(position - 1),
        };
        let mut spelling = String::new();
        while !record.is_empty() {
            if let Some(attribute) = attribute(&mut record, types)? {
                spelling.push(' ');
                spelling.push_str(&attribute);
            }
        }
        Ok(Self { subject, spelling })
    }
}

/// Reads one attribute. None for a promise to the optimiser whose value has an encoding of its own, such as `memory`.
fn attribute(record: &mut Record, types: &Types) -> Result<Option<String>> {
    let form = record.number()?;
    if let STRING | STRING_AND_VALUE = form {
        let key = terminated_string(record)?;
        return Ok(Some(if form == STRING { key } else { format!("{key}={}", terminated_string(record)?) }));
    }
    let number = record.number()?;
    let name = *item(&NAMES, number.wrapping_sub(1), "").map_err(|_| unknown("attribute", number))?;
    match (form, name) {
        (WORD | WORD_WITHOUT_ITS_TYPE, _) => return Ok(Some(name.into())),
        (WORD_AND_TYPE, _) => return Ok(Some(format!("{name}({})", types.next(record)?))),
        (WORD_AND_NUMBER, "align") => return Ok(Some(format!("align {}", record.number()?))),
        (WORD_AND_NUMBER, "alignstack" | "dereferenceable" | "dereferenceable_or_null") => {
            return Ok(Some(format!("{name}({})", record.number()?)));
        }
        (WORD_AND_NUMBER, _) => _ = record.number()?,
        (WORD_AND_RANGE, _) => {
            let bits = record.number()?;
            skip_range(record, bits)?;
        }
        (WORD_AND_RANGES, _) => {
            let [count, bits] = record.numbers()?;
            for _ in 0..count {
                skip_range(record, bits)?;
            }
        }
        _ => return Err(unknown("form of attribute", form)),
    }
    Ok(None)
}

/// Reads characters up to a zero, and gives them in quotes.
fn terminated_string(record: &mut Record) -> Result<String> {
    let len = record.operands.iter().position(|&operand| operand == 0);
    let text = record.take(len.ok_or_else(|| damaged("an attribute's text never ends"))? as u64)?;
    record.number()?;
    Ok(string(&bytes(text)).to_string())
}

/// Steps over the two bounds of a range of integers. Wide ones start with how many operands each takes.
pub fn skip_range(record: &mut Record, bits: u64) -> Result<()> {
    let mut operands = 2;
    if bits > 64 {
        let counts = record.number()?;
        operands = (counts >> 32) + (counts & 0xFFFF_FFFF);
    }
    record.take(operands).map(drop)
}
