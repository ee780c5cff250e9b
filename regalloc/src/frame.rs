//! The code at a function's entry and exits: scratch set-up, the stack pointer and callee-saved registers.

use crate::assignment::Assignment;
use crate::moves::{Address, Direction, MAX_OFFSET, access_lane, access_scratch, move_dword};
use gcnc_machine::{
    BASE_POINTER, FRAME_POINTER, Feature, FrameBase, Function, FunctionKind, HardwareField, Inst, MaskOp, Modifiers,
    Opcode, Operand, Phys, RegClass, RegFile, ResourceSource, STACK_ALIGN, STACK_POINTER, ScratchResource,
};

/// In a scratch descriptor's last dword, it makes the stride between a lane's dwords 64 lanes and not 32.
const WIDE_STRIDE: u32 = 1 << 21;

/// Free at both ends of a chained function, which may have an argument in the stack pointer's place.
const CHAINED_BASE: Phys = Phys::sgprs(56, 1);

pub struct FrameCode {
    pub entry: Vec<Inst>,
    /// For before each return and tail call.
    pub exit: Vec<Inst>,
    /// What a lane needs above the incoming stack pointer, not counting callees.
    pub bytes: u32,
}

impl FrameCode {
    pub fn new(function: &Function, assignment: &Assignment) -> Self {
        match function.kind {
            FunctionKind::Entry { wave_offset, flat_scratch_init } => {
                Self::entry_point(function, wave_offset, flat_scratch_init)
            }
            FunctionKind::Callable => Self::callable(function, assignment),
            FunctionKind::Chained { first_kept } => Self::chained(function, assignment, first_kept),
        }
    }

    fn entry_point(function: &Function, wave_offset: Option<Phys>, flat_scratch_init: Option<Phys>) -> Self {
        let frame = &function.frame;
        let has_stack = frame.has_calls || frame.is_dynamic;
        let bytes = frame.size.next_multiple_of(if has_stack { STACK_ALIGN } else { 4 });
        let mut entry = Vec::new();
        if let Some(wave_offset) = wave_offset
            && (has_stack || bytes > 0 || frame.chains)
        {
            entry = set_scratch_up(function, wave_offset, flat_scratch_init);
        }
        if has_stack {
            entry.push(move_dword(STACK_POINTER, Operand::Imm(bytes * function.subtarget.stack_scale())));
        }
        Self { entry, exit: Vec::new(), bytes }
    }

    /// Its frame starts at zero, as an entry point's does. It saves registers only if it goes on to another function.
    fn chained(function: &Function, assignment: &Assignment, first_kept: Option<u8>) -> Self {
        let frame = &function.frame;
        let mut vector = assignment.used(function, RegClass::Vector);
        vector.retain(|&number| first_kept.is_some_and(|first| number >= first));
        let vector = vector.into_iter().map(|number| Phys::vgprs(number, 1)).collect();
        let saves = Saves { function, assignment, vector, base: CHAINED_BASE, offset: frame.size.next_multiple_of(4) };
        let has_saves = frame.chains && saves.end() > saves.offset;
        let bytes = if has_saves { saves.end() } else { saves.offset }.next_multiple_of(STACK_ALIGN);

        let mut code = Self { entry: Vec::new(), exit: Vec::new(), bytes };
        if has_saves {
            let clear_base = vec![move_dword(CHAINED_BASE, Operand::Imm(0))];
            code.entry = [clear_base.clone(), saves.save()].concat();
            code.exit = [clear_base, saves.restore()].concat();
        }
        if frame.has_calls || frame.is_dynamic {
            code.entry.push(move_dword(STACK_POINTER, Operand::Imm(bytes * function.subtarget.stack_scale())));
        }
        code
    }

