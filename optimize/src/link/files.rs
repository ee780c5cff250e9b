//! The texts that a module is made from. Locations count in them as if they stood in one file, each on new lines.

use gcnc_frontend::{Error, Loc, Result, Source, limits};
use std::borrow::Cow;

pub struct File<'a> {
    pub name: String,
    pub source: Source<'a>,
    /// The offset of its text.
    pub start: usize,
    is_input: bool,
}

#[derive(Default)]
pub struct Files<'a> {
    files: Vec<File<'a>>,
    /// Where the next text starts.
    end: usize,
}

impl<'a> Files<'a> {
    /// For a module that was built in memory. It has no text, and may use the locations of any.
    pub fn after_built_module() -> Self {
        let file = File { name: "the module".into(), source: Source::of_text("".into()), start: 0, is_input: true };
        Self { files: vec![file], end: limits::FILE_BYTES + 1 }
    }

    pub fn add_input(&mut self, name: &str, source: Source<'a>) -> Result<&File<'a>> {
        self.add(name, source, true)
    }

    pub(super) fn add_library(&mut self, name: &str, source: Source<'a>) -> Result<&File<'a>> {
        self.add(name, source, false)
    }

    fn add(&mut self, name: &str, source: Source<'a>, is_input: bool) -> Result<&File<'a>> {
        let start = self.end;
        self.end += source.text().len() + 1;
        if self.end > limits::LINKED_BYTES {
            let limit = limits::LINKED_BYTES >> 20;
            return Err(Error::new(
                Loc::NOWHERE,
                format!("together, the files are larger than the limit of {limit} MiB"),
            ));
        }
        Ok(self.files.push_mut(File { name: name.into(), source, start, is_input }))
    }

    /// The file that a location is in, and the offset in its text.
    pub fn find(&self, loc: Loc) -> Option<(&File<'a>, usize)> {
        let offset = loc.offset()?;
        let file = self.files[..self.files.partition_point(|file| file.start <= offset)].last()?;
        Some((file, offset - file.start)).filter(|&(_, offset)| offset <= file.source.text().len())
    }

    pub(super) fn starting_at(&self, start: usize) -> &File<'a> {
        &self.files[self.files.partition_point(|file| file.start < start)]
    }

    /// For a message.
    pub(super) fn name_at(&self, loc: Loc) -> &str {
        self.find(loc).map_or("the module", |(file, _)| &file.name)
    }

    pub(super) fn inputs(&self) -> impl Iterator<Item = &File<'a>> {
        self.files.iter().filter(|file| file.is_input)
    }

    pub fn are_several(&self) -> bool {
        self.files.len() > 1
    }

    /// The one text that locations count in.
    pub fn joined(&self) -> Cow<'_, str> {
        match &self.files[..] {
            [only] => only.source.text().into(),
            all => all.iter().map(|file| file.source.text()).collect::<Vec<_>>().join("\n").into(),
        }
    }
}
