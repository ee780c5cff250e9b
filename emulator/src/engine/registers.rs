//! A wave's registers.

use super::word::{Run, Word};
use crate::bits::{LANES, Lanes, each_lane, has_bit};
use crate::error::Fault;
use crate::isa::operand::Source;
use crate::isa::register::{File, Reg, Span};
use crate::processor::Target;

/// One VGPR or AGPR.
#[derive(Clone)]
pub struct Row {
    pub values: Lanes,
    /// Valid only in the lanes of `doubtful`.
    doubts: Lanes,
    /// The lanes that are not known.
    pub doubtful: u64,
}

impl Row {
    #[inline]
    pub fn lane(&self, lane: usize) -> Word<u32> {
        Word { value: self.values[lane], doubt: if has_bit(self.doubtful, lane) { self.doubts[lane] } else { 0 } }
    }

    #[inline]
    pub fn set_lane(&mut self, lane: usize, word: Word<u32>) {
        self.set_lanes(1 << lane, |_, _| word);
    }

    /// Replaces some lanes, given each one's number and old contents.
    #[inline]
    pub fn set_lanes(&mut self, lanes: u64, new: impl Fn(usize, Word<u32>) -> Word<u32>) {
        let mut doubtful = self.doubtful & !lanes;
        for lane in each_lane(lanes) {
            let word = new(lane, self.lane(lane));
            self.values[lane] = word.value;
            self.doubts[lane] = word.doubt;
            doubtful |= u64::from(!word.is_known()) << lane;
        }
        self.doubtful = doubtful;
    }

    #[inline]
    pub fn read(&self, run: Run, into: &mut Lanes) {
        *into = self.values;
        if run == Run::Twin {
            for lane in each_lane(self.doubtful) {
                into[lane] ^= self.doubts[lane];
            }
        }
    }

    /// Writes known values to some lanes.
    #[inline]
    pub fn write(&mut self, values: &Lanes, lanes: u64) {
        self.doubtful &= !lanes;
        if lanes == u64::MAX {
            self.values = *values;
            return;
        }
        // Selecting with a table of bits, rather than with shifts, lets this become a SIMD loop.
        const BITS: [u32; 32] = {
            let mut bits = [0; 32];
            let mut lane = 0;
            while lane < 32 {
                bits[lane] = 1 << lane;
                lane += 1;
            }
            bits
        };
        let halves = self.values.as_chunks_mut::<32>().0.iter_mut().zip(values.as_chunks::<32>().0);
        for ((old, new), mask) in halves.zip([lanes as u32, (lanes >> 32) as u32]).filter(|&(_, mask)| mask != 0) {
            *old = std::array::from_fn(|lane| if mask & BITS[lane] != 0 { new[lane] } else { old[lane] });
        }
    }
}

pub struct Registers {
    scalars: [Word<u32>; Reg::SCALARS],
    pub scc: Word<bool>,
    /// The VGPRs, then the AGPRs.
    rows: Vec<Row>,
    vgprs: usize,
    /// As much of exec and of VCC as the wave has lanes for.
    pub exec_span: Span,
    vcc_span: Span,
}

impl Registers {
    pub fn new(vgprs: usize, agprs: usize, target: Target) -> Self {
        let junk = Row { values: [Word::JUNK.value; LANES], doubts: [Word::JUNK.doubt; LANES], doubtful: u64::MAX };
        Self {
            scalars: [Word::JUNK; Reg::SCALARS],
            scc: Word { value: true, doubt: true },
            rows: vec![junk; vgprs + agprs],
            vgprs,
            exec_span: Reg::EXEC.span(target.mask_dwords()),
            vcc_span: Reg::VCC.span(target.mask_dwords()),
        }
    }

    #[inline]
    fn position(&self, reg: Reg) -> usize {
        reg.number() + if reg.file() == File::Accumulator { self.vgprs } else { 0 }
    }

    #[inline]
    pub fn row(&self, reg: Reg) -> &Row {
        &self.rows[self.position(reg)]
    }

    #[inline]
    pub fn row_mut(&mut self, reg: Reg) -> &mut Row {
        let position = self.position(reg);
        &mut self.rows[position]
    }

