//! What the verifier says of a function's graphs and definitions.

use cranelift_entity::EntityRef;
use gcnc_machine::{
    Block, BlockData, Budget, Condition, Function, FunctionKind, Inst, Opcode, Operand, RegClass, Registers, Subtarget,
    VReg,
};

/// Blocks with these lane successors, and one register of `class` that nothing mentions yet.
fn function(successors: &[&[usize]], class: RegClass) -> Function {
    let subtarget = Subtarget::new("gfx90a", "").unwrap();
    let block = |successors: &&[usize]| BlockData {
        lane_successors: successors.iter().copied().map(Block::new).collect(),
        condition: (successors.len() == 2).then_some(Condition::Lanes(subtarget.exec())),
        ..BlockData::default()
    };
    let mut registers = Registers::default();
    registers.fresh(class);
    Function {
        subtarget,
        blocks: successors.iter().map(block).collect(),
        registers,
        kind: FunctionKind::Callable,
        frame: Default::default(),
        budget: Budget { sgprs: 100, vgprs: 256 },
        asms: Default::default(),
    }
}

fn write(function: &mut Function, block: usize) {
    function.blocks[Block::new(block)].body.push(Inst::copy(VReg::new(0), Operand::Imm(1)));
}

fn read(function: &mut Function, block: usize) {
    function.blocks[Block::new(block)].body.push(Inst::new(Opcode::p_keep, &[], &[Operand::Virt(VReg::new(0))]));
}

/// Gives each block its wave successors, and the branches to them.
fn lower(function: &mut Function, successors: &[&[usize]]) {
    for (data, successors) in function.blocks.values_mut().zip(successors) {
        data.condition = None;
        data.wave_successors = successors.iter().copied().map(Block::new).collect();
        for (&target, op) in data.wave_successors.iter().zip([Opcode::s_branch, Opcode::s_cbranch_execz]) {
            data.epilogue.insert(0, Inst::new(op, &[], &[Operand::Block(target)]));
        }
    }
}

#[track_caller]
fn is_refused(function: &Function, reason: &str) {
    let fault = function.verify().unwrap_err();
    assert!(fault.contains(reason), "{fault}");
}

const DIAMOND: &[&[usize]] = &[&[1, 2], &[3], &[3], &[]];

#[test]
fn a_definition_dropped_on_one_side_is_missed_at_the_join() {
    for class in [RegClass::Vector, RegClass::Scalar] {
        let mut function = function(DIAMOND, class);
        write(&mut function, 1);
        write(&mut function, 2);
        read(&mut function, 3);
        assert_eq!(function.verify(), Ok(()));
        function.blocks[Block::new(2)].body.clear();
        is_refused(&function, "bb3: %0 is read, but is not written");
    }
}

#[test]
fn a_write_on_the_wave_s_path_serves_a_scalar_but_not_a_vector() {
    let through_both_sides = |class| {
        let mut function = function(DIAMOND, class);
        lower(&mut function, &[&[1], &[2], &[3], &[]]);
        write(&mut function, 1);
        read(&mut function, 2);
        function
    };
    assert_eq!(through_both_sides(RegClass::Scalar).verify(), Ok(()));
    is_refused(&through_both_sides(RegClass::Vector), "bb2: %0 is read");
}

#[test]
fn a_block_that_only_the_wave_runs_needs_its_registers_on_every_path() {
    let mut function = function(&[&[1, 3], &[3], &[], &[]], RegClass::Scalar);
    lower(&mut function, &[&[1, 2], &[2], &[3], &[]]);
    write(&mut function, 1);
    read(&mut function, 2);
    is_refused(&function, "bb2: %0 is read");
}

#[test]
fn malformed_graphs_are_refused() {
    let plain = |successors| function(successors, RegClass::Vector);
    is_refused(&plain(&[&[1], &[0]]), "edge to the entry");
    is_refused(&plain(&[&[2], &[2], &[]]), "bb1 cannot be reached");
    is_refused(&plain(&[&[1, 2], &[2], &[1]]), "does not dominate");
    is_refused(&plain(&[&[1], &[2]]), "does not exist");

    let mut function = plain(DIAMOND);
    function.blocks[Block::new(0)].condition = None;
    is_refused(&function, "a condition belongs");
    lower(&mut function, &[&[1], &[2], &[3], &[]]);
    assert_eq!(function.verify(), Ok(()));
    function.blocks[Block::new(0)].wave_successors.push(Block::new(2));
    is_refused(&function, "not the targets");
}

#[test]
fn definitions_agree_with_a_search_of_every_path() {
    const BLOCKS: usize = 24;
    let mut rng = fastrand::Rng::with_seed(0);
    let mut refusals = 0;
    for _ in 0..2000 {
        let mut successors: Vec<Vec<usize>> = (1..BLOCKS).map(|next| vec![next]).chain([Vec::new()]).collect();
        for (block, targets) in successors.iter_mut().enumerate().take(BLOCKS - 3) {
            if rng.bool() {
                targets.push(rng.usize(block + 2..BLOCKS.min(block + 8)));
            }
        }
        let writes: Vec<bool> = (0..BLOCKS).map(|_| rng.u32(..5) == 0).collect();
        let readers = [rng.usize(..BLOCKS), rng.usize(..BLOCKS)];

        let mut function = function(&successors.iter().map(Vec::as_slice).collect::<Vec<_>>(), RegClass::Vector);
        let mut is_unwritten = [false; BLOCKS];
        is_unwritten[0] = true;
        for block in 0..BLOCKS {
            if readers.contains(&block) {
                read(&mut function, block);
            }
            if writes[block] {
                write(&mut function, block);
            }
            for &next in &successors[block] {
                is_unwritten[next] |= is_unwritten[block] && !writes[block];
            }
        }
        let is_wrong = readers.iter().any(|&reader| is_unwritten[reader]);
        assert_eq!(function.verify().is_err(), is_wrong, "{function}");
        refusals += usize::from(is_wrong);
    }
    assert!((200..1800).contains(&refusals), "{refusals}");
}
