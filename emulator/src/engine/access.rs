//! Executes vector loads, stores and atomics, lane by lane from the lowest.

use std::ops::Range;

use super::addressing::Place;
use super::checks::stores::is_padding;
use super::checks::waits::Queues;
use super::registers::Word;
use super::storage::{copy, is_scratch, read_global};
use super::wave::Wave;
use super::{Device, Fault, atomic};
use crate::isa::instruction::{Action, Address, Atomic, Memory, Placement, Rest};
use crate::isa::register::Span;
use crate::isa::{each_lane, sign_extend};

/// What one lane loads or stores.
#[derive(Clone, Copy, Default)]
struct Data {
    values: [u8; 16],
    doubts: [u8; 16],
}

impl Data {
    #[inline]
    fn dword(&self, index: usize) -> Word<u32> {
        let of = |bytes: &[u8; 16]| u32::from_le_bytes(bytes.as_chunks().0[index]);
        Word { value: of(&self.values), doubt: of(&self.doubts) }
    }

    #[inline]
    fn set_dword(&mut self, index: usize, word: Word<u32>) {
        self.values.as_chunks_mut().0[index] = word.value.to_le_bytes();
        self.doubts.as_chunks_mut().0[index] = word.doubt.to_le_bytes();
    }

    fn word(&self) -> Word {
        Word { value: u128::from_le_bytes(self.values) as u64, doubt: u128::from_le_bytes(self.doubts) as u64 }
    }

    fn of_word(word: Word) -> Self {
        Self { values: u128::from(word.value).to_le_bytes(), doubts: u128::from(word.doubt).to_le_bytes() }
    }

    fn extend_sign(&mut self, bytes: usize) {
        self.set_dword(0, self.dword(0).rearrange(|bits| sign_extend(bits, 8 * bytes as u32) as u32));
    }
}

impl Place {
    /// Visits each contiguous piece of an access, with its address and its part of the data.
    #[inline]
    fn pieces(self, bytes: usize, mut visit: impl FnMut(u64, Range<usize>) -> Result<(), Fault>) -> Result<(), Fault> {
        match self {
            Self::Global { in_range: 0, .. } => Ok(()),
            Self::Global { address, in_range } => visit(address, 0..bytes.min(in_range.into())),
            Self::Lds { address, second_half: None } => visit(address.into(), 0..bytes),
            Self::Lds { address, second_half: Some(second) } => {
                visit(address.into(), 0..bytes / 2)?;
                visit(second.into(), bytes / 2..bytes)
            }
            Self::Swizzled { mut address, stride } => {
                let mut done = 0;
                while done < bytes {
                    let end = bytes.min(done + 4 - address as usize % 4);
                    visit(address, done..end)?;
                    (address, done) = ((address & !3).wrapping_add(stride.into()), end);
                }
                Ok(())
            }
        }
    }

    fn is_lds(self) -> bool {
        matches!(self, Self::Lds { .. })
    }

    fn address(self) -> u64 {
        match self {
            Self::Global { address, .. } | Self::Swizzled { address, .. } => address,
            Self::Lds { address, .. } => address.into(),
        }
    }
}

impl Wave {
    pub(super) fn memory(
        &mut self,
        &Memory { address, action }: &Memory,
        device: &mut Device,
    ) -> Result<Queues, Fault> {
        let exec = self.registers.exec();
        let own_queue =
            if matches!(address, Address::Lds { .. } | Address::LdsByLane { .. }) { Queues::LDS } else { Queues::VM };
        if exec == 0 {
            return Ok(own_queue);
        }
        let places = self.places(address, exec)?;
        for lane in each_lane(exec) {
            self.act(action, places[lane], lane, device).map_err(|why| format!("lane {lane} {why}"))?;
        }
        if !matches!(address, Address::Flat { .. }) {
            return Ok(own_queue);
        }
        // The part of a flat access that goes to LDS keeps no order with other accesses.
        let queues = |lane: usize| if places[lane].is_lds() { Queues::LDS | Queues::UNORDERED } else { Queues::VM };
        Ok(each_lane(exec).map(queues).collect())
    }

