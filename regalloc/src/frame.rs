//! The code at a function's entry and exits: scratch set-up, the stack pointer and callee-saved registers.

use crate::Assignment;
use crate::scratch::{Direction, MAX_OFFSET, access, move_dword, read_lane, write_lane};
use gcnc_machine::{
    BASE_POINTER, FRAME_POINTER, Feature, FrameBase, Function, FunctionKind, Inst, MaskOp, Modifiers, Opcode, Operand,
    Phys, RegClass, RegFile, ResourceSource, STACK_ALIGN, STACK_POINTER, ScratchResource,
};

/// All of the hardware register that holds the low half of the base, as `s_setreg_b32` names it.
const FLAT_SCRATCH_FIELD: u32 = 20 | 31 << 11;

pub struct FrameCode {
    pub entry: Vec<Inst>,
    /// For before each return and tail call.
    pub exit: Vec<Inst>,
    /// What a lane needs above the incoming stack pointer, not counting callees.
    pub bytes: u32,
}

impl Assignment {
    /// The callee-saved registers that values of a class have got, or that a callee of another convention overwrites.
    pub(crate) fn callee_saved(&self, function: &Function, class: RegClass) -> Vec<u8> {
        let mut used = [false; 256];
        for (vreg, _) in function.registers.vregs.iter().filter(|(_, data)| data.class == class) {
            used[usize::from(self.numbers[vreg])] = true;
        }
        let is_overwritten =
            |number: u8| function.frame.across_calls.is_some_and(|kept| !kept.has(class.file(), number.into()));
        (0..=u8::MAX)
            .filter(|&number| {
                (used[usize::from(number)] || is_overwritten(number))
                    && function.frame.for_caller.has(class.file(), number.into())
            })
            .filter(|&number| u32::from(number) < function.subtarget.register_count(class.file()))
            .collect()
    }

    /// The VGPR and lane of the Nth SGPR that is kept in one, if there are that many lanes.
    pub(crate) fn lane(&self, function: &Function, index: usize) -> Option<(u8, u32)> {
        let lanes = function.subtarget.wave_size() as usize;
        Some((*self.whole_wave.get(self.first_lane_register + index / lanes)?, (index % lanes) as u32))
    }
}

fn scalar(op: Opcode, to: Phys, a: Phys, b: Operand) -> Inst {
    Inst::new(op, &[Operand::Phys(to)], &[Operand::Phys(a), b])
}

/// Fills the scratch descriptor in, for the whole dispatch.
fn make_resource(function: &Function) -> Vec<Inst> {
    /// In the last dword, it makes the stride between a lane's dwords 64 lanes and not 32.
    const WIDE_STRIDE: u32 = 1 << 21;
    let ScratchResource { registers, source } = function.frame.resource;
    let (address, copy) = (Phys { len: 2, ..registers }, |index, from| move_dword(registers.dword(index), from));
    let load = |op, to, from| Inst::new(op, &[Operand::Phys(to)], &[Operand::Phys(from), Operand::Off]);
    let mut code = match source {
        ResourceSource::Given => return Vec::new(),
        ResourceSource::Table { low, high, offset } => {
            let own_half = Inst::new(Opcode::s_getpc_b64, &[Operand::Phys(address)], &[]);
            let mut code = vec![high.map_or(own_half, |bits| copy(1, Operand::Imm(bits))), copy(0, Operand::Phys(low))];
            code.push(load(Opcode::s_load_dwordx4, registers, address).with(Modifiers::offset(offset as i32)));
            let narrow = scalar(Opcode::s_andn2_b32, registers.dword(3), registers.dword(3), Operand::Imm(WIDE_STRIDE));
            code.extend((function.subtarget.wave_size() == 32).then_some(narrow));
            return code;
        }
        ResourceSource::Base(base) => (0..2).map(|index| copy(index, Operand::Phys(base.dword(index)))).collect(),
        ResourceSource::PointerToBase(pointer) => vec![load(Opcode::s_load_dwordx2, address, pointer)],
        ResourceSource::Symbols(halves) => (0..)
            .zip(halves)
            .map(|(index, half)| {
                Inst::new(Opcode::p_absolute, &[Operand::Phys(registers.dword(index))], &[Operand::Symbol(half)])
            })
            .collect(),
    };
    code.extend([copy(2, Operand::Imm(u32::MAX)), copy(3, Operand::Imm(function.subtarget.scratch_resource_word()))]);
    code
}

impl FrameCode {
    pub fn new(function: &Function, assignment: &Assignment) -> Self {
        match function.kind {
            FunctionKind::Entry { wave_offset, flat_scratch_init } => {
                Self::entry_point(function, wave_offset, flat_scratch_init)
            }
            FunctionKind::Callable => Self::callable(function, assignment),
        }
    }

    fn entry_point(function: &Function, wave_offset: Option<Phys>, flat_scratch_init: Option<Phys>) -> Self {
        let frame = &function.frame;
        let has_stack = frame.has_calls || frame.is_dynamic;
        let bytes = frame.size.next_multiple_of(if has_stack { STACK_ALIGN } else { 4 });
        let mut entry = Vec::new();
        if let Some(offset) = wave_offset.filter(|_| has_stack || bytes > 0) {
            entry = make_resource(function);
            let is_hardware_register = function.subtarget.has(Feature::FlatScratchRegister);
            let bases =
                flat_scratch_init.map(|init| (if is_hardware_register { init } else { Phys::FLAT_SCRATCH }, init));
            for (to, from) in bases.into_iter().chain([(frame.resource.registers, frame.resource.registers)]) {
                entry.push(scalar(Opcode::s_add_u32, to.dword(0), from.dword(0), Operand::Phys(offset)));
                entry.push(scalar(Opcode::s_addc_u32, to.dword(1), from.dword(1), Operand::Imm(0)));
            }
            if let Some(base) = flat_scratch_init.filter(|_| is_hardware_register) {
                let set =
                    |half: u8| [Operand::Imm(FLAT_SCRATCH_FIELD + u32::from(half)), Operand::Phys(base.dword(half))];
                entry.extend([0, 1].map(|half| Inst::new(Opcode::s_setreg_b32, &[], &set(half))));
            }
        }
        entry.extend(
            has_stack.then(|| move_dword(STACK_POINTER, Operand::Imm(bytes * function.subtarget.stack_scale()))),
        );
        Self { entry, exit: Vec::new(), bytes }
    }

