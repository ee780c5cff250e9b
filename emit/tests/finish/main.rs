//! The passes between allocation and encoding, on hand-written code.
//!
//! A listing is both input and expectation: the pass must add the lines that start with `+` and remove those that
//! start with `-`. Lines are separated by newlines or `;`, and `N:` begins block N. `soft` before a wait makes it
//! a `p_wait` with the same counts, and `lds-fence` before that the wait of a fence on LDS.

mod branches;
mod hazards;
mod rdna;
mod rdna1;
mod rdna4;
mod rounding;
mod shrink;
mod waits;

use cranelift_entity::EntityRef;
use gcnc_machine::{Block, Code, Counts, Inst, ModFlags, Opcode, Operand, Subtarget, Waits, parse_asm};

/// A target id, perhaps with `/` and features.
fn subtarget(id: &str) -> Subtarget {
    let (id, features) = id.split_once('/').unwrap_or((id, ""));
    Subtarget::new(id, features).unwrap()
}

fn parse_line(line: &str, target: &Subtarget) -> Inst {
    if let Some(rest) = line.strip_prefix("soft ") {
        let Counts { vm, lgkm, exp, stores, .. } = Counts::of(&parse_line(rest, target), target).unwrap();
        return Waits { vm, lgkm, exp, stores }.to_pseudo();
    }
    if let Some(rest) = line.strip_prefix("lds-fence ") {
        let mut wait = parse_line(rest, target);
        wait.mods.flags |= ModFlags::FENCES_LDS;
        return wait;
    }
    let branch = [Opcode::s_branch, Opcode::s_cbranch_scc1, Opcode::s_cbranch_vccnz].into_iter().find_map(|op| {
        let block = line.strip_prefix(op.name())?.trim().parse().unwrap();
        Some(Inst::new(op, &[], &[Operand::Block(Block::new(block))]))
    });
    branch.unwrap_or_else(|| parse_asm(line, target).unwrap_or_else(|error| panic!("{line}: {error}")).remove(0))
}

fn parse(listing: &str, target: &Subtarget, left_out: char) -> Code {
    let mut code = Code::default();
    let mut block = code.blocks.push(Vec::new());
    for line in listing.split(['\n', ';']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(left_out))
    {
        match line.strip_suffix(':') {
            Some(label) => {
                block = code.blocks.push(Vec::new());
                assert_eq!(label, block.index().to_string());
            }
            None => code.blocks[block].push(parse_line(line.trim_start_matches(['+', '-']), target)),
        }
    }
    code
}

fn lines(code: &Code, target: &Subtarget) -> Vec<Vec<String>> {
    code.blocks.values().map(|insts| insts.iter().map(|inst| inst.display(target, &[]).to_string()).collect()).collect()
}

#[track_caller]
fn check(targets: &str, listing: &str, pass: impl Fn(&mut Code, &Subtarget)) {
    for id in targets.split(' ') {
        let target = subtarget(id);
        let mut code = parse(listing, &target, '+');
        pass(&mut code, &target);
        assert_eq!(lines(&code, &target), lines(&parse(listing, &target, '-'), &target), "on {id}");
    }
}
