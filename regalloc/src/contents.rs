//! What the checker knows at one place: the values that each register holds.
//!
//! There is one of these for each block, and there may be thousands of spill slots. So it is a tree of three levels,
//! whose copies share what they have not changed.

use crate::pool::Number;
use gcnc_machine::VReg;
use smallvec::SmallVec;
use std::rc::Rc;

/// How many children a node has below the root.
const WIDTH: usize = 16;

pub type Held = SmallVec<[VReg; 2]>;
type Node<T> = Option<Rc<[T; WIDTH]>>;

#[derive(Clone, Default)]
pub struct Contents(Vec<Node<Node<Held>>>);

/// A register's index at each level.
fn path(number: Number) -> [usize; 3] {
    let number = usize::from(number);
    [number / WIDTH / WIDTH, number / WIDTH % WIDTH, number % WIDTH]
}

/// The children of a node, which is made or unshared first.
fn children_mut<T: Clone + Default>(node: &mut Node<T>) -> &mut [T; WIDTH] {
    Rc::make_mut(node.get_or_insert_default())
}

impl Contents {
    pub fn get(&self, number: Number) -> &[VReg] {
        let [top, middle, bottom] = path(number);
        let leaves = self.0.get(top).and_then(|node| node.as_ref()?[middle].as_ref());
        leaves.map_or(&[], |leaves| &leaves[bottom])
    }

    pub fn get_mut(&mut self, number: Number) -> &mut Held {
        let [top, middle, bottom] = path(number);
        if self.0.len() <= top {
            self.0.resize(top + 1, None);
        }
        &mut children_mut(&mut children_mut(&mut self.0[top])[middle])[bottom]
    }

    /// Forgets what the others hold.
    pub fn keep_registers(&mut self, is_kept: impl Fn(Number) -> bool) {
        for number in self.unshared_with(&Self::default()) {
            if !is_kept(number) {
                self.get_mut(number).clear();
            }
        }
    }

    /// Keeps what both know, and says whether that lost anything.
    pub fn meet(&mut self, other: &Self) -> bool {
        let mut has_changed = false;
        for number in self.unshared_with(other) {
            let is_in_other = |name: &VReg| other.get(number).contains(name);
            if !self.get(number).iter().all(is_in_other) {
                self.get_mut(number).retain(|name| is_in_other(name));
                has_changed = true;
            }
        }
        has_changed
    }

    /// The registers that hold something, but for those in the nodes that `other` has too.
    fn unshared_with(&self, other: &Self) -> Vec<Number> {
        let mut numbers = Vec::new();
        for (top, node, others) in unshared(&self.0, &other.0) {
            for (middle, leaves, _) in unshared(node, others) {
                for bottom in (0..WIDTH).filter(|&bottom| !leaves[bottom].is_empty()) {
                    numbers.push(((top * WIDTH + middle) * WIDTH + bottom) as Number);
                }
            }
        }
        numbers
    }
}

/// The index of each of `nodes` that `others` does not have in the same place, with the children on both sides.
fn unshared<'a, T>(nodes: &'a [Node<T>], others: &'a [Node<T>]) -> impl Iterator<Item = (usize, &'a [T], &'a [T])> {
    nodes.iter().enumerate().filter_map(|(index, node)| {
        let children = node.as_ref()?.as_slice();
        let other_children = others.get(index).and_then(Option::as_ref).map_or(&[][..], |other| other.as_slice());
        (!std::ptr::eq(children, other_children)).then_some((index, children, other_children))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use cranelift_entity::EntityRef;

    /// In the same leaf, the same middle node and far apart.
    const NUMBERS: [Number; 4] = [0, 1, 17, 5000];

    fn filled() -> Contents {
        let mut contents = Contents::default();
        for number in NUMBERS {
            contents.get_mut(number).push(VReg::new(number.into()));
        }
        contents
    }

    fn known(contents: &Contents) -> [bool; 4] {
        NUMBERS.map(|number| contents.get(number) == [VReg::new(number.into())])
    }

    #[test]
    fn a_meet_loses_just_what_the_other_path_has_overwritten() {
        for overwritten in NUMBERS {
            let mut contents = filled();
            let mut other = contents.clone();
            other.get_mut(overwritten)[0] = VReg::new(9);
            assert_eq!(known(&contents), [true; 4]);
            assert!(contents.meet(&other));
            assert_eq!(known(&contents), NUMBERS.map(|number| number != overwritten));
            assert!(!contents.meet(&other));
        }
    }

    #[test]
    fn a_meet_with_nothing_leaves_nothing() {
        let mut contents = filled();
        assert!(contents.meet(&Contents::default()));
        assert_eq!(known(&contents), [false; 4]);
    }

    #[test]
    fn only_the_kept_registers_stay() {
        let mut contents = filled();
        contents.keep_registers(|number| number == 17);
        assert_eq!(known(&contents), [false, false, true, false]);
    }
}
