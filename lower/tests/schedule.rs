//! The scheduler on single blocks: the orders that it should find, and that no order changes what a block computes.

use gcnc_lower::{AccessOrder, schedule};
use gcnc_machine::{
    BlockData, Budget, Function, FunctionKind, Inst, MemObject, Modifiers, OpFlags, Opcode, Opcode::*, Operand, Phys,
    RegClass, Registers, Subtarget, VReg,
};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

#[derive(Default)]
struct Body {
    registers: Registers,
    insts: Vec<Inst>,
}

impl Body {
    fn make(&mut self, op: Opcode, class: RegClass, dwords: usize, uses: &[Operand]) -> Operand {
        let result = self.registers.fresh_operand(class, dwords);
        self.insts.push(Inst::new(op, &[result], uses));
        result
    }

    fn vector(&mut self, op: Opcode, uses: &[Operand]) -> Operand {
        self.make(op, RegClass::Vector, 1, uses)
    }

    fn address(&mut self) -> Operand {
        self.make(p_undef, RegClass::Vector, 2, &[])
    }

    fn access(&mut self, offset: i32, object: MemObject) {
        let inst = self.insts.last_mut().unwrap();
        inst.mods = Modifiers::offset(offset);
        inst.object = object;
    }

    fn load(&mut self, address: Operand, offset: i32, object: MemObject) -> Operand {
        let result = self.vector(global_load_dword, &[address, Operand::Off]);
        self.access(offset, object);
        result
    }

    fn store(&mut self, address: Operand, offset: i32, object: MemObject, data: Operand) {
        self.insts.push(Inst::new(global_store_dword, &[], &[address, data, Operand::Off]));
        self.access(offset, object);
    }

    fn function(self, processor: &str, vgprs: u16) -> Function {
        Function {
            subtarget: Subtarget::new(processor, "").unwrap(),
            blocks: [BlockData { body: self.insts, ..BlockData::default() }].into_iter().collect(),
            registers: self.registers,
            kind: FunctionKind::Callable,
            frame: Default::default(),
            budget: Budget { sgprs: 100, vgprs },
            asms: Default::default(),
        }
    }

    fn scheduled(self, processor: &str, vgprs: u16) -> Function {
        let mut function = self.function(processor, vgprs);
        schedule(&mut function, 8, 0);
        function
    }
}

fn opcodes(function: &Function) -> Vec<Opcode> {
    function.insts().map(|inst| inst.op).filter(|op| !matches!(op, p_undef | p_keep)).collect()
}

fn peak_vgprs(function: &Function) -> usize {
    let mut live = HashSet::<VReg>::new();
    let parts = |operands: &[Operand]| -> Vec<VReg> {
        operands.iter().flat_map(|operand| function.registers.parts(operand)).copied().collect()
    };
    let insts: Vec<_> = function.insts().collect();
    let demands = insts.iter().rev().map(|inst| {
        for vreg in parts(inst.defs()) {
            live.remove(&vreg);
        }
        live.extend(parts(inst.uses()));
        live.len()
    });
    demands.max().unwrap()
}

/// A load and a store of its result, twice. Says whether the second load passes the first store.
fn passes_store(store: (i32, MemObject), load: (i32, MemObject), between: Option<Opcode>) -> bool {
    let mut body = Body::default();
    let address = body.address();
    let first = body.load(address, 100, store.1);
    body.store(address, store.0, store.1, first);
    body.insts.extend(between.map(|op| Inst::new(op, &[], &[])));
    let second = body.load(address, load.0, load.1);
    body.store(address, 200, store.1, second);
    opcodes(&body.scheduled("gfx90a", 64))[..2] == [global_load_dword; 2]
}

#[test]
fn a_load_passes_only_the_stores_that_miss_it() {
    use MemObject::*;
    assert!(passes_store((0, Any), (4, Any), None));
    assert!(passes_store((0, Restricted(0)), (0, Argument(1)), None));
    assert!(!passes_store((0, Argument(0)), (2, Argument(1)), None));
    assert!(!passes_store((0, Any), (4, Ordered), None));
    assert!(!passes_store((0, Any), (4, Any), Some(s_barrier)));
    assert!(passes_store((0, Any), (0, Constant), Some(s_barrier)));
    assert!(!passes_store((0, Any), (0, Constant), Some(p_barrier)));
}

#[test]
fn loads_are_lifted_as_far_as_registers_allow() {
    let mut body = Body::default();
    let address = body.address();
    let mut sum = body.vector(v_mov_b32, &[Operand::Imm(0)]);
    for index in 0..100 {
        let term = body.load(address, 4 * index, MemObject::Any);
        sum = body.vector(v_add_u32, &[sum, term]);
    }
    body.store(address, 0, MemObject::Any, sum);
    let function = body.scheduled("gfx90a", 32);
    let in_flight = opcodes(&function).iter().take_while(|&&op| op != v_add_u32).count();
    assert!(in_flight >= 20 && peak_vgprs(&function) <= 32, "{in_flight} loads in {} VGPRs", peak_vgprs(&function));
}

