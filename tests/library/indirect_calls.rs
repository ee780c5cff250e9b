//! The registers that a kernel sets aside for a call through a pointer.

use crate::compiler;

const FOREIGN_VGPRS: u32 = 128;

fn vgprs_beside(rest: &str) -> u32 {
    let source = format!("{rest}\ndefine amdgpu_kernel void @k(ptr %f) {{\n  call void %f()\n  ret void\n}}");
    compiler().compile(&source).unwrap().kernels()[0].vgprs
}

/// A function that needs 50 VGPRs.
fn callee(linkage: &str) -> String {
    format!(
        "define {linkage} void @f() {{\n  call void asm sideeffect \"v_mov_b32 v49, 0\", \"~{{v49}}\"()\n  ret void\n}}\n"
    )
}

#[test]
fn each_function_that_may_be_meant_counts() {
    let modules = [
        callee(""),
        callee("internal") + "@table = global ptr @f",
        callee("internal") + "@other = alias void (), ptr @f",
        callee("") + "@dynamic = external addrspace(3) global [0 x i32]",
    ];
    for module in modules {
        assert_eq!(vgprs_beside(&module), 50, "{module}");
    }
}

#[test]
fn a_pointer_that_may_be_another_modules_takes_more() {
    let modules = [
        String::new(),
        callee("weak"),
        callee("") + "declare void @g()\n@table = global ptr @g",
        callee("") + "@table = external global ptr\n@copy = global ptr @table",
    ];
    for module in modules {
        assert!(vgprs_beside(&module) >= FOREIGN_VGPRS, "{module}");
    }
}