    fn callable(function: &Function, assignment: &Assignment) -> Self {
        let (frame, scale) = (&function.frame, function.subtarget.stack_scale());
        let align = frame.align.max(STACK_ALIGN);
        let arguments = frame.arguments.next_multiple_of(STACK_ALIGN);
        let lead = if frame.base == FrameBase::Realigned { arguments + align - STACK_ALIGN } else { 0 };
        let saves = Saves::new(function, assignment, lead + frame.size.next_multiple_of(4));
        let bytes = saves.end().next_multiple_of(STACK_ALIGN);

        let (mut entry, mut exit) = (saves.code(Direction::Store), Vec::new());
        let stack_pointer = Operand::Phys(STACK_POINTER);
        if let Some(incoming) = frame.base.arguments_register().filter(|&base| base != STACK_POINTER) {
            entry.push(move_dword(incoming, stack_pointer));
            if incoming == BASE_POINTER {
                entry.push(scalar(Opcode::s_add_i32, FRAME_POINTER, STACK_POINTER, Operand::Imm(lead * scale)));
                entry.push(scalar(
                    Opcode::s_and_b32,
                    FRAME_POINTER,
                    FRAME_POINTER,
                    Operand::Imm((align * scale).wrapping_neg()),
                ));
            }
            entry.push(scalar(Opcode::s_add_i32, STACK_POINTER, STACK_POINTER, Operand::Imm(bytes * scale)));
            exit.push(move_dword(STACK_POINTER, Operand::Phys(incoming)));
        }
        exit.extend(saves.code(Direction::Load));
        Self { entry, exit, bytes }
    }
}

/// What a callable function gives back to its caller, and where it keeps that meanwhile.
struct Saves<'a> {
    function: &'a Function,
    assignment: &'a Assignment,
    /// Those whose active lanes are saved. Whole-wave registers are saved in all lanes.
    vector: Vec<Phys>,
    /// From the incoming stack pointer.
    offset: u32,
}

impl<'a> Saves<'a> {
    fn new(function: &'a Function, assignment: &'a Assignment, offset: u32) -> Self {
        let of_class = |class: RegClass| {
            assignment.callee_saved(function, class).into_iter().map(move |first| Phys {
                file: class.file(),
                first,
                len: 1,
            })
        };
        let mut vector: Vec<Phys> = of_class(RegClass::Vector).chain(of_class(RegClass::Accum)).collect();
        // Where memory instructions cannot name them, no AGPR is callee-saved.
        vector.retain(|register| register.file == RegFile::Vector || function.subtarget.has(Feature::UnifiedVgprs));
        Self { function, assignment, vector, offset }
    }

    fn end(&self) -> u32 {
        self.offset + 4 * (self.vector.len() + self.assignment.whole_wave.len()) as u32
    }

    /// Expects the stack pointer as it came in, and leaves it so. VCC is free at both ends of a function.
    fn code(&self, direction: Direction) -> Vec<Inst> {
        let target = &self.function.subtarget;
        let shift = if self.end() > MAX_OFFSET && self.end() > self.offset { self.offset } else { 0 };
        let mut offsets = (self.offset - shift..).step_by(4);
        let mut transfer = |register| {
            access(
                target,
                &self.function.frame,
                direction,
                register,
                Some(STACK_POINTER),
                None,
                offsets.next().unwrap_or(0),
            )
        };
        let mut memory: Vec<Inst> = self.vector.iter().map(|&register| transfer(register)).collect();
        if !self.assignment.whole_wave.is_empty() {
            memory.push(Inst::new(target.mask_op(MaskOp::SaveOr), &[target.vcc()], &[Operand::Imm(!0)]));
            memory.extend(self.assignment.whole_wave.iter().map(|&number| transfer(Phys::vgprs(number, 1))));
            memory.push(Inst::new(target.mask_op(MaskOp::Mov), &[target.exec()], &[target.vcc()]));
        }
        if shift > 0 {
            let bump = |op| scalar(op, STACK_POINTER, STACK_POINTER, Operand::Imm(shift * target.stack_scale()));
            memory.insert(0, bump(Opcode::s_add_i32));
            memory.push(bump(Opcode::s_sub_i32));
        }
        let lanes = self.assignment.saved_sgprs.iter().enumerate().map(|(index, &number)| {
            let (vgpr, lane) = self.assignment.lane(self.function, index).expect("saved SGPRs get the first lanes");
            let sgpr = Phys::sgprs(number, 1);
            if direction == Direction::Store {
                write_lane(vgpr, lane, Operand::Phys(sgpr))
            } else {
                read_lane(sgpr, vgpr, lane)
            }
        });
        if direction == Direction::Store {
            memory.into_iter().chain(lanes).collect()
        } else {
            lanes.chain(memory).collect()
        }
    }
}
