//! The largest input that is accepted. Each limit is far above real use.

/// Bytes of text.
pub const FILE_BYTES: usize = 256 << 20;
/// Bytes of all the texts that are linked into one module.
pub const LINKED_BYTES: usize = 1 << 30;
/// Types within types, and constants within constants.
pub const NESTING: u32 = 64;
pub const INTEGER_BITS: u32 = 1024;
pub const VECTOR_LENGTH: u32 = 4096;
/// Scalars and aggregates inside one value, as `Types::weight` counts them. Types that stay in memory are not counted.
pub const VALUE_MEMBERS: u64 = 16_384;
/// Elements of a division of integers wider than 64 bits. Each becomes a loop, across which all the others are live.
pub const WIDE_DIVISIONS: u32 = 256;
/// Operations of one function, once calls are inlined and wide operations taken apart.
pub const OPERATIONS: usize = 1_500_000;
/// Bytes of one type or variable.
pub const OBJECT_BYTES: u64 = u32::MAX as u64;
/// Bytes of a module's initialisers, each counted up to its last byte that is not zero.
pub const INITIALIZER_BYTES: u64 = 256 << 20;
/// Elements of all the splat constants of a module.
pub const SPLAT_ELEMENTS: u64 = 16 << 20;
/// Operations that the calls of a module's masked accesses and other such intrinsics are written out in.
pub const EXPANDED_VALUES: usize = 4 << 20;