#[test]
fn loads_sink_where_that_saves_a_spill() {
    let mut body = Body::default();
    let address = body.address();
    let terms: Vec<_> = (0..300).map(|index| body.load(address, 4 * index, MemObject::Any)).collect();
    let products: Vec<_> = terms.chunks(2).map(|pair| body.vector(v_mul_f32, pair)).collect();
    let sum = products.into_iter().reduce(|sum, term| body.vector(v_add_f32, &[sum, term])).unwrap();
    body.store(address, 0, MemObject::Any, sum);
    assert!(peak_vgprs(&body.scheduled("gfx90a", 512)) <= 64);
}

#[test]
fn independent_work_fills_wait_states() {
    let mut body = Body::default();
    let address = body.address();
    let x = body.vector(p_undef, &[]);
    for _ in 0..3 {
        let mask = body.make(v_cmp_eq_u32, RegClass::Scalar, 2, &[x, x]);
        let chosen = body.vector(v_cndmask_b32, &[x, x, mask]);
        body.store(address, 0, MemObject::Any, chosen);
    }
    assert_eq!(opcodes(&body.scheduled("gfx942", 64))[..4], [v_cmp_eq_u32, v_cmp_eq_u32, v_cmp_eq_u32, v_cndmask_b32]);
}

#[test]
fn a_clause_keeps_its_addresses_and_a_load_its_unread_results() {
    let kept = |processor| {
        let mut body = Body::default();
        let addresses = [body.address(), body.address()];
        let wide = body.make(global_load_dwordx2, RegClass::Vector, 2, &[addresses[0], Operand::Off]);
        let narrow = body.load(addresses[1], 0, MemObject::Any);
        body.vector(v_add_u32, &[Operand::Virt(body.registers.parts(&wide)[0]), narrow]);
        let function = body.scheduled(processor, 64);
        function.insts().filter(|inst| inst.op == p_keep).map(|keep| keep.uses().len()).sum::<usize>()
    };
    assert_eq!([kept("gfx90a:xnack-"), kept("gfx90a")], [1, 5]);
}

