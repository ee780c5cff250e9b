//! Turns stack slots whose address does not escape into SSA values.
//!
//! A slot is cut into cells wherever an access starts or ends, and each cell is a variable. A small slot that is
//! indexed dynamically has cells of one type instead, and is one variable: a vector of them.

mod bits;
mod rewrite;
mod slots;
mod variables;

use super::fixed_size;
use crate::ir::{Body, Types};
use crate::ssa::Block;

/// Each round can free the slots whose addresses were kept in those of the round before.
const ROUNDS: usize = 6;

pub fn promote_slots(body: &mut Body, types: &Types) {
    for round in 0..ROUNDS {
        if !body.blocks[Block::ENTRY].insts.iter().any(|&inst| fixed_size(body, inst).is_some()) {
            return;
        }
        if round == 0 {
            // From here on, a definition's block comes before those of its uses.
            body.remove_unreachable_blocks();
        }
        let plan = slots::Plan::new(body, types);
        if plan.variables.is_empty() && !plan.has_unused_slots {
            return;
        }
        rewrite::rewrite(body, types, &plan);
        body.remove_trivial_params();
        if !plan.stores_addresses {
            return;
        }
    }
}
