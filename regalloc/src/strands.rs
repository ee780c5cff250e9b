//! Lays one-dword webs end to end, where the file is too tight for regalloc2 to take them one by one.
//!
//! regalloc2 spreads values over all the registers that it is offered. That leaves gaps which are each too short for
//! what comes later, and takes up to a sixth more than the demand. So the longest web first, each goes into the idle
//! time of a tuple's register if it fits there, and otherwise onto the first *strand* that has room. regalloc2 then
//! places each strand as one value.

use crate::grid::Grid;
use crate::place::Placement;
use crate::pool::Pool;
use crate::pressure::{tick_count, ticks};
use crate::webs::WebId;
use std::cmp::Reverse;

/// Webs that never meet, and so can share a register.
pub type Strand = Vec<WebId>;

/// Returns the strands, and the webs for which the pool has no room.
pub fn form_strands(placement: &mut Placement, pool: &Pool, mut webs: Vec<WebId>) -> (Vec<Strand>, Vec<WebId>) {
    // The grid numbers the registers by their place in the pool's order.
    let mut grid = Grid::new(tick_count(&placement.ranges.mentions));
    for (rank, &number) in pool.order.iter().enumerate() {
        for segment in placement.held_in(number) {
            grid.take(rank, &segment);
        }
    }

    let all = placement.webs;
    let life = |id: WebId| all.webs[id].lanes[0].segments();
    webs.sort_by_cached_key(|&id| Reverse(life(id).iter().map(|segment| ticks(segment).len()).sum::<usize>()));
    let mut strands = vec![Strand::new(); pool.order.len()];
    let mut left_over = Vec::new();
    for id in webs {
        let Some(rank) = grid.taken(life(id)).first_absent().filter(|&rank| rank < pool.order.len()) else {
            left_over.push(id);
            continue;
        };
        for segment in life(id) {
            grid.take(rank, segment);
        }
        if placement.is_occupied(pool.order[rank]) {
            placement.bases[id] = Some(pool.order[rank]);
        } else {
            strands[rank].push(id);
        }
    }
    strands.retain(|strand| !strand.is_empty());
    (strands, left_over)
}
