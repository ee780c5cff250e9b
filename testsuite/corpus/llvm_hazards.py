#!/usr/bin/env python3
"""Asks LLVM whether finished AMDGPU assembly lacks a wait or a wait state.

llvm-mc gives each instruction's opcode and operands, from which this script writes MIR. llc then verifies that, and
runs its hazard recognizer and its wait-count pass over it. Whatever they add or tighten is reported, and makes the
exit status 1. Where LLVM is stricter than the ISA manuals, a comment below says what is let through. The waits
of fences are not checked, as neither pass knows the memory model.

    llvm_hazards.py --mcpu gfx1100 --mattr +wavefrontsize64 kernel.s ...
"""

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from functools import cached_property
from itertools import accumulate, pairwise, takewhile
from pathlib import Path

LLC, LLVM_MC = "llc-22", "llvm-mc-22"
PASSES = "post-RA-hazard-rec,si-insert-waitcnts,amdgpu-wait-sgpr-hazards"
GENERATION = re.compile(r"(_(vi|ci|gfx\d\w*?|gfxpre11))+$")
# From the names of encodings to those of the pseudo-instructions that LLVM's passes know.
RENAMES = [
    (r"^V_(ADD|SUB|SUBREV)_NC_", r"V_\1_"),
    (r"^V_ADD(C_CO|_CO_CI)_", "V_ADDC_"),
    (r"^V_SUB(B_CO|_CO_CI)_", "V_SUBB_"),
    (r"^V_SUB(BREV_CO|REV_CO_CI)_", "V_SUBBREV_"),
    (r"^S_(AND|OR)_NOT1_", r"S_\1N2_"),
    (r"^(SCRATCH_\w+)_VE$", r"\1"),
    (r"^(V_WMMA_\w+)_twoaddr", r"\1_threeaddr"),
    (r"^V_ACCVGPR_(READ|WRITE)_B32$", r"V_ACCVGPR_\1_B32_e64"),
    (r"^(V_MFMA_\w+)_gfx9\w+_acd$", r"\1_e64"),
    (r"^(V_MFMA_\w+)_gfx9\w+_vcd$", r"\1_vgprcd_e64"),
]
# A symbol's address, which needs a literal.
SOME_LITERAL = "305419896"
ERROR_LENGTH = 400
ACCESSES = {"ATOMIC": "load store", "STORE": "store", "LOAD": "load"}
# Fields of `s_waitcnt_depctr`.
SALU_SGPRS, VALU_VCC, VALU_SGPRS, VECTOR_COUNTERS = 0x0001, 0x0002, 0x0E00, 0xF01C


@dataclass
class Inst:
    text: str
    opcode: str
    operands: list[str] = field(default_factory=list)
    goal: int | None = None
    """The block that it may jump to."""

    @cached_property
    def stem(self) -> str:
        return self.opcode if self.opcode.endswith("cd") else GENERATION.sub("", self.opcode)

    @property
    def is_branch(self) -> bool:
        return self.stem.startswith(("S_BRANCH", "S_CBRANCH"))

    @property
    def falls_through(self) -> bool:
        return self.stem not in ("S_BRANCH", "S_ENDPGM", "S_SETPC_B64")


@dataclass
class Block:
    labels: list[str] = field(default_factory=list)
    insts: list[Inst] = field(default_factory=list)


@dataclass
class Function:
    name: str
    blocks: list[Block]
    # A shader that chains to another function ends as a callable function does.
    is_shader: bool = False

    @cached_property
    def insts(self) -> list[Inst]:
        return [inst for block in self.blocks for inst in block.insts]

    @cached_property
    def starts(self) -> list[int]:
        return list(accumulate((len(block.insts) for block in self.blocks), initial=0))

    def find_goals(self) -> None:
        """A long jump names its label a few instructions before its `s_setpc_b64`."""
        places = {label: index for index, block in enumerate(self.blocks) for label in block.labels}
        named = None
        for inst in self.insts:
            if label := re.search(r"\.LBB\w+", " ".join(inst.operands)):
                named = places.get(label[0])
            if inst.is_branch or inst.stem == "S_SETPC_B64":
                inst.goal, named = named, None
        # The one branch without a label skips the padding after the prologue that loads a kernel's arguments.
        for index, block in enumerate(self.blocks):
            for inst in block.insts:
                if inst.is_branch and inst.goal is None:
                    inst.goal = index + 1

    def after(self, at: int) -> list[int]:
        inst = self.insts[at]
        places = [at + 1] * inst.falls_through + ([] if inst.goal is None else [self.starts[inst.goal]])
        return [place for place in places if place < len(self.insts)]

    @property
    def is_callable(self) -> bool:
        stems = {inst.stem for inst in self.insts}
        return "S_SETPC_B64" in stems and "S_ENDPGM" not in stems and not self.is_shader


