//! What only the interpreter does. The test suite compares its arithmetic with compiled code's.

use gcn_run::{Argument, Interpreter, Launch, Options, Program, WaveSize};

use crate::harness::dwords;

/// A kernel that stores `%r` for each `%id`. Statements end at a semicolon, and start on line 3.
fn kernel(statements: &str) -> Interpreter {
    let text = format!(
        "define amdgpu_kernel void @test(ptr addrspace(1) %out) {{
        entry: %id = call i32 @llvm.amdgcn.workitem.id.x() %slot = getelementptr i32, ptr addrspace(1) %out, i32 %id
        {statements}; store i32 %r, ptr addrspace(1) %slot; ret void; }}
        @lds = addrspace(3) global i32 poison
        declare i32 @missing()
        define i32 @endless() {{; %x = call i32 @endless(); %y = add i32 %x, 1; ret i32 %y; }}"
    );
    Interpreter::parse(text.replace(';', "\n").as_bytes()).unwrap()
}

fn run(interpreter: &Interpreter, items: u32) -> Result<Vec<u32>, String> {
    let launch = Launch::new("test", [items, 1, 1], [items, 1, 1], vec![Argument::Buffer(vec![0; 4 * items as usize])]);
    let outcome = interpreter.run(&launch, &Options { step_limit: 1_000_000, ..Options::default() });
    Ok(dwords(outcome.map_err(|error| error.to_string())?.args[0].as_deref().unwrap()))
}

#[test]
fn a_fault_names_the_function_the_line_and_the_cause() {
    for (statements, fault) in [
        (
            "%p = getelementptr i32, ptr addrspace(1) %slot, i32 1; %r = load i32, ptr addrspace(1) %p",
            "test, line 4: reads 4 bytes at offset 8 of argument 0",
        ),
        (
            "%r = load i32, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @lds, i32 1)",
            "offset 1 of LDS, which has 4 bytes",
        ),
        ("%s = alloca i16, addrspace(5); %r = load i32, ptr addrspace(5) %s", "of the stack, which has 2 bytes"),
        ("%r = call i32 @missing()", "calls missing, which is not defined"),
        ("%r = call i32 null()", "not a function"),
        ("%r = call i32 @endless(i32 1)", "another signature"),
        ("%r = call i32 @endless()", "calls nest more than"),
        (
            "br label %loop; loop:; %r = add i32 1, 1; br i1 true, label %loop, label %end; end:",
            "limit of 1000000 steps",
        ),
        ("%r = call i32 asm \"v_bfrev_b32 $0, 1\", \"=v\"()", "inline assembly"),
        ("%r = add i32 1, 1; call void @llvm.trap()", "traps"),
    ] {
        let message = run(&kernel(statements), 2).unwrap_err();
        assert!(message.contains(fault), "{message} lacks {fault}");
    }
}

#[test]
fn strict_mode_refuses_what_the_ir_leaves_open() {
    for statements in [
        "%r = shl i32 %id, 32",
        "%r = sub nuw i32 %id, 1",
        "%x = zext i32 %id to i200; %y = sub nuw i200 %x, 1; %r = trunc i200 %y to i32",
        "%x = shl i200 1, 198; %y = add nsw i200 %x, %x; %r = trunc i200 %y to i32",
        "%x = shl i200 1, 40; %r = trunc nuw i200 %x to i32",
        "%p = getelementptr nuw i8, ptr addrspace(1) %slot, i64 -1; %r = ptrtoint ptr addrspace(1) %p to i32",
        "%p = getelementptr inbounds i8, ptr addrspace(3) @lds, i32 -1; %r = ptrtoint ptr addrspace(3) %p to i32",
        "%r = udiv i32 1, %id",
        "%r = load i32, ptr addrspace(3) @lds",
        "%r = fptoui float -1.0 to i32",
        "%x = insertelement <2 x i32> zeroinitializer, i32 1, i32 poison; %r = extractelement <2 x i32> %x, i32 0",
        "%x = fdiv float 0.0, 0.0; %r = bitcast float %x to i32",
        "%x = call float @llvm.sin.f32(float 1.0); %r = bitcast float %x to i32",
        "%x = call float @llvm.minnum.f32(float 0.0, float -0.0); %r = bitcast float %x to i32",
        "%r = add i32 1, 1; br i1 poison, label %end, label %end; end:",
    ] {
        let mut interpreter = kernel(statements);
        assert!(run(&interpreter, 2).is_ok(), "{statements}");
        interpreter.strict = true;
        assert!(run(&interpreter, 2).is_err(), "{statements}");
    }
    let mut unused = kernel("%r = select i1 true, i32 %id, i32 poison");
    unused.strict = true;
    assert_eq!(run(&unused, 2), Ok(vec![0, 1]));
}

