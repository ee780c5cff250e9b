//! What is said about functions, arguments and instructions, besides what they do.

use super::{Body, Function, Module, Passing, Promise, Result, Value, misuse, require};
use crate::Error;
use gcnc_frontend::ir::{Cast, Convention, IntOp, Op};
use gcnc_frontend::ssa::Flags;
use gcnc_frontend::{Routine, SourcePlace, SourceScope};

impl Module {
    /// Gives a function an attribute, with the key and the value that LLVM's text has. The value of a word such as
    /// `noinline` is empty. The manual's page on attributes lists them; one that has no effect is an error.
    ///
    /// ```
    /// # use gcnc::builder::Module;
    /// # let mut module = Module::new();
    /// let kernel = module.kernel("k", &[])?;
    /// module.set_attribute(kernel, "amdgpu-waves-per-eu", "4")?;
    /// module.set_attribute(kernel, "denormal-fp-math-f32", "preserve-sign")?;
    /// assert!(module.set_attribute(kernel, "amdgpu-waves-per-eu", "many").is_err());
    /// # Ok::<(), gcnc::Error>(())
    /// ```
    pub fn set_attribute(&mut self, function: Function, key: &str, value: &str) -> Result<()> {
        let id = self.function_id(function)?;
        let list = self.attributes.entry(id).or_default();
        let function = &mut self.ir.functions[id];
        let before = function.attributes.clone();
        // One attribute may settle what another means, so all are applied anew.
        list.push((key.into(), value.into()));
        gcnc_frontend::set_attributes(function, list).map_err(|error| {
            list.pop();
            function.attributes = before;
            Error::input(error)
        })
    }

    /// Says how an argument is passed, also in the calls that have been made so far.
    pub fn set_passing(&mut self, function: Function, argument: usize, passing: Passing) -> Result<()> {
        let id = self.function_id(function)?;
        let signature = &mut self.ir.functions[id].signature;
        let is_shader = matches!(signature.convention, Convention::Shader(_));
        let param = signature.params.get_mut(argument);
        let param = param.ok_or_else(|| misuse(format_args!("there is no argument {argument}")))?;
        if passing == Passing::InSgprs {
            require(!is_shader, "a shader's declaration says which arguments are in SGPRs")?;
        } else {
            require(param.ty.addr_space().is_some(), format_args!("{passing:?} is only for a pointer"))?;
        }
        param.flags |= passing.ir();
        if let Some(&call) = self.calls.get(&id) {
            self.ir.calls[call] = signature.clone();
        }
        Ok(())
    }
}

impl Body<'_> {
    /// Promises something of the instruction that has given `value`, which lets it be simplified.
    ///
    /// ```
    /// # use gcnc::builder::{Binary, Module, Promise, Type};
    /// # let mut module = Module::new();
    /// # let function = module.function("f", &[Type::I32], Type::I32)?;
    /// # let mut body = module.define(function)?;
    /// let x = body.argument(0)?;
    /// let double = body.binary(Binary::Add, x, x)?;
    /// body.promise(double, Promise::NoSignedWrap)?;
    /// assert!(body.promise(double, Promise::Exact).is_err());
    /// # Ok::<(), gcnc::Error>(())
    /// ```
    pub fn promise(&mut self, value: Value, promise: Promise) -> Result<()> {
        self.ty(value)?;
        let node = &mut self.ir[value.id];
        let is_possible = possible_promises(node.op).contains(promise.ir());
        require(is_possible, format_args!("{promise:?} cannot be promised of this value"))?;
        node.flags |= promise.ir();
        Ok(())
    }

    /// Says where in the source the instructions that follow come from; 0 is an unknown line or column. The places go
    /// into the line tables and into errors, but not into the module's text.
    pub fn locate(&mut self, file: &str, line: u32, column: u32) -> Result<()> {
        self.require_same_module()?;
        let module = &mut self.module.ir;
        let symbol = &mut module.functions[self.function].symbol;
        let is_first = self.routine.is_none();
        let describe = || module.locations.add_routine(Routine { name: symbol.name.clone(), ..Routine::default() });
        let routine = *self.routine.get_or_insert_with(describe);
        let scope = SourceScope { file: module.locations.add_file(file.into()), routine };
        let loc = module.locations.without_text(SourcePlace { scope, line, column });
        self.loc = loc.ok_or_else(|| misuse("the module has too many locations"))?;
        if is_first {
            symbol.loc = self.loc;
        }
        Ok(())
    }
}

fn possible_promises(op: Op) -> Flags {
    match op {
        Op::Int(IntOp::Add | IntOp::Sub | IntOp::Mul | IntOp::Shl) | Op::Cast(Cast::Trunc) => Flags::NUW | Flags::NSW,
        Op::Int(IntOp::UDiv | IntOp::SDiv | IntOp::LShr | IntOp::AShr) => Flags::EXACT,
        Op::Int(IntOp::Or) => Flags::DISJOINT,
        Op::Cast(Cast::ZExt | Cast::UiToFp) => Flags::NON_NEGATIVE,
        Op::Gep { .. } => Flags::IN_BOUNDS,
        _ => Flags::empty(),
    }
}
