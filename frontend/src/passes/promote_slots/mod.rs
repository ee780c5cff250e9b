//! Turns stack slots whose address does not escape into SSA values.
//!
//! A slot is cut into cells wherever an access starts or ends, and each cell is a variable. A small slot that is
//! indexed dynamically has cells of one type instead, and is one variable: a vector of them.

mod bits;
mod plan;
mod rewrite;
mod slot;
mod variables;

use super::editing::fixed_size;
use crate::ir::{Body, Types};
use crate::ssa::Block;

/// A slot whose address is kept in another can be promoted only in the round after that one. Each round walks the whole
/// function, so deeper chains of such slots stay in memory.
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
        let plan = plan::Plan::new(body, types);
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
