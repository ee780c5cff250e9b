//! Which lane a lane reads, under DPP and under `ds_swizzle_b32`.

/// The ways in which DPP moves values. A row is 16 lanes.
#[derive(Clone, Copy, Debug)]
pub enum DppPattern {
    /// Two bits for each lane of a quad name the lane that it reads.
    QuadPermute(u32),
    RowShiftLeft(u32),
    RowShiftRight(u32),
    RowRotateRight(u32),
    WaveShiftLeft,
    WaveRotateLeft,
    WaveShiftRight,
    WaveRotateRight,
    RowMirror,
    RowHalfMirror,
    /// Each row reads the last lane of the row before.
    Broadcast15,
    /// The upper half of the wave reads the last lane of the lower.
    Broadcast31,
    /// Each row reads this one of its lanes.
    RowShare(u32),
    RowXor(u32),
}

impl DppPattern {
    /// `None` for a control that no processor has.
    pub fn from_control(control: u32) -> Option<Self> {
        let amount = control & 15;
        Some(match control {
            ..=0xff => Self::QuadPermute(control),
            0x101..=0x10f => Self::RowShiftLeft(amount),
            0x111..=0x11f => Self::RowShiftRight(amount),
            0x121..=0x12f => Self::RowRotateRight(amount),
            0x130 => Self::WaveShiftLeft,
            0x134 => Self::WaveRotateLeft,
            0x138 => Self::WaveShiftRight,
            0x13c => Self::WaveRotateRight,
            0x140 => Self::RowMirror,
            0x141 => Self::RowHalfMirror,
            0x142 => Self::Broadcast15,
            0x143 => Self::Broadcast31,
            0x150..=0x15f => Self::RowShare(amount),
            0x160..=0x16f => Self::RowXor(amount),
            _ => return None,
        })
    }

    pub fn crosses_rows(self) -> bool {
        use DppPattern::*;
        matches!(self, WaveShiftLeft | WaveRotateLeft | WaveShiftRight | WaveRotateRight | Broadcast15 | Broadcast31)
    }

    /// The lane that `lane` reads, unless that would lie outside the row or the wave.
    pub fn source(self, lane: u32) -> Option<u32> {
        let row = lane & !15;
        let column = lane & 15;
        match self {
            Self::QuadPermute(selectors) => Some(within_quad(selectors, lane)),
            Self::RowShiftLeft(amount) => (column + amount < 16).then_some(lane + amount),
            Self::RowShiftRight(amount) => column.checked_sub(amount).map(|column| row + column),
            Self::RowRotateRight(amount) => Some(row + (column + 16 - amount) % 16),
            Self::WaveShiftLeft => (lane < 63).then_some(lane + 1),
            Self::WaveRotateLeft => Some((lane + 1) % 64),
            Self::WaveShiftRight => lane.checked_sub(1),
            Self::WaveRotateRight => Some((lane + 63) % 64),
            Self::RowMirror => Some(lane ^ 15),
            Self::RowHalfMirror => Some(lane ^ 7),
            Self::Broadcast15 => row.checked_sub(1),
            Self::Broadcast31 => (lane >= 32).then_some(31),
            Self::RowShare(column) => Some(row + column),
            Self::RowXor(mask) => Some(lane ^ mask),
        }
    }
}

/// Whether the row mask and the bank mask of DPP both let `lane` be written. A bank is one quad of each row.
pub fn dpp_enables(rows: u32, banks: u32, lane: usize) -> bool {
    rows >> (lane / 16) & banks >> (lane / 4 % 4) & 1 != 0
}

fn within_quad(selectors: u32, lane: u32) -> u32 {
    lane & !3 | selectors >> (2 * (lane & 3)) & 3
}

/// The lane that `lane` reads. No pattern crosses from one half of the wave to the other.
pub fn swizzle_source(control: u32, lane: u32) -> u32 {
    const QUAD_PERMUTE: u32 = 0x8000;
    const ROTATE: u32 = 0xc000;
    const FFT: u32 = 0xe000;
    let [mask, middle, top] = [0, 5, 10].map(|offset| control >> offset & 31);
    let from = match control {
        FFT.. => {
            let reversed = (lane & 31).reverse_bits() >> 27;
            reversed >> mask.count_ones() | lane & mask
        }
        ROTATE.. => {
            let distance = if top & 1 == 0 { middle } else { 32 - middle };
            lane & mask | (lane + distance) & !mask
        }
        QUAD_PERMUTE.. => within_quad(control, lane),
        _ => (lane & mask | middle) ^ top,
    };
    from & 31 | lane & 32
}
