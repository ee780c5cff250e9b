//! The global data share may turn a sync operation back, and the wave must then be able to replay it. So a wait for
//! it comes straight after, and on RDNA 3 the instruction after that is not `s_endpgm` (section 13.4.1 of its manual).

use crate::error::Fault;
use crate::isa::control::{Control, Counts};
use crate::isa::op::Op;
use crate::processor::{Features, Target};

/// How far a wave has come in the sequence around a sync operation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SyncSequence {
    Outside,
    Issued,
    Waited,
}

impl SyncSequence {
    #[inline]
    pub fn issue(&mut self, op: &Op, target: Target) -> Result<(), Fault> {
        *self = match (*self, op) {
            (Self::Issued, Op::Control(Control::Wait(Counts { lgkm: Some(0), .. }))) => Self::Waited,
            (Self::Issued, _) => return Err("a GDS operation is not followed at once by a wait for it".into()),
            (Self::Waited, Op::Control(Control::End)) if target.has(Features::GDS_END_BUG) => {
                return Err("the wave ends straight after the wait for a GDS operation".into());
            }
            (_, Op::GlobalSync(_)) => Self::Issued,
            _ => Self::Outside,
        };
        Ok(())
    }
}
