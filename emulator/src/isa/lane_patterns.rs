//! Which lane a lane reads, under DPP and under `ds_swizzle_b32`.

/// None for a control that no processor has, and `Some(None)` where the source lies outside the row or the wave.
pub fn dpp_source(control: u32, lane: u32) -> Option<Option<u32>> {
    let (row, column, amount) = (lane & !15, lane & 15, control & 15);
    Some(match control {
        ..=0xff => Some(lane & !3 | control >> (2 * (lane & 3)) & 3),
        0x101..=0x10f => (column + amount < 16).then_some(lane + amount),
        0x111..=0x11f => column.checked_sub(amount).map(|column| row + column),
        0x121..0x130 => Some(row + (column + 16 - amount) % 16),
        0x130 => (lane < 63).then_some(lane + 1),
        0x134 => Some((lane + 1) % 64),
        0x138 => lane.checked_sub(1),
        0x13c => Some((lane + 63) % 64),
        0x140 => Some(lane ^ 15),
        0x141 => Some(lane ^ 7),
        0x142 => row.checked_sub(1),
        0x143 => (lane >= 32).then_some(31),
        0x150..0x160 => Some(row + amount),
        0x160..0x170 => Some(lane ^ amount),
        _ => return None,
    })
}

/// No pattern crosses from one half of the wave to the other.
pub fn swizzle_source(control: u32, lane: u32) -> u32 {
    let [mask, middle, top] = [0, 5, 10].map(|offset| control >> offset & 31);
    let from = match control {
        0xe000.. => (lane & 31).reverse_bits() >> 27 >> mask.count_ones() | lane & mask,
        0xc000.. => lane & mask | (lane + if top & 1 == 0 { middle } else { 32 - middle }) & !mask,
        0x8000.. => lane & !3 | control >> (2 * (lane & 3)) & 3,
        _ => (lane & mask | middle) ^ top,
    };
    from & 31 | lane & 32
}
