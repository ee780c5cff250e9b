//! Waterfall loops, for an instruction that needs in SGPRs what the lanes may disagree on.

use super::{Selector, Sources, Words};
use gcnc_machine::{Condition, MaskOp, Opcode, Operand};

impl Selector<'_> {
    /// Runs `work`, which writes `result`, once for each combination that the lanes have of the `sources` at the
    /// `varying` indices, with those lanes active and those sources in SGPRs.
    pub fn waterfall(
        &mut self,
        mut sources: Sources,
        varying: &[usize],
        result: Option<Operand>,
        work: impl FnOnce(&mut Self, &[Words]),
    ) {
        if !varying.iter().any(|&index| self.has_vgprs(&sources[index])) {
            return work(self, &sources);
        }
        let depth = self.current().loop_depth;
        let header = self.continue_in_new_block(depth + 1);
        self.current().heads_divergent_loop = true;
        let served = Condition::Lanes(self.take_first_lane(&mut sources, varying));
        if let Some(result) = result {
            self.emit(Opcode::p_undef, &[result], &[]);
        }
        self.current().condition = Some(served);

        self.continue_in_new_block(depth + 1);
        work(self, &sources);

        // The lanes that have been served leave, and the others go round again.
        let latch = self.continue_in_new_block(depth + 1);
        self.current().condition = Some(served);
        self.continue_in_new_block(depth);
        self.function.blocks[header].lane_successors.push(latch);
        self.function.blocks[latch].lane_successors.push(header);
    }

    /// Replaces each varying VGPR by what its first lane has, and gives the mask of the lanes that agree in all.
    fn take_first_lane(&mut self, sources: &mut Sources, varying: &[usize]) -> Operand {
        let mut agreeing = None;
        for &index in varying {
            for word in &mut sources[index] {
                let own = *word;
                if !self.is_in_vgpr(own) {
                    continue;
                }
                let same = self.function.fresh_mask();
                *word = self.as_scalar(own);
                self.emit(Opcode::v_cmp_eq_u32, &[same], &[*word, own]);
                agreeing = Some(agreeing.map_or(same, |earlier| self.both_masks(earlier, same)));
            }
        }
        agreeing.expect("a varying source is in VGPRs")
    }

    fn both_masks(&mut self, a: Operand, b: Operand) -> Operand {
        let both = self.function.fresh_mask();
        self.emit(self.target.mask_op(MaskOp::And), &[both], &[a, b]);
        both
    }
}
