//! Makes cheap values again where they are read, in place of holding them through the block that needs most registers.
//!
//! An optimiser lifts every address and index out of its loop, though dozens may differ from one register by only a
//! constant. One more instruction for each is far cheaper than a spill, and may be cheaper than a lost wave.

use cranelift_entity::{EntityRef, SecondaryMap};
use gcnc_graph::side_table;
use gcnc_machine::{Block, Extra, Function, Implicit, Inst, OpFlags, Opcode, Operand, RegClass, Registers, Unit, VReg};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// The most instructions that one value is made with.
const LONGEST_RECIPE: usize = 4;
/// The share of a VGPR that a recipe's inputs may hold in place of its result.
const MOST_HELD: f32 = 0.5;
/// What an SGPR counts for in that.
const SGPR_WEIGHT: f32 = 0.5;
/// A value that has been made again serves the readers within this many instructions.
const REACH: usize = 96;

/// How much relief is wanted, and what it may cost.
pub struct Goal {
    /// The block that needs most.
    pub block: Block,
    pub registers: usize,
    /// If set, nothing is done unless all the relief can be had for this share of the instructions that run.
    pub budget: Option<f32>,
}

#[derive(Clone, Copy, Default)]
struct Life {
    /// The block and the index in its body, if that is the only definition.
    definition: Option<(Block, u32)>,
    definitions: u8,
    reads: u32,
    last_read: Option<Block>,
    /// How often the blocks that read it run.
    frequency: f32,
}

/// The registers whose instructions make a value, with that value last.
type Recipe = SmallVec<[VReg; LONGEST_RECIPE]>;

struct Planner<'a> {
    function: &'a Function,
    lives: SecondaryMap<VReg, Life>,
    crowded: Block,
    /// For each depth, the first block of the loop of that depth round the crowded block, or that block itself.
    loop_starts: Vec<Block>,
}

/// Returns whether anything has changed.
pub fn remake(function: &mut Function, goal: &Goal) -> bool {
    let planner = Planner::new(function, goal.block);
    let mut recipes: Vec<(f32, Recipe)> =
        function.registers.vregs.keys().filter_map(|vreg| planner.plan(vreg)).collect();
    recipes.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    recipes.truncate(goal.registers);
    if let Some(share) = goal.budget {
        let work: f32 = function.blocks.values().map(|data| data.frequency() as f32 * data.body.len() as f32).sum();
        if recipes.len() < goal.registers || recipes.iter().map(|(cost, _)| cost).sum::<f32>() > share * work {
            return false;
        }
    }
    let steps = |recipe: &Recipe| recipe.iter().map(|&vreg| planner.maker(vreg).expect("it has one").clone()).collect();
    let recipes: FxHashMap<VReg, Vec<Inst>> = recipes.iter().map(|(_, it)| (it[it.len() - 1], steps(it))).collect();
    if recipes.is_empty() {
        return false;
    }
    for block in function.blocks.keys() {
        remake_in(function, block, &recipes);
    }
    remove_unread(function);
    true
}

fn is_cheap(inst: &Inst, function: &Function) -> bool {
    let info = inst.op.info();
    let [Operand::Virt(result)] = *inst.defs() else { return false };
    let data = function.registers.vregs[result];
    let is_plain = match inst.as_copy() {
        // A copy of an SGPR may be how it leaves a loop.
        Some((_, from)) => from.is_constant(),
        None => {
            info.unit == Unit::Valu
                && info.reads == Implicit::EXEC
                && info.writes.is_empty()
                && !info.flags.intersects(OpFlags::SIDE_EFFECT | OpFlags::INDEXES_REGISTERS | OpFlags::TRANSCENDENTAL)
                && !inst.is_tied()
                && !matches!(inst.mods.extra, Extra::Dpp(_))
                && !matches!(inst.op, Opcode::v_permlane64_b32)
                && inst.uses().iter().all(|input| input.is_constant() || matches!(input, Operand::Virt(_)))
        }
    };
    is_plain && data.class == RegClass::Vector && data.fixed.is_none()
}

impl<'a> Planner<'a> {
    fn new(function: &'a Function, crowded: Block) -> Self {
        let registers = &function.registers;
        let mut lives = side_table::<VReg, Life>(registers.vregs.len());
        for (block, data) in function.blocks.iter() {
            for (index, inst) in data.insts().enumerate() {
                for vreg in registers.all_parts(inst.uses()) {
                    let life = &mut lives[vreg];
                    life.reads += 1;
                    if life.last_read.replace(block) != Some(block) {
                        life.frequency += data.frequency() as f32;
                    }
                }
                let in_body = index.checked_sub(data.prologue.len()).filter(|&index| index < data.body.len());
                for vreg in registers.all_parts(inst.defs()) {
                    let life = &mut lives[vreg];
                    life.definitions = life.definitions.saturating_add(1);
                    life.definition = in_body.filter(|_| life.definitions == 1).map(|index| (block, index as u32));
                }
            }
        }
        let mut depth = function.blocks[crowded].loop_depth;
        let mut loop_starts = vec![crowded; depth as usize + 1];
        for block in (0..crowded.index()).rev().map(Block::new) {
            depth = depth.min(function.blocks[block].loop_depth);
            loop_starts[depth as usize] = block;
        }
        Self { function, lives, crowded, loop_starts }
    }

