//! Loads, stores, atomics and barriers.
//!
//! Each pointer value points to an area: a few initialised bytes that belong to one work-item. So any pointer can be
//! selected, passed on, read and written without a race.

use std::fmt::Write;

use gcnc_frontend::ir::{AddrSpace, Scalar};

use super::Features;
use super::builder::{Array, Builder, Spread, Val};
use super::types::Ty;

/// Bytes, and alignment.
pub const AREA: u32 = 32;
/// The bytes of the input buffer.
pub const INPUT: u32 = 1024;
const SPACES: [AddrSpace; 5] =
    [AddrSpace::FLAT, AddrSpace::FLAT, AddrSpace::GLOBAL, AddrSpace::LOCAL, AddrSpace::PRIVATE];
pub const GLOBAL: Ty = Ty::pointer(AddrSpace::GLOBAL);
pub const LOCAL: Ty = Ty::pointer(AddrSpace::LOCAL);
const PRIVATE: Ty = Ty::pointer(AddrSpace::PRIVATE);
const COMMUTING: [&str; 9] = ["add", "sub", "and", "or", "xor", "min", "max", "umin", "umax"];

/// The address spaces to draw from.
pub fn spaces(features: Features) -> &'static [AddrSpace] {
    if features.contains(Features::FLAT) { &SPACES } else { &SPACES[2..] }
}

