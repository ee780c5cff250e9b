//! Programs to write.

use gcnc_emit::{Error, FileType, Threads, write};
use gcnc_machine::Opcode::*;
use gcnc_machine::*;

pub fn assembly(program: &Program) -> Result<Vec<u8>, Error> {
    write(program, FileType::Assembly, Threads::Calling)
}

pub fn object(program: &Program) -> Result<Vec<u8>, Error> {
    write(program, FileType::Object, Threads::Calling)
}

pub fn code_object(program: &Program) -> Result<Vec<u8>, Error> {
    write(program, FileType::CodeObject, Threads::Calling)
}

pub fn empty(target: &str) -> Program {
    Program::new(Subtarget::new(target, "").unwrap(), Triple::default(), CodeObjectVersion::V6)
}

pub fn declare(program: &mut Program, name: &[u8], kind: SymbolKind, binding: Binding) -> SymbolId {
    program.symbols.push(Symbol { name: name.into(), kind, binding, visibility: Visibility::Default })
}

pub fn variable(program: &mut Program, name: &[u8], binding: Binding, section: Section, bytes: &[u8]) -> SymbolId {
    let symbol = declare(program, name, SymbolKind::Variable, binding);
    program.variables.push(Variable { symbol, section, align: 8, size: 27, bytes: bytes.into(), pointers: Vec::new() });
    symbol
}

/// Puts an address in the last variable.
pub fn point(program: &mut Program, offset: u64, symbol: SymbolId, addend: i64) {
    program.variables.last_mut().unwrap().pointers.push(Pointer { offset, symbol, addend });
}

/// A function that takes the address of each symbol, and branches in every way.
pub fn function(program: &mut Program, symbol: SymbolId, uses: &[SymbolId], kernel: Option<Kernel>) {
    let pair = Operand::Phys(Phys::sgprs(4, 2));
    let block = |index| Operand::Block(Block::from_u32(index));
    let address = |&used: &SymbolId| {
        let Symbol { binding, visibility, .. } = program.symbols[used];
        if binding != Binding::Local && visibility == Visibility::Default {
            Inst::new(p_got_address, &[pair], &[Operand::Symbol(used)])
        } else {
            Inst::new(p_address, &[pair], &[Operand::Symbol(used)]).with(Modifiers::offset(-20))
        }
    };
    let jump = |to| vec![Inst::new(p_block_address, &[pair], &[block(to)]), Inst::new(s_setpc_b64, &[], &[pair])];
    let blocks = [
        uses.iter().map(address).chain([Inst::new(s_cbranch_scc1, &[], &[block(3)])]).collect(),
        jump(4),
        jump(0),
        vec![Inst::new(p_barrier, &[], &[]), Inst::new(s_cbranch_execz, &[], &[block(2)])],
        vec![Inst::new(s_endpgm, &[], &[])],
    ];
    let code = Code { blocks: blocks.into_iter().collect(), ..Code::default() };
    program.functions.push(Definition { symbol, code, kernel, shader: None, shader_function: None });
}