@dataclass
class Form:
    """How MIR spells an opcode: by the first of its names, with this many results and these implicit operands."""

    names: list[str]
    results: int = 0
    implicit: list[str] = field(default_factory=list)

    @classmethod
    def guess(cls, inst: Inst) -> "Form":
        stem = inst.stem
        for pattern, replacement in RENAMES:
            stem = re.sub(pattern, replacement, stem)
        names = [stem, inst.opcode]
        if stem.startswith("V_") and not re.search("_(e32|e64|sdwa|dpp)$", stem):
            names.insert(0, stem + "_e64")
        elif stem.startswith("DS_"):
            names.insert(0, stem + "_gfx9")
        return cls(names, implicit=cls.usual_implicit(stem))

    @staticmethod
    def usual_implicit(name: str) -> list[str]:
        """One too many of these changes no verdict, and saves asking for each."""
        if not name.startswith("S_"):
            return ["implicit $mode", "implicit $exec"]
        return [] if re.search("LOAD|TIME|CACHE", name) else ["implicit-def $scc", "implicit $scc"]

    def reject_name(self) -> None:
        self.names.pop(0)
        self.results, self.implicit = 0, self.usual_implicit(self.names[0])

    def spell(self, operands: list[str], number: int) -> str:
        results = ", ".join(operands[: self.results]) + " = " if self.results else ""
        rest = ", ".join([*operands[self.results :], *self.implicit, f"debug-instr-number {number}"])
        return f"{results}{self.names[0]} {rest}{self.memory_operand()}"

    def memory_operand(self) -> str:
        """The verifier wants one of each image access."""
        kind = re.match(r"IMAGE_(ATOMIC|STORE|(?!GET_))", self.names[0])
        return f" :: ({ACCESSES.get(kind[1], 'load')} (s32))" if kind else ""


def operand(kind: str, value: str) -> str:
    if kind == "Reg":
        return "$" + "_".join(GENERATION.sub("", part) for part in re.split(r"_(?=TTMP)", value)).lower()
    return value if kind == "Imm" or value.startswith(".LBB") else SOME_LITERAL


def parse(listing: str) -> list[Function]:
    """Reads the output of `llvm-mc --show-inst`."""
    functions: list[Function] = []
    for line in listing.splitlines():
        if "<MCInst" in line and (found := re.match(r"\s*(.*?)\s*; <MCInst #\d+ (\w+)", line)):
            blocks = functions[-1].blocks
            if (last := blocks[-1].insts[-1:]) and (last[0].is_branch or not last[0].falls_through):
                blocks.append(Block())
            blocks[-1].insts.append(Inst(found[1], found[2]))
        elif found := re.search(r"; +<MCOperand (\w+):(.*?)>+$", line):
            functions[-1].blocks[-1].insts[-1].operands.append(operand(*found.groups()))
        elif found := re.match(r"\s*\.type\s+(.*),@function", line):
            functions.append(Function(found[1], [Block()]))
        elif functions and (found := re.match(r"(\.L\w+):", line)):
            functions[-1].blocks.append(Block([found[1]]))
    for function in functions:
        function.find_goals()
        for inst in function.insts:
            drop_unwritten_result(inst)
    return functions


def drop_unwritten_result(inst: Inst) -> None:
    """The assembler gives gfx12's image atomics the opcode with a result, also where they return nothing."""
    found = re.fullmatch(r"(IMAGE_ATOMIC_\w+?)(_V\d+_V\d+_gfx12)", inst.opcode)
    if found and "NORTN" not in inst.opcode and "RETURN" not in inst.text:
        inst.opcode = f"{found[1]}_NORTN{found[2]}"
        del inst.operands[0]