    fn callable(function: &Function, assignment: &Assignment) -> Self {
        let frame = &function.frame;
        let scaled = |bytes: u32| bytes * function.subtarget.stack_scale();
        let align = frame.align.max(STACK_ALIGN);
        // A realigned frame starts past the incoming arguments, and at most this far from the incoming stack pointer.
        let lead = match frame.base {
            FrameBase::Realigned => frame.arguments.next_multiple_of(STACK_ALIGN) + align - STACK_ALIGN,
            FrameBase::Zero | FrameBase::StackPointer | FrameBase::FramePointer => 0,
        };
        let saves = Saves::new(function, assignment, lead + frame.size.next_multiple_of(4));
        let bytes = saves.end().next_multiple_of(STACK_ALIGN);

        let mut entry = saves.save();
        let mut exit = Vec::new();
        if let Some(incoming) = frame.base.arguments_register().filter(|&base| base != STACK_POINTER) {
            entry.push(move_dword(incoming, Operand::Phys(STACK_POINTER)));
            if incoming == BASE_POINTER {
                let mask = scaled(align).wrapping_neg();
                entry.push(scalar(Opcode::s_add_i32, FRAME_POINTER, STACK_POINTER, Operand::Imm(scaled(lead))));
                entry.push(scalar(Opcode::s_and_b32, FRAME_POINTER, FRAME_POINTER, Operand::Imm(mask)));
            }
            entry.push(scalar(Opcode::s_add_i32, STACK_POINTER, STACK_POINTER, Operand::Imm(scaled(bytes))));
            exit.push(move_dword(STACK_POINTER, Operand::Phys(incoming)));
        }
        exit.extend(saves.restore());
        Self { entry, exit, bytes }
    }
}

fn scalar(op: Opcode, to: Phys, a: Phys, b: Operand) -> Inst {
    Inst::new(op, &[Operand::Phys(to)], &[Operand::Phys(a), b])
}

/// Points flat scratch and the scratch descriptor at this wave's part of the dispatch's memory.
fn set_scratch_up(function: &Function, wave_offset: Phys, flat_scratch_init: Option<Phys>) -> Vec<Inst> {
    let add_wave_offset = |to: Phys, from: Phys| {
        [
            scalar(Opcode::s_add_u32, to.dword(0), from.dword(0), Operand::Phys(wave_offset)),
            scalar(Opcode::s_addc_u32, to.dword(1), from.dword(1), Operand::Imm(0)),
        ]
    };
    let is_hardware_register = function.subtarget.has(Feature::FlatScratchRegister);
    let resource = function.frame.resource.registers;
    let mut code = make_resource(function);
    match flat_scratch_init {
        Some(given) if function.subtarget.has(Feature::FlatScratchOffset) => {
            code.extend(set_flat_offset(given, wave_offset));
        }
        Some(base) => code.extend(add_wave_offset(if is_hardware_register { base } else { Phys::FLAT_SCRATCH }, base)),
        None => {}
    }
    code.extend(add_wave_offset(resource, resource));
    if let Some(base) = flat_scratch_init.filter(|_| is_hardware_register) {
        for (half, register) in (0..).zip(HardwareField::FLAT_SCRATCH) {
            let field = HardwareField::whole(register).pack();
            code.push(Inst::new(Opcode::s_setreg_b32, &[], &[Operand::Imm(field), Operand::Phys(base.dword(half))]));
        }
    }
    code
}

/// `given` holds the dispatch's offset and a lane's size. Flat scratch takes the size first, and the offset in blocks.
fn set_flat_offset(given: Phys, wave_offset: Phys) -> [Inst; 3] {
    const BLOCK: u32 = 256;
    let offset = Phys::FLAT_SCRATCH.dword(1);
    [
        move_dword(Phys::FLAT_SCRATCH.dword(0), Operand::Phys(given.dword(1))),
        scalar(Opcode::s_add_u32, offset, given.dword(0), Operand::Phys(wave_offset)),
        scalar(Opcode::s_lshr_b32, offset, offset, Operand::Imm(BLOCK.ilog2())),
    ]
}

/// Fills the scratch descriptor in, for the whole dispatch.
fn make_resource(function: &Function) -> Vec<Inst> {
    let ScratchResource { registers, source } = function.frame.resource;
    let address = Phys { len: 2, ..registers };
    let set = |index, from| move_dword(registers.dword(index), from);
    let load = |op, to, from| Inst::new(op, &[Operand::Phys(to)], &[Operand::Phys(from), Operand::Off]);
    let set_to_symbol = |index, symbol| {
        Inst::new(Opcode::p_absolute, &[Operand::Phys(registers.dword(index))], &[Operand::Symbol(symbol)])
    };
    let mut code = match source {
        ResourceSource::Given => return Vec::new(),
        ResourceSource::Table { low, high, offset } => {
            let set_high = match high {
                Some(bits) => set(1, Operand::Imm(bits)),
                None => Inst::new(Opcode::s_getpc_b64, &[Operand::Phys(address)], &[]),
            };
            let fetch = load(Opcode::s_load_dwordx4, registers, address).with(Modifiers::offset(offset as i32));
            let mut code = vec![set_high, set(0, Operand::Phys(low)), fetch];
            if function.subtarget.wave_size() == 32 {
                let last = registers.dword(3);
                code.push(scalar(Opcode::s_andn2_b32, last, last, Operand::Imm(WIDE_STRIDE)));
            }
            return code;
        }
        ResourceSource::Base(base) => vec![set(0, Operand::Phys(base.dword(0))), set(1, Operand::Phys(base.dword(1)))],
        ResourceSource::PointerToBase(pointer) => vec![load(Opcode::s_load_dwordx2, address, pointer)],
        ResourceSource::Symbols([low, high]) => vec![set_to_symbol(0, low), set_to_symbol(1, high)],
    };
    code.push(set(2, Operand::Imm(u32::MAX)));
    code.push(set(3, Operand::Imm(function.subtarget.scratch_resource_word())));
    code
}

