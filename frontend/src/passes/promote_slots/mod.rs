//! Turns stack slots whose address does not escape into SSA values.
//!
//! A slot is cut into cells wherever an access starts or ends, and each cell is a variable. A small slot that is
//! indexed dynamically has cells of one type instead, and is one variable: a vector of them.

mod bits;
mod plan;
mod rewrite;
mod slot;

use super::editing::fixed_size;
use super::make_reducible::make_reducible;
use crate::ir::{Body, Types};
use crate::ssa::Block;

/// A slot whose address is kept in another can be promoted only in the round after that one. Each round walks the whole
/// function, so deeper chains of such slots stay in memory.
const ROUNDS: usize = 6;

/// The most bytes of a function's slots that become vectors. Each is live as a whole, so more would cost waves.
const ALL_VECTORS_BYTES: u64 = 256;

pub fn promote_slots(body: &mut Body, types: &Types) {
    promote(body, types, ALL_VECTORS_BYTES);
}

/// Leaves the slots that are indexed, as the indices may yet become constant. Returns whether it has promoted any.
pub fn promote_fixed_slots(body: &mut Body, types: &Types) -> bool {
    promote(body, types, 0)
}

fn promote(body: &mut Body, types: &Types, vector_bytes: u64) -> bool {
    for round in 0..ROUNDS {
        if !body.blocks[Block::ENTRY].insts.iter().any(|&inst| fixed_size(body, inst).is_some()) {
            return round > 0;
        }
        if round == 0 {
            make_reducible(body);
            // From here on, a definition's block comes before those of its uses.
            body.remove_unreachable_blocks();
        }
        let plan = plan::Plan::new(body, types, vector_bytes);
        if plan.variables.is_empty() && !plan.has_unused_slots {
            return round > 0;
        }
        rewrite::rewrite(body, types, &plan);
        body.remove_trivial_params();
        if !plan.stores_addresses {
            break;
        }
    }
    true
}