    /// Every VGPR and AGPR that the wave has.
    pub fn rows(&self) -> impl Iterator<Item = (Reg, &Row)> {
        let names = (0..self.vgprs as u32).map(Reg::vector).chain((0..).map(Reg::accumulator));
        names.zip(&self.rows)
    }

    #[inline]
    pub fn dword(&self, reg: Reg) -> Word<u32> {
        self.scalars[reg.index()]
    }

    #[inline]
    pub fn set_dword(&mut self, reg: Reg, word: Word<u32>) {
        self.scalars[reg.index()] = word;
    }

    /// Fills the SGPRs from number `first` on.
    pub fn set_sgprs(&mut self, first: usize, values: &[u32]) {
        for (index, &value) in values.iter().enumerate() {
            self.set_dword(Reg::scalar(0).plus(first + index), Word::known(value));
        }
    }

    /// One or two scalar registers.
    #[inline]
    pub fn scalar(&self, span: Span) -> Word {
        let low = self.dword(span.first);
        let high = if span.dwords() > 1 { self.dword(span.first.plus(1)) } else { Word::default() };
        let pair = |low: u32, high: u32| u64::from(high) << 32 | u64::from(low);
        Word { value: pair(low.value, high.value), doubt: pair(low.doubt, high.doubt) }
    }

    #[inline]
    pub fn set_scalar(&mut self, span: Span, word: Word) {
        for (index, reg) in span.regs().enumerate() {
            self.set_dword(reg, word.rearrange(|bits| (bits >> (32 * index)) as u32));
        }
    }

    /// A source that is the same for all lanes.
    #[inline]
    pub fn uniform(&self, source: Source) -> Word {
        let is_zero = |span| Word::from_runs(|run| u64::from(self.scalar(span).get(run) == 0));
        match source {
            Source::Registers(span) => self.scalar(span),
            Source::Constant(value) => Word::known(value),
            Source::Scc => self.scc.rearrange(u64::from),
            Source::VccIsZero => is_zero(self.vcc_span),
            Source::ExecIsZero => is_zero(self.exec_span),
        }
    }

    /// Dword `index` of any source, as one lane sees it.
    #[inline]
    pub fn lane_dword(&self, source: Source, index: usize, lane: usize) -> Word<u32> {
        match source {
            Source::Registers(span) if !span.first.is_scalar() => self.row(span.first.plus(index)).lane(lane),
            _ => self.uniform(source).rearrange(|bits| (bits >> (32 * index)) as u32),
        }
    }

    /// A uniform source that decides something, and so must be known.
    #[inline]
    pub fn deciding(&self, source: Source, what: &str) -> Result<u64, Fault> {
        let word = self.uniform(source);
        if word.is_known() { Ok(word.value) } else { Err(self.blame(source, what)) }
    }

    #[cold]
    fn blame(&self, source: Source, what: &str) -> Fault {
        let span = match source {
            Source::VccIsZero => self.vcc_span,
            Source::ExecIsZero => self.exec_span,
            _ => source.span(),
        };
        let name = span.regs().find(|&reg| !self.dword(reg).is_known()).map_or("scc".into(), |reg| reg.to_string());
        format!("{name} decides {what}, but comes from something that was never written")
    }

    /// Checks that some vector registers are known in `lanes`.
    #[inline]
    pub fn deciding_lanes(&self, span: Span, lanes: u64, what: &str) -> Result<(), Fault> {
        for reg in span.regs() {
            if let Some(lane) = each_lane(self.row(reg).doubtful & lanes).next() {
                return Err(format!(
                    "lane {lane} of {reg} decides {what}, but comes from something that was never written"
                ));
            }
        }
        Ok(())
    }

    /// The lanes in which a source is not known.
    #[inline]
    pub fn doubtful(&self, source: Source) -> u64 {
        match source {
            Source::Registers(span) if !span.first.is_scalar() => {
                span.regs().fold(0, |lanes, reg| lanes | self.row(reg).doubtful)
            }
            _ if self.uniform(source).is_known() => 0,
            _ => u64::MAX,
        }
    }

    /// Exec, or a fault if it is not known.
    #[inline]
    pub fn known_exec(&self) -> Result<u64, Fault> {
        self.deciding(Source::Registers(self.exec_span), "which lanes run")
    }

    #[inline]
    pub fn exec(&self) -> u64 {
        self.scalar(self.exec_span).value
    }
}