/// With every field set, and `text` wherever the input's text goes.
pub fn kernel(target: &Subtarget, text: &[u8]) -> Kernel {
    let mut launch_sgprs = LaunchSgprs::all() - LaunchSgprs::QUEUE_PTR - LaunchSgprs::WORKGROUP_ID_Y;
    if target.has(Feature::ArchitectedFlatScratch) {
        launch_sgprs -= LaunchSgprs::PRIVATE_SEGMENT_BUFFER | LaunchSgprs::FLAT_SCRATCH_INIT;
    }
    let descriptor = Descriptor {
        launch_sgprs,
        last_workitem_id: 2,
        preloaded_kernarg_dwords: 2 * u8::from(target.has(Feature::KernargPreload)),
        vgprs: 41,
        agprs: 50 * u32::from(target.has(Feature::Mfma)),
        sgprs: 35,
        uses_vcc: true,
        uses_flat_scratch: true,
        lds_bytes: 1000,
        scratch_bytes: 72,
        dynamic_stack: true,
        kernarg_bytes: 300,
        mode: FloatMode { denormals_f32: Denormals::FlushInputs, dx10_clamp: false, ..FloatMode::default() },
    };
    let buffer = KernelArg {
        kind: ArgKind::GlobalBuffer,
        offset: 0,
        size: 8,
        name: Some(text.into()),
        type_name: Some(text.into()),
        address_space: Some(ArgAddressSpace::Global),
        pointee_align: Some(4),
        access: Some(Access::ReadWrite),
        actual_access: Some(Access::ReadOnly),
        is_const: true,
        is_restrict: true,
        is_volatile: true,
        is_pipe: true,
    };
    let metadata = KernelMetadata {
        args: vec![buffer, KernelArg { kind: ArgKind::HiddenGridDims, offset: 256, size: 2, ..KernelArg::default() }],
        kind: Some(KernelKind::Constructor),
        kernarg_align: 8,
        max_flat_workgroup_size: 256,
        required_workgroup_size: Some([64, 2, 1]),
        workgroup_size_hint: Some([1, 2, 3]),
        max_workgroups: [Some(70000), None, Some(1)],
        uniform_workgroup_size: true,
        vec_type_hint: Some(text.into()),
        opencl_version: Some([2, 0]),
        sgpr_spills: 3,
        vgpr_spills: 4,
    };
    Kernel { descriptor, metadata }
}

/// Every kind of symbol, section and reference.
pub fn everything(target: &str) -> Program {
    use {Binding::*, SymbolKind::Function};
    let mut program = empty(target);
    let p = &mut program;
    let scale = declare(p, b"scale", Function, Global);
    let bare = declare(p, b"bare", Function, Weak);
    let callee = declare(p, b"callee", Function, Global);
    let helper = declare(p, b"helper", Function, Local);
    let outer = declare(p, b"outer", SymbolKind::Variable, Global);
    let inner = declare(p, b"inner", Function, Local);
    let middle = declare(p, b"middle", SymbolKind::Variable, Local);
    let missing = declare(p, b"missing", SymbolKind::Variable, Global);
    let optional = declare(p, b"optional", Function, Weak);
    declare(p, b"unused", Function, Global);

    let table = variable(p, b"table", Global, Section::ReadOnly, b"0123456789abcdefghijklmnopq");
    let private = variable(p, b".Lprivate", Local, Section::ReadOnly, b"xyz");
    let zeros = variable(p, b"zeros", Weak, Section::Writable, &[0]);
    p.variables.last_mut().unwrap().align = 8192;
    let hidden = variable(p, b"hidden", Global, Section::Named { name: "my data".into(), writable: true }, &[1]);
    let protected = variable(p, b"protected", Global, Section::Writable, &[0xff; 27]);
    point(p, 1, zeros, 4);
    point(p, 16, private, -1);
    let pointers = variable(p, b"pointers", Local, Section::ReadOnly, &[]);
    point(p, 0, helper, 0);
    point(p, 8, missing, 0);
    point(p, 16, protected, 3);
    variable(p, b"named", Global, Section::Named { name: "constants".into(), writable: false }, &[7]);
    p.symbols[hidden].visibility = Visibility::Hidden;
    p.symbols[protected].visibility = Visibility::Protected;
    p.aliases.extend([
        Alias { symbol: outer, target: middle, offset: 2 },
        Alias { symbol: middle, target: table, offset: 8 },
        Alias { symbol: inner, target: callee, offset: 0 },
    ]);

    function(p, helper, &[missing, optional, protected, middle], None);
    let exported = declare(p, b"exported", Function, Global);
    p.aliases.push(Alias { symbol: exported, target: scale, offset: 0 });
    let kernel = kernel(&p.target, b"float4*");
    function(p, scale, &[zeros, callee, helper, table, hidden, private, pointers, outer, inner, bare], Some(kernel));
    function(p, callee, &[table], None);
    function(p, bare, &[], Some(Kernel::default()));
    p.printf_formats.push(br"1:1:4:%d\n".into());
    program
}
