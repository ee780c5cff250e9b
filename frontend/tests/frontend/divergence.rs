//! Which values are divergent. `%d` and `%dc` are, and `%u` and `%uc` are not.

use gcnc_frontend::divergence::{Divergence, Variance};
use gcnc_frontend::ir::Op;
use gcnc_frontend::passes;
use gcnc_frontend::ssa::Block;

use crate::module;

/// Statements end at a semicolon. Each instruction named `%D...` must come out divergent, and each `%U...` uniform.
fn check(statements: &str) {
    let lines = statements.replace(';', "\n");
    let text = format!("define void @f(i32 %d, i1 %dc, i32 %u, i1 %uc) {{\nentry:\n{lines}\nret void\n}}");
    let mut body = module(&text).functions.values().find_map(|function| function.body.clone()).expect("a body");
    passes::lower_switches(&mut body);
    passes::make_reducible(&mut body);
    let cfg = body.canonicalize();
    let divergence = Divergence::new(&body, &cfg, |value| match body[value].op {
        Op::Param if body.blocks[Block::ENTRY].params[..2].contains(&value) => Variance::Divergent,
        Op::Param => Variance::Uniform,
        _ => Variance::LikeOperands,
    });
    let mut checked = 0;
    for &inst in body.blocks.values().flat_map(|block| &block.insts) {
        let line = body[inst].loc.offset().and_then(|offset| text[offset..].lines().next()).unwrap_or_default();
        if line.starts_with("%D") || line.starts_with("%U") {
            assert_eq!(divergence.is_divergent(inst), line.starts_with("%D"), "{line}\n{text}");
            checked += 1;
        }
    }
    let names = lines.lines().map(str::trim).filter(|line| line.starts_with("%D") || line.starts_with("%U"));
    assert_eq!(checked, names.count());
}

#[test]
fn operands_pass_it_on() {
    check(
        "%U = add i32 %u, 1; %D = add i32 %U, %d; %D2 = select i1 %dc, i32 1, i32 2; %U2 = select i1 %uc, i32 %U, i32 2",
    );
}

#[test]
fn a_phi_is_divergent_where_divergent_paths_join() {
    for (condition, name) in [("%dc", "%D"), ("%uc", "%U")] {
        check(&format!(
            "br i1 {condition}, label %then, label %join; then:; %U1 = add i32 %u, 1; br label %join
             join:; %x = phi i32 [%U1, %then], [0, %entry]; {name} = add i32 %x, 1"
        ));
    }
}

#[test]
fn a_uniform_join_under_a_divergent_branch_stays_uniform() {
    check(
        "br i1 %dc, label %fork, label %end; fork:; br i1 %uc, label %then, label %join; then:; br label %join
         join:; %x = phi i32 [1, %then], [2, %fork]; %U = add i32 %x, 1; br label %end; end:",
    );
}

#[test]
fn a_divergent_switch_parts_its_cases() {
    check(
        "switch i32 %d, label %join [i32 1, label %one i32 2, label %two]; one:; br label %join; two:; br label %join
         join:; %x = phi i32 [0, %entry], [1, %one], [2, %two]; %D = add i32 %x, 1",
    );
}

#[test]
fn a_counter_is_uniform_in_a_divergent_loop_and_divergent_after_it() {
    for (limit, name) in [("%d", "%D"), ("%u", "%U")] {
        check(&format!(
            "br label %loop; loop:; %i = phi i32 [0, %entry], [%Unext, %loop]; %Unext = add i32 %i, 1
             %again = icmp ult i32 %Unext, {limit}; br i1 %again, label %loop, label %exit
             exit:; %x = phi i32 [%i, %loop]; {name}phi = add i32 %x, 1; {name}direct = add i32 %Unext, 1; %U2 = add i32 %u, 1"
        ));
    }
}

#[test]
fn a_uniform_exit_under_a_divergent_branch_makes_the_loop_divergent() {
    check(
        "br label %loop; loop:; %i = phi i32 [0, %entry], [%Unext, %latch]; %Unext = add i32 %i, 1
         br i1 %dc, label %test, label %latch; test:; br i1 %uc, label %exit, label %latch; latch:; br label %loop
         exit:; %D = add i32 %i, 1",
    );
}

#[test]
fn a_divergent_inner_loop_leaves_the_outer_one_uniform_unless_it_leaves_both() {
    for (target, name) in [("%latch", "%U"), ("%exit", "%D")] {
        check(&format!(
            "br label %outer; outer:; %i = phi i32 [0, %entry], [%Unext, %latch]; br label %inner
             inner:; br i1 %dc, label {target}, label %stay; stay:; br i1 %uc, label %inner, label %latch
             latch:; %Unext = add i32 %i, 1; br i1 %uc, label %outer, label %exit; exit:; {name} = add i32 %i, 1"
        ));
    }
}

#[test]
fn two_back_edges_that_lanes_choose_between_make_the_header_divergent() {
    check(
        "br label %loop; loop:; %i = phi i32 [0, %entry], [1, %left], [2, %right]; %D = add i32 %i, 1
         br i1 %dc, label %left, label %right; left:; br label %loop; right:; br i1 %uc, label %loop, label %exit; exit:",
    );
}

#[test]
fn an_irreducible_cycle_is_as_divergent_as_its_entry() {
    for (condition, name) in [("%dc", "%D"), ("%uc", "%U")] {
        check(&format!(
            "br i1 {condition}, label %a, label %b; a:; %x = phi i32 [1, %entry], [%y, %b]; br label %b
             b:; %y = phi i32 [2, %entry], [%x, %a]; br i1 %uc, label %a, label %exit; exit:; {name} = add i32 %y, 1"
        ));
    }
}
