//! Reading the inputs, and writing the output so that a failure leaves an earlier one as it was.

use crate::failure::Failure;
use gcnc::Library;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// One more than the library takes, so that it can say what the limit is.
const MOST_BYTES: u64 = gcnc_frontend::limits::FILE_BYTES as u64 + 1;

pub struct InputFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// What has been read.
#[derive(Default)]
pub struct Files {
    pub inputs: Vec<InputFile>,
    pub libraries: Vec<Library>,
}

impl Files {
    /// An input without a path is standard input.
    pub fn read_all(
        &mut self,
        inputs: &[Option<&Path>],
        libraries: &[PathBuf],
        output: Option<&Path>,
    ) -> Result<(), Failure> {
        let mut paths = inputs.iter().flatten().copied().chain(libraries.iter().map(PathBuf::as_path));
        if output.is_some_and(|output| paths.any(|path| are_one(path, output))) {
            return Err(Failure::command_line("the output would replace the input; name another with -o"));
        }
        let contents = |path| read(path).map_err(|cause| Failure::reading(path, cause));
        for &path in inputs {
            let name = path.map_or("<stdin>".into(), Path::to_string_lossy).into();
            self.inputs.push(InputFile { name, bytes: contents(path)? });
        }
        for path in libraries {
            self.libraries.push(Library::new(path.to_string_lossy(), contents(Some(path))?));
        }
        Ok(())
    }

    /// The name and the bytes of the file that an error names. One that names none is in the only input.
    pub fn find<'a>(&'a self, name: Option<&'a str>) -> (&'a str, &'a [u8]) {
        let inputs = self.inputs.iter().map(|file| (file.name.as_str(), file.bytes.as_slice()));
        let mut all = inputs.chain(self.libraries.iter().map(|library| (library.name(), library.bytes())));
        all.find(|&(own, _)| name.is_none_or(|name| name == own)).unwrap_or((name.unwrap_or_default(), &[]))
    }
}

fn read(path: Option<&Path>) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match path.map(File::open).transpose()? {
        Some(file) => {
            bytes.reserve(file.metadata().map_or(0, |about| about.len().min(MOST_BYTES) as usize + 1));
            file.take(MOST_BYTES).read_to_end(&mut bytes)?
        }
        None => io::stdin().lock().take(MOST_BYTES).read_to_end(&mut bytes)?,
    };
    Ok(bytes)
}

/// A device is left out, as a terminal may well be both input and output.
fn are_one(a: &Path, b: &Path) -> bool {
    let size = |path: &Path| path.metadata().ok().filter(fs::Metadata::is_file).map(|about| about.len());
    size(a).is_some_and(|len| size(b) == Some(len))
        && a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

pub fn write(path: Option<&Path>, bytes: &[u8]) -> io::Result<()> {
    let Some(path) = path else {
        let mut out = io::stdout().lock();
        return out.write_all(bytes).and_then(|()| out.flush());
    };
    // A device, a pipe or a link must not be replaced by a file.
    if fs::symlink_metadata(path).is_ok_and(|about| !about.is_file()) {
        return fs::write(path, bytes);
    }
    let draft = path.with_file_name(format!(".gcnc-{}.tmp", std::process::id()));
    let written = fs::write(&draft, bytes).and_then(|()| put_in_place(&draft, path));
    _ = fs::remove_file(&draft);
    written
}

/// The earlier file may be left under the draft's name.
fn put_in_place(draft: &Path, path: &Path) -> io::Result<()> {
    // ext4 writes a file to disk when it is renamed over another, which takes as long as compiling a small kernel.
    #[cfg(target_os = "linux")]
    {
        use rustix::fs::{CWD, RenameFlags, renameat_with};
        if renameat_with(CWD, draft, CWD, path, RenameFlags::EXCHANGE).is_ok() {
            return Ok(());
        }
    }
    fs::rename(draft, path)
}
