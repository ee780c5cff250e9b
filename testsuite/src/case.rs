//! A module with its launches, and the comparison of a build with the interpreter.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use gcn_run::{Argument, Interpreter, Launch, Options, Outcome, Output, Program, WaveSize};

use crate::{Failure, Stage};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub ir: String,
    pub launches: Vec<Launch>,
}

impl Case {
    /// Reads `NAME.ir`, and `NAME.json` beside it.
    pub fn read(path: &Path) -> io::Result<Self> {
        let launches =
            Launch::parse_all(&fs::read_to_string(path.with_extension("json"))?).map_err(io::Error::other)?;
        Ok(Self { ir: fs::read_to_string(path)?, launches })
    }

    pub fn write(&self, path: &Path) -> io::Result<()> {
        let mut launches = serde_json::to_value(&self.launches)?;
        for (launch, json) in self.launches.iter().zip(launches.as_array_mut().into_iter().flatten()) {
            for (index, argument) in launch.args.iter().enumerate() {
                if let Argument::Buffer(bytes) = argument
                    && let Some(first) = bytes.first().filter(|&first| bytes.iter().all(|byte| byte == first))
                {
                    json["args"][index] = serde_json::json!({"buffer": format!("{first:02x}"), "size": bytes.len()});
                }
            }
        }
        fs::write(path.with_extension("json"), format!("{launches}\n"))?;
        fs::write(path, &self.ir)
    }

    /// Whether it defines or declares any besides kernels, shaders and intrinsics.
    pub fn has_functions(&self) -> bool {
        let headers = self.ir.lines().filter(|line| line.starts_with("define") || line.starts_with("declare"));
        headers.into_iter().any(|line| !line.contains("amdgpu_kernel") && !is_shader(line) && !line.contains("@llvm."))
    }

    /// The one right outcome of each launch. Fails where the IR leaves it open.
    pub fn interpret(&self, wave_size: WaveSize, options: &Options) -> Result<Vec<Outcome>, Failure> {
        self.interpret_in_order(wave_size, options, false)
    }

    /// The same, and fails too if the outcome depends on the order of the work-items, or on what `freeze` picks.
    pub fn interpret_both_ways(&self, wave_size: WaveSize, options: &Options) -> Result<Vec<Outcome>, Failure> {
        let outcomes = self.interpret(wave_size, options)?;
        if outcomes != self.interpret_in_order(wave_size, options, true)? {
            return Err(Failure {
                stage: Stage::Interpreting,
                message: "the work-items race, or a frozen value shows".into(),
            });
        }
        Ok(outcomes)
    }

    fn interpret_in_order(&self, size: WaveSize, options: &Options, reversed: bool) -> Result<Vec<Outcome>, Failure> {
        let failure = |error: gcn_run::Error| Failure { stage: Stage::Interpreting, message: error.to_string() };
        let mut interpreter = Interpreter::parse(self.ir.as_bytes()).map_err(failure)?;
        interpreter.wave_size = Some(size);
        interpreter.strict = true;
        interpreter.reversed = reversed;
        self.launches.iter().map(|launch| interpreter.run(launch, options).map_err(failure)).collect()
    }

    pub fn check_program(&self, program: &dyn Program, expected: &[Outcome], options: &Options) -> Result<(), Failure> {
        for (launch, expected) in self.launches.iter().zip(expected) {
            let outcome = program.run(launch, options);
            let outcome = outcome.map_err(|error| Failure { stage: Stage::Running, message: error.to_string() })?;
            if let Some(difference) = difference(&outcome, expected) {
                return Err(Failure {
                    stage: Stage::Comparing,
                    message: format!("wrong result\n{}: {difference}", launch.kernel),
                });
            }
        }
        Ok(())
    }
}

/// Whether a line of IR starts a shader.
pub(crate) fn is_shader(line: &str) -> bool {
    line.trim_start().starts_with("define")
        && ["ps", "vs", "gs", "hs", "ls", "es", "cs"].iter().any(|stage| line.contains(&format!(" amdgpu_{stage} ")))
}

/// Anything will do where the IR leaves a dword open.
fn shader_difference(actual: &Outcome, expected: &Outcome) -> Option<String> {
    let actual = actual.shader.as_ref()?;
    let expected = expected.shader.as_ref()?;
    if actual.valid != expected.valid {
        let [actual, expected] = [actual, expected].map(|outputs| String::from(outputs.valid.clone()));
        return Some(format!("the valid pixels are {actual}, not {expected}"));
    }
    if actual.streamout != expected.streamout {
        return Some(format!("transform feedback counts {:?}, not {:?}", actual.streamout, expected.streamout));
    }
    let [actual, expected] = [actual, expected].map(|outputs| {
        let mut all: BTreeMap<_, &[Output]> = BTreeMap::new();
        for (target, items) in &outputs.exports {
            all.extend(items.iter().map(|(&item, channels)| ((target.to_string(), item), &channels[..])));
        }
        for (name, registers) in [("the SGPRs", &outputs.sgprs), ("the VGPRs", &outputs.vgprs)] {
            all.extend(registers.iter().map(|(&owner, dwords)| ((name.into(), owner), &dwords[..])));
        }
        all
    });
    let fits = |(got, wanted): (&Output, &Output)| got == wanted || *wanted == Output::Unknown;
    actual.keys().chain(expected.keys()).find_map(|key @ (name, owner)| match (actual.get(key), expected.get(key)) {
        (Some(got), Some(wanted)) if got.len() == wanted.len() && got.iter().zip(*wanted).all(fits) => None,
        (got, wanted) => Some(format!("{name} of {owner}: {got:x?}, not {wanted:x?}")),
    })
}

/// The first way in which an outcome is not the expected one.
pub(crate) fn difference(actual: &Outcome, expected: &Outcome) -> Option<String> {
    buffer_difference(actual, expected).or_else(|| shader_difference(actual, expected))
}

fn buffer_difference(actual: &Outcome, expected: &Outcome) -> Option<String> {
    let (index, (actual, expected)) =
        actual.args.iter().zip(&expected.args).enumerate().find(|(_, (a, b))| b.is_some() && a != b)?;
    let [actual, expected] = [actual, expected].map(|bytes| bytes.as_deref().unwrap_or_default().chunks(4));
    let (dword, (actual, expected)) = actual.zip(expected).enumerate().find(|(_, (a, b))| a != b).unwrap_or_default();
    let number = |bytes: &[u8]| bytes.iter().rfold(0, |high, &low| high << 8 | u32::from(low));
    Some(format!("argument {index} has {:#010x} at byte {}, not {:#010x}", number(actual), 4 * dword, number(expected)))
}
