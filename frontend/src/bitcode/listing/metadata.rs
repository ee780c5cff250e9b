//! Metadata. A node gets its number when it is first mentioned, and is written after the symbol that mentions it. Of
//! debug information, only what leads from an instruction to its function, file and line is written.

use super::Writer;
use crate::Result;
use crate::bitcode::codes::metadata as code;
use crate::bitcode::metadata::Node;
use crate::bitcode::stream::Record;
use crate::text::string;
use rustc_hash::FxHashMap;

/// The numbers that nodes have in the text. They differ from bitcode's, which start anew for each function's nodes.
#[derive(Default)]
pub struct NodeNumbers {
    of_module: FxHashMap<u64, usize>,
    of_symbol: FxHashMap<Mention, usize>,
    /// The nodes that have a number and have not been written yet.
    pending: Vec<(usize, Mention)>,
    count: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Mention {
    Node(u64),
    /// An instruction's location, which bitcode states in place: the operands for [`LOCATION`].
    Location([u64; 4]),
}

/// How an operand gives a field of a debug node.
#[derive(Clone, Copy)]
enum Form {
    Number,
    Node,
    /// One more than a node's number, or zero for none.
    OptionalNode,
}

/// The name of a field, and the place and form of its operand.
type Field = (&'static str, usize, Form);

const LOCATION: &[Field] = &[
    ("line", 0, Form::Number),
    ("column", 1, Form::Number),
    ("scope", 2, Form::OptionalNode),
    ("inlinedAt", 3, Form::OptionalNode),
];

/// The name of a kind of debug node, and those of its fields that the parser reads.
fn debug_node(code: u64) -> (&'static str, &'static [Field]) {
    use Form::*;
    match code {
        code::LOCATION => (
            "DILocation",
            &[("line", 1, Number), ("column", 2, Number), ("scope", 3, Node), ("inlinedAt", 4, OptionalNode)],
        ),
        code::FILE => ("DIFile", &[("filename", 1, OptionalNode), ("directory", 2, OptionalNode)]),
        code::SUBPROGRAM => (
            "DISubprogram",
            &[
                ("name", 2, OptionalNode),
                ("linkageName", 3, OptionalNode),
                ("file", 4, OptionalNode),
                ("line", 5, Number),
            ],
        ),
        code::LEXICAL_BLOCK => ("DILexicalBlock", &[("scope", 1, OptionalNode), ("file", 2, OptionalNode)]),
        code::LEXICAL_BLOCK_FILE => ("DILexicalBlockFile", &[("scope", 1, OptionalNode), ("file", 2, OptionalNode)]),
        _ => ("DINode", &[]),
    }
}

impl<'a> Writer<'a> {
    pub(super) fn named_metadata(&mut self) -> Result<()> {
        for (name, nodes) in self.bitcode.metadata.lists() {
            write!(self, "!{name} = !{{")?;
            self.separated(nodes, |this, &node| this.metadata(node))?;
            writeln!(self, "}}")?;
        }
        self.pending_nodes()
    }

    /// Writes kinds and nodes, which `operands` has in turn. `separator` comes before each pair.
    pub(super) fn attachments(&mut self, operands: &[u64], separator: &str) -> Result<()> {
        let (pairs, _) = operands.as_chunks();
        for &[kind, node] in pairs {
            if let Some(name) = self.bitcode.metadata_kinds.name(kind)? {
                write!(self, "{separator} !{name} ")?;
                self.metadata(node)?;
            }
        }
        Ok(())
    }

    /// The number of the node for an instruction's location.
    pub(super) fn location(&mut self, mut record: Record) -> Result<usize> {
        Ok(self.number_of(Mention::Location(record.numbers()?)))
    }

    /// Writes a string, a value, or the number of a node.
    pub(super) fn metadata(&mut self, id: u64) -> Result<()> {
        match self.node(id)? {
            Node::String(text) => write!(self, "!{}", string(text)),
            Node::Record(mut record) if record.code == code::VALUE => self.typed(self.stated_constant(&mut record)?),
            Node::Record(_) => {
                let number = self.number_of(Mention::Node(id));
                write!(self, "!{number}")
            }
        }
    }

    fn node(&self, id: u64) -> Result<Node<'a>> {
        match id.checked_sub(self.bitcode.metadata.len()) {
            Some(index) => self.body.metadata.get(index),
            None => self.bitcode.metadata.get(id),
        }
    }

    fn number_of(&mut self, mention: Mention) -> usize {
        let NodeNumbers { of_module, of_symbol, pending, count } = &mut self.output.nodes;
        let next = *count;
        let number = *match mention {
            Mention::Node(id) if id < self.bitcode.metadata.len() => of_module.entry(id).or_insert(next),
            _ => of_symbol.entry(mention).or_insert(next),
        };
        if number == next {
            *count += 1;
            pending.push((number, mention));
        }
        number
    }

    /// Writes the nodes that the current symbol has mentioned, and those that they mention.
    pub(super) fn pending_nodes(&mut self) -> Result<()> {
        while let Some((number, mention)) = self.output.nodes.pending.pop() {
            write!(self, "!{number} = ")?;
            match mention {
                Mention::Location(operands) => self.debug_fields("DILocation", LOCATION, &operands)?,
                Mention::Node(id) => self.node_definition(id)?,
            }
            writeln!(self)?;
        }
        self.output.nodes.of_symbol = FxHashMap::default();
        Ok(())
    }

    fn node_definition(&mut self, id: u64) -> Result<()> {
        let Node::Record(record) = self.node(id)? else { unreachable!("a string gets no number") };
        if !matches!(record.code, code::TUPLE | code::DISTINCT_TUPLE) {
            let (kind, fields) = debug_node(record.code);
            return self.debug_fields(kind, fields, record.operands);
        }
        write!(self, "!{{")?;
        self.separated(record.operands, |this, operand| match operand.checked_sub(1) {
            Some(item) => this.metadata(item),
            None => write!(this, "null"),
        })?;
        write!(self, "}}")
    }

    fn debug_fields(&mut self, kind: &str, fields: &[Field], operands: &[u64]) -> Result<()> {
        let stated = fields.iter().filter_map(|&(name, place, form)| {
            let operand = *operands.get(place)?;
            Some((name, form, if let Form::OptionalNode = form { operand.checked_sub(1)? } else { operand }))
        });
        write!(self, "!{kind}(")?;
        self.separated(stated, |this, (name, form, operand)| {
            write!(this, "{name}: ")?;
            match form {
                Form::Number => write!(this, "{operand}"),
                // A field's string has no `!` before it.
                _ if let Node::String(text) = this.node(operand)? => write!(this, "{}", string(text)),
                _ => this.metadata(operand),
            }
        })?;
        write!(self, ")")
    }
}
