//! The state of one wave, and how its values are read.

use gcnc_frontend::ir::AddrSpace;
use gcnc_frontend::ssa::Value;

use super::cell::Cell;
use super::device::Device;
use super::frame::Frame;
use super::pure::Evaluator;
use super::storage::flat_address;
use crate::bits::each_lane;
use crate::error::Fault;
use crate::launch::Workgroup;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Running,
    AtBarrier,
    Ended,
}

/// The lanes of a wave that are not ordinary. A kernel has none.
#[derive(Clone, Copy, Default)]
pub struct Quads {
    /// Whether there may be helpers.
    pub are_whole: bool,
    pub helpers: u64,
    pub killed: u64,
}

pub struct Wave<'a> {
    pub state: State,
    pub group: Workgroup,
    /// The work-item in lane 0, counted within the work-group.
    pub first_item: usize,
    /// The number of lanes that have a work-item.
    pub width: usize,
    pub quads: Quads,
    pub frame: Frame<'a>,
    pub callers: Vec<Frame<'a>>,
    /// The cells in the callers' frames.
    pub suspended_cells: usize,
}

impl<'a> Wave<'a> {
    pub fn evaluator(&self, device: &Device<'a>) -> Evaluator<'a> {
        Evaluator {
            types: &device.module().types,
            attributes: &self.frame.function.attributes,
            strict: device.interpreter.strict,
        }
    }

    /// A scalar that decides `what`, and so must not be open in strict mode.
    pub fn deciding(&self, value: Value, lane: usize, what: &str, device: &Device) -> Result<u128, Fault> {
        match self.frame.scalar(value, lane) {
            Cell { exact: false, .. } if device.interpreter.strict => {
                Err(format!("a value that the IR leaves open decides {what}"))
            }
            cell => Ok(cell.bits),
        }
    }

    /// The flat address that a pointer stands for.
    pub fn address(&self, pointer: Value, lane: usize, device: &Device) -> Result<u64, Fault> {
        match self.frame.body[pointer].ty.addr_space().unwrap_or(AddrSpace::FLAT) {
            space @ (AddrSpace::FLAT
            | AddrSpace::GLOBAL
            | AddrSpace::CONSTANT
            | AddrSpace::LOCAL
            | AddrSpace::PRIVATE) => {
                Ok(flat_address(space, self.deciding(pointer, lane, "an address", device)? as u64))
            }
            AddrSpace::CONSTANT_32 => {
                let high = self.frame.function.attributes.constant_high_bits.unwrap_or(0);
                Ok(u64::from(high) << 32 | self.deciding(pointer, lane, "an address", device)? as u64)
            }
            AddrSpace(number) => Err(format!("the interpreter does not support address space {number}")),
        }
    }

    /// Marks the value of `inst` as open in `lanes`.
    pub fn leave_open(&mut self, inst: Value, lanes: u64) {
        for lane in each_lane(lanes) {
            let cells: Vec<Cell> = self.frame.get(inst, lane).iter().map(|cell| cell.opened()).collect();
            self.frame.set(inst, lane, &cells);
        }
    }
}
