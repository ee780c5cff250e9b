//! Finds the likely slips in a launch file. They are not errors, as a caller may add keys of its own.

use serde_json::{Map, Value};

use crate::element::Element;

const LAUNCH_KEYS: [&str; 9] =
    ["kernel", "grid", "workgroup", "dimensions", "offset", "lds", "slack", "args", "shader"];
/// The keys that say what an argument is, other than the types of numbers. Of several, the first in this list counts.
const ARGUMENT_KINDS: [&str; 3] = ["buffer", "value", "local"];

/// A message for each key that looks misspelt, and for each argument that has two types.
pub fn launch_warnings(json: &str) -> Vec<String> {
    // What is malformed gets its error from the parser.
    let launches: Vec<Map<String, Value>> =
        serde_json::from_str(json.trim_start_matches('\u{feff}')).unwrap_or_default();
    let mut warnings = Vec::new();
    for (index, launch) in launches.iter().enumerate() {
        for slip in misspellings(launch, &LAUNCH_KEYS) {
            warnings.push(format!("launch {index}: {slip}"));
        }
        let arguments = launch.get("args").and_then(Value::as_array).into_iter().flatten();
        for (position, argument) in arguments.filter_map(Value::as_object).enumerate() {
            for slip in misspellings(argument, &["size"]).chain(second_type(argument)) {
                warnings.push(format!("launch {index}: argument {position}: {slip}"));
            }
        }
    }
    warnings
}

/// A key counts as misspelt if it is close to a known one that the object lacks.
fn misspellings(object: &Map<String, Value>, known: &[&str]) -> impl Iterator<Item = String> {
    object.keys().filter(|key| !known.contains(&key.as_str())).filter_map(|key| {
        let meant = known.iter().find(|&&meant| !object.contains_key(meant) && resembles(key, meant))?;
        Some(format!("the key {key:?} is ignored; did you mean {meant:?}?"))
    })
}

fn resembles(key: &str, known: &str) -> bool {
    const LETTERS_FOR_EACH_SLIP: usize = 4;
    strsim::damerau_levenshtein(&key.to_lowercase(), known) <= (known.len() / LETTERS_FOR_EACH_SLIP).max(1)
}

fn second_type(argument: &Map<String, Value>) -> Option<String> {
    let kinds = ARGUMENT_KINDS.into_iter().filter(|&kind| argument.contains_key(kind));
    let numbers = argument.keys().map(String::as_str).filter(|key| Element::named(key).is_some());
    let mut types = kinds.chain(numbers);
    let used = types.next()?;
    match types.next() {
        Some(ignored) => Some(format!("it has both {used:?} and {ignored:?}, and {ignored:?} is ignored")),
        // The contents of a buffer or a value may be typed numbers in turn.
        None => second_type(argument[used].as_object()?),
    }
}
