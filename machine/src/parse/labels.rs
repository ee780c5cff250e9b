//! Gives each label of a statement a block, whether it is named, or numbered and referred to as `1f` or `1b`.

use super::AsmError;
use super::cursor::Parsed;
use crate::Block;
use cranelift_entity::PrimaryMap;
use rustc_hash::FxHashMap;

#[derive(Default)]
struct Label {
    is_defined: bool,
    /// The spelling and the line of the first branch to it.
    first_use: Option<(String, usize)>,
    follows_branch: bool,
}

#[derive(Default)]
pub(super) struct Labels {
    all: PrimaryMap<Block, Label>,
    /// For a number, the next label that will have it.
    by_name: FxHashMap<String, Block>,
    /// The last label that has had each number.
    earlier: FxHashMap<String, Block>,
}

fn is_number(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit())
}

impl Labels {
    fn named(&mut self, name: &str) -> Block {
        *self.by_name.entry(name.into()).or_insert_with(|| self.all.push(Label::default()))
    }

    pub fn define(&mut self, name: &str) -> Parsed<Block> {
        let block = self.named(name);
        if std::mem::replace(&mut self.all[block].is_defined, true) {
            return Err(format!("the label {name} is defined twice"));
        }
        if is_number(name) {
            self.by_name.remove(name);
            self.earlier.insert(name.into(), block);
        }
        Ok(block)
    }

    /// A label for where a branch that is not taken goes on.
    pub fn after_branch(&mut self) -> Block {
        self.all.push(Label { is_defined: true, first_use: None, follows_branch: true })
    }

    pub fn refer(&mut self, spelling: &str, line: usize) -> Parsed<Block> {
        let block = if let Some(number) = spelling.strip_suffix('b').filter(|name| is_number(name)) {
            *self.earlier.get(number).ok_or_else(|| format!("no label {number} comes before this branch"))?
        } else if let Some(number) = spelling.strip_suffix('f').filter(|name| is_number(name)) {
            self.named(number)
        } else if spelling.is_empty() || spelling.starts_with(|first: char| first.is_ascii_digit()) {
            return Err("a branch needs a label, as gcnc may add instructions between".into());
        } else {
            self.named(spelling)
        };
        self.all[block].first_use.get_or_insert_with(|| (spelling.into(), line));
        Ok(block)
    }

    pub fn starts_block(&self, block: Block) -> bool {
        self.all[block].follows_branch || self.all[block].first_use.is_some()
    }

    pub fn check_all_defined(&self) -> Result<(), AsmError> {
        match self.all.values().filter(|label| !label.is_defined).find_map(|label| label.first_use.as_ref()) {
            Some((name, line)) => {
                Err(AsmError { line: *line, message: format!("the label {name} is not defined in this statement") })
            }
            None => Ok(()),
        }
    }
}
