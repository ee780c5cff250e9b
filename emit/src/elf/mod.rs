//! ELF files: relocatable objects and loadable code objects.

mod file;
mod loadable;
mod relocatable;

pub(crate) use loadable::loadable;
pub(crate) use relocatable::relocatable;