#[test]
fn the_reversed_order_shows_a_race() {
    let mut racing = kernel("store i32 %id, ptr addrspace(3) @lds; %r = load i32, ptr addrspace(3) @lds");
    assert_eq!(run(&racing, 2), Ok(vec![1, 1]));
    racing.reversed = true;
    assert_eq!(run(&racing, 2), Ok(vec![0, 0]));
}

#[test]
fn lanes_meet_again_at_a_loops_header() {
    // The odd lanes take the short way round.
    let counting = kernel(
        "%odd = trunc i32 %id to i1; br label %loop
        loop:; %i = phi i32 [0, %entry], [%next, %short], [%next, %long]; %next = add i32 %i, 1
        %r = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 1, i32 0); %done = icmp eq i32 %i, 2
        br i1 %done, label %end, label %short; short:; br i1 %odd, label %loop, label %long; long:; br label %loop; end:",
    );
    assert_eq!(run(&counting, 5), Ok(vec![5; 5]));
}

#[test]
fn the_wave_size_can_be_chosen_and_a_wave_may_spin_on_another() {
    let mut spinning = kernel(
        "%first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %id); store atomic i32 %first, ptr addrspace(1) %slot monotonic, align 4
        %last = getelementptr i32, ptr addrspace(1) %out, i32 32; br label %spin
        spin:; %r = load atomic i32, ptr addrspace(1) %last monotonic, align 4; %unset = icmp eq i32 %r, 0
        br i1 %unset, label %spin, label %end; end:",
    );
    assert!(run(&spinning, 33).is_err_and(|fault| fault.contains("steps")));
    spinning.wave_size = Some(WaveSize::Wave32);
    assert_eq!(run(&spinning, 33), Ok(vec![32; 33]));
}

#[test]
fn narrow_formats_are_rounded_once() {
    for (statements, bits) in [
        ("%x = fptrunc double 0x3FF0020000000001 to half; %y = bitcast half %x to i16", 0x3c01),
        ("%x = fptrunc double 65520.0 to half; %y = bitcast half %x to i16", 0x7c00),
        ("%x = uitofp i64 1157425104234217473 to bfloat; %y = bitcast bfloat %x to i16", 0x5d81),
    ] {
        assert_eq!(run(&kernel(&format!("{statements}; %r = zext i16 %y to i32")), 1), Ok(vec![bits]), "{statements}");
    }
    // (1 + 2^-12)^2 lies halfway between two floats, and the addend is too small for a double to hold.
    let fused =
        "%x = call float @llvm.fma.f32(float 0x3FF0010000000000, float 0x3FF0010000000000, float 0x39B0000000000000)";
    assert_eq!(run(&kernel(&format!("{fused}; %r = bitcast float %x to i32")), 1), Ok(vec![0x3f80_1001]));
}

#[test]
fn the_unfused_multiply_add_drops_denormals() {
    let statements = "%x = call float @llvm.amdgcn.fmad.ftz.f32(float 0x3800000000000000, float 4.0, float 0.0)
        %r = bitcast float %x to i32";
    assert_eq!(run(&kernel(statements), 1), Ok(vec![0]));
}

#[test]
fn freeze_makes_an_open_value_definite_and_the_reversed_order_picks_another() {
    for (statements, forwards, reversed) in [
        ("%x = sub nuw i32 %id, 1; %r = freeze i32 %x", [u32::MAX, 0], [0, 0]),
        ("%x = bitcast <2 x i32> poison to i64; %f = freeze i64 %x; %r = trunc i64 %f to i32", [0; 2], [u32::MAX; 2]),
        ("%f = freeze <2 x i16> <i16 7, i16 poison>; %r = bitcast <2 x i16> %f to i32", [7; 2], [0xffff_0007; 2]),
        ("%f = freeze float poison; %r = bitcast float %f to i32", [0; 2], [0xbfff_ffff; 2]),
    ] {
        let mut interpreter = kernel(statements);
        interpreter.strict = true;
        assert_eq!(run(&interpreter, 2), Ok(forwards.into()), "{statements}");
        interpreter.reversed = true;
        assert_eq!(run(&interpreter, 2), Ok(reversed.into()), "{statements}");
    }
}

#[test]
fn plain_inline_assembly_runs_line_by_line() {
    let statements = r#"%both = call {i32, i32} asm "v_lshlrev_b32 $0, 4, $2\0Av_add3_u32 $1, $0, $3, -1", "=&v,=v,r,1"(i32 %id, i32 8)
        %r = extractvalue {i32, i32} %both, 1"#;
    assert_eq!(run(&kernel(statements), 3), Ok(vec![7, 23, 39]));
}

#[test]
fn a_kernel_is_launched_by_its_alias() {
    let ir = b"@test = alias void (ptr addrspace(1)), ptr @hidden
        define private amdgpu_kernel void @hidden(ptr addrspace(1) %out) { store i32 7, ptr addrspace(1) %out ret void }";
    assert_eq!(run(&Interpreter::parse(ir).unwrap(), 1), Ok(vec![7]));
}