def module(bodies: list[tuple[bool, list[str]]]) -> str:
    """MIR for functions, each given as whether it is callable and its lines."""
    lines = ["--- |"]
    for index, (is_callable, _) in enumerate(bodies):
        lines.append(f"  define {'' if is_callable else 'amdgpu_kernel '}void @f{index}() {{ ret void }}")
    lines.append("...")
    for index, (is_callable, body) in enumerate(bodies):
        is_entry = "false" if is_callable else "true"
        lines += ["---", f"name: f{index}", "machineFunctionInfo:", f"  isEntryFunction: {is_entry}"]
        lines += ["body: |", *("  " + line for line in body), "..."]
    return "\n".join(lines) + "\n"


def control(inst: Inst) -> str | None:
    """The instructions that end a block or make a call."""
    if inst.is_branch:
        reads = {"SCC": " implicit $scc,", "VCC": " implicit $vcc,", "EXE": " implicit $exec,"}
        return f"{inst.stem} %bb.{inst.goal},{reads.get(inst.stem[10:13], '')}"
    if inst.stem == "S_SETPC_B64":
        return f"S_SETPC_B64{'_return' if inst.goal is None else ''} {inst.operands[0]},"
    if inst.stem == "S_SWAPPC_B64":
        return f"{inst.operands[0]} = SI_CALL {inst.operands[1]}, 0,"
    return "S_ENDPGM 0," if inst.stem == "S_ENDPGM" else None


