//! `!dbg`: the file, line and inlining of each instruction. Debug information changes no code, so what cannot be read
//! of it is left out, and is no error.

use super::Parser;
use crate::location::{DebugId, Routine, SourcePlace, SourceScope};
use crate::text::cursor::Cursor;
use crate::{Loc, Locations};
use rustc_hash::{FxHashMap, FxHashSet};
use std::borrow::Cow;

/// The number of a metadata node.
type NodeNumber = u32;

/// A block that is nested more deeply, or in itself, belongs to a function without a name.
const DEEPEST_BLOCK: usize = 256;

#[derive(Default)]
pub struct DebugInfo<'a> {
    /// The nodes that may matter, each with a cursor on its `!DI`.
    nodes: FxHashMap<NodeNumber, Cursor<'a>>,
    /// Each instruction that has a `!dbg`.
    attachments: Vec<(Loc, NodeNumber)>,
}

/// Of the fields of a node, those that matter.
#[derive(Default)]
struct Fields<'a> {
    is_subprogram: bool,
    line: u32,
    column: u32,
    scope: Option<NodeNumber>,
    file: Option<NodeNumber>,
    inlined_at: Option<NodeNumber>,
    name: Cow<'a, str>,
    linkage_name: Cow<'a, str>,
    filename: Cow<'a, str>,
    directory: Cow<'a, str>,
}

struct Resolver<'a, 'r> {
    nodes: FxHashMap<NodeNumber, Cursor<'a>>,
    locations: &'r mut Locations,
    /// None for a node that cannot be read.
    resolved: FxHashMap<NodeNumber, Option<DebugId>>,
    scopes: FxHashMap<Option<NodeNumber>, SourceScope>,
}

impl<'a> Parser<'a> {
    /// The text stands on the `!DI` of this node.
    pub(super) fn note_debug_node(&mut self, number: NodeNumber) {
        const KINDS: [&[u8]; 4] = [b"!DILocation(", b"!DISubprogram(", b"!DILexicalBlock", b"!DIFile("];
        if KINDS.iter().any(|kind| self.text.rest().starts_with(kind)) {
            self.debug.nodes.insert(number, self.text);
        }
    }

    /// The text stands on the node after an instruction's `!dbg`.
    pub(super) fn note_debug_attachment(&mut self) {
        if let Some(number) = node_number(self.text) {
            self.debug.attachments.push((self.function.loc, number));
        }
    }

    pub(super) fn apply_debug_info(&mut self) {
        let DebugInfo { nodes, attachments } = std::mem::take(&mut self.debug);
        let locations = &mut self.module.locations;
        let mut resolver = Resolver { nodes, locations, resolved: FxHashMap::default(), scopes: FxHashMap::default() };
        for (inst, number) in attachments {
            if let Some(debug) = resolver.location(number) {
                resolver.locations.attach(inst, debug);
            }
        }
    }
}

impl<'a> Resolver<'a, '_> {
    fn location(&mut self, number: NodeNumber) -> Option<DebugId> {
        // Callers are added before what is inlined into them. A chain that runs in a circle is cut where it closes.
        let mut pending = Vec::new();
        let mut seen = FxHashSet::default();
        let mut next = Some(number);
        while let Some(number) = next.filter(|number| !self.resolved.contains_key(number) && seen.insert(*number)) {
            let fields = self.fields(number);
            next = fields.as_ref().and_then(|fields| fields.inlined_at);
            pending.push((number, fields));
        }
        let mut debug = next.and_then(|known| *self.resolved.get(&known)?);
        for (number, fields) in pending.into_iter().rev() {
            debug = fields.map(|fields| self.add(&fields, debug));
            self.resolved.insert(number, debug);
        }
        debug
    }

    fn add(&mut self, location: &Fields, inlined_at: Option<DebugId>) -> DebugId {
        let scope = self.scope(location.scope, 0);
        self.locations.add_debug(SourcePlace { scope, line: location.line, column: location.column }, inlined_at)
    }

    /// `depth` counts the blocks that it has been reached through.
    fn scope(&mut self, number: Option<NodeNumber>, depth: usize) -> SourceScope {
        if let Some(&known) = self.scopes.get(&number) {
            return known;
        }
        let fields = number.and_then(|number| self.fields(number)).unwrap_or_default();
        let routine = if fields.is_subprogram || fields.scope.is_none() || depth == DEEPEST_BLOCK {
            self.locations.add_routine(Routine { name: fields.name.into(), linkage_name: fields.linkage_name.into() })
        } else {
            self.scope(fields.scope, depth + 1).routine
        };
        let file = fields.file.and_then(|file| self.fields(file)).unwrap_or_default();
        let path = std::path::Path::new(&*file.directory).join(&*file.filename);
        let scope = SourceScope { file: self.locations.add_file(path.to_string_lossy().into()), routine };
        self.scopes.insert(number, scope);
        scope
    }

    /// Reads `!DIKind(name: value, ...)`.
    fn fields(&self, number: NodeNumber) -> Option<Fields<'a>> {
        let mut text = *self.nodes.get(&number)?;
        text.advance(1);
        let mut fields = Fields { is_subprogram: text.word() == "DISubprogram", ..Default::default() };
        text.expect(b'(').ok()?;
        while !text.eat(b')') {
            let name = text.word();
            text.expect(b':').ok()?;
            match name {
                "line" => fields.line = text.number().ok()?,
                "column" => fields.column = text.number().ok()?,
                "scope" => fields.scope = node_number(text),
                "file" => fields.file = node_number(text),
                "inlinedAt" => fields.inlined_at = node_number(text),
                "name" => fields.name = text.string().ok()?,
                "linkageName" => fields.linkage_name = text.string().ok()?,
                "filename" => fields.filename = text.string().ok()?,
                "directory" => fields.directory = text.string().ok()?,
                _ => {}
            }
            skip_value(&mut text)?;
            text.eat(b',');
        }
        Some(fields)
    }
}

/// The number of the `!7` that the text stands on.
fn node_number(text: Cursor) -> Option<NodeNumber> {
    match (text.peek(), text.digits(1)) {
        (b'!', (number, 1..)) => number.try_into().ok(),
        _ => None,
    }
}

/// Steps to the comma or parenthesis that ends a field.
fn skip_value(text: &mut Cursor) -> Option<()> {
    loop {
        match text.peek() {
            b',' | b')' => return Some(()),
            b'"' => drop(text.bytes().ok()?),
            b'(' | b'{' => text.skip_brackets().ok()?,
            b'!' | b'|' => text.advance(1),
            _ if text.word().is_empty() => return None,
            _ => {}
        }
    }
}
