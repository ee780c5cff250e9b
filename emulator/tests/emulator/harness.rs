//! Wraps a few lines of assembly into a kernel, and runs it.

use std::process::Command;
use std::sync::LazyLock;

use gcn_run::{Argument, CodeObject, Error, Launch, Options, Outcome, Program};

use crate::llvm;

pub fn has_llvm() -> bool {
    static FOUND: LazyLock<bool> = LazyLock::new(|| {
        ["llc-22", "llvm-mc-22", "ld.lld-22"].iter().all(|tool| Command::new(tool).arg("--version").output().is_ok())
    });
    if !*FOUND {
        assert!(std::env::var_os("CI").is_none(), "LLVM 22's tools are missing");
        eprintln!("skipped: LLVM 22's tools are missing");
    }
    *FOUND
}

pub fn bytes(dwords: impl IntoIterator<Item = u32>) -> Vec<u8> {
    dwords.into_iter().flat_map(u32::to_le_bytes).collect()
}

pub fn dwords(bytes: &[u8]) -> Vec<u32> {
    let (dwords, _) = bytes.as_chunks();
    dwords.iter().copied().map(u32::from_le_bytes).collect()
}

/// The next number of a seeded sequence. It is Knuth's linear congruential generator, with the weak low bits mixed.
pub fn random(state: &mut u64) -> u64 {
    *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    *state ^ *state >> 32
}

/// A kernel `test` with one buffer, whose address it has in `s[8:9]`. `v0` is the work-item's id, and `v1` is four
/// times that. Flat scratch is set up, and `s[0:3]` is the scratch descriptor where the processor needs one.
/// Before gfx9, flat scratch is not set up, and `s[36:39]` is a descriptor of the buffer.
#[derive(Clone)]
pub struct Kernel {
    /// Assembly, in which a statement ends at a semicolon as well as at the end of a line.
    pub body: String,
    pub target: &'static str,
    pub directives: &'static str,
    pub items: u32,
    pub buffer: Vec<u32>,
    pub options: Options,
}

/// One wave on gfx90a, with 64 VGPRs, 1 KiB of LDS, 16 bytes of scratch, and a buffer whose dword `i` is `100 + i`.
pub fn kernel(body: &str) -> Kernel {
    let body = body.into();
    let buffer = (100..356).collect();
    Kernel { body, target: "gfx90a", directives: "", items: 64, buffer, options: Options::default() }
}

const PROLOGUE: &str = "s_add_u32 flat_scratch_lo, s6, s9; s_addc_u32 flat_scratch_hi, s7, 0
    s_add_u32 s0, s0, s9; s_addc_u32 s1, s1, 0; s_load_dwordx2 s[8:9], s[4:5], 0";
const RDNA2_PROLOGUE: &str = "s_add_u32 s6, s6, s9; s_addc_u32 s7, s7, 0
    s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s6; s_setreg_b32 hwreg(HW_REG_FLAT_SCR_HI), s7
    s_add_u32 s0, s0, s9; s_addc_u32 s1, s1, 0; s_load_dwordx2 s[8:9], s[4:5], 0";
const EARLY_PROLOGUE: &str = "s_add_u32 s0, s0, s7; s_addc_u32 s1, s1, 0; s_load_dwordx2 s[8:9], s[4:5], 0
    s_load_dwordx2 s[36:37], s[4:5], 0; s_mov_b32 s38, -1; s_mov_b32 s39, 0x27000";
const ARCHITECTED_PROLOGUE: &str = "s_load_dwordx2 s[8:9], s[0:1], 0";
const SCRATCH: &str = ".amdhsa_user_sgpr_private_segment_buffer 1; .amdhsa_user_sgpr_flat_scratch_init 1
    .amdhsa_system_sgpr_private_segment_wavefront_offset 1";
const EARLY_SCRATCH: &str =
    ".amdhsa_user_sgpr_private_segment_buffer 1; .amdhsa_system_sgpr_private_segment_wavefront_offset 1";
const ARCHITECTED_SCRATCH: &str = ".amdhsa_enable_private_segment 1";
/// gfx1100 needs 16 SGPRs at launch, of which one is the work-group's id.
const PADDED_SCRATCH: &str = ".amdhsa_enable_private_segment 1; .amdhsa_user_sgpr_count 15";
const VGPRS: &str = ".amdhsa_next_free_vgpr 64";
const UNIFIED_VGPRS: &str = ".amdhsa_next_free_vgpr 128; .amdhsa_accum_offset 64";

/// The parts of a [`Kernel`] that depend on the processor: its first instructions, two groups of directives, and how
/// it stores `v2`.
struct Setup {
    prologue: &'static str,
    scratch: &'static str,
    registers: &'static str,
    store: &'static str,
}

