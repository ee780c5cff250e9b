//! The forms that code takes between passes.

use gcnc_emit::Role;
use gcnc_frontend::Loc;
use gcnc_frontend::ir::Module;
use gcnc_isel::{Assigned, Compiled, Launch, Legal, Spills};
use gcnc_machine::{Code, Function, Listing, Subtarget, TextError, VReg, check_inst, write_fields, write_setting};
use gcnc_regalloc::{Allocated, Assignment};
use serde::{Deserialize, Serialize};
use std::fmt;

pub trait Stage {
    fn text(&self) -> String;
    fn verify(&self) -> Result<(), String>;

    /// Replaces machine IR by what its text reads back as.
    fn reread(&mut self) -> Result<(), TextError> {
        Ok(())
    }
}

/// Machine code on virtual registers.
pub struct Selected {
    pub name: String,
    pub function: Function,
    pub role: Role,
    /// The occupancy that LDS and the function's attributes allow.
    pub most_waves: u32,
    /// The VGPRs that the schedule counts on, if it leaves few of them free.
    pub aim: Option<u32>,
    /// Of the function's name, for errors.
    pub loc: Loc,
    /// What the function's descriptor must know of it. No machine pass reads it, so it is not part of the text.
    pub launch: Launch,
    /// From allocation on.
    pub assignment: Option<Assignment>,
}

/// Machine code on physical registers.
pub struct Finished {
    pub name: String,
    pub allocated: Allocated,
    pub target: Subtarget,
    pub role: Role,
}

/// What the text of finished code says of its frame.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct FrameUse {
    frame_bytes: u32,
    sgpr_spills: u32,
    vgpr_spills: u32,
}

impl Selected {
    pub fn parse(listing: &mut Listing) -> Result<Self, TextError> {
        let function = Function::parse(listing)?;
        Ok(Self {
            name: listing.name()?,
            role: listing.setting("role")?.unwrap_or(Role::Kernel),
            most_waves: listing.setting("most_waves")?.unwrap_or(function.subtarget.max_waves()),
            aim: listing.setting("aim")?,
            loc: Loc::NOWHERE,
            launch: Launch::default(),
            assignment: listing.fields("assignment")?,
            function,
        })
    }

    pub fn spilled(&self) -> &[VReg] {
        self.assignment.as_ref().map_or(&[], |assignment| &assignment.spilled)
    }
}

impl fmt::Display for Selected {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, function, role, most_waves, aim, loc: _, launch: _, assignment } = self;
        write_setting(f, "function", name)?;
        write_setting(f, "role", role)?;
        write_setting(f, "most_waves", most_waves)?;
        if let Some(aim) = aim {
            write_setting(f, "aim", aim)?;
        }
        if let Some(assignment) = assignment {
            write_fields(f, "assignment", assignment)?;
        }
        function.fmt(f)
    }
}

impl fmt::Display for Finished {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, allocated, target, role } = self;
        let Allocated { ref code, frame_bytes, sgpr_spills, vgpr_spills } = *allocated;
        write_setting(f, "function", name)?;
        write_setting(f, "role", role)?;
        write_fields(f, "allocated", &FrameUse { frame_bytes, sgpr_spills, vgpr_spills })?;
        write!(f, "{}", code.display(target))
    }
}

impl Finished {
    pub fn is_in(listing: &Listing) -> bool {
        listing.has("allocated")
    }

    pub fn parse(listing: &mut Listing) -> Result<Self, TextError> {
        let target = listing.target()?;
        let FrameUse { frame_bytes, sgpr_spills, vgpr_spills } = listing.fields("allocated")?.unwrap_or_default();
        Ok(Self {
            name: listing.name()?,
            allocated: Allocated { code: Code::parse(listing, &target)?, frame_bytes, sgpr_spills, vgpr_spills },
            target,
            role: listing.setting("role")?.unwrap_or(Role::Kernel),
        })
    }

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
        self.to_string()
    }

    fn reread(&mut self) -> Result<(), TextError> {
        let copy = Self::parse(&mut Listing::split(&self.to_string())?[0])?;
        *self = Self { loc: self.loc, launch: self.launch, ..copy };
        Ok(())
    }

    fn verify(&self) -> Result<(), String> {
        self.function.verify()
    }
}

impl Stage for Finished {
    fn text(&self) -> String {
        self.to_string()
    }

    fn reread(&mut self) -> Result<(), TextError> {
        *self = Self::parse(&mut Listing::split(&self.to_string())?[0])?;
        Ok(())
    }

    fn verify(&self) -> Result<(), String> {
        for inst in self.allocated.code.blocks.values().flatten() {
            check_inst(inst, &self.target).map_err(|fault| format!("{fault}: {}", inst.display(&self.target, &[])))?;
        }
        Ok(())
    }
}
