//! The parser, printer, verifier, divergence analysis and passes.

mod divergence;
mod errors;
mod passes;
mod text;

use gcnc_frontend::ir::Module;

/// The module, or its first error as `LINE:COLUMN: message`.
fn load(bytes: impl AsRef<[u8]>) -> Result<Module, String> {
    let source = gcnc_frontend::Source::new(bytes.as_ref()).map_err(|error| error.message)?;
    let text = source.text();
    let describe = |error: gcnc_frontend::Error| match error.loc.offset() {
        Some(offset) => format!("{}: {error}", place_after(&text[..offset])),
        None => error.message,
    };
    let module = gcnc_frontend::parse(text).map_err(describe)?;
    gcnc_frontend::verify(&module).map_err(describe)?;
    Ok(module)
}

/// `LINE:COLUMN` of the character that follows `before`.
fn place_after(before: &str) -> String {
    let line = before.matches('\n').count() + 1;
    let column = before.chars().rev().take_while(|&letter| letter != '\n').count() + 1;
    format!("{line}:{column}")
}

fn module(text: &str) -> Module {
    load(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}