impl Setup {
    fn of(target: &str) -> Self {
        let store = "global_store_dword v1, v2, s[8:9]";
        let vega = Self { prologue: PROLOGUE, scratch: SCRATCH, registers: VGPRS, store };
        let architected = Self { prologue: ARCHITECTED_PROLOGUE, scratch: ARCHITECTED_SCRATCH, ..vega };
        match target.split(':').next().unwrap_or_default() {
            "gfx600" | "gfx700" | "gfx803" => {
                let store = "buffer_store_dword v2, v1, s[36:39], 0 offen";
                Self { prologue: EARLY_PROLOGUE, scratch: EARLY_SCRATCH, store, ..vega }
            }
            "gfx900" | "gfx906" | "gfx908" => vega,
            "gfx90a" => Self { registers: UNIFIED_VGPRS, ..vega },
            "gfx942" | "gfx950" => Self { registers: UNIFIED_VGPRS, ..architected },
            "gfx1010" | "gfx1030" => Self { prologue: RDNA2_PROLOGUE, ..vega },
            "gfx1100" => Self { scratch: PADDED_SCRATCH, ..architected },
            "gfx1151" | "gfx1201" => architected,
            other => panic!("the harness cannot set a kernel up on {other}"),
        }
    }
}

impl Kernel {
    pub fn on(self, target: &'static str) -> Self {
        Self { target, ..self }
    }

    pub fn items(self, items: u32) -> Self {
        Self { items, ..self }
    }

    pub fn object(&self) -> Vec<u8> {
        let Self { body, target, directives, .. } = self;
        let Setup { prologue, scratch, registers, .. } = Setup::of(target);
        let registers = if directives.contains("next_free_vgpr") { "" } else { registers };
        let text = format!(
            ".text; .globl test; .p2align 8; .type test,@function
            test: {prologue}; v_lshlrev_b32 v1, 2, v0; s_waitcnt lgkmcnt(0); s_nop 4
            {body}
            s_endpgm
            .rodata; .p2align 6; .amdhsa_kernel test
            {scratch}; {registers}; {directives}; .amdhsa_user_sgpr_kernarg_segment_ptr 1; .amdhsa_next_free_sgpr 42
            .amdhsa_group_segment_fixed_size 1024; .amdhsa_private_segment_fixed_size 16
            .end_amdhsa_kernel\n"
        );
        llvm::assemble(&(text.replace(';', "\n") + METADATA), target).unwrap_or_else(|why| panic!("{why}"))
    }

    pub fn run(&self) -> Result<Outcome, Error> {
        let size = [self.items, 1, 1];
        let launch = Launch::new("test", size, size, vec![Argument::Buffer(bytes(self.buffer.iter().copied()))]);
        CodeObject::parse(&self.object())?.run(&launch, &self.options)
    }

    /// The buffer's final dwords.
    #[track_caller]
    pub fn output(&self) -> Vec<u32> {
        match self.run() {
            Ok(outcome) => dwords(outcome.args[0].as_ref().unwrap()),
            Err(why) => panic!("{why}\non {} in {}", self.target, self.body),
        }
    }

    /// Checks what each work-item has in `v2` at the end.
    #[track_caller]
    pub fn gives(&self, expected: impl Fn(u32) -> u32) {
        let body = format!("{}; s_waitcnt 0; s_nop 7; {}", self.body, Setup::of(self.target).store);
        let output = Self { body, ..self.clone() }.output();
        assert_eq!(output[..self.items as usize], (0..self.items).map(expected).collect::<Vec<_>>(), "{}", self.body);
    }

    #[track_caller]
    pub fn passes(&self) {
        assert_eq!(self.run().err(), None, "on {} in {}", self.target, self.body);
    }

    #[track_caller]
    pub fn faults(&self, expected: &str) {
        match self.run() {
            Err(Error::Fault(text)) => assert!(text.contains(expected), "{text:?} lacks {expected:?}"),
            other => panic!("no fault, but {:?}, on {} in {}", other.err(), self.target, self.body),
        }
    }
}

const METADATA: &str = "
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - {.name: test, .symbol: test.kd, .kernarg_segment_size: 8, .kernarg_segment_align: 8, .wavefront_size: 64,
     .group_segment_fixed_size: 1024, .private_segment_fixed_size: 16, .sgpr_count: 48, .vgpr_count: 64,
     .max_flat_workgroup_size: 256, .args: [{.offset: 0, .size: 8, .value_kind: global_buffer}]}
.end_amdgpu_metadata
";

/// Compiles IR with `llc`.
pub fn object_of(ir: &str, target: &str) -> CodeObject {
    let object = llvm::compile(ir, target).and_then(|assembly| llvm::assemble(&assembly, target));
    CodeObject::parse(&object.unwrap_or_else(|why| panic!("{why}"))).unwrap()
}

/// Compiles IR with `llc`, and runs one launch of it.
pub fn run_ir(ir: &str, target: &str, launch: &Launch, options: &Options) -> Result<Outcome, Error> {
    object_of(ir, target).run(launch, options)
}
