//! The forms that code takes between passes.

use gcnc_frontend::ir::Module;
use gcnc_isel::{Assigned, Launch, Legal};
use gcnc_machine::{Function, Subtarget, check_inst};
use gcnc_regalloc::Allocated;
use std::fmt::Write;

pub trait Stage {
    fn text(&self) -> String;
    fn verify(&self) -> Result<(), String>;
}

pub struct Targeted(pub Allocated, pub Subtarget);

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

impl Stage for Function {
    fn text(&self) -> String {
        self.to_string()
    }

    fn verify(&self) -> Result<(), String> {
        Function::verify(self)
    }
}

impl Stage for (Function, Launch) {
    fn text(&self) -> String {
        self.0.text()
    }

    fn verify(&self) -> Result<(), String> {
        self.0.verify()
    }
}

impl Stage for Targeted {
    fn text(&self) -> String {
        let mut text = String::new();
        for (block, insts) in self.0.code.blocks.iter() {
            _ = writeln!(text, "{block}:");
            insts.iter().for_each(|inst| _ = writeln!(text, "    {}", inst.display(&self.1, &[])));
        }
        text
    }

    fn verify(&self) -> Result<(), String> {
        let mut insts = self.0.code.blocks.values().flatten();
        insts.try_for_each(|inst| {
            check_inst(inst, &self.1).map_err(|fault| format!("{fault}: {}", inst.display(&self.1, &[])))
        })
    }
}
