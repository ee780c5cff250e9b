//! The parser, printer, verifier, divergence analysis and passes.

mod divergence;
mod errors;
mod passes;
mod text;

use gcnc_frontend::ir::Module;

/// The module, or its first error as `LINE:COLUMN: message`.
fn load(bytes: impl AsRef<[u8]>) -> Result<Module, String> {
    let text = gcnc_frontend::decode(bytes.as_ref()).map_err(|error| error.message)?;
    let verified = gcnc_frontend::parse(text).and_then(|module| gcnc_frontend::verify(&module).map(|()| module));
    verified.map_err(|error| match error.loc.offset().map(|offset| &text[..offset]) {
        Some(before) => {
            let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
            format!("{}:{column}: {error}", before.matches('\n').count() + 1)
        }
        None => error.message,
    })
}

fn module(text: &str) -> Module {
    load(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}