    #[inline]
    fn act(&mut self, action: Action, place: Place, lane: usize, device: &mut Device) -> Result<(), Fault> {
        match action {
            Action::Load { result, bytes, signed, placement } => {
                let data = self.load(place, bytes, signed, lane, device)?;
                self.deliver(result, placement, &data, lane);
                Ok(())
            }
            Action::LoadToLds { bytes, signed, offset } => {
                let data = self.load(place, bytes, signed, lane, device)?;
                self.store(self.lds_by_lane(offset, lane)?, &data, 4, lane, device)
            }
            Action::Store { data, bytes, high_half } => {
                let mut data = self.collect(&data, lane);
                if high_half {
                    data.set_dword(0, data.dword(0).rearrange(|bits| bits >> 16));
                }
                self.store(place, &data, bytes, lane, device)
            }
            Action::Atomic { op, data, second, result } => {
                let old = self.atomic(op, [data, second], place, lane, device)?;
                self.deliver(result, Placement::WHOLE, &old, lane);
                Ok(())
            }
        }
    }

    #[inline]
    fn collect(&self, spans: &[Span], lane: usize) -> Data {
        let (mut data, mut index) = (Data::default(), 0);
        for span in spans {
            for reg in span.regs() {
                data.set_dword(index, self.registers.row(reg).lane(lane));
                index += 1;
            }
        }
        data
    }

    #[inline]
    fn deliver(&mut self, result: Span, placement: Placement, data: &Data, lane: usize) {
        for (index, reg) in result.regs().enumerate() {
            let (row, mut word) = (self.registers.row_mut(reg), data.dword(index));
            if placement != Placement::WHOLE {
                let old = if placement.rest == Rest::Unknown { Word::JUNK } else { row.lane(lane) };
                word = Word::from_runs(|run| placement.merge(word.get(run), old.get(run)));
            }
            row.set_lane(lane, word);
        }
    }

    #[inline]
    fn load(
        &mut self,
        place: Place,
        bytes: usize,
        signed: bool,
        lane: usize,
        device: &mut Device,
    ) -> Result<Data, Fault> {
        let mut data = Data::default();
        place.pieces(bytes, |address, part| {
            let count = part.len();
            let (values, doubts) = (&mut data.values[part.clone()], &mut data.doubts[part]);
            if place.is_lds() {
                device.lds.read(address, values, doubts).ok_or_else(|| outside_lds("reads", count, address, device))?;
                device.lds_writes.check_read(self.index, address as usize, count)
            } else if is_scratch(address) {
                let offset = self.scratch.offset(address, count, lane)?;
                self.scratch.bytes.read(offset, values, doubts).ok_or_else(|| "reads past its scratch".into())
            } else {
                read_global(&device.memory, address, values, doubts)
            }
        })?;
        if signed {
            data.extend_sign(bytes);
        }
        Ok(data)
    }

    #[inline]
    fn store(
        &mut self,
        place: Place,
        data: &Data,
        bytes: usize,
        lane: usize,
        device: &mut Device,
    ) -> Result<(), Fault> {
        place.pieces(bytes, |address, part| {
            let count = part.len();
            let (values, doubts) = (&data.values[part.clone()], &data.doubts[part]);
            if place.is_lds() {
                device
                    .lds
                    .write(address, values, doubts)
                    .ok_or_else(|| outside_lds("writes", count, address, device))?;
                device.lds_writes.record(self.index, self.waits.next_lds(), address as usize, count);
                Ok(())
            } else if is_scratch(address) {
                let offset = self.scratch.offset(address, count, lane)?;
                self.scratch.bytes.write(offset, values, doubts).ok_or_else(|| "writes past its scratch".into())
            } else if data.doubts == [0; 16] || device.options.allow_unwritten_stores || is_padding(values, doubts) {
                copy(device.memory.write(address, count).map_err(|bad| format!("writes {bad}"))?, values);
                Ok(())
            } else {
                Err("stores a result that comes from something that was never written".into())
            }
        })
    }

    /// Returns the old value.
    fn atomic(
        &mut self,
        op: Atomic,
        operands: [Span; 2],
        place: Place,
        lane: usize,
        device: &mut Device,
    ) -> Result<Data, Fault> {
        let bytes = 4 * operands[0].dwords();
        if !place.address().is_multiple_of(bytes as u64) {
            return Err(format!("has an atomic at {:#x}, which is not aligned to {bytes} bytes", place.address()));
        }
        let old = self.load(place, bytes, false, lane, device)?;
        let [data, second] = operands.map(|span| self.collect(&[span], lane).word());
        let site = atomic::Site { wide: bytes == 8, lds_mode: place.is_lds().then_some(self.mode) };
        let new = Word::from_runs(|run| atomic::apply(op, site, old.word().get(run), data.get(run), second.get(run)));
        self.store(place, &Data::of_word(new), bytes, lane, device)?;
        Ok(old)
    }
}

#[cold]
fn outside_lds(verb: &str, count: usize, address: u64, device: &Device) -> Fault {
    format!("{verb} {count} bytes at offset {} of LDS, which has {} bytes", address as i32, device.lds.size)
}
