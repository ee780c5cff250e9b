//! The explanations, and the report as a browser sees it.

use gcnc::{Compiler, Explanation, Inspection, Options, Target, Trace};
use std::os::unix::fs::MetadataExt;
use std::process::Command;

const SOURCE: &str = r#"define amdgpu_kernel void @"<img src=x>\0Aname"(ptr addrspace(1) %out, i32 %n) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x() ; </pre><script>document.title = "broken"</script>
  %wide = load volatile <32 x i32>, ptr addrspace(1) %out
  br label %loop
loop:
  %count = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %count, %n
  %is_done = icmp uge i32 %next, %id
  br i1 %is_done, label %exit, label %loop
exit:
  %after = mul i32 %next, 3
  %is_odd = trunc i32 %after to i1
  br i1 %is_odd, label %odd, label %join
odd:
  br label %join
join:
  %merged = phi i32 [ 1, %odd ], [ 2, %exit ]
  %all = insertelement <32 x i32> %wide, i32 %merged, i32 0
  store volatile <32 x i32> %all, ptr addrspace(1) %out
  ret void
}
"#;

fn explain(max_vgprs: Option<u32>) -> Explanation {
    explain_source(SOURCE, max_vgprs)
}

fn explain_source(source: &str, max_vgprs: Option<u32>) -> Explanation {
    let mut options = Options::default();
    options.max_vgprs = max_vgprs;
    let mut inspection = Inspection::default();
    inspection.explain = true;
    let mut trace = Trace::default();
    Compiler::new(Target::new("gfx900").unwrap(), options).inspect(source, &inspection, &mut trace).unwrap();
    trace.explanation
}

#[test]
fn each_kind_of_divergence_is_traced_to_its_source() {
    let text = explain(None).divergence();
    // The reason stands on the line after the value's.
    let reason = |value: &str| {
        let (_, after) = text.split_once(&format!("divergent  {value} =")).unwrap();
        after.lines().nth(1).unwrap()
    };
    assert!(text.contains("uniform    %next = add"), "{text}");
    assert!(reason("%is_done").ends_with("it uses %id (line 3), which differs from lane to lane"), "{text}");
    assert!(reason("%after").contains("leave at different times, by the branch at line 10"), "{text}");
    assert!(reason("%merged").contains("merges the two sides of the branch at line 14"), "{text}");
    assert!(reason("%merged").ends_with("depends on %id (line 3), which differs from lane to lane"), "{text}");
}

#[test]
fn occupancy_names_its_limit_and_what_fills_the_registers() {
    let free = explain(None).occupancy();
    let capped = explain(Some(24)).occupancy();
    let limit = free.lines().nth(1).unwrap();
    assert!(limit.contains("limited by") && limit.ends_with(" VGPRs"), "{free}");
    assert!(free.contains("for line 4: %wide = load") && !free.contains("spilled"), "{free}");
    let (_, spilled) = capped.split_once("VGPRs are spilled").unwrap();
    assert!(spilled.contains("for line 4: %wide = load"), "{capped}");
}

/// The report's line for the first instruction with this mnemonic.
fn entry<'a>(report: &'a str, mnemonic: &str) -> &'a str {
    let at = report.find(&format!("\">{mnemonic}")).unwrap_or_else(|| panic!("{mnemonic} is missing from {report}"));
    &report[report[..at].rfind("<a ").unwrap()..at]
}

#[test]
fn each_instruction_is_tied_to_its_line_of_ir() {
    let report = explain(Some(24)).html();
    for (mnemonic, line) in
        [("global_load", 4), ("s_add_i32", 8), ("v_cmp_", 9), ("global_store", 20), ("s_endpgm", 21)]
    {
        assert!(entry(&report, mnemonic).contains(&format!("class=\"l{line}\"")), "{}", entry(&report, mnemonic));
        assert!(report.contains(&format!("#f0:has(.l{line}:hover) .l{line} ")));
    }
    let (_, assembly) = report.split_once("bb0:</b>").unwrap();
    let (assembly, _) = assembly.split_once("</pre>").unwrap();
    assert!(assembly.lines().filter(|line| line.starts_with("    ")).all(|line| line.starts_with("    <a class")));
}

#[test]
fn an_inlined_instruction_knows_its_file_its_line_and_its_callers() {
    let source = r#"define internal float @root(float %x) alwaysinline {
  %y = call float @llvm.amdgcn.sqrt.f32(float %x), !dbg !5
  ret float %y
}
define float @f(float %x) {
  %y = call float @root(float %x), !dbg !7
  %z = call float @llvm.amdgcn.rcp.f32(float %y), !dbg !8
  ret float %z, !dbg !99
}
!1 = !DIFile(filename: "math.h", directory: "/include")
!2 = !DIFile(filename: "<k>.cl", directory: "")
!3 = distinct !DISubprogram(name: "a, line: 1)", scope: !1, file: !1, spFlags: DISPFlagDefinition | DISPFlagOptimized)
!4 = distinct !DILexicalBlock(scope: !3, file: !2, line: 1, column: 1)
!5 = !DILocation(line: 11, column: 3, scope: !3, inlinedAt: !6)
!6 = distinct !DILocation(line: 22, scope: !3)
!7 = !DILocation(line: 33, column: 5, scope: !4)
!8 = !DILocation(line: 44, scope: !4, inlinedAt: !8)
"#;
    let report = explain_source(source, None).html();
    let root = entry(&report, "v_sqrt_f32");
    assert!(root.contains("class=\"l6\"") && root.contains("line 2: %y = call"), "{root}");
    assert!(root.ends_with("/include/math.h:11\ninlined at /include/math.h:22\ninlined at &lt;k&gt;.cl:33"), "{root}");
    assert!(entry(&report, "v_rcp_f32").ends_with(")\n&lt;k&gt;.cl:44"));
}

#[test]
fn a_browser_shows_the_report_with_the_input_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("report.html");
    std::fs::write(&page, explain(None).html()).unwrap();
    let is_root = page.metadata().unwrap().uid() == 0;
    let output = Command::new("chromium")
        .args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--dump-dom"])
        .args(["--disable-background-networking", "--disable-component-update", "--disable-sync"])
        .args(is_root.then_some("--no-sandbox"))
        .arg(format!("--user-data-dir={}", folder.path().join("profile").display()))
        .arg(&page)
        .output();
    let Ok(output) = output else {
        assert!(std::env::var_os("CI").is_none(), "chromium is required in CI");
        return eprintln!("skipped: chromium is not installed");
    };
    let document = String::from_utf8(output.stdout).unwrap();
    for wanted in [
        "<title>gcnc report</title>",
        "&lt;img src=x&gt;",
        "&lt;script&gt;",
        "<polyline class=\"vector\"",
        "class=\"back\"",
        "s_endpgm",
    ] {
        assert!(document.contains(wanted), "{wanted} is missing from {document}");
    }
    assert!(!document.contains("<img") && !document.contains("<script") && !document.contains("http"));
}