class Checker:
    def __init__(self, processor: str, features: list[str]) -> None:
        self.target = ["-mcpu=" + processor, "-mattr=" + ",".join([*features, "-real-true16"])]
        self.forms: dict[str, Form] = {}
        self.flat_is_global = processor.startswith(("gfx7", "gfx8"))

    def run(self, tool: list[str], text: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([*tool, *self.target], input=text, capture_output=True, text=True, check=False)

    def llc(self, passes: str, mir: str) -> subprocess.CompletedProcess[str]:
        options = ["-mtriple=amdgcn-amd-amdhsa", "--disable-symbolication", "-x", "mir", "-o", "-"]
        return self.run([LLC, *options, "-run-pass=" + passes], mir)

    def learn(self, insts: list[Inst]) -> None:
        """Finds the form of each new opcode from what llc says of a guess."""
        new = {inst.opcode: inst for inst in insts if inst.opcode not in self.forms and not control(inst)}
        samples = list(new.values())
        self.forms |= {inst.opcode: Form.guess(inst) for inst in samples}
        while samples:
            forms = [self.forms[inst.opcode] for inst in samples]
            lines = [form.spell(mir_operands(inst), at + 1) for at, (form, inst) in enumerate(zip(forms, samples))]
            errors = self.llc("none", module([(False, ["bb.0:", *lines])])).stderr
            if not correct(forms, errors):
                return

    def body(self, function: Function) -> list[str]:
        lines = []
        for index, block in enumerate(function.blocks):
            successors = [inst.goal for inst in block.insts if inst.goal is not None]
            if index + 1 < len(function.blocks) and all(inst.falls_through for inst in block.insts):
                successors.append(index + 1)
            lines += [f"bb.{index}:", "  successors: " + ", ".join(f"%bb.{it}" for it in dict.fromkeys(successors))]
            for number, inst in enumerate(block.insts, function.starts[index] + 1):
                if jump := control(inst):
                    lines.append(f"  {jump} debug-instr-number {number}")
                else:
                    lines.append("  " + self.forms[inst.opcode].spell(mir_operands(inst), number) + self.space(inst))
        return lines

    def space(self, inst: Inst) -> str:
        """Where global accesses are flat ones, assembly does not tell them apart. LLVM is told that all are global."""
        kind = re.match(r"FLAT_(ATOMIC|STORE|LOAD)", inst.opcode)
        return f" :: ({ACCESSES[kind[1]]} (s32), addrspace 1)" if kind and self.flat_is_global else ""

    def read(self, path: Path) -> list[Function]:
        assembly = path.read_text(errors="replace")
        listing = self.run([LLVM_MC, "-triple=amdgcn-amd-amdhsa", "--show-inst"], instructions_only(assembly))
        if listing.returncode:
            raise ValueError("llvm-mc refuses it: " + listing.stderr[:ERROR_LENGTH])
        functions = parse(listing.stdout)
        shaders = set(re.findall(r"\.entry_point_symbol:\s+(\S+)", assembly))
        for function in functions:
            function.is_shader = function.name in shaders
        return functions

    def check(self, functions: list[Function]) -> list[str]:
        """What LLVM finds wrong with functions whose opcodes have been learnt."""
        outcome = self.llc(PASSES, module([(function.is_callable, self.body(function)) for function in functions]))
        if outcome.returncode:
            start = max(0, outcome.stderr.find("*** Bad machine code"))
            return ["llc refuses it: " + outcome.stderr[start:][:ERROR_LENGTH]]
        bodies = re.split(r"^body:.*$", outcome.stdout, flags=re.MULTILINE)[1:]
        return [
            report(function, at, wanted)
            for function, body in zip(functions, bodies, strict=True)
            for at, wanted in additions(function, body)
            if not (is_needless(function, at, wanted) or self.waits_later(function, at, wanted))
        ]

    def waits_later(self, function: Function, at: int, wanted: str) -> bool:
        """LLVM waits for a rewritten lane mask at once. It is enough to wait before anything reads it."""
        if not (found := re.fullmatch(r"S_WAITCNT_DEPCTR (\d+)", wanted)) or at == 0:
            return False
        writer = function.insts[at - 1]
        written = self.sgprs(writer, as_results=True)
        if ~int(found[1]) & VECTOR_COUNTERS or not written:
            return False
        # LLVM may have merged the waits of earlier writers into this one. Those go unchecked.
        counter = SALU_SGPRS if writer.stem.startswith("S_") else VALU_VCC if "vcc" in written else VALU_SGPRS
        work, seen = [(at, counter)], set()
        while work:
            place, pending = state = work.pop()
            inst = function.insts[place]
            if inst.stem == "S_WAITCNT_DEPCTR":
                pending &= int(inst.operands[0])
            if not pending or state in seen:
                continue
            if inst.stem in ("S_SETPC_B64", "S_SWAPPC_B64") or written & self.sgprs(inst, as_results=False):
                return False
            seen.add(state)
            work += [(following, pending) for following in function.after(place)]
        return True

    def sgprs(self, inst: Inst, as_results: bool) -> set[str]:
        form = self.forms.get(inst.opcode, Form([]))
        explicit = inst.operands[: form.results] if as_results else inst.operands[form.results :]
        implicit = [it for it in form.implicit if it.startswith("implicit-def") == as_results]
        branch = [] if as_results else [control(inst) or ""]
        return set(re.findall(r"sgpr\d+|vcc", " ".join([*explicit, *implicit, *branch])))


def mir_operands(inst: Inst) -> list[str]:
    operands = [SOME_LITERAL if it.startswith(".LBB") else it for it in inst.operands]
    if inst.opcode.startswith("BUFFER_ATOMIC"):
        # The assembler appends a swizzle flag, which atomics do not have.
        operands.pop()
    if re.fullmatch(r"S_\w+K\w*_I32|S_[GS]ETREG_\w+", inst.stem):
        # The verifier wants this field signed.
        operands[-1] = str((int(operands[-1]) + 0x8000) % 0x10000 - 0x8000)
    if re.match(r"V_(PK_|DOT\d_|(FMA|MAD)_MIX(LO)?_)", inst.opcode) and operands[1].isdigit():
        # LLVM takes this bit of op_sel_hi for VOP3's "the result goes to the high half", and pads after it on gfx942.
        operands[1] = str(int(operands[1]) & ~8)
    if "src1_sel" in inst.text:
        # SDWA may have an inline constant, but LLVM's verifier wants a register. The other source stands in.
        for source, other in ((2, 4), (4, 2)):
            operands[source] = operands[source if operands[source].startswith("$") else other]
    return operands


def instructions_only(assembly: str) -> str:
    """Leaves out the descriptors and metadata, so that the triple does not matter."""
    wanted = re.compile(r"\s*([a-z]+_\w*(\s|$)|exp\s|\.L\w+:|\.type\s.*,@function)")
    code = re.sub(r"\.amd_kernel_code_t.*?\.end_amd_kernel_code_t", "", assembly, flags=re.DOTALL)
    return "\n".join(line for line in code.splitlines() if wanted.match(line)) + "\n"


def correct(forms: list[Form], errors: str) -> bool:
    """Changes the forms that llc complains of, and says whether it changed any."""
    if found := re.search(r"error: (.*)\n.*debug-instr-number (\d+)", errors):
        form = forms[int(found[2]) - 1]
        if missing := re.search(r"missing implicit register operand '(.*)'", found[1]):
            form.implicit.append(missing[1])
        elif len(form.names) > 1:
            form.reject_name()
        else:
            return False
        return True
    complaints: dict[int, list[str]] = {}
    for what, number in re.findall(r"Bad machine code: (.*) \*\*\*\n(?:- .*\n)*?- instruction:.*number (\d+)", errors):
        complaints.setdefault(int(number) - 1, []).append(what)
    changed = False
    for index, whats in complaints.items():
        form = forms[index]
        if results := whats.count("Explicit definition marked as use"):
            form.results += results
        elif len(form.names) > 1:
            form.reject_name()
        else:
            continue
        changed = True
    return changed


def additions(function: Function, body: str) -> Iterator[tuple[int, str]]:
    """The instructions that llc has added or tightened, each with the place of the one that it comes before."""
    at = 0
    for line, following in pairwise([*body.split("\n...")[0].splitlines(), ""]):
        spelled = line.strip().split(",")[0]
        if found := re.search(r"debug-instr-number (\d+)", line):
            at = int(found[1])
            counts = re.match(r"S_WAIT\w+ (\d+)", spelled)
            if counts and int(counts[1]) != int(function.insts[at - 1].operands[0]) & 0xFFFF:
                yield at - 1, spelled
        # A wait that ends its block is one that LLVM has chosen to make before a loop, for speed.
        elif re.search(r"\b[SV]_[A-Z]", line) and (following.strip() or not re.match(r"S_WAIT\w*CNT ", spelled)):
            yield at, spelled


def is_needless(function: Function, at: int, wanted: str) -> bool:
    inst, before = function.insts[min(at, len(function.insts) - 1)], function.insts[max(0, at - 2) : at]
    # LLVM adds its own copy of this at the start of a callable function, and after GDS instructions.
    waits = takewhile(lambda it: it.stem.startswith("S_WAIT"), function.insts[at:])
    is_repeated = wanted.endswith("CNT 0") and any(f"{it.stem} {it.operands[0]}" == wanted for it in waits)
    # On gfx11 it gives the VGPRs back early, which is only faster.
    uses_gds = any(it.text.endswith(" gds") for it in before)
    frees_registers = inst.stem == "S_ENDPGM" and wanted in ("S_NOP 0", "S_SENDMSG 3") and not uses_gds
    # It pads between any writer of a VGPR and DPP, and the manuals only after the VALU.
    follows_load = wanted == "S_NOP 0" and "_dpp" in inst.stem and not any(it.stem.startswith("V_") for it in before)
    return is_repeated or frees_registers or (follows_load and any(it.stem == "S_WAITCNT" for it in before))


def report(function: Function, at: int, wanted: str) -> str:
    near = range(len(function.insts))[max(0, at - 4) : at + 2]
    context = [("  > " if place == at else "    ") + function.insts[place].text for place in near]
    return "\n".join([f"{function.name}: LLVM wants `{wanted}` at instruction {at}", *context])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--mcpu", required=True)
    parser.add_argument("--mattr", action="append", default=[], help="such as +wavefrontsize64, or =-xnack")
    parser.add_argument("--encodings", action="store_true", help="list the opcodes that got no pseudo-instruction")
    parser.add_argument("--cache", type=Path, help="a file that keeps this processor's forms, which are slow to learn")
    parser.add_argument("files", nargs="+", type=Path)
    arguments = parser.parse_args()
    checker = Checker(arguments.mcpu, arguments.mattr)
    if arguments.cache and arguments.cache.exists():
        checker.forms = {opcode: Form(**form) for opcode, form in json.loads(arguments.cache.read_text()).items()}
    programs: dict[Path, list[Function]] = {}
    findings: list[str] = []
    for path in arguments.files:
        try:
            programs[path] = checker.read(path)
        except ValueError as error:
            findings.append(f"{path}: {error}")
    insts = [inst for functions in programs.values() for function in functions for inst in function.insts]
    checker.learn(insts)
    if arguments.cache:
        arguments.cache.write_text(json.dumps({opcode: asdict(form) for opcode, form in checker.forms.items()}))
    findings += [f"{path}: {it}" for path, functions in programs.items() for it in checker.check(functions)]
    opcodes = sorted({inst.opcode for inst in insts} & checker.forms.keys())
    if arguments.encodings:
        print("as encodings:", *(opcode for opcode in opcodes if checker.forms[opcode].names[0] == opcode))
    summary = f"{len(programs)} files, {len(insts)} instructions, {len(opcodes)} opcodes, {len(findings)} findings"
    print(*findings, summary, sep="\n")
    return int(bool(findings))


if __name__ == "__main__":
    sys.exit(main())
