//! Memory that several work-items use: each wave's state, which it updates in place, and messages between waves.
//!
//! The addresses are uniform, so a compiler may want scalar loads, whose cache does not see the stores.

use gcnc_frontend::ir::AddrSpace;

use super::Features;
use super::builder::{Builder, Spread, Val};
use super::memory::{GLOBAL, LOCAL};
use super::types::Ty;

/// The bytes of one wave's state. They are few, so that accesses often overlap.
pub const STATE: u32 = 16;
/// The bytes of a mailbox: its contents, then its flag.
pub const MAILBOX: u32 = 32;
const FLAG_OFFSET: u32 = 16;
/// The most work-groups in a launch.
pub const MAX_GROUPS: u32 = 2;

const TYPES: [Ty; 8] = [Ty::I32, Ty::I32, Ty::I32, Ty::I32, Ty::I64, Ty::I32.times(4), Ty::int(16), Ty::I8];

/// How the readers of a message learn that it is there.
enum Signal {
    Barrier,
    /// They spin until this dword is no longer zero.
    Flag(Val),
}

impl Builder<'_> {
    /// The number of this wave in its work-group, as a value that every compiler knows to be uniform.
    fn wave_id(&mut self) -> Val {
        let item = self.local_id();
        let first = self.overloaded(Ty::I32, "amdgcn.readfirstlane", &[&item]);
        self.with_constant("udiv", &first, self.program.wave_size as u32)
    }

    fn own_state(&mut self) -> Val {
        let mut index = self.group_id();
        if self.program.waves() > 1 {
            let first = self.with_constant("mul", &index, self.program.waves());
            let wave = self.wave_id();
            index = self.binary("add", &first, &wave);
        }
        self.element(&Val::new(GLOBAL, "%state"), STATE, &index)
    }

    /// Loads from the wave's state, each at an address that the one before decides, then writes that may hit them.
    ///
    /// The waves of a group start with equal states and do the same to them, so all that is loaded is `Fixed`.
    pub fn update_in_place(&mut self) {
        let state = self.own_state();
        let mut loaded = Vec::new();
        self.within(Spread::Fixed, |this| {
            let mut key = this.operand(Ty::I32);
            for _ in 0..=this.below(2) {
                for _ in 0..=this.below(3) {
                    let ty = this.choose(&TYPES);
                    let pointer = this.place_in_state(&state, ty, &key);
                    let value = this.load(ty, &pointer, ty.bits() / 8);
                    key = this.convert(&value, Ty::I32);
                    loaded.push(value);
                }
                for _ in 0..=this.below(2) {
                    this.write_state(&state, &key);
                }
            }
        });
        for value in loaded {
            self.publish(value, Spread::Fixed);
        }
    }

    fn place_in_state(&mut self, state: &Val, ty: Ty, key: &Val) -> Val {
        let size = ty.bits() / 8;
        let index = self.with_constant("and", key, STATE / size - 1);
        self.element(state, size, &index)
    }

    fn write_state(&mut self, state: &Val, last_loaded: &Val) {
        // A write that does not depend on the loads is the one that a scheduler can lift above them.
        let key = if self.one_in(4) { last_loaded.clone() } else { self.operand(Ty::I32) };
        let ty = self.choose(&TYPES);
        let value = self.operand(ty);
        let mut pointer = self.place_in_state(state, ty, &key);
        if self.one_in(6) && self.has(Features::FLAT) {
            pointer = self.cast("addrspacecast", &pointer, Ty::pointer(AddrSpace::FLAT));
        }
        if ty == Ty::I32 && self.one_in(4) {
            // Each of these leaves the same, however many lanes do it.
            let op = self.choose(&["xchg", "or", "and", "umax", "min"]);
            self.named(format_args!("atomicrmw {op} {pointer}, {value} syncscope(\"agent\") monotonic, align 4"));
        } else {
            self.store(&value, &pointer, ty.bits() / 8);
        }
    }

    /// One wave writes a mailbox that nothing else uses, and the others read it once they are told to.
    pub fn message(&mut self) {
        let slot = self.program.mailboxes;
        self.program.mailboxes += 1;
        let ty = self.choose(&TYPES);
        let (contents, _) = self.within(Spread::Fixed, |this| this.operand(ty));
        let space = self.choose(&[GLOBAL, GLOBAL, GLOBAL, LOCAL]);
        let mailbox = self.mailbox(space, slot);
        if space == GLOBAL && self.one_in(4) {
            // This load must be over before the write, and must not stand in for the one after it.
            let before = self.load(ty, &mailbox, 16);
            self.barrier();
            self.publish(before, Spread::Fixed);
        }
        let signal = self.signal(slot);

        let sender = self.label(&[]);
        let receiver = self.label(&[]);
        let join = self.label(&[(ty, Spread::Uniform)]);
        let wave = self.wave_id();
        let sending_wave = Val::splat(Ty::I32, self.below(self.program.waves()));
        let sends = self.compare("eq", &wave, &sending_wave);
        self.branch(&sends, [(sender, Vec::new()), (receiver, Vec::new())], false);

        self.enter(sender);
        self.store(&contents, &mailbox, 16);
        self.release(&signal);
        self.jump(join, &[contents], usize::MAX);

        self.enter(receiver);
        self.acquire(&signal);
        let received = self.load(ty, &mailbox, 16);
        self.jump(join, &[received], usize::MAX);
        self.enter(join);
    }

    fn mailbox(&mut self, space: Ty, slot: u32) -> Val {
        if space == LOCAL {
            return self.element(&Val::new(LOCAL, "@mail"), MAILBOX, &Val::splat(Ty::I32, slot));
        }
        let group = self.group_id();
        let index = self.with_constant("add", &group, slot * MAX_GROUPS);
        self.element(&Val::new(GLOBAL, "%mail"), MAILBOX, &index)
    }

    fn signal(&mut self, slot: u32) -> Signal {
        let Some(space) = self.choose(&[None, None, Some(LOCAL), Some(LOCAL), Some(GLOBAL)]) else {
            return Signal::Barrier;
        };
        let mailbox = self.mailbox(space, slot);
        let flag = self.element(&mailbox, 1, &Val::splat(Ty::I32, FLAG_OFFSET));
        if space == LOCAL {
            self.store(&Val::splat(Ty::I32, 0u8), &flag, 4);
            self.barrier();
        }
        Signal::Flag(flag)
    }

    /// Any scope that takes in the work-group.
    fn sync_scope(&mut self) -> &'static str {
        self.choose(&["syncscope(\"workgroup\")", "syncscope(\"workgroup\")", "syncscope(\"agent\")", ""])
    }

    fn release(&mut self, signal: &Signal) {
        let scope = self.sync_scope();
        let Signal::Flag(flag) = signal else {
            self.line(format_args!("fence {scope} release"));
            return self.bare_barrier();
        };
        let ordering = self.choose(&["monotonic", "release", "release", "seq_cst"]);
        if ordering == "monotonic" {
            self.line(format_args!("fence {scope} release"));
        }
        if self.one_in(3) {
            self.named(format_args!("atomicrmw or {flag}, i32 1 {scope} {ordering}, align 4"));
        } else {
            self.line(format_args!("store atomic i32 1, {flag} {scope} {ordering}, align 4"));
        }
    }

    fn acquire(&mut self, signal: &Signal) {
        let scope = self.sync_scope();
        let Signal::Flag(flag) = signal else {
            self.bare_barrier();
            return self.line(format_args!("fence {scope} acquire"));
        };
        let spin = self.label(&[]);
        let done = self.label(&[]);
        self.jump(spin, &[], usize::MAX);
        self.enter(spin);
        let ordering = self.choose(&["monotonic", "acquire", "acquire", "seq_cst"]);
        let seen = if self.one_in(4) {
            self.emit(Ty::I32, format_args!("atomicrmw or {flag}, i32 0 {scope} {ordering}, align 4"))
        } else {
            self.emit(Ty::I32, format_args!("load atomic i32, {flag} {scope} {ordering}, align 4"))
        };
        let is_unset = self.compare("eq", &seen, &Val::splat(Ty::I32, 0u8));
        self.branch(&is_unset, [(spin, Vec::new()), (done, Vec::new())], false);
        self.enter(done);
        if ordering == "monotonic" {
            self.line(format_args!("fence {scope} acquire"));
        }
    }
}