#[test]
fn matrix_instructions_alternate_with_other_work() {
    let mut body = Body::default();
    let factor = body.address();
    let mut x = body.vector(p_undef, &[]);
    for _ in 0..14 {
        x = body.vector(v_not_b32, &[x]);
    }
    let mut sum = Operand::Imm(0);
    for _ in 0..3 {
        sum = body.make(v_mfma_f32_16x16x16f16, RegClass::Vector, 4, &[factor, factor, sum]);
    }
    let order = opcodes(&body.scheduled("gfx90a", 64));
    assert_eq!(Vec::from_iter((0..order.len()).filter(|&at| order[at] != v_not_b32)), [0, 8, 16]);
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Runs the block on symbols: a result is a hash of the opcode and all that it read. Returns memory and the last
/// contents of every register that can be seen afterwards.
fn evaluate(function: &Function) -> BTreeMap<(u8, u64), u64> {
    const SCC: (u8, u64) = (0, 0);
    const MODE: (u8, u64) = (0, 1);
    let place =
        |vreg: VReg| function.registers.vregs[vreg].fixed.map_or((1, vreg.as_u32().into()), |at| (2, at.into()));
    let mut state = HashMap::new();
    for inst in function.insts().filter(|inst| inst.op != p_keep) {
        let info = inst.op.info();
        let parts = |operands: &[Operand]| -> Vec<_> {
            operands.iter().flat_map(|operand| function.registers.parts(operand)).map(|&vreg| place(vreg)).collect()
        };
        let mut inputs = parts(inst.uses());
        let mut outputs = parts(inst.defs());
        inputs.extend(info.reads.contains(gcnc_machine::Implicit::SCC).then_some(SCC));
        inputs.extend(info.reads.contains(gcnc_machine::Implicit::MODE).then_some(MODE));
        outputs.extend(info.writes.contains(gcnc_machine::Implicit::SCC).then_some(SCC));
        outputs.extend(info.writes.contains(gcnc_machine::Implicit::MODE).then_some(MODE));
        // Every address register holds zero, so that whatever may alias does.
        let space = if info.unit == gcnc_machine::Unit::Lds { 3 } else { 4 };
        let cell = (space, inst.mods.offset as u64);
        inputs.extend(info.is(OpFlags::LOADS).then_some(cell));
        outputs.extend(info.is(OpFlags::STORES).then_some(cell));
        let read: Vec<_> = inputs.iter().map(|input| state.get(input).copied()).collect();
        let result = hash((inst.op.name(), &inst.operands, read));
        state.extend(outputs.into_iter().map(|output| (output, result)));
    }
    state.into_iter().filter(|&(place, _)| place != SCC && place.0 != 2).collect()
}

fn random_body(seed: u64) -> Body {
    let mut step = 0;
    let mut below = |limit: usize| {
        step += 1;
        hash((seed, step)) as usize % limit
    };
    let mut body = Body::default();
    let addresses = [body.address(), body.address()];
    let mut vectors = vec![body.vector(p_undef, &[])];
    let mut scalars = vec![body.make(p_undef, RegClass::Scalar, 1, &[])];
    for _ in 0..20 + below(200) {
        let [a, b] = [(); 2].map(|()| vectors[below(vectors.len())]);
        let s = scalars[below(scalars.len())];
        let address = addresses[below(2)];
        let offset = 4 * below(3) as i32;
        let object = [MemObject::Any, MemObject::Argument(0), MemObject::Ordered][below(5) / 2];
        match below(24) {
            0..5 => vectors.push(body.vector(v_add_f32, &[a, b])),
            5..9 => vectors.push(body.load(address, offset, object)),
            9..11 => body.store(address, offset, object, a),
            11..13 => {
                vectors.push(body.vector(ds_read_b32, &[a]));
                body.access(offset, MemObject::Any);
            }
            13 => body.insts.push(Inst::new(ds_write_b32, &[], &[a, b]).with(Modifiers::offset(offset))),
            14 | 15 => body.insts.push(Inst::new(p_copy, &[a], &[b])),
            16 | 17 => scalars.push(body.make(s_add_u32, RegClass::Scalar, 1, &[s, s])),
            18 => scalars.push(body.make(s_addc_u32, RegClass::Scalar, 1, &[s, s])),
            19 => scalars.push(body.make(v_readfirstlane_b32, RegClass::Scalar, 1, &[a])),
            20 => vectors.push(body.vector(v_rcp_f32, &[s])),
            21 | 22 => {
                let vcc = body.registers.fixed_operand(RegClass::Scalar, Phys::VCC.first, 2);
                body.insts.push(Inst::new(v_cmp_eq_u32, &[vcc], &[a, b]));
                vectors.push(body.vector(v_div_fmas_f32, &[a, b, b, vcc]));
            }
            _ if below(4) == 0 => body.insts.push(Inst::new(s_setreg_b32, &[], &[Operand::Imm(1), s])),
            _ => body.insts.push(Inst::new(s_barrier, &[], &[])),
        }
    }
    body
}

#[test]
fn no_order_changes_a_result() {
    let mut reordered = 0;
    for seed in 0..400 {
        let mut function =
            random_body(seed).function(["gfx900", "gfx942"][seed as usize % 2], [12, 24, 256][seed as usize % 3]);
        if seed % 5 == 0 {
            let block = function.blocks.values_mut().next().unwrap();
            let result = function.registers.fresh_operand(RegClass::Scalar, 1);
            block.epilogue.push(Inst::new(s_cselect_b32, &[result], &[Operand::Imm(1), Operand::Imm(0)]));
        }
        let before = function.clone();
        schedule(&mut function, 10, 0);
        assert_eq!(opcodes(&function).len(), opcodes(&before).len(), "seed {seed}");
        assert!(evaluate(&function) == evaluate(&before), "seed {seed}");
        reordered += usize::from(opcodes(&function) != opcodes(&before));
    }
    assert!(reordered > 300, "only {reordered} blocks were reordered");
}

/// Whether the check of the order objects if the body's last two instructions trade places.
fn objects_to_swap(body: Body) -> bool {
    let mut function = body.function("gfx90a", 64);
    let order = AccessOrder::of(&function);
    assert_eq!(order.check(&function), Ok(()));
    let insts = &mut function.blocks.values_mut().next().unwrap().body;
    let last = insts.len() - 1;
    insts.swap(last - 1, last);
    order.check(&function).is_err()
}

#[test]
fn the_check_finds_a_store_that_has_passed_a_scalar_load() {
    let swap = |loaded: MemObject, stored: MemObject| {
        let mut body = Body::default();
        let address = body.address();
        let data = body.vector(p_undef, &[]);
        let base = body.make(p_undef, RegClass::Scalar, 2, &[]);
        body.make(s_load_dword, RegClass::Scalar, 1, &[base, Operand::Off]);
        body.access(0, loaded);
        body.store(address, 0, stored, data);
        objects_to_swap(body)
    };
    assert!(swap(MemObject::Argument(0), MemObject::Argument(1)));
    assert!(!swap(MemObject::Restricted(0), MemObject::Argument(1)));
    assert!(!swap(MemObject::Constant, MemObject::Any));
}

#[test]
fn the_check_finds_a_load_that_has_passed_a_barrier_or_its_store() {
    let swap = |barrier: bool, offset: i32| {
        let mut body = Body::default();
        let address = body.address();
        let data = body.vector(p_undef, &[]);
        body.store(address, 0, MemObject::Any, data);
        body.insts.extend(barrier.then(|| Inst::new(s_barrier, &[], &[])));
        body.load(address, offset, MemObject::Any);
        objects_to_swap(body)
    };
    assert!(swap(true, 4));
    assert!(swap(false, 0));
    assert!(!swap(false, 4));
}