    /// Its one definition, if that can be repeated.
    fn maker(&self, vreg: VReg) -> Option<&'a Inst> {
        let (block, index) = self.lives[vreg].definition?;
        Some(&self.function.blocks[block].body[index as usize]).filter(|inst| is_cheap(inst, self.function))
    }

    /// Whether it is live into the crowded block, to judge by the order of the blocks.
    fn is_in_the_way(&self, vreg: VReg) -> bool {
        let Life { definition: Some((home, _)), last_read: Some(last), .. } = self.lives[vreg] else { return false };
        let outermost_after_home = self.loop_starts[1..].iter().copied().filter(|&start| start > home).min();
        home < self.crowded && last >= outermost_after_home.unwrap_or(self.crowded)
    }

    /// The recipe for a value that is worth making again, with the instructions that this adds as the function runs.
    fn plan(&self, vreg: VReg) -> Option<(f32, Recipe)> {
        let mut recipe = Recipe::new();
        let held = self.is_in_the_way(vreg).then(|| self.gather(vreg, LONGEST_RECIPE, &mut recipe))??;
        (held <= MOST_HELD).then(|| (self.lives[vreg].frequency * recipe.len() as f32, recipe))
    }

    /// Adds up to `room` steps that make a value. Returns the share of registers that their inputs come to hold.
    fn gather(&self, vreg: VReg, room: usize, recipe: &mut Recipe) -> Option<f32> {
        let maker = self.maker(vreg).filter(|_| room > 0)?;
        let (home, _) = self.lives[vreg].definition?;
        let most_steps = recipe.len() + room - 1;
        let mut held = 0.0;
        for input in self.function.registers.all_parts(maker.uses()) {
            let data = self.function.registers.vregs[input];
            let life = self.lives[input];
            let weight = match data.class {
                _ if life.definition.is_none() || data.fixed.is_some() => return None,
                RegClass::Vector => 1.0,
                // After a loop, an SGPR has the value of the last trip of any lane.
                RegClass::Scalar if self.function.blocks[home].loop_depth == 0 => SGPR_WEIGHT,
                _ => return None,
            };
            let as_it_is = if self.is_in_the_way(input) { 0.0 } else { weight / life.reads as f32 };
            let start = recipe.len();
            let remade = (as_it_is > MOST_HELD / 2.0).then(|| self.gather(input, most_steps - start, recipe)).flatten();
            match remade {
                Some(remade) if remade < as_it_is => held += remade,
                _ => {
                    recipe.truncate(start);
                    held += as_it_is;
                }
            }
        }
        recipe.push(vreg);
        Some(held)
    }
}

/// Gives the readers in one block values of their own.
fn remake_in(function: &mut Function, block: Block, recipes: &FxHashMap<VReg, Vec<Inst>>) {
    let Function { blocks, registers, .. } = function;
    let old = std::mem::take(&mut blocks[block].body);
    let mut body = Vec::with_capacity(old.len());
    // The register that has each value in this block, and where that was last read or written.
    let mut at_hand = FxHashMap::<VReg, (VReg, usize)>::default();
    for (index, mut inst) in old.into_iter().enumerate() {
        let wanted: SmallVec<[VReg; 4]> =
            registers.all_parts(inst.uses()).filter(|it| recipes.contains_key(it)).collect();
        for vreg in wanted {
            let name = match at_hand.get(&vreg) {
                Some(&(name, last)) if index - last <= REACH => name,
                _ => follow(&recipes[&vreg], registers, &mut body),
            };
            at_hand.insert(vreg, (name, index));
            for operand in inst.uses_mut() {
                *operand = registers.map(*operand, |part| if part == vreg { name } else { part });
            }
        }
        if let [Operand::Virt(result)] = *inst.defs()
            && recipes.contains_key(&result)
        {
            at_hand.insert(result, (result, index));
        }
        body.push(inst);
    }
    blocks[block].body = body;
}

/// Appends a recipe's steps with new registers for their results, and returns the last of those.
fn follow(steps: &[Inst], registers: &mut Registers, body: &mut Vec<Inst>) -> VReg {
    let mut renamed = SmallVec::<[(Operand, VReg); LONGEST_RECIPE]>::new();
    for mut step in steps.iter().cloned() {
        renamed.push((step.operands[0], registers.fresh(RegClass::Vector)));
        for operand in &mut step.operands {
            if let Some(&(_, new)) = renamed.iter().rfind(|(old, _)| old == operand) {
                *operand = Operand::Virt(new);
            }
        }
        body.push(step);
    }
    renamed[renamed.len() - 1].1
}

/// Drops the cheap instructions whose readers have all got their own.
fn remove_unread(function: &mut Function) {
    let mut reads = side_table::<VReg, u32>(function.registers.vregs.len());
    for vreg in function.insts().flat_map(|inst| function.registers.all_parts(inst.uses())) {
        reads[vreg] += 1;
    }
    for block in function.blocks.keys().rev() {
        let mut body = std::mem::take(&mut function.blocks[block].body);
        body.reverse();
        body.retain(|inst| {
            let is_unread =
                is_cheap(inst, function) && function.registers.all_parts(inst.defs()).all(|it| reads[it] == 0);
            if is_unread {
                for input in function.registers.all_parts(inst.uses()) {
                    reads[input] -= 1;
                }
            }
            !is_unread
        });
        body.reverse();
        function.blocks[block].body = body;
    }
}
