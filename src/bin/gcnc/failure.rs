//! How a run fails: its exit status, and what it says.

use crate::files::Files;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use gcnc::{ErrorKind, Place};
use std::io::IsTerminal;
use std::path::Path;
use std::process::ExitCode;

/// How many characters on each side of an error's place are handed to the renderer, which cuts them to a screen.
const CONTEXT: usize = 200;

#[derive(Clone, Copy)]
enum Status {
    BadInput = 1,
    BadCommandLine = 2,
    Internal = 70,
}

pub struct Failure {
    status: Status,
    place: Option<Place>,
    /// The file that the place is in.
    file: Option<String>,
    message: String,
}

impl From<gcnc::Error> for Failure {
    fn from(error: gcnc::Error) -> Self {
        let status = match error.kind() {
            ErrorKind::Input => Status::BadInput,
            ErrorKind::Target => Status::BadCommandLine,
            _ => Status::Internal,
        };
        Self { status, place: error.place(), file: error.file().map(String::from), message: error.message().into() }
    }
}

impl Failure {
    pub fn command_line(message: &str) -> Self {
        Self { status: Status::BadCommandLine, place: None, file: None, message: message.into() }
    }

    pub fn reading(path: Option<&Path>, cause: std::io::Error) -> Self {
        let name = path.map_or("standard input".into(), Path::to_string_lossy);
        Self { status: Status::BadInput, place: None, file: None, message: format!("cannot read {name}: {cause}") }
    }

    pub fn writing(path: Option<&Path>, cause: std::io::Error) -> Self {
        let name = path.map_or("standard output".into(), Path::to_string_lossy);
        Self { status: Status::BadInput, place: None, file: None, message: format!("cannot write {name}: {cause}") }
    }

    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(self.status as u8)
    }

    /// One line that names the place and the cause, and then the place in its file.
    pub fn describe(&self, files: &Files) -> String {
        let colour = std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
        let label = if colour { "\x1b[1;31merror:\x1b[0m" } else { "error:" };
        let Some(place) = self.place else { return format!("{label} {}\n", self.message) };
        let (file, source) = files.find(self.file.as_deref());
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        let excerpt = excerpt(source, place, &renderer);
        format!("{file}:{}:{}: {label} {}\n{excerpt}\n", place.line, place.column, self.message)
    }
}

/// The line of `place`, with a caret under it.
fn excerpt(source: &[u8], place: Place, renderer: &Renderer) -> String {
    let line = source.split(|&byte| byte == b'\n').nth(place.line as usize - 1).unwrap_or_default();
    let line = String::from_utf8_lossy(line);
    // No character of the input may steer the terminal.
    let mut characters = line.chars().map(|it| if it.is_control() { ' ' } else { it });
    let skipped = (place.column as usize - 1).saturating_sub(CONTEXT);
    let before: String = characters.by_ref().take(place.column as usize - 1).skip(skipped).collect();
    let after: String = characters.take(CONTEXT).collect();

    let caret = AnnotationKind::Primary.span(before.len()..before.len());
    let snippet = Snippet::source(before + &after).line_start(place.line as usize).annotation(caret);
    renderer.render(&[Group::with_level(Level::ERROR).element(snippet)])
}
