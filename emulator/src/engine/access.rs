//! Executes vector loads, stores and atomics, lane by lane from the lowest.

use super::addressing::AN_ADDRESS;
use super::atomic;
use super::checks::alignment;
use super::checks::barrier::Write;
use super::checks::stores::is_padding;
use super::checks::waits::Queues;
use super::device::Device;
use super::place::Place;
use super::scratch::is_scratch;
use super::storage::{Data, read_global};
use super::wave::Wave;
use super::word::Word;
use crate::bits::{LANES, each_lane, low_bits, sign_extend};
use crate::error::Fault;
use crate::isa::access::{Action, Address, Atomic, MemoryAccess};
use crate::isa::op::GlobalSync;
use crate::isa::operand::{Placement, Rest, Source};
use crate::isa::register::Span;
use crate::processor::Features;

/// Data for each lane, as up to four registers hold it.
type LaneData = [[Word<u32>; 4]; LANES];

/// Memory as one lane after another sees it.
struct Port<'a, 'b> {
    wave: &'a mut Wave,
    device: &'a mut Device<'b>,
    /// The lane whose turn it is, and which a fault names.
    lane: usize,
}

impl Wave {
    pub(super) fn memory(&mut self, access: &MemoryAccess, device: &mut Device) -> Result<Queues, Fault> {
        let &MemoryAccess { address, action } = access;
        let exec = self.registers.exec();
        let own_queue = if matches!(address, Address::Lds { .. } | Address::LdsByLane { .. }) {
            Queues::LDS
        } else {
            Queues::of_vector_memory(action.only_writes(), device.target)
        };
        if exec == 0 || self.access_stack(access, exec, device.target) {
            return Ok(own_queue);
        }
        let addressed = match action {
            // The lanes are counted by one atomic, at the place of lane 0.
            Action::CountLanes { .. } => 1,
            Action::LoadTransposed { .. } if exec != low_bits(device.target.lanes as u32) => {
                return Err("a transposing load needs all lanes to be active".into());
            }
            Action::LoadTransposed { transposition, .. } => low_bits(transposition.reading_lanes as u32),
            _ => exec,
        };
        let places = self.places(address, addressed, device.target)?;
        let mut port = Port { wave: self, device, lane: 0 };
        port.act(action, &places, exec).map_err(|why| format!("lane {} {why}", port.lane))?;
        if !matches!(address, Address::Flat { .. }) {
            return Ok(own_queue);
        }
        // The part of a flat access that goes to LDS keeps no order with other accesses, unless counters are split.
        let is_ordered = device.target.has(Features::SPLIT_COUNTERS);
        let in_lds = if is_ordered { Queues::LDS } else { Queues::LDS | Queues::UNORDERED };
        let queues = each_lane(exec).map(|lane| if places[lane].is_lds() { in_lds } else { own_queue }).collect();
        if is_ordered {
            self.waits.count((Queues::LDS | own_queue).difference(queues));
        }
        Ok(queues)
    }

    /// A wave that is alone has nothing to wait for. The counters are not modelled, so a result is junk.
    pub(super) fn global_sync(&mut self, sync: GlobalSync, device: &Device) -> Result<Queues, Fault> {
        if !device.has_one_wave {
            return Err("the global data share is supported only in a launch of one wave".into());
        }
        let exec = self.registers.exec();
        for reg in sync.result.regs() {
            self.registers.row_mut(reg).set_lanes(exec, |_, _| Word::JUNK);
        }
        Ok(Queues::UNORDERED)
    }

    /// Copies a store's data out of its registers.
    fn collect(&self, spans: &[Span], exec: u64, into: &mut LaneData) {
        for (index, reg) in spans.iter().flat_map(|span| span.regs()).enumerate() {
            let row = self.registers.row(reg);
            for lane in each_lane(exec) {
                into[lane][index] = row.lane(lane);
            }
        }
    }

    /// Copies what a load has read into its registers.
    fn deliver(&mut self, result: Span, placement: Placement, exec: u64, from: &LaneData) {
        for (index, reg) in result.regs().enumerate() {
            let row = self.registers.row_mut(reg);
            if placement == Placement::WHOLE {
                row.set_lanes(exec, |lane, _| from[lane][index]);
                continue;
            }
            row.set_lanes(exec, |lane, old| {
                let old = if placement.rest == Rest::Unknown { Word::JUNK } else { old };
                Word::from_runs(|run| placement.merge(from[lane][index].get(run), old.get(run)))
            });
        }
    }
}

#[inline(always)]
fn join(dwords: &[Word<u32>]) -> Data {
    dwords.iter().rev().fold(Data::default(), |data, dword| Word {
        value: data.value << 32 | u128::from(dword.value),
        doubt: data.doubt << 32 | u128::from(dword.doubt),
    })
}

