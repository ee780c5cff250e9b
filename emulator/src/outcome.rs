//! What a launch comes to, and its line of JSON.

use serde::Serialize;
use serde_json::Value;

use crate::graphics::outputs::Outputs;
use crate::host::Printed;
use crate::launch::{Argument, Launch};

/// A launch that ran to its end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// Each buffer's final bytes, and `None` for the other arguments.
    pub args: Vec<Option<Vec<u8>>>,
    /// The instructions that all waves issued. Only the emulator counts them.
    pub instructions: Option<u64>,
    /// The time that each wave would take alone on a SIMD, summed. Only the emulator models it.
    pub cycles: Option<u64>,
    /// What a shader exports and returns.
    pub shader: Option<Outputs>,
    /// What a kernel has printed. Only the emulator serves `printf`.
    pub printed: Printed,
}

impl Outcome {
    /// One line of JSON, with each buffer written the way that `launch` gave it.
    pub fn to_json(&self, launch: &Launch) -> String {
        #[derive(Serialize)]
        struct Line<'a> {
            args: Vec<Value>,
            #[serde(skip_serializing_if = "Option::is_none")]
            shader: Option<&'a Outputs>,
            #[serde(flatten)]
            printed: &'a Printed,
            #[serde(skip_serializing_if = "Option::is_none")]
            instructions: Option<u64>,
            #[serde(skip_serializing_if = "Option::is_none")]
            cycles: Option<u64>,
        }
        let args = self.args.iter().zip(&launch.args).map(|pair| match pair {
            (Some(bytes), Argument::Typed(element, _)) => element.describe(bytes),
            (Some(bytes), _) => hex::encode(bytes).into(),
            (None, _) => Value::Null,
        });
        let line = Line {
            args: args.collect(),
            shader: self.shader.as_ref(),
            printed: &self.printed,
            instructions: self.instructions,
            cycles: self.cycles,
        };
        serde_json::to_string(&line).expect("each key can be written as a string")
    }
}
