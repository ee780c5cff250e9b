//! Has the hardware put a kernel's first `inreg` arguments in SGPRs, which saves the wave its first loads.
//!
//! It runs on the finished body, since only then is it known how many SGPRs the other inputs leave.

use crate::ModuleInfo;
use crate::legal::{Body, Input, Legal, Op, Ty, Value};
use crate::module::KernargLayout;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Convention, Function, ParamFlags};
use gcnc_frontend::ssa::Block;
use gcnc_machine::{Feature, LaunchSgprs, Os};

const MOST_USER_SGPRS: u32 = 16;

pub fn preload_arguments(module: &ModuleInfo, kernel: &Function, legal: &mut Legal) -> Result<()> {
    let can_preload = module.settings.target.has(Feature::KernargPreload) && module.settings.triple.os == Os::AmdHsa;
    if !can_preload || kernel.signature.convention != Convention::Kernel {
        return Ok(());
    }
    let dwords = wanted_bytes(module, kernel)?.div_ceil(4);
    if dwords == 0 {
        return Ok(());
    }
    let dwords = dwords.min(MOST_USER_SGPRS - other_user_sgprs(module, legal).dwords());
    let body = &mut legal.body;
    let loads: Vec<_> = body.insts().filter_map(|inst| Some((inst, loaded_dword(body, inst)?))).collect();
    let mut inputs = [None; MOST_USER_SGPRS as usize];
    for (load, dword) in loads.into_iter().filter(|&(_, dword)| dword < dwords) {
        let input = inputs[dword as usize].get_or_insert_with(|| {
            let input = body.make(Op::Input(Input::Argument(dword as u8)), Ty::B32, &[]);
            legal.known[input] = Default::default();
            input
        });
        body.redefine(load, Op::Extract(0), &[*input]);
    }
    body.blocks[Block::ENTRY].insts.splice(0..0, inputs.into_iter().flatten());
    Ok(())
}

/// Up to the first argument that is not `inreg`, or that is passed in memory.
fn wanted_bytes(module: &ModuleInfo, kernel: &Function) -> Result<u32> {
    let is_wanted = |flags: ParamFlags| flags.contains(ParamFlags::IN_REG) && !flags.contains(ParamFlags::BY_REF);
    let params = &kernel.signature.params;
    let Some(last) = params.iter().take_while(|param| is_wanted(param.flags)).count().checked_sub(1) else {
        return Ok(0);
    };
    Ok(KernargLayout::new(module, kernel)?.offsets[last] + module.module.types.store_size(params[last].ty) as u32)
}

/// Those that selection may come to ask for.
fn other_user_sgprs(module: &ModuleInfo, legal: &Legal) -> LaunchSgprs {
    let mut sgprs = LaunchSgprs::empty();
    for &inst in &legal.body.blocks[Block::ENTRY].insts {
        if let Op::Input(input) = legal.body[inst].op {
            sgprs |= input.launch_sgprs();
        }
    }
    if !module.settings.target.has(Feature::ArchitectedFlatScratch) {
        let frame = &legal.frame;
        sgprs |= LaunchSgprs::PRIVATE_SEGMENT_BUFFER;
        sgprs.set(LaunchSgprs::FLAT_SCRATCH_INIT, frame.has_calls || frame.is_dynamic || frame.size > 0);
    }
    sgprs & LaunchSgprs::USER
}

/// Which dword of the arguments an instruction loads, if it is such a load.
fn loaded_dword(body: &Body, inst: Value) -> Option<u32> {
    let Op::Load(mem) = body[inst].op else { return None };
    let reads_arguments = body[body.args(inst)[0]].op == Op::Input(Input::KernargPtr) && body[inst].op.is_pure();
    let offset = u32::try_from(mem.offset).ok()?;
    (reads_arguments && mem.bytes == 4 && offset.is_multiple_of(4)).then_some(offset / 4)
}