#[inline(always)]
fn split(data: Data, dwords: &mut [Word<u32>]) {
    for (index, dword) in dwords.iter_mut().enumerate() {
        *dword = data.rearrange(|bits| (bits >> (32 * index)) as u32);
    }
}

pub(super) fn extend_sign(word: Word<u32>, bytes: usize) -> Word<u32> {
    word.rearrange(|bits| sign_extend(bits, 8 * bytes as u32) as u32)
}

/// Calls a method whose size is a constant, which makes its copies single moves.
macro_rules! sized {
    ($bytes:expr, $port:ident.$method:ident $arguments:tt) => {
        match $bytes {
            1 => $port.$method::<1> $arguments,
            2 => $port.$method::<2> $arguments,
            4 => $port.$method::<4> $arguments,
            8 => $port.$method::<8> $arguments,
            12 => $port.$method::<12> $arguments,
            _ => $port.$method::<16> $arguments,
        }
    };
}

impl Port<'_, '_> {
    fn act(&mut self, action: Action, places: &[Place; LANES], exec: u64) -> Result<(), Fault> {
        let data = &mut [[Word::default(); 4]; LANES];
        match action {
            Action::Load { result, bytes, signed, placement } => {
                sized!(bytes, self.load_lanes(places, exec, signed, data))?;
                self.wave.deliver(result.first.span(bytes.div_ceil(4)), placement, exec, data);
            }
            Action::LoadTransposed { result, transposition } => {
                let reading = low_bits(transposition.reading_lanes as u32);
                sized!(transposition.bytes, self.load_lanes(places, reading, false, data))?;
                let read = data.map(|dwords| join(&dwords));
                let lanes = self.device.target.lanes;
                for lane in each_lane(exec) {
                    let column = Word::from_runs(|run| transposition.result(lane, lanes, |from| read[from].get(run)));
                    split(column, &mut data[lane]);
                }
                self.wave.deliver(result, Placement::WHOLE, exec, data);
            }
            Action::LoadToLds { bytes, signed, offset } => {
                sized!(bytes, self.load_lanes(places, exec, signed, data))?;
                self.store_loaded(bytes.next_multiple_of(4), offset, exec, data)?;
            }
            Action::Store { data: spans, bytes, high_half } => {
                self.wave.collect(&spans, exec, data);
                if high_half {
                    for dwords in data.iter_mut() {
                        dwords[0] = dwords[0].rearrange(|bits| bits >> 16);
                    }
                }
                sized!(bytes, self.store_lanes(places, exec, data))?;
            }
            Action::Atomic { op, data: first, second, result } => {
                self.wave.collect(&[first, second], exec, data);
                for lane in each_lane(exec) {
                    self.lane = lane;
                    self.atomic(op, places[lane], first.dwords(), &mut data[lane])?;
                }
                self.wave.deliver(result, Placement::WHOLE, exec, data);
            }
            Action::CountLanes { op, result } => {
                let mut registers = [Word::known(exec.count_ones()); 4];
                self.atomic(op, places[0], 1, &mut registers)?;
                self.wave.deliver(result, Placement::WHOLE, exec, &[registers; LANES]);
            }
        }
        Ok(())
    }

    fn load_lanes<const BYTES: usize>(
        &mut self,
        places: &[Place; LANES],
        exec: u64,
        signed: bool,
        into: &mut LaneData,
    ) -> Result<(), Fault> {
        for lane in each_lane(exec) {
            self.lane = lane;
            split(self.load(places[lane], BYTES)?, &mut into[lane][..BYTES.div_ceil(4)]);
            if BYTES < 4 && signed {
                into[lane][0] = extend_sign(into[lane][0], BYTES);
            }
        }
        Ok(())
    }

    fn store_lanes<const BYTES: usize>(
        &mut self,
        places: &[Place; LANES],
        exec: u64,
        from: &LaneData,
    ) -> Result<(), Fault> {
        for lane in each_lane(exec) {
            self.lane = lane;
            self.store(places[lane], BYTES, join(&from[lane][..BYTES.div_ceil(4)]))?;
        }
        Ok(())
    }

    /// The second half of a load to LDS.
    fn store_loaded(&mut self, bytes: usize, offset: u32, exec: u64, from: &LaneData) -> Result<(), Fault> {
        let m0 = self.wave.registers.deciding(Source::Registers(Span::M0), AN_ADDRESS)? as u32;
        let start = offset.wrapping_add(m0 % self.device.target.processor.max_lds.next_power_of_two());
        let write = Write::FromMemory(self.wave.waits.outstanding().loads.end);
        for lane in each_lane(exec) {
            self.lane = lane;
            let address = start.wrapping_add((lane * bytes.next_power_of_two()) as u32);
            self.write_lds(write, address.into(), bytes, join(&from[lane][..bytes / 4]))?;
        }
        Ok(())
    }

