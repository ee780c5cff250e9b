//! RDNA's matrix multiply-add, whose result is 16 × 16. The emulator and the interpreter both compute it here.

use super::element::Element;
use super::families::encoding;
use super::operand::Bits;
use super::ops::matrix::{ADDEND, INDICES, LEFT, Position, RIGHT};
use crate::bits::{LANES, Lanes};
use crate::processor::Family;

const SIDE: usize = 16;

/// The types and the size of a product.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub factors: [Element; 2],
    pub sum: Element,
    /// The length of a row of the left factor.
    pub depth: usize,
    /// Only two of each four elements in a row of the left factor are given, with their indices. The others are zero.
    pub is_sparse: bool,
}

impl Shape {
    pub const fn dense(sum: Element, depth: usize, factors: [Element; 2]) -> Self {
        Self { factors, sum, depth, is_sparse: false }
    }

    pub const fn sparse(sum: Element, depth: usize, factors: [Element; 2]) -> Self {
        Self { factors, sum, depth, is_sparse: true }
    }
}

/// How the matrices are spread over the lanes. A lane always has a part of one row of the left factor, and of one
/// column of the other matrices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spread {
    /// Each group of 16 lanes has a copy of both factors. The groups take turns with the sums, which have a dword each.
    Copied,
    /// The groups share each row or column out, and its elements are packed.
    Shared,
}

impl Spread {
    /// `None` for a family without these products.
    pub fn of(family: Family) -> Option<Self> {
        encoding(family).vector_rules.wmma_spread
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Product {
    pub shape: Shape,
    pub spread: Spread,
    pub lanes: usize,
    /// Whether each integer factor is signed.
    pub signed: [bool; 2],
    pub clamp: bool,
    /// For each factor, the sign bits that are flipped in each of its dwords.
    pub flips: [u32; 2],
    pub takes_magnitude_of_addend: bool,
    pub negates_addend: bool,
    /// Which of the sets of indices in their register counts.
    pub index_set: u32,
}

impl Product {
    /// A product with no modifiers.
    pub fn new(shape: Shape, spread: Spread, lanes: usize) -> Self {
        Self {
            shape,
            spread,
            lanes,
            signed: [false; 2],
            clamp: false,
            flips: [0; 2],
            takes_magnitude_of_addend: false,
            negates_addend: false,
            index_set: 0,
        }
    }

    /// The elements that are given for a row or a column of one of the three matrices.
    fn length(&self, operand: usize) -> usize {
        match operand {
            LEFT if self.shape.is_sparse => self.shape.depth / 2,
            LEFT | RIGHT => self.shape.depth,
            _ => SIDE,
        }
    }

    /// The bits from one element to the next.
    fn pitch(&self, operand: usize) -> usize {
        match (operand, self.spread) {
            (LEFT | RIGHT, _) => self.shape.factors[operand].bits() as usize,
            (_, Spread::Copied) => 32,
            (_, Spread::Shared) => self.shape.sum.bits() as usize,
        }
    }

    /// How many elements a lane has. Where they would not fill a dword, the upper half of the wave has none instead.
    fn items(&self, operand: usize) -> usize {
        match (operand, self.spread) {
            (LEFT | RIGHT, Spread::Copied) => self.length(operand),
            _ => (self.length(operand) * SIDE / self.lanes).max(32 / self.pitch(operand)),
        }
    }

    /// The registers of one of the three matrices.
    pub fn dwords(&self, operand: usize) -> usize {
        self.items(operand) * self.pitch(operand) / 32
    }

    /// Element `k` of a row or column. `group` says which copy of a factor is meant, where there are copies.
    fn position(&self, operand: usize, line: usize, k: usize, group: usize) -> Position {
        let groups = self.lanes / SIDE;
        let (group, item) = match (operand, self.spread) {
            (LEFT | RIGHT, Spread::Copied) => (group, k),
            (_, Spread::Copied) => (k % groups, k / groups),
            (_, Spread::Shared) => {
                // The first two groups have a half each. In a wide wave, each passes the end of that on.
                let half = self.length(operand) / 2;
                let items = self.items(operand);
                (k / half + 2 * (k % half / items), k % items)
            }
        };
        Position { lane: SIDE * group + line, item }
    }

    /// The contents of each register of the result. `read` gives a dword of an operand, by its index and its lane.
    pub fn multiply(&self, read: impl Fn(usize, usize, usize) -> u32) -> Vec<Lanes> {
        let copies = if self.spread == Spread::Copied { self.lanes / SIDE } else { 1 };
        let [rows, columns] = [LEFT, RIGHT].map(|side| {
            (0..copies * SIDE).map(|index| self.line(side, index % SIDE, index / SIDE, &read)).collect::<Vec<_>>()
        });
        let mut sums = vec![[0; LANES]; self.dwords(ADDEND)];
        for row in 0..SIDE {
            for column in 0..SIDE {
                let Position { lane, item } = self.position(ADDEND, column, row, 0);
                let copy = lane / SIDE % copies * SIDE;
                let product: f64 = rows[copy + row].iter().zip(&columns[copy + column]).map(|(a, b)| a * b).sum();
                let at = item * self.pitch(ADDEND);
                let addend = self.shape.sum.decode(read(ADDEND, at / 32, lane) >> (at % 32));
                let addend = if self.takes_magnitude_of_addend { addend.abs() } else { addend };
                let sum = if self.negates_addend { product - addend } else { product + addend };
                sums[at / 32][lane] |= self.shape.sum.encode(sum, self.clamp) << (at % 32);
            }
        }
        sums
    }

    /// A whole row of the left factor, or a column of the right one.
    fn line(&self, side: usize, line: usize, group: usize, read: &impl Fn(usize, usize, usize) -> u32) -> Vec<f64> {
        let element = self.shape.factors[side];
        let width = element.bits();
        let mut values = vec![0.0; self.shape.depth];
        for k in 0..self.length(side) {
            let Position { lane, item } = self.position(side, line, k, group);
            let at = item as u32 * width;
            let dword = read(side, at as usize / 32, lane) ^ self.flips[side];
            let value = element.decode(Bits { offset: at % 32, width }.extract(dword, self.signed[side]));
            if side == LEFT && self.shape.is_sparse {
                let index_at = 2 * (self.index_set as usize * self.items(LEFT) + item) % 32;
                let index = read(INDICES, 0, lane) as usize >> index_at & 3;
                values[k / 2 * 4 + index] += value;
            } else {
                values[k] = value;
            }
        }
        values
    }
}
