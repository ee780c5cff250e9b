//! Exports: how a shader hands positions, parameters and colours on.

use crate::legal::{Nature, Value, Values};
use crate::legalize::Legalizer;
use crate::legalize::intrinsic::Call;
use gcnc_frontend::Result;
use gcnc_frontend::ir::Intrinsic;
use gcnc_machine::{Export, ExportFlags, Extra, Modifiers, Opcode};

impl Legalizer<'_> {
    /// The arguments are the target, a mask of channels, the values, and the flags `done` and `vm`.
    pub fn export(&self, call: Call) -> Result<Values> {
        let is_packed = call.intrinsic == Intrinsic::AmdExportPacked;
        let first_flag = call.args.len() - 2;
        let values = &call.args[2..first_flag];
        let number = call.immediate(0);
        let Some(target) = u8::try_from(number).ok().filter(|&target| self.target.has_export_target(target)) else {
            return self.refuse(format!("{} has no export target {number}", self.target.name()));
        };
        if self.source[values[0]].ty.bits() > 32 {
            return self.refuse("each value of an export has at most 32 bits");
        }
        if is_packed && !self.target.export_flags().contains(ExportFlags::COMPRESSED) {
            return self.refuse(format!("{} has no compressed exports", self.target.name()));
        }

        let mut channels = [self.absent(); 4];
        for (index, &value) in values.iter().enumerate() {
            let own_channels = if is_packed { 0b11 << (2 * index) } else { 1 << index };
            if call.immediate(1) & own_channels != 0 {
                channels[index] = self.packed(value)?;
            }
        }
        let mut flags = ExportFlags::empty();
        flags.set(ExportFlags::COMPRESSED, is_packed);
        flags.set(ExportFlags::DONE, call.is_set(first_flag));
        flags.set(ExportFlags::VALID_MASK, call.is_set(first_flag + 1));
        self.export_channels(target, flags, channels);
        Ok(Values::new())
    }

    /// The last export of a wave that has nothing to give.
    pub fn export_nothing(&self) {
        let attributes = &self.function.attributes;
        let exports_color = attributes.exports_color.unwrap_or(true);
        if self.target.supports(Opcode::exp)
            && let Some(target) = self.target.null_export(exports_color, attributes.exports_depth)
        {
            self.export_channels(target, ExportFlags::DONE | ExportFlags::VALID_MASK, [self.absent(); 4]);
        }
    }

    fn export_channels(&self, target: u8, flags: ExportFlags, channels: [Value; 4]) {
        let export = Export { target, flags: flags & self.target.export_flags() };
        self.machine(Opcode::exp, Modifiers::extra(Extra::Export(export)), Nature::Ordered, &channels);
    }
}
