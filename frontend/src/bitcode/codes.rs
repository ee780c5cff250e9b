//! The numbers of blocks, and of the records in each.

pub mod block {
    pub const SHARED_ABBREVIATIONS: u64 = 0;
    pub const MODULE: u64 = 8;
    pub const ATTRIBUTE_LISTS: u64 = 9;
    pub const ATTRIBUTE_GROUPS: u64 = 10;
    pub const CONSTANTS: u64 = 11;
    pub const FUNCTION: u64 = 12;
    pub const NAMES: u64 = 14;
    pub const METADATA: u64 = 15;
    pub const ATTACHMENTS: u64 = 16;
    pub const TYPES: u64 = 17;
    pub const METADATA_KINDS: u64 = 22;
    pub const STRINGS: u64 = 23;
    pub const SCOPES: u64 = 26;
}

pub mod module {
    pub const VERSION: u64 = 1;
    pub const TRIPLE: u64 = 2;
    pub const DATA_LAYOUT: u64 = 3;
    pub const ASSEMBLY: u64 = 4;
    pub const SECTION: u64 = 5;
    pub const VARIABLE: u64 = 7;
    pub const FUNCTION: u64 = 8;
    pub const COMDAT: u64 = 12;
    pub const INDEX_OFFSET: u64 = 13;
    pub const ALIAS: u64 = 14;
    pub const IFUNC: u64 = 18;
}

/// In the module's own block of names.
pub mod index {
    pub const BODY: u64 = 3;
}

pub mod ty {
    pub const COUNT: u64 = 1;
    pub const VOID: u64 = 2;
    pub const FLOAT: u64 = 3;
    pub const DOUBLE: u64 = 4;
    pub const LABEL: u64 = 5;
    pub const OPAQUE: u64 = 6;
    pub const INTEGER: u64 = 7;
    pub const TYPED_POINTER: u64 = 8;
    pub const HALF: u64 = 10;
    pub const ARRAY: u64 = 11;
    pub const VECTOR: u64 = 12;
    pub const X86_FP80: u64 = 13;
    pub const FP128: u64 = 14;
    pub const PPC_FP128: u64 = 15;
    pub const METADATA: u64 = 16;
    pub const X86_MMX: u64 = 17;
    pub const LITERAL_STRUCT: u64 = 18;
    /// The name of the next type.
    pub const NAME: u64 = 19;
    pub const NAMED_STRUCT: u64 = 20;
    pub const FUNCTION: u64 = 21;
    pub const TOKEN: u64 = 22;
    pub const BFLOAT: u64 = 23;
    pub const X86_AMX: u64 = 24;
    pub const POINTER: u64 = 25;
    pub const TARGET: u64 = 26;
}

pub mod constant {
    /// The type of the constants that follow.
    pub const SET_TYPE: u64 = 1;
    pub const ZERO: u64 = 2;
    pub const UNDEF: u64 = 3;
    pub const INTEGER: u64 = 4;
    pub const WIDE_INTEGER: u64 = 5;
    pub const FLOAT: u64 = 6;
    pub const AGGREGATE: u64 = 7;
    pub const STRING: u64 = 8;
    /// A string without its final zero.
    pub const C_STRING: u64 = 9;
    pub const BINARY: u64 = 10;
    pub const CAST: u64 = 11;
    /// Up to LLVM 18, as are the other two `OLD_` ones.
    pub const OLD_GEP: u64 = 12;
    pub const SELECT: u64 = 13;
    pub const EXTRACT_ELEMENT: u64 = 14;
    pub const INSERT_ELEMENT: u64 = 15;
    pub const SHUFFLE: u64 = 16;
    pub const COMPARE: u64 = 17;
    pub const RESIZING_SHUFFLE: u64 = 19;
    pub const OLD_IN_BOUNDS_GEP: u64 = 20;
    pub const BLOCK_ADDRESS: u64 = 21;
    /// An array or vector whose operands are its elements' bits.
    pub const DATA: u64 = 22;
    pub const OLD_GEP_WITH_RANGE: u64 = 24;
    pub const POISON: u64 = 26;
    pub const DSO_LOCAL_EQUIVALENT: u64 = 27;
    pub const NO_CFI: u64 = 29;
    pub const ASSEMBLY: u64 = 30;
    pub const GEP_WITH_RANGE: u64 = 31;
    pub const GEP: u64 = 32;
}

pub mod function {
    pub const BLOCK_COUNT: u64 = 1;
    pub const BINARY: u64 = 2;
    pub const CAST: u64 = 3;
    pub const EXTRACT_ELEMENT: u64 = 6;
    pub const INSERT_ELEMENT: u64 = 7;
    pub const SHUFFLE: u64 = 8;
    pub const RETURN: u64 = 10;
    pub const BRANCH: u64 = 11;
    pub const SWITCH: u64 = 12;
    pub const INVOKE: u64 = 13;
    pub const UNREACHABLE: u64 = 15;
    pub const PHI: u64 = 16;
    pub const ALLOCA: u64 = 19;
    pub const LOAD: u64 = 20;
    pub const VA_ARG: u64 = 23;
    pub const EXTRACT_VALUE: u64 = 26;
    pub const INSERT_VALUE: u64 = 27;
    pub const COMPARE: u64 = 28;
    pub const SELECT: u64 = 29;
    pub const INDIRECT_BRANCH: u64 = 31;
    pub const SAME_LOCATION: u64 = 33;
    pub const CALL: u64 = 34;
    /// The `!dbg` of the instruction before it.
    pub const LOCATION: u64 = 35;
    pub const FENCE: u64 = 36;
    pub const RESUME: u64 = 39;
    pub const ATOMIC_LOAD: u64 = 41;
    pub const GEP: u64 = 43;
    pub const STORE: u64 = 44;
    pub const ATOMIC_STORE: u64 = 45;
    pub const CMPXCHG: u64 = 46;
    pub const LANDING_PAD: u64 = 47;
    pub const OPERAND_BUNDLE: u64 = 55;
    pub const NEGATE: u64 = 56;
    pub const CALL_BRANCH: u64 = 57;
    pub const FREEZE: u64 = 58;
    pub const ATOMIC_RMW: u64 = 59;
    pub const BLOCK_ADDRESS_USERS: u64 = 60;
    /// The records from this to the next say where the source's variables and labels are.
    pub const FIRST_DEBUG_RECORD: u64 = 61;
    pub const LAST_DEBUG_RECORD: u64 = 66;
}

pub mod name {
    pub const OF_VALUE: u64 = 1;
    pub const OF_BLOCK: u64 = 2;
}

pub mod metadata {
    pub const VALUE: u64 = 2;
    pub const TUPLE: u64 = 3;
    /// The name of the [`NAMED_LIST`] that follows.
    pub const NAME: u64 = 4;
    pub const DISTINCT_TUPLE: u64 = 5;
    pub const LOCATION: u64 = 7;
    pub const NAMED_LIST: u64 = 10;
    pub const FILE: u64 = 16;
    pub const SUBPROGRAM: u64 = 21;
    pub const LEXICAL_BLOCK: u64 = 22;
    pub const LEXICAL_BLOCK_FILE: u64 = 23;
    pub const STRINGS: u64 = 35;
    pub const SYMBOL_ATTACHMENTS: u64 = 36;
    pub const INDEX_OFFSET: u64 = 38;
    pub const INDEX: u64 = 39;
}
