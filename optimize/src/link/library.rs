//! A file from which only what is needed is taken. It is opened once, however many modules take from it.

use super::{Files, Unit};
use gcnc_frontend::bitcode::{Bitcode, Listing, Parts, is_bitcode};
use gcnc_frontend::ir::{Address, Module};
use gcnc_frontend::passes::{keep_only, reach};
use gcnc_frontend::{Error, Loc, Result, Source};
use rustc_hash::{FxHashMap, FxHashSet};
use std::borrow::Cow;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, OnceLock};

self_cell::self_cell!(
    struct OpenBitcode {
        owner: Arc<Vec<u8>>,
        #[covariant]
        dependent: Bitcode,
    }
);

self_cell::self_cell!(
    struct OpenParts {
        owner: Parts,
        #[covariant]
        dependent: Bitcode,
    }
);

/// A smaller file is read whole.
const LARGE_FILE_BYTES: u64 = 1 << 20;

/// A module of text or bitcode, of which a compilation takes what its inputs need.
///
/// It is indexed when something is first looked up in it. Its clones share the index, also between threads.
#[derive(Clone)]
pub struct Library(Arc<Contents>);

struct Contents {
    name: String,
    bytes: Arc<Vec<u8>>,
    index: OnceLock<Result<Index>>,
}

enum Index {
    Bitcode(OpenBitcode),
    Parts(OpenParts),
    Text(Box<ParsedText>),
}

struct ParsedText {
    module: Module,
    /// What the library offers.
    definitions: FxHashMap<String, Address>,
}

impl Library {
    /// Errors call it `name`.
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self(Arc::new(Contents { name: name.into(), bytes: Arc::new(bytes.into()), index: OnceLock::new() }))
    }

    /// Most of a large file of bitcode is never needed, so it stays on the disk. [`Self::bytes`] is then empty.
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        let name = path.to_string_lossy();
        let mut file = File::open(path)?;
        if file.metadata()?.len() >= LARGE_FILE_BYTES
            && let Ok(parts) = Parts::read(file.try_clone()?)
            && let Ok(open) = OpenParts::try_new(parts, |parts| Bitcode::open_parts(parts))
        {
            let index = OnceLock::from(Ok(Index::Parts(open)));
            return Ok(Self(Arc::new(Contents { name: name.into(), bytes: Arc::default(), index })));
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        Ok(Self::new(name, bytes))
    }

    /// What errors call it.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Its text or bitcode.
    pub fn bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    fn index(&self) -> Result<Index> {
        if is_bitcode(self.bytes()) {
            return OpenBitcode::try_new(self.0.bytes.clone(), |bytes| Bitcode::open(bytes)).map(Index::Bitcode);
        }
        let module = parse(gcnc_frontend::decode(self.bytes())?)?;
        let aliases = module.aliases.iter().map(|alias| (&alias.symbol, alias.target));
        let defined = module.addresses().filter(|&address| module.is_defined(address));
        let offered = defined.map(|address| (module.symbol(address), address)).chain(aliases);
        let offered = offered.filter(|(symbol, _)| symbol.linkage.defines_for_others());
        let definitions = offered.map(|(symbol, address)| (symbol.name.clone(), address)).collect();
        Ok(Index::Text(Box::new(ParsedText { module, definitions })))
    }

    fn text(&self) -> Result<Source<'static>> {
        Ok(Source::of_text(Cow::Owned(gcnc_frontend::decode(self.bytes())?.into())))
    }

    /// For an error that has no location.
    fn named_in(&self, error: Error) -> Error {
        Error::new(Loc::NOWHERE, format!("{}: {error}", self.name()))
    }
}

impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Library").field("name", &self.name()).finish_non_exhaustive()
    }
}

impl PartialEq for Library {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name() && self.0.bytes == other.0.bytes
    }
}

impl Eq for Library {}

fn parse(text: &str) -> Result<Module> {
    let module = gcnc_frontend::parse(text)?;
    gcnc_frontend::verify(&module)?;
    Ok(module)
}

/// What has been taken from a library so far.
pub struct Selection<'a> {
    library: &'a Library,
    taken: Taken<'a>,
    is_empty: bool,
}

enum Taken<'a> {
    Bitcode(&'a Bitcode<'a>, Box<Listing<'a>>),
    Text(&'a ParsedText, FxHashSet<Address>),
}

impl<'a> Selection<'a> {
    /// Opens the library if it is not open yet. Its text joins the `files` if an error has a place in it.
    pub fn new(library: &'a Library, files: &mut Files) -> Result<Self> {
        let listing = |bitcode| Listing::of_library(bitcode).map_err(|error| library.named_in(error));
        let of_bitcode = |bitcode| listing(bitcode).map(|listing| Taken::Bitcode(bitcode, Box::new(listing)));
        let taken = match library.0.index.get_or_init(|| library.index()) {
            Ok(Index::Bitcode(open)) => of_bitcode(open.borrow_dependent())?,
            Ok(Index::Parts(open)) => of_bitcode(open.borrow_dependent())?,
            Ok(Index::Text(text)) => Taken::Text(text, FxHashSet::default()),
            Err(error) if error.loc == Loc::NOWHERE => return Err(library.named_in(error.clone())),
            Err(error) => return Err(error.clone().plus(files.add_library(library.name(), library.text()?)?.start)),
        };
        Ok(Self { library, taken, is_empty: true })
    }

    /// Takes the definition of `name` and all that it refers to, and adds the names of the declarations among that to
    /// `undefined`. False if the library does not define `name`.
    pub fn take(&mut self, name: &str, undefined: &mut Vec<String>) -> Result<bool> {
        match &mut self.taken {
            Taken::Bitcode(bitcode, listing) => {
                let Some(symbol) = bitcode.find_definition(name) else { return Ok(false) };
                listing.add(symbol).map_err(|error| self.library.named_in(error))?;
                undefined.append(&mut listing.take_declared());
            }
            Taken::Text(ParsedText { module, definitions }, reached) => {
                let Some(&address) = definitions.get(name) else { return Ok(false) };
                let declared = reach(module, vec![address], reached).into_iter().filter(|&it| !module.is_defined(it));
                undefined.extend(declared.map(|address| module.symbol(address).name.clone()));
            }
        }
        self.is_empty = false;
        Ok(true)
    }

    /// None if nothing has been taken.
    pub fn finish(self, files: &mut Files) -> Result<Option<Unit>> {
        if self.is_empty {
            return Ok(None);
        }
        let name = self.library.name();
        let has_constructors = match &self.taken {
            Taken::Bitcode(bitcode, _) => {
                ["llvm.global_ctors", "llvm.global_dtors"].iter().any(|list| bitcode.find(list).is_some())
            }
            Taken::Text(text, _) => !text.module.priorities.is_empty(),
        };
        if has_constructors {
            let message = "a library's constructors and destructors would not run; give it as an input";
            return Err(self.library.named_in(Error::new(Loc::NOWHERE, message)));
        }
        match self.taken {
            Taken::Bitcode(_, listing) => {
                let file = files.add_library(name, Source::of_listing(*listing))?;
                let module = parse(file.source.text()).map_err(|error| error.plus(file.start))?;
                Ok(Some(Unit { module, start: file.start }))
            }
            Taken::Text(text, reached) => {
                let mut module = text.module.clone();
                module.aliases.retain(|alias| reached.contains(&alias.target));
                module.used.clear();
                keep_only(&mut module, &reached);
                Ok(Some(Unit { module, start: files.add_library(name, self.library.text()?)?.start }))
            }
        }
    }
}
