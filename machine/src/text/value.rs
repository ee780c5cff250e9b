//! Rust values as one line of RON.

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;

fn options() -> ron::Options {
    let terse = Extensions::IMPLICIT_SOME | Extensions::UNWRAP_NEWTYPES | Extensions::UNWRAP_VARIANT_NEWTYPES;
    ron::Options::default().with_default_extension(terse)
}

/// What is nested deeper than `depth` stays on its parent's line.
fn print_to_depth(value: &impl Serialize, depth: usize) -> String {
    let layout = PrettyConfig::new().depth_limit(depth).indentor("").new_line("\n");
    options().to_string_pretty(value, layout).expect("machine IR has only plain data")
}

pub fn print(value: &impl Serialize) -> String {
    print_to_depth(value, 0)
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    options().from_str(text).map_err(|error| error.code.to_string())
}

/// The fields of a struct that differ from its default's, as `{name: value, …}`. None if no field does.
pub fn print_fields<T: Serialize + Default>(value: &T) -> Option<String> {
    let own = print_to_depth(value, 1);
    let default = print_to_depth(&T::default(), 1);
    let changed = own.lines().zip(default.lines()).filter(|(own, default)| own != default);
    let fields: Vec<&str> = changed.map(|(own, _)| own.trim_end_matches(',')).collect();
    (!fields.is_empty()).then(|| format!("{{{}}}", fields.join(", ")))
}

/// The type must have `#[serde(default)]`.
pub fn parse_fields<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let fields = text.trim().strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    parse(&format!("({})", fields.ok_or("expected fields in braces")?))
}
