//! Places the variables of LDS as Mesa's loader, `ac_rtld`, does.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The symbol that stands for the end of all the others.
const END: &str = "__lds_end";
/// The loader takes no alignment for more than this.
const MAX_ALIGNMENT: u64 = 1 << 16;
/// Far past the size of any LDS, and small enough to add up.
const MAX_SIZE: u64 = 1 << 29;

/// A variable that a shader leaves to the driver to place.
pub struct LdsSymbol {
    pub name: String,
    pub size: u64,
    pub align: u64,
}

pub struct LdsLayout {
    /// One for each symbol.
    pub addresses: Vec<u64>,
    pub size: u32,
}

/// The groups of symbols, in the order of their addresses.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Shared,
    Private,
    End,
}

/// `shared` has the symbols that the driver defines, by name and with their sizes.
pub fn lay_out(symbols: &[LdsSymbol], shared: &BTreeMap<String, u32>) -> Result<LdsLayout, String> {
    let group = |symbol: &LdsSymbol| match &*symbol.name {
        name if shared.contains_key(name) => Group::Shared,
        END => Group::End,
        _ => Group::Private,
    };
    let alignment = |symbol: &LdsSymbol| symbol.align.clamp(1, MAX_ALIGNMENT);
    let mut order: Vec<_> = symbols.iter().enumerate().collect();
    // The loader leaves the order of equals open. An array without a size can grow only if it is the last.
    order.sort_by_key(|(_, symbol)| (group(symbol), Reverse(alignment(symbol)), symbol.size == 0));

    let mut addresses = vec![0; symbols.len()];
    let mut end: u64 = 0;
    for (index, symbol) in order {
        let size = shared.get(&symbol.name).map_or(symbol.size, |&size| size.into());
        if size < symbol.size {
            return Err(format!("{:?} has {} bytes of LDS, and the launch gives it {size}", symbol.name, symbol.size));
        }
        addresses[index] = end.next_multiple_of(alignment(symbol));
        end = addresses[index] + size.min(MAX_SIZE);
    }
    Ok(LdsLayout { addresses, size: end.min(MAX_SIZE) as u32 })
}
