//! A folder with ROCm's device libraries. Each is read when a module first needs something that it may have.

use super::Library;
use gcnc_frontend::{Error, Loc, Result};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// The files, each with how the names in it start. The `oclc_*` files are not read: `controls` stands in for them.
const FILES: [(&str, &str); 4] =
    [("ocml.bc", "__ocml"), ("ockl.bc", "__ockl"), ("opencl.bc", "_Z"), ("hip.bc", "__hip")];

pub struct DeviceLibraries {
    folder: PathBuf,
    /// None for a file that the folder lacks.
    libraries: [OnceLock<Option<Library>>; FILES.len()],
}

impl DeviceLibraries {
    pub(super) const COUNT: usize = FILES.len();

    /// Fails for a folder that has none of them.
    pub fn in_folder(folder: &Path) -> Result<Self> {
        if !FILES.iter().any(|(file, _)| folder.join(file).is_file()) {
            let message = format!("{} is no folder with device libraries, such as ocml.bc", folder.display());
            return Err(Error::new(Loc::NOWHERE, message));
        }
        Ok(Self { folder: folder.into(), libraries: Default::default() })
    }

    pub(super) fn describe(&self) -> String {
        format!("the device libraries in {}", self.folder.display())
    }

    /// The numbers of the libraries, the likeliest to define `name` first.
    pub(super) fn search_order(name: &str) -> [usize; FILES.len()] {
        let mut order = std::array::from_fn(|number| number);
        order.sort_by_key(|&number: &usize| !name.starts_with(FILES[number].1));
        order
    }

    pub(super) fn get(&self, number: usize) -> Result<Option<&Library>> {
        if let Some(library) = self.libraries[number].get() {
            return Ok(library.as_ref());
        }
        let (file, _) = FILES[number];
        let path = self.folder.join(file);
        let library = match Library::open(&path) {
            Ok(library) => Some(library),
            Err(cause) if cause.kind() == ErrorKind::NotFound => None,
            Err(cause) => return Err(Error::new(Loc::NOWHERE, format!("cannot read {}: {cause}", path.display()))),
        };
        Ok(self.libraries[number].get_or_init(|| library).as_ref())
    }
}
