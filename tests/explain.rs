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
    let (mut options, mut inspection, mut trace) = (Options::default(), Inspection::default(), Trace::default());
    (options.max_vgprs, inspection.explain) = (max_vgprs, true);
    Compiler::new(Target::new("gfx900").unwrap(), options).inspect(SOURCE, &inspection, &mut trace).unwrap();
    trace.explanation
}

#[test]
fn each_kind_of_divergence_is_traced_to_its_source() {
    let text = explain(None).divergence();
    let reason =
        |value: &str| text.lines().skip_while(|line| !line.contains(&format!("divergent  {value} ="))).nth(1).unwrap();
    assert!(text.contains("uniform    %next = add"), "{text}");
    assert!(reason("%is_done").ends_with("it uses %id (line 3), which differs from lane to lane"), "{text}");
    assert!(reason("%after").contains("leave at different times, by the branch at line 10"), "{text}");
    assert!(reason("%merged").contains("merges the two sides of the branch at line 14"), "{text}");
    assert!(reason("%merged").ends_with("depends on %id (line 3), which differs from lane to lane"), "{text}");
}

#[test]
fn occupancy_names_its_limit_and_what_fills_the_registers() {
    let (free, capped) = (explain(None).occupancy(), explain(Some(24)).occupancy());
    let limit = free.lines().nth(1).unwrap();
    assert!(limit.contains("limited by") && limit.ends_with(" VGPRs"), "{free}");
    assert!(free.contains("for line 4: %wide = load") && !free.contains("spilled"), "{free}");
    let (_, spilled) = capped.split_once("VGPRs are spilled").unwrap();
    assert!(spilled.contains("for line 4: %wide = load"), "{capped}");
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
