//! `gcnc_builder`. Everything that it makes is a number to C, and it keeps its first error and then does nothing more.

/// Defines functions of the header. Each gets the module or the open body, and the table that turns ids into things.
macro_rules! steps {
    ($on:ident, $items:ident: $(fn $name:ident($($arg:ident: $ty:ty),*) $(-> $id:ty)? $work:block)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name(builder: Option<&mut Builder>, $($arg: $ty),*) $(-> $id)? {
            step(builder, |state, #[allow(unused_variables)] $items| {
                #[allow(unused_variables)]
                let $on = state.$on()?;
                $work.map_err(Into::into)
            })
        }
    )*};
}

mod arguments;
mod choices;
mod declarations;
mod graphics;
mod instructions;
mod items;

use crate::Text;
use crate::compiler::Compiler;
use crate::error::{Error, Out, Status, boundary, cleared, required};
use crate::program::Program;
use gcnc::builder::{Body, Function, Module};
use items::{Id, Items, Made};
use std::ffi::c_char;
use std::ptr::NonNull;

type Result<T> = std::result::Result<T, Error>;

/// A module, and the body that borrows it while a function is being defined.
struct State {
    /// It comes from a box, and is used only while there is no body.
    module: NonNull<Module>,
    body: Option<Body<'static>>,
}

impl State {
    fn module(&mut self) -> Result<&mut Module> {
        Ok(match &mut self.body {
            Some(body) => body.module(),
            // SAFETY: no body borrows it.
            None => unsafe { self.module.as_mut() },
        })
    }

    fn body(&mut self) -> Result<&mut Body<'static>> {
        self.body.as_mut().ok_or_else(|| Error::usage("no function has been begun"))
    }

    fn require_no_body(&self) -> Result<()> {
        if self.body.is_some() { Err(Error::usage("a function has been begun and not ended")) } else { Ok(()) }
    }

    fn begin(&mut self, function: Function) -> Result<()> {
        self.require_no_body()?;
        // SAFETY: no other body borrows the module, and this one is dropped before it.
        self.body = Some(unsafe { self.module.as_mut() }.define(function)?);
        Ok(())
    }
}

impl Drop for State {
    fn drop(&mut self) {
        self.body = None;
        // SAFETY: it came from a box, and nothing borrows it any more.
        drop(unsafe { Box::from_raw(self.module.as_ptr()) });
    }
}

pub struct Builder {
    state: State,
    items: Items,
    error: Status,
    /// The latest that C has asked for.
    text: Option<Text>,
}

/// Does `work` unless the builder has failed, and gives C what it has made, or else 0.
fn step<T: Made>(builder: Option<&mut Builder>, work: impl FnOnce(&mut State, &Items) -> Result<T>) -> T::ForC {
    let mut made = T::ForC::default();
    if let Some(Builder { state, items, error: error @ None, .. }) = builder {
        *error = boundary(|| {
            made = work(state, items)?.register(items)?;
            Ok(())
        });
    }
    made
}

#[unsafe(no_mangle)]
extern "C" fn gcnc_builder_new() -> Box<Builder> {
    let state = State { module: NonNull::from(Box::leak(Box::default())), body: None };
    Box::new(Builder { state, items: Items::new(), error: None, text: None })
}

#[unsafe(no_mangle)]
extern "C" fn gcnc_builder_error(builder: Option<&Builder>) -> Option<&Error> {
    builder?.error.as_deref()
}

#[unsafe(no_mangle)]
extern "C" fn gcnc_builder_text(builder: Option<&mut Builder>) -> *const c_char {
    let Some(Builder { state, text, .. }) = builder else { return std::ptr::null() };
    *text = None;
    boundary(|| {
        *text = Some(Text::new(&state.module()?.to_string()));
        Ok(())
    });
    text.as_ref().map_or(std::ptr::null(), Text::as_ptr)
}

#[unsafe(no_mangle)]
extern "C" fn gcnc_begin_function(builder: Option<&mut Builder>, function: Id) {
    step(builder, |state, items| state.begin(items.get(function)?))
}

#[unsafe(no_mangle)]
extern "C" fn gcnc_end_function(builder: Option<&mut Builder>) {
    step(builder, |state, _| {
        state.body()?;
        Ok(state.body.take().map_or(Ok(()), Body::finish)?)
    })
}

#[unsafe(no_mangle)]
extern "C" fn gcnc_compile_built(
    compiler: Option<&mut Compiler>,
    builder: Option<&mut Builder>,
    program: Out<Option<Box<Program>>>,
) -> Status {
    boundary(|| {
        let program = cleared(program, "program")?;
        let compiler = required(compiler, "compiler")?;
        let builder = required(builder, "builder")?;
        if let Some(error) = &builder.error {
            return Err(Error::clone(error));
        }
        builder.state.require_no_body()?;
        let module = std::mem::take(builder.state.module()?);
        builder.error = Some(Box::new(Error::usage("the builder's module has been compiled")));
        *program = Some(Box::new(Program::new(compiler.ready().compile_module(module)?)));
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn gcnc_builder_free(builder: Option<Box<Builder>>) {
    drop(builder);
}
