//! The forms that code takes between passes.

use gcnc_emit::Role;
use gcnc_frontend::Loc;
use gcnc_frontend::ir::Module;
use gcnc_isel::{Assigned, Compiled, Launch, Legal, Spills};
use gcnc_machine::{Function, Subtarget, VReg, check_inst};
use gcnc_regalloc::{Allocated, Assignment};

pub trait Stage {
    fn text(&self) -> String;
    fn verify(&self) -> Result<(), String>;
}

/// Machine code on virtual registers.
pub struct Selected {
    pub function: Function,
    pub role: Role,
    /// The occupancy that LDS and the function's attributes allow.
    pub most_waves: u32,
    /// Of the function's name, for errors.
    pub loc: Loc,
    /// From allocation on.
    pub assignment: Option<Assignment>,
}

/// Machine code on physical registers.
pub struct Finished {
    pub allocated: Allocated,
    pub target: Subtarget,
    pub role: Role,
}

impl Selected {
    pub fn spilled(&self) -> &[VReg] {
        self.assignment.as_ref().map_or(&[], |assignment| &assignment.spilled)
    }
}

impl Finished {
    pub fn into_compiled(self, launch: Launch) -> Compiled {
        let Allocated { code, frame_bytes, sgpr_spills, vgpr_spills } = self.allocated;
        Compiled::new(code, &self.target, launch, frame_bytes, Spills { sgprs: sgpr_spills, vgprs: vgpr_spills })
    }
}

impl Stage for Module {
    fn text(&self) -> String {
        self.to_string()
    }

    fn verify(&self) -> Result<(), String> {
        gcnc_frontend::verify(self).map_err(|error| error.message)
    }
}

impl Stage for Legal {
    fn text(&self) -> String {
        self.to_string()
    }

    fn verify(&self) -> Result<(), String> {
        self.check()
    }
}

impl Stage for Assigned {
    fn text(&self) -> String {
        self.to_string()
    }

    fn verify(&self) -> Result<(), String> {
        self.check()
    }
}

impl Stage for Selected {
    fn text(&self) -> String {
        self.function.to_string()
    }

    fn verify(&self) -> Result<(), String> {
        self.function.verify()
    }
}

impl Stage for Finished {
    fn text(&self) -> String {
        let mut text = String::new();
        for (block, insts) in self.allocated.code.blocks.iter() {
            text += &format!("{block}:\n");
            for inst in insts {
                text += &format!("    {}\n", inst.display(&self.target, &[]));
            }
        }
        text
    }

    fn verify(&self) -> Result<(), String> {
        for inst in self.allocated.code.blocks.values().flatten() {
            check_inst(inst, &self.target).map_err(|fault| format!("{fault}: {}", inst.display(&self.target, &[])))?;
        }
        Ok(())
    }
}
