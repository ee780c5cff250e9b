//! Runs shaders that come without a launch, such as a driver's, and compares gcnc's code for them with `llc`'s.
//!
//! `roles` finds out what a shader takes each of its inputs for, and `invent` fills them accordingly. The numbers
//! among them are guesses, so several launches are tried. gcnc's code has no say in which one is kept.

mod invent;
mod roles;

pub use invent::Inventor;

use gcn_run::{Argument, CodeObject, Interpreter, Launch, Options, Outcome, Program};

use crate::case::difference;
use crate::{Build, Level, Through, name_and_features};

/// How many launches are tried for one shader.
const ATTEMPTS: u64 = 48;
/// A launch that writes this many dwords is good enough to stop at.
const PLENTY: usize = 256;
/// Guessed numbers can make a loop run for ever.
const STEP_LIMIT: u64 = 200_000;

pub enum Verdict {
    /// No launch was found that writes something and has just one outcome. This says what the last one did.
    NotRun(String),
    Agrees(Agreement),
    Differs(String),
}

pub struct Agreement {
    /// The results are the interpreter's, and not those of `llc`'s code.
    pub only_with_interpreter: bool,
    pub written_dwords: usize,
    /// gcnc's modelled cycles over `llc`'s.
    pub cycles: f64,
}

/// A launch, with what `llc`'s code and the interpreter make of it.
struct Reference {
    launch: Launch,
    llcs: Outcome,
    interpreted: Outcome,
    written_dwords: usize,
}

/// Runs the last shader of a module. Also gives the launch, if there is one.
pub fn compare(ir: &str, processor: &str) -> Result<(Verdict, Option<Launch>), String> {
    let object = |through| {
        let bytes = Build { through, processor, level: Level::O2, caps: None }.object(ir)?;
        CodeObject::parse(&bytes).map_err(|error| error.to_string())
    };
    let own = object(Through::Gcnc)?;
    let inventor = Inventor::new(ir, processor)?;
    let mut interpreter = Interpreter::parse(ir.as_bytes()).map_err(|error| error.to_string())?;
    interpreter.processor = Some(name_and_features(processor).0.into());
    Ok(match object(Through::Llc).and_then(|llcs| best_reference(&inventor, &llcs, &mut interpreter)) {
        Ok(reference) => (judge(&own, &reference), Some(reference.launch)),
        Err(reason) => (Verdict::NotRun(reason), None),
    })
}

fn options() -> Options {
    Options { step_limit: STEP_LIMIT, ..Options::default() }
}

/// Of the launches with just one outcome, that which writes most.
fn best_reference(inventor: &Inventor, llcs: &CodeObject, interpreter: &mut Interpreter) -> Result<Reference, String> {
    let mut best: Result<Reference, String> = Err(String::new());
    for seed in 0..ATTEMPTS {
        let to_beat = best.as_ref().map_or(0, |best| best.written_dwords);
        if to_beat >= PLENTY {
            break;
        }
        let attempt = reference(inventor.launch(seed), llcs, interpreter, to_beat);
        if attempt.is_ok() || best.is_err() {
            best = attempt;
        }
    }
    best
}

/// Fails unless the launch writes more than `to_beat` dwords.
fn reference(
    launch: Launch,
    llcs: &CodeObject,
    interpreter: &mut Interpreter,
    to_beat: usize,
) -> Result<Reference, String> {
    let llcs = llcs.run(&launch, &options()).map_err(|error| format!("llc's code: {error}"))?;
    let written_dwords = written_dwords(&launch, &llcs);
    if written_dwords <= to_beat {
        return Err("it writes nothing".into());
    }
    let mut interpret = |reversed| {
        interpreter.reversed = reversed;
        // The interpreter counts each instruction of the IR, of which there are more.
        let options = Options { step_limit: 10 * STEP_LIMIT, ..options() };
        interpreter.run(&launch, &options).map_err(|error| format!("the interpreter: {error}"))
    };
    let interpreted = interpret(false)?;
    if interpreted != interpret(true)? {
        return Err("its work-items race".into());
    }
    Ok(Reference { launch, llcs, interpreted, written_dwords })
}

/// Counts what is exported and returned too.
fn written_dwords(launch: &Launch, outcome: &Outcome) -> usize {
    let mut count = 0;
    for (before, after) in launch.args.iter().zip(&outcome.args) {
        if let (Argument::Buffer(before), Some(after)) = (before, after) {
            count += before.chunks(4).zip(after.chunks(4)).filter(|(before, after)| before != after).count();
        }
    }
    let Some(outputs) = &outcome.shader else { return count };
    let exported = outputs.exports.values().flat_map(|items| items.values().flatten());
    let returned = outputs.vgprs.values().chain(outputs.sgprs.values()).flatten();
    count + exported.chain(returned).filter(|output| matches!(output, gcn_run::Output::Bits(_))).count()
}

/// The IR leaves the sign of a NaN open. This clears it in the NaNs that the hardware makes, as floats and as halves.
fn with_positive_nans(outcome: &Outcome) -> Outcome {
    const NEGATIVE_FLOAT: [u8; 4] = 0xffc0_0000_u32.to_le_bytes();
    const NEGATIVE_HALF: [u8; 2] = 0xfe00_u16.to_le_bytes();
    let mut outcome = outcome.clone();
    for buffer in outcome.args.iter_mut().flatten() {
        for float in buffer.as_chunks_mut().0.iter_mut().filter(|float| **float == NEGATIVE_FLOAT) {
            float[3] &= 0x7f;
        }
        for half in buffer.as_chunks_mut().0.iter_mut().filter(|half| **half == NEGATIVE_HALF) {
            half[1] &= 0x7f;
        }
    }
    outcome
}

fn judge(own: &CodeObject, reference: &Reference) -> Verdict {
    // gcnc's code may take more steps than the launch was chosen for.
    let outcome = match own.run(&reference.launch, &Options::default()) {
        Ok(outcome) => outcome,
        Err(error) => return Verdict::Differs(error.to_string()),
    };
    let difference = |expected| difference(&with_positive_nans(&outcome), &with_positive_nans(expected));
    let from_llcs = difference(&reference.llcs);
    if let (Some(from_llcs), Some(_)) = (&from_llcs, difference(&reference.interpreted)) {
        return Verdict::Differs(from_llcs.clone());
    }
    let cycles = |outcome: &Outcome| outcome.cycles.unwrap_or(0) as f64;
    Verdict::Agrees(Agreement {
        only_with_interpreter: from_llcs.is_some(),
        written_dwords: reference.written_dwords,
        cycles: cycles(&outcome) / cycles(&reference.llcs),
    })
}
