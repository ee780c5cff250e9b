//! Runs a launch's work-groups on several cores, with the result of running them one after another.
//!
//! The work-groups are cut into a share for each thread. The first share runs on the device itself. Each other runs
//! ahead on a replica of memory, which notes the bytes that are accessed. If no earlier work-group has changed any of
//! those, the share has seen what it would have seen in its turn, and its changes are copied over. Otherwise, or if
//! it has faulted, it runs again on the device, and so do all the shares after it.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use super::checks::budget::Budget;
use super::device::Device;
use super::kernel::Start;
use super::step::Cost;
use crate::byte_set::ByteSet;
use crate::error::Fault;
use crate::host::Host;
use crate::memory::Memory;
use crate::program::Options;

/// A share of fewer instructions is done before a thread has started and decoded them.
const LEAST_SHARE: u128 = 20_000;
/// Copying this many bytes for a replica takes as long as one instruction.
const BYTES_PER_INSTRUCTION: usize = 500;
/// All the replicas together take at most this much memory.
const MAX_REPLICA_BYTES: usize = 2 << 30;
/// On a replica, a work-group may wait for a store that never comes. So it is given up after this many times the
/// instructions of the first work-group, or after `LEAST_PATIENCE` if that is more.
const PATIENCE: u64 = 16;
const LEAST_PATIENCE: u64 = 1_000_000;

/// What a share has done on its replica.
struct Ahead {
    memory: Memory,
    changed: ByteSet,
    budget: Budget,
    cost: Cost,
}

pub fn run_launch(start: &Start, device: &mut Device) -> Result<Cost, Fault> {
    // The first work-group shows how much work there is.
    let mut total = start.run(0..1, device)?;
    let rest = 1..start.launch.workgroup_count();
    let shares = cut(rest.clone(), total.instructions, device);
    let mut next = rest.start;
    if let [own, others @ ..] = &shares[..]
        && !others.is_empty()
    {
        let patience = LEAST_PATIENCE.max(total.instructions.saturating_mul(PATIENCE));
        let options = Options { step_limit: device.options.step_limit.min(patience), ..device.options.clone() };
        next = run_shares(start, own.clone(), others, &options, device, &mut total)?;
    }
    total += start.run(next..rest.end, device)?;
    Ok(total)
}

/// As many shares as are worth a thread, if each work-group takes so many `instructions`.
fn cut(groups: Range<u128>, instructions: u64, device: &Device) -> Vec<Range<u128>> {
    if device.options.threads <= 1 || device.options.trace || device.has_untracked_changes {
        return Vec::new();
    }
    let count = groups.end - groups.start;
    let bytes = device.memory.size();
    let worthwhile =
        count.saturating_mul(instructions.into()) / (LEAST_SHARE + (bytes / BYTES_PER_INSTRUCTION) as u128);
    let affordable = device.options.threads.min(1 + MAX_REPLICA_BYTES / bytes.max(1));
    let shares = count.min(worthwhile).min(affordable as u128);
    let boundary = |share: u128| groups.start + count * share / shares;
    (0..shares).map(|share| boundary(share)..boundary(share + 1)).collect()
}

/// Returns the first work-group that has still to run. `options` are those of the replicas.
fn run_shares(
    start: &Start,
    own: Range<u128>,
    others: &[Range<u128>],
    options: &Options,
    device: &mut Device,
    total: &mut Cost,
) -> Result<u128, Fault> {
    let is_given_up = &AtomicBool::new(false);
    std::thread::scope(|scope| {
        let mut threads = Vec::new();
        for share in others {
            let memory = device.memory.replica();
            let host = device.host.clone();
            let run = move || run_ahead(start, share.clone(), memory, host, options, is_given_up);
            // Where the system has no more threads, the shares that are left run in their turn.
            let Ok(thread) = std::thread::Builder::new().spawn_scoped(scope, run) else { break };
            threads.push((share, thread));
        }
        let mut next = own.end;
        *total += start.run(own, device).inspect_err(|_| is_given_up.store(true, Ordering::Relaxed))?;
        for (share, thread) in threads {
            let ahead = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            let Some(cost) = ahead.and_then(|ahead| adopt(ahead, device)) else { break };
            *total += cost;
            next = share.end;
        }
        is_given_up.store(true, Ordering::Relaxed);
        Ok(next)
    })
}

/// `None` if the share has faulted, or is no longer wanted.
fn run_ahead(
    start: &Start,
    share: Range<u128>,
    memory: Memory,
    host: Host,
    options: &Options,
    is_given_up: &AtomicBool,
) -> Option<Ahead> {
    let mut device = start.device(memory, host, options);
    let mut cost = Cost::default();
    for group in share {
        if is_given_up.load(Ordering::Relaxed) {
            return None;
        }
        cost += start.run(group..group + 1, &mut device).ok()?;
    }
    Some(Ahead { memory: device.memory, changed: device.scalar_cache.changed, budget: device.code.budget, cost })
}

/// Takes over what a share has done, unless it might have done otherwise in its turn.
fn adopt(ahead: Ahead, device: &mut Device) -> Option<Cost> {
    if device.has_untracked_changes || ahead.memory.has_accessed_any(&device.scalar_cache.changed) {
        return None;
    }
    device.code.budget = device.code.budget.joined(&ahead.budget)?;
    device.memory.copy_from(&ahead.memory, &ahead.changed);
    device.scalar_cache.changed.add_all(&ahead.changed);
    Some(ahead.cost)
}