impl Builder<'_> {
    pub fn load(&mut self, ty: Ty, pointer: &Val, align: u32) -> Val {
        let stored = ty.in_memory();
        let value = self.emit(stored, format_args!("load {stored}, {pointer}, align {align}"));
        let value = self.cast("trunc", &value, ty);
        self.without_nan(&value)
    }

    pub fn store(&mut self, value: &Val, pointer: &Val, align: u32) {
        let value = self.without_nan(value);
        let extension = self.choose(&["zext", "sext"]);
        let value = self.cast(extension, &value, value.ty.in_memory());
        self.line(format_args!("store {value}, {pointer}, align {align}"));
    }

    pub fn element(&mut self, base: &Val, stride: u32, index: &Val) -> Val {
        let promise = self.choose(&["", "inbounds "]);
        self.emit(base.ty, format_args!("getelementptr {promise}[{stride} x i8], {base}, {index}"))
    }

    /// A place for `ty` in the `room` bytes at `base`, and its alignment.
    fn place(&mut self, base: &Val, room: u32, ty: Ty, may_vary: bool) -> (Val, u32) {
        let size = ty.in_memory().bits() / 8;
        let align = if self.one_in(8) { 1 << self.below(3) } else { size.next_power_of_two().min(16) };
        let places = (room - size) / align + 1;
        if !may_vary || self.one_in(3) {
            let index = Val::splat(Ty::I32, self.below(places));
            return (self.element(base, align, &index), align);
        }
        let span = 1 << places.ilog2();
        let index = self.index(span);
        let last = Val::splat(Ty::I32, places - 1);
        let pointer = match self.below(4) {
            0 => {
                let end = self.element(base, align, &last);
                let back = self.binary("sub", &Val::splat(Ty::I32, 0u8), &index);
                self.element(&end, align, &back)
            }
            1 => {
                let wide = self.cast("zext", &index, Ty::I64);
                let start = self.element(base, align, &wide);
                self.element(&start, align, &Val::splat(Ty::I32, places - span))
            }
            _ => self.element(base, align, &index),
        };
        (pointer, align)
    }

    /// From memory that never changes.
    pub fn input(&mut self, ty: Ty) -> Val {
        if ty.in_memory().bits() > 8 * INPUT / 4 {
            return self.constant(ty);
        }
        let base = if self.is_kernel && !self.one_in(8) {
            Val::new(GLOBAL, "%in")
        } else {
            Val::new(Ty::pointer(AddrSpace::CONSTANT), "@table")
        };
        let room = if base.ty == GLOBAL { INPUT } else { INPUT / 4 };
        let may_vary = self.scope.iter().any(|&index| self.entries[index].value.ty == Ty::I32) && self.one_in(2);
        let (pointer, align) = self.place(&base, room, ty, may_vary);
        self.load(ty, &pointer, align)
    }

    /// Stores a value where nothing else in the module does.
    pub fn observe(&mut self, value: &Val) {
        if value.ty.is_pointer() {
            let pointee = self.load(Ty::I64, value, 8);
            return self.observe(&pointee);
        } else if self.observes_through_descriptor() {
            return self.observe_through_descriptor(value);
        }
        let size = value.ty.in_memory().bits() / 8;
        let align = size.next_power_of_two().min(16);
        let offset = self.program.output_size.next_multiple_of(align);
        self.program.output_size = offset + size;
        let pointer = self.element(&Val::new(GLOBAL, "%out"), 1, &Val::splat(Ty::I32, offset));
        self.store(value, &pointer, align);
    }

    /// An initialised stack object.
    pub fn stack_object(&mut self, ty: &str, initial: &str, align: u32) -> Val {
        let object = self.unwritten_stack_object(ty, align);
        let _ = writeln!(self.prologue, "  store {ty} {initial}, {object}, align {align}");
        object
    }

    pub fn unwritten_stack_object(&mut self, ty: &str, align: u32) -> Val {
        let name = self.fresh_name();
        let _ = writeln!(self.prologue, "  {name} = alloca {ty}, align {align}, addrspace(5)");
        Val::new(PRIVATE, name)
    }

    pub fn area(&mut self, space: AddrSpace) -> Val {
        self.taken = Spread::Divergent;
        match space {
            AddrSpace::GLOBAL => Val::new(GLOBAL, "%out"),
            AddrSpace::LOCAL => {
                let item = self.local_id();
                self.element(&Val::new(LOCAL, "@areas"), AREA, &item)
            }
            AddrSpace::PRIVATE => {
                let initial = self.constant(Ty::I64.times(AREA / 8));
                let align = self.choose(&[16, 16, 16, 64]);
                self.stack_object(&initial.ty.to_string(), &initial.name, align)
            }
            _ => {
                let source = Ty::pointer(self.choose(spaces(Features::empty())));
                let source = self.pick(source);
                self.cast("addrspacecast", &source, Ty::pointer(space))
            }
        }
    }

    pub fn local_id(&mut self) -> Val {
        let x = self.intrinsic(Ty::I32, "amdgcn.workitem.id.x", &[]);
        let [columns, rows] = self.program.workgroup;
        if rows == 1 {
            return x;
        }
        let y = self.intrinsic(Ty::I32, "amdgcn.workitem.id.y", &[]);
        let row = self.with_constant("mul", &y, columns);
        self.binary("add", &row, &x)
    }

    pub fn group_id(&mut self) -> Val {
        self.intrinsic(Ty::I32, "amdgcn.workgroup.id.x", &[])
    }

    pub fn any_area(&mut self) -> Val {
        let ty = Ty::pointer(self.choose(spaces(self.program.features)));
        self.pick(ty)
    }

    pub fn access_area(&mut self) {
        let area = self.any_area();
        let ty = self.program.data_type();
        if self.one_in(8) {
            self.copy_into(&area);
        } else {
            let (pointer, align) = self.place(&area, AREA, ty, true);
            if self.one_in(2) {
                let value = self.load(ty, &pointer, align);
                return self.publish(value, Spread::Divergent);
            }
            let value = self.operand(ty);
            self.store(&value, &pointer, align);
        }
        self.publish(area, Spread::Divergent);
    }

    fn copy_into(&mut self, area: &Val) {
        let size = if self.one_in(4) { self.index(16) } else { Val::splat(Ty::I32, self.below(AREA - 3)) };
        let skipped = Val::splat(Ty::I32, self.below(4));
        let to = self.element(area, 1, &skipped);
        let (name, from) = if self.one_in(2) {
            (format!("memset.{}.i32", to.ty.suffix()), self.operand(Ty::I8))
        } else {
            let from = self.any_area();
            (format!("memmove.{}.{}.i32", to.ty.suffix(), from.ty.suffix()), from)
        };
        let call = self.call_text("void", &name, &[&to, &from, &size, &Val::splat(Ty::I1, false)]);
        self.line(call);
    }

    pub fn access_array(&mut self) {
        if self.arrays.is_empty() || self.one_in(4) {
            let element = self.program.data_type();
            let len = self.choose(&[1, 1, 2, 3, 4, 8, 20]).min(640 / element.bits());
            let initial: Vec<_> = (0..len).map(|_| self.constant(element.in_memory())).collect();
            let initial = if element.is_float() {
                "zeroinitializer".into()
            } else {
                format!("[{}]", super::builder::commas(initial))
            };
            let base = self.stack_object(&format!("[{len} x {}]", element.in_memory()), &initial, 16);
            self.arrays.push(Array { base, element, len });
        }
        let Array { base, element, len } = self.choose(&self.arrays.clone());
        let align = (element.in_memory().bits() / 8).next_power_of_two().min(8);
        for is_store in [true, false] {
            if self.one_in(3) {
                continue;
            }
            let index = if len == 1 || self.one_in(2) { Val::splat(Ty::I32, self.below(len)) } else { self.index(len) };
            let pointer =
                self.emit(PRIVATE, format_args!("getelementptr inbounds {}, {base}, {index}", element.in_memory()));
            if is_store {
                let value = self.operand(element);
                self.store(&value, &pointer, align);
            } else {
                let value = self.load(element, &pointer, align);
                self.publish(value, Spread::Divergent);
            }
        }
    }

    fn ordering(&mut self) -> String {
        let scope =
            self.choose(&["", "syncscope(\"agent\") ", "syncscope(\"agent\") ", "syncscope(\"agent-one-as\") "]);
        format!("{scope}{}", self.choose(&["monotonic", "monotonic", "acquire", "release", "acq_rel", "seq_cst"]))
    }

    /// Adds to a counter that all work-items share, which a compiler does by summing across the wave.
    pub fn count_up(&mut self, value: &Val) {
        let pointer = self.element(&Val::new(GLOBAL, "%counters"), 8, &Val::splat(Ty::I32, self.program.counters));
        self.program.counters += 1;
        self.named(format_args!("atomicrmw add {pointer}, {value} syncscope(\"agent\") monotonic, align 8"));
    }

    pub fn atomic(&mut self) {
        let ty = Ty::int(self.choose(&[8, 16, 32, 32, 32, 64, 64]));
        let ordering = self.ordering();
        let value = self.operand(ty);
        let align = ty.bits() / 8;
        if self.is_kernel && self.one_in(2) {
            // One commuting operation to a place, so the order of the work-items does not show.
            let op = self.choose(&COMMUTING);
            let index = if self.one_in(2) { self.index(2) } else { Val::splat(Ty::I32, 0u8) };
            let index = self.with_constant("add", &index, self.program.counters);
            self.program.counters += 2;
            let pointer = self.element(&Val::new(GLOBAL, "%counters"), 8, &index);
            self.named(format_args!("atomicrmw {op} {pointer}, {value} {ordering}, align {align}"));
            return;
        }
        let space = self.choose(&[GLOBAL, LOCAL]);
        let area = self.pick(space);
        let index = self.index(AREA / align);
        let mut pointer = self.element(&area, align, &index);
        if self.one_in(4) && self.has(Features::FLAT) {
            pointer = self.cast("addrspacecast", &pointer, Ty::pointer(AddrSpace::FLAT));
        }
        let old = if self.one_in(4) {
            let current = self.load(ty, &pointer, align);
            let other = self.operand(ty);
            let condition = self.pick(Ty::I1);
            let expected = self.select(&condition, &current, &other);
            let pair =
                self.named(format_args!("cmpxchg {pointer}, {expected}, {value} {ordering} monotonic, align {align}"));
            let swapped = self.emit(Ty::I1, format_args!("extractvalue {{{ty}, i1}} {pair}, 1"));
            self.publish(swapped, Spread::Divergent);
            self.emit(ty, format_args!("extractvalue {{{ty}, i1}} {pair}, 0"))
        } else {
            let op = self.choose(&[&COMMUTING[..], &["xchg", "nand", "uinc_wrap", "udec_wrap"]].concat());
            self.emit(ty, format_args!("atomicrmw {op} {pointer}, {value} {ordering}, align {align}"))
        };
        self.publish(old, Spread::Divergent);
        self.publish(area, Spread::Divergent);
    }

    /// A barrier that orders no memory.
    pub fn bare_barrier(&mut self) {
        let call = self.call_text("void", "amdgcn.s.barrier", &[]);
        self.line(call);
    }

    pub fn barrier(&mut self) {
        self.line("fence syncscope(\"workgroup\") release");
        self.bare_barrier();
        self.line("fence syncscope(\"workgroup\") acquire");
    }

    /// Each work-item writes LDS, and reads what another wrote.
    pub fn exchange(&mut self) {
        let ty = self.program.data_type();
        let shared = Val::new(LOCAL, "@shared");
        let item = self.local_id();
        let value = self.pick(ty);
        let own = self.element(&shared, AREA, &item);
        self.store(&value, &own, 16);
        self.barrier();
        let (other, spread) = self.within(Spread::Divergent, |this| this.index(this.program.items()));
        let other = self.element(&shared, AREA, &other);
        if matches!(ty, Ty { element: Scalar::Int(32 | 64), lanes: 1 }) && self.has(super::Features::ATOMICS) {
            let op = self.choose(&COMMUTING);
            let value = self.operand(ty);
            self.named(format_args!("atomicrmw {op} {other}, {value} syncscope(\"workgroup\") monotonic, align 8"));
            self.barrier();
        }
        let value = self.load(ty, &other, 16);
        self.barrier();
        self.publish(value, spread.max(Spread::Uniform));
    }
}