/// What a callable function gives back to its caller, and where it keeps that meanwhile.
///
/// Its code expects the stack pointer as it came in, and leaves it so.
struct Saves<'a> {
    function: &'a Function,
    assignment: &'a Assignment,
    /// Those whose active lanes are saved. Whole-wave registers are saved in all lanes.
    vector: Vec<Phys>,
    /// The stack pointer, or what stands in for it.
    base: Phys,
    /// From there.
    offset: u32,
}

impl<'a> Saves<'a> {
    fn new(function: &'a Function, assignment: &'a Assignment, offset: u32) -> Self {
        let numbers = |class| assignment.callee_saved(function, class).into_iter();
        let mut vector: Vec<Phys> = numbers(RegClass::Vector).map(|number| Phys::vgprs(number, 1)).collect();
        // Where memory instructions cannot name them, no AGPR is callee-saved.
        if function.subtarget.has(Feature::UnifiedVgprs) {
            vector.extend(numbers(RegClass::Accum).map(|first| Phys { file: RegFile::Accum, first, len: 1 }));
        }
        Self { function, assignment, vector, base: STACK_POINTER, offset }
    }

    fn end(&self) -> u32 {
        self.offset + 4 * (self.vector.len() + self.assignment.whole_wave.len()) as u32
    }

    /// The lane registers must be saved before SGPRs go into them.
    fn save(&self) -> Vec<Inst> {
        [self.transfer_vectors(Direction::Store), self.transfer_sgprs(Direction::Store)].concat()
    }

    fn restore(&self) -> Vec<Inst> {
        [self.transfer_sgprs(Direction::Load), self.transfer_vectors(Direction::Load)].concat()
    }

    fn transfer_sgprs(&self, direction: Direction) -> Vec<Inst> {
        let transfer = |(position, &number)| {
            let lane = self.assignment.lane(self.function, position).expect("saved SGPRs get the first lanes");
            access_lane(direction, Phys::sgprs(number, 1), lane)
        };
        self.assignment.saved_sgprs.iter().enumerate().map(transfer).collect()
    }

    fn transfer_vectors(&self, direction: Direction) -> Vec<Inst> {
        let Function { subtarget: target, frame, .. } = self.function;
        // Where the offsets are too large for the instructions, the stack pointer moves up meanwhile.
        let shift = if self.end() > MAX_OFFSET && self.end() > self.offset { self.offset } else { 0 };
        let mut offset = self.offset - shift;
        let mut transfer = |register| {
            let address = Address { base: Some(self.base), index: None, offset };
            offset += 4;
            access_scratch(target, frame, direction, register, address)
        };
        let mut code: Vec<Inst> = self.vector.iter().map(|&register| transfer(register)).collect();
        if !self.assignment.whole_wave.is_empty() {
            // VCC is free at both ends of a function.
            code.push(Inst::new(target.mask_op(MaskOp::SaveOr), &[target.vcc()], &[Operand::Imm(!0)]));
            code.extend(self.assignment.whole_wave.iter().map(|&number| transfer(Phys::vgprs(number, 1))));
            code.push(Inst::new(target.mask_op(MaskOp::Mov), &[target.exec()], &[target.vcc()]));
        }
        if shift > 0 {
            let bump = |op| scalar(op, self.base, self.base, Operand::Imm(shift * target.stack_scale()));
            code.insert(0, bump(Opcode::s_add_i32));
            code.push(bump(Opcode::s_sub_i32));
        }
        code
    }
}
