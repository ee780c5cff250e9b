//! The options that gcnc has so that it can be written where `llc` was.

use clap::builder::BoolishValueParser;
use clap::{Arg, ArgAction, Args};
use gcnc::Options;

const DENORMAL_MODES: [&str; 4] = ["ieee", "preserve-sign", "positive-zero", "dynamic"];
const RELOCATION_MODELS: [&str; 6] = ["pic", "static", "dynamic-no-pic", "ropi", "rwpi", "ropi-rwpi"];
/// They allow what gcnc does only where an instruction's own flags do.
const PERMISSIONS: [&str; 4] = [
    "enable-no-signed-zeros-fp-math",
    "enable-no-trapping-fp-math",
    "enable-approx-func-fp-math",
    "enable-no-infs-fp-math",
];

#[derive(Args)]
#[command(next_help_heading = "As in llc")]
pub struct Llc {
    /// Makes the triple amdgcn-- if neither -mtriple nor the module gives one
    #[arg(long, value_name = "ARCHITECTURE", value_parser = ["amdgcn"])]
    pub march: Option<String>,
    /// The version for a module that states none [default: 6]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(4..=6))]
    amdhsa_code_object_version: Option<u8>,
    /// Give each function a section of its own
    #[arg(long, switch = ())]
    function_sections: bool,
    /// Give each variable a section of its own
    #[arg(long, switch = ())]
    data_sections: bool,
    /// The denormal mode of functions that state none
    #[arg(long, value_name = "MODE", value_parser = DENORMAL_MODES)]
    denormal_fp_math: Option<String>,
    /// The same for `float` alone
    #[arg(long, value_name = "MODE", value_parser = DENORMAL_MODES, hide_possible_values = true)]
    denormal_fp_math_f32: Option<String>,
    /// Assume that there are no NaNs, in functions that do not say
    #[arg(long, switch = ())]
    enable_no_nans_fp_math: bool,
    /// No effect, like the other fast-math options: only an instruction's own flags count
    #[arg(long, switch = (), aliases = PERMISSIONS)]
    enable_unsafe_fp_math: bool,
    /// No effect: the triple decides how addresses are made
    #[arg(long, value_name = "MODEL", value_parser = RELOCATION_MODELS)]
    relocation_model: Option<String>,
    /// No effect: the code always reaches every address
    #[arg(long, value_name = "MODEL", value_parser = ["small", "medium", "large"])]
    code_model: Option<String>,
    /// The same as --verify
    #[arg(long, switch = ())]
    verify_machineinstrs: bool,
}

trait Switch {
    /// Makes an option one that may have a value, as in `-function-sections=0`. The derive needs a parameter.
    fn switch(self, _: ()) -> Self;
}

impl Switch for Arg {
    fn switch(self, (): ()) -> Self {
        let optional = self.action(ArgAction::Set).num_args(0..=1).require_equals(true).required(false);
        let valued = optional.value_name("0|1").value_parser(BoolishValueParser::new()).hide_possible_values(true);
        valued.default_value("0").default_missing_value("1").hide_default_value(true)
    }
}

impl Llc {
    pub fn add_to(&self, options: &mut Options) {
        options.verify |= self.verify_machineinstrs;
        options.code_object_version = self.amdhsa_code_object_version;
        options.function_sections = self.function_sections;
        options.data_sections = self.data_sections;
        let attributes = [
            ("denormal-fp-math", self.denormal_fp_math.as_deref()),
            ("denormal-fp-math-f32", self.denormal_fp_math_f32.as_deref()),
            ("no-nans-fp-math", self.enable_no_nans_fp_math.then_some("true")),
        ];
        options.default_attributes =
            attributes.into_iter().filter_map(|(key, value)| Some((key.into(), value?.into()))).collect();
    }
}
