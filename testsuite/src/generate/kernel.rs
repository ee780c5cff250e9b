//! The kernel around the statements, the module around the functions, and the launch.

use gcn_run::{Argument, Launch};
use gcnc_frontend::ir::{AddrSpace, Scalar};

use super::builder::{Builder, Spread, Val, commas};
use super::memory::{AREA, GLOBAL, INPUT};
use super::sharing::{MAILBOX, MAX_GROUPS, STATE};
use super::types::Ty;
use super::{Features, Program};
use crate::Case;

impl Program {
    /// Edge values and random ones, of the kernel's types.
    pub(super) fn data(&mut self, size: u32) -> Vec<u8> {
        let mut bytes = Vec::new();
        while bytes.len() < size as usize {
            let ty = self.data_type();
            let ty = if ty.is_float() { ty.scalar() } else { Ty::int(ty.width().next_power_of_two().max(32)) };
            for _ in 0..128 / ty.bits() {
                bytes.extend(&ty.random_bits(&mut self.rng).to_le_bytes()[..ty.bits() as usize / 8]);
            }
        }
        bytes
    }

    fn scalar_argument(&mut self) -> (Ty, Argument) {
        let ty = Some(self.data_type().in_memory()).filter(|ty| ty.bits().is_power_of_two()).unwrap_or(Ty::I32);
        let elements = (0..ty.lanes)
            .flat_map(|_| ty.random_bits(&mut self.rng).to_le_bytes().into_iter().take(ty.width() as usize / 8));
        (ty, Argument::Value(elements.collect()))
    }

    pub(super) fn finish_with_kernel(mut self) -> Case {
        let scalars: Vec<_> = (0..self.rng.u32(1..4)).map(|_| self.scalar_argument()).collect();
        let budget = self.statement_count(4..18);
        let groups = if self.rng.u32(..4) == 0 { MAX_GROUPS } else { 1 };
        let items = self.items();
        let mut builder = Builder::new(&mut self, true, budget);
        let params: Vec<Val> = scalars.iter().map(|&(ty, _)| Val::new(ty, builder.fresh_name())).collect();
        builder.kernel_body(&params);
        let input = builder.choose(&["%in", "noalias readonly %in"]);
        let state = builder.choose(&["%state", "noalias %state"]);
        let buffers = commas(["%outputs", input, "%counters", state, "%mail"].map(|name| format!("{GLOBAL} {name}")));
        builder.finish(&format!("define amdgpu_kernel void @main({buffers}, i32 %stride, {}) #0", commas(&params)));

        let stride = self.output_size.next_multiple_of(16);
        let buffers = [
            vec![0xa5; (stride * items * groups) as usize],
            self.data(INPUT),
            self.data(8 * self.counters),
            self.rng.u128(..).to_le_bytes()[..STATE as usize].repeat((self.waves() * groups) as usize),
            vec![0; (MAILBOX * self.mailboxes * MAX_GROUPS) as usize],
        ];
        let mut args: Vec<_> = buffers.into_iter().map(Argument::Buffer).collect();
        args.push(Argument::Value(stride.to_le_bytes().into()));
        args.extend(scalars.into_iter().map(|(_, argument)| argument));
        let [columns, rows] = self.workgroup;
        let launch = Launch::new("main", [columns * groups, rows, 1], [columns, rows, 1], args);
        let most = if self.rng.bool() { items } else { 256 };
        let attributes = format!("\"amdgpu-flat-work-group-size\"=\"1,{most}\"");
        Case { ir: self.module_text("amdgcn-amd-amdhsa", &attributes), launches: vec![launch] }
    }

    pub(super) fn module_text(&mut self, triple: &str, attributes: &str) -> String {
        let table: String = self.data(INPUT / 4).iter().map(|byte| format!("\\{byte:02X}")).collect();
        let lds = format!("internal addrspace(3) global [{} x i8] poison, align 16", AREA * self.items());
        let table = format!("internal addrspace(4) constant [{} x i8] c\"{table}\", align 16", INPUT / 4);
        let mail = format!("internal addrspace(3) global [{} x i8] poison, align 16", MAILBOX * self.mailboxes);
        let mut text = format!("target triple = \"{triple}\"\n\n");
        for (name, definition) in [("@areas", &lds), ("@shared", &lds), ("@mail", &mail), ("@table", &table)] {
            if self.definitions.contains(name) {
                text += &format!("{name} = {definition}\n\n");
            }
        }
        text += &self.definitions;
        for declaration in &self.declarations {
            text += &format!("{declaration}\n");
        }
        text + &format!("\nattributes #0 = {{ {attributes} }}\n")
    }
}

impl Builder<'_> {
    fn kernel_body(&mut self, params: &[Val]) {
        let item = self.local_id();
        let group = self.group_id();
        let first = self.with_constant("mul", &group, self.program.items());
        let id = self.binary("add", &first, &item);
        let offset = self.binary("mul", &id, &Val::new(Ty::I32, "%stride"));
        self.line(format_args!("%out = getelementptr inbounds i8, ptr addrspace(1) %outputs, {offset}"));
        for value in params.iter().chain([&group]) {
            self.publish(value.clone(), Spread::Fixed);
        }
        self.publish(id.clone(), Spread::Divergent);
        for entry in &mut self.entries {
            entry.used = true;
        }
        let own = self.with_constant("and", &id, INPUT / 4 - 1);
        let own =
            self.emit(Ty::pointer(AddrSpace::GLOBAL), format_args!("getelementptr i32, ptr addrspace(1) %in, {own}"));
        let own = self.load(Ty::I32, &own, 4);
        self.publish(own, Spread::Divergent);
        if self.program.features.intersects(Features::POINTERS | Features::ATOMICS) {
            let area = self.area(AddrSpace::LOCAL);
            let initial = self.constant(Ty::of(Scalar::Int(64)).times(AREA / 8));
            self.store(&initial, &area, 16);
        }
        self.open_with_shared_memory();
        let done = self.label(&[]);
        self.context.escapes.push(done);
        self.statements(self.budget);
        if self.is_reached(done) && self.one_in(2) {
            self.observe_unused(0);
            self.line("ret void");
        } else {
            self.jump(done, &[], 0);
        }
        self.enter(done);
        self.line("ret void");
    }

    /// Loads are likeliest to be scalar before the kernel's first store.
    fn open_with_shared_memory(&mut self) {
        if self.has(Features::MESSAGES) && !self.one_in(4) {
            self.message();
        }
        if self.has(Features::IN_PLACE) && !self.one_in(4) {
            self.update_in_place();
        }
    }
}