    /// `registers` has the operands, and gets the old value.
    fn atomic(&mut self, op: Atomic, place: Place, dwords: usize, registers: &mut [Word<u32>; 4]) -> Result<(), Fault> {
        let bytes = 4 * dwords;
        if !place.address().is_multiple_of(bytes as u64) {
            return Err(format!("has an atomic at {:#x}, which is not aligned to {bytes} bytes", place.address()));
        }
        let old = self.load(place, bytes)?;
        let operands = [old, join(&registers[..dwords]), join(&registers[dwords..2 * dwords])];
        let site = atomic::Site::new(dwords == 2, place.is_lds().then_some(self.wave.mode), self.device.target);
        let new = Word::from_runs(|run| atomic::apply(op, site, operands.map(|word| word.get(run) as u64)).into());
        split(old, registers);
        self.store(place, self.bytes_to_store(place, bytes, old, new), new)
    }

    /// Compilers widen an atomic on a byte or a half to its dword. So an atomic may reach past the end of its buffer,
    /// if it leaves what is there as it was.
    fn bytes_to_store(&self, place: Place, bytes: usize, old: Data, new: Data) -> usize {
        let rest = if place.is_lds() { None } else { self.device.memory.rest(place.address()) };
        let Some(room) = rest.map(<[u8]>::len).filter(|room| (1..bytes).contains(room)) else { return bytes };
        let surplus = |data: Data| data.rearrange(|bits| bits as u32 >> (8 * room));
        if bytes == 4 && surplus(old) == surplus(new) { room } else { bytes }
    }

    #[inline(always)]
    fn check_alignment(&self, place: Place, bytes: usize) -> Result<(), Fault> {
        let target = self.device.target;
        if alignment::matters(target) { alignment::check(place, bytes, target) } else { Ok(()) }
    }

    #[inline(always)]
    fn load(&mut self, place: Place, bytes: usize) -> Result<Data, Fault> {
        self.check_alignment(place, bytes)?;
        let mut data = Data::default();
        place.pieces(
            bytes,
            #[inline(always)]
            |address, at, count| {
                let piece = if place.is_lds() { self.read_lds(address, count)? } else { self.read(address, count)? };
                data =
                    Word { value: data.value | piece.value << (8 * at), doubt: data.doubt | piece.doubt << (8 * at) };
                Ok(())
            },
        )?;
        Ok(data)
    }

    #[inline(always)]
    fn store(&mut self, place: Place, bytes: usize, data: Data) -> Result<(), Fault> {
        self.check_alignment(place, bytes)?;
        place.pieces(
            bytes,
            #[inline(always)]
            |address, at, count| {
                let piece = data.rearrange(|bits| bits >> (8 * at));
                if place.is_lds() {
                    self.write_lds(Write::Plain(self.wave.waits.outstanding().lds.end), address, count, piece)
                } else {
                    self.write(address, count, piece)
                }
            },
        )
    }

    #[inline(always)]
    fn read_lds(&mut self, address: u64, count: usize) -> Result<Data, Fault> {
        self.device.lds_writes.check_read(self.wave.index, &self.wave.waits, address as usize, count)?;
        self.device.lds.read(address, count).ok_or_else(|| self.outside_lds("reads", address, count))
    }

    #[inline(always)]
    fn write_lds(&mut self, write: Write, address: u64, count: usize, data: Data) -> Result<(), Fault> {
        self.device.lds_writes.record(self.wave.index, write, address as usize, count);
        self.device.lds.write(address, count, data).ok_or_else(|| self.outside_lds("writes", address, count))
    }

    #[cold]
    fn outside_lds(&self, verb: &str, address: u64, count: usize) -> Fault {
        format!("{verb} {count} bytes at offset {} of LDS, which has {} bytes", address as i32, self.device.lds.size)
    }

    #[inline(always)]
    fn read(&mut self, address: u64, count: usize) -> Result<Data, Fault> {
        if is_scratch(address) {
            self.wave.scratch.read(address, count, self.lane)
        } else {
            read_global(&self.device.memory, address, count)
        }
    }

    #[inline(always)]
    fn write(&mut self, address: u64, count: usize, data: Data) -> Result<(), Fault> {
        if is_scratch(address) {
            return self.wave.scratch.write(address, count, self.lane, data);
        }
        if !data.is_known() && !self.device.options.allow_unwritten_stores && !is_padding(data, count) {
            return Err("stores a result that comes from something that was never written".into());
        }
        self.device.store(address, &data.value.to_le_bytes()[..count])
    }
}
