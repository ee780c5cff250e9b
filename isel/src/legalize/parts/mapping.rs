//! Applies an expansion for scalars to the elements of vectors.
//!
//! Each function reads as many of `args` as its closure's pattern names, so `|[a, b]|` takes the first two.

use crate::legal::{Value, Values, one};
use crate::legalize::{Legalizer, Source};
use gcnc_frontend::Result;
use gcnc_frontend::ir::Type;
use std::array;

/// What `get` gives for each of the first `N` arguments.
pub fn each_of<const N: usize>(args: &[Source], get: impl Fn(Source) -> Result<Values>) -> Result<[Values; N]> {
    let mut all = array::from_fn(|_| Values::new());
    for (values, &arg) in all.iter_mut().zip(args) {
        *values = get(arg)?;
    }
    Ok(all)
}

impl Legalizer<'_> {
    /// Operands of one part each.
    pub fn scalars<const N: usize>(&self, args: &[Source]) -> Result<[Value; N]> {
        Ok(each_of(args, |arg| self.parts(arg))?.map(|parts| parts[0]))
    }

    /// `each` gets the parts of corresponding elements. A scalar among vectors goes with every element.
    pub fn elementwise<const N: usize>(
        &self,
        args: &[Source],
        mut each: impl FnMut([&[Value]; N]) -> Result<Values>,
    ) -> Result<Values> {
        let operands: [Values; N] = each_of(args, |arg| self.parts(arg))?;
        let lanes = args[..N].iter().map(|&arg| self.source[arg].ty.lanes()).max().unwrap_or(1) as usize;
        if lanes == 1 {
            return each(array::from_fn(|index| &operands[index][..]));
        }
        let mut result = Values::new();
        for lane in 0..lanes {
            let element = |index: usize| {
                let parts = &operands[index][..];
                let Type::Vector(..) = self.source[args[index]].ty else { return parts };
                let size = parts.len() / lanes;
                &parts[lane * size..][..size]
            };
            result.extend(each(array::from_fn(element))?);
        }
        Ok(result)
    }

    /// The same where every element is one part.
    pub fn map<const N: usize>(&self, args: &[Source], each: impl Fn([Value; N]) -> Value) -> Result<Values> {
        self.elementwise(args, |elements| Ok(one(each(elements.map(|parts| parts[0])))))
    }

    /// `each` gets corresponding dwords or booleans of operands of type `ty`, in which small elements are packed.
    pub fn wordwise<const N: usize>(
        &self,
        ty: Type,
        args: &[Source],
        each: impl Fn([Value; N]) -> Value,
    ) -> Result<Values> {
        let operands: [Values; N] = each_of(args, |arg| Ok(self.to_edge(&self.parts(arg)?, ty)))?;
        let mut index = 0;
        Ok(self.off_edge(ty, |_| {
            let words = operands.each_ref().map(|words| words[index]);
            index += 1;
            each(words)
        }))
    }
}
