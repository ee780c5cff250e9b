//! Compiles an expression in `x` to a code object through the builder, and runs that on the emulator.
//!
//! ```sh
//! cargo run --example expression -- 'sqrt(x * x + 16) / 2' 0 3 7.5
//! ```

use gcn_run::{Argument, CodeObject, Launch, Program};
use gcnc::builder::{Axis, Binary, Body, Module, Space, Type, Value};
use gcnc::{Compiler, Format, Options, Target};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The levels of binary operators, from the loosest to the tightest.
const OPERATORS: [[(char, Binary); 2]; 2] =
    [[('+', Binary::FAdd), ('-', Binary::FSub)], [('*', Binary::FMul), ('/', Binary::FDiv)]];

/// Reads an expression, and adds its instructions to the body on the way.
struct Parser<'a, 'module> {
    rest: &'a str,
    body: &'a mut Body<'module>,
    x: Value,
}

impl Parser<'_, '_> {
    /// Steps over `sign`, if that is next.
    fn eat(&mut self, sign: char) -> bool {
        let Some(rest) = self.rest.trim_start().strip_prefix(sign) else { return false };
        self.rest = rest;
        true
    }

    /// Reads operands that are joined by operators of this level or a tighter one.
    fn expression(&mut self, level: usize) -> Result<Value> {
        let Some(operators) = OPERATORS.get(level) else { return self.operand() };
        let mut left = self.expression(level + 1)?;
        while let Some(&(_, op)) = operators.iter().find(|&&(sign, _)| self.eat(sign)) {
            let right = self.expression(level + 1)?;
            left = self.body.binary(op, left, right)?;
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Value> {
        if self.eat('-') {
            let value = self.operand()?;
            return Ok(self.body.negate(value)?);
        }
        if self.eat('(') {
            let value = self.expression(0)?;
            return if self.eat(')') { Ok(value) } else { Err("a `)` is missing".into()) };
        }
        let text = self.rest.trim_start();
        let end = text.find(|letter: char| !letter.is_alphanumeric() && letter != '.').unwrap_or(text.len());
        let (word, rest) = text.split_at(end);
        self.rest = rest;
        match (word, word.parse()) {
            ("", _) => Err(format!("an operand is missing before {rest:?}").into()),
            ("x", _) => Ok(self.x),
            (_, Ok(number)) => Ok(self.body.float(Type::F32, number)?),
            (function, _) => {
                let argument = self.operand()?;
                Ok(self.body.intrinsic(&format!("llvm.{function}"), &[argument], Type::F32)?)
            }
        }
    }
}

/// A kernel in which each work-item replaces one element of an array.
fn compile(expression: &str) -> Result<Vec<u8>> {
    let mut module = Module::new();
    let kernel = module.kernel("map", &[("values", Type::pointer(Space::Global))])?;
    let mut body = module.define(kernel)?;
    let id = body.workitem_id(Axis::X)?;
    let address = body.element_address(Type::F32, body.argument(0)?, id)?;
    let x = body.load(Type::F32, address)?;
    let mut parser = Parser { rest: expression, body: &mut body, x };
    let result = parser.expression(0)?;
    if !parser.rest.trim().is_empty() {
        return Err(format!("an operator is missing before {:?}", parser.rest).into());
    }
    body.store(address, result)?;
    body.ret(None)?;
    body.finish()?;
    let program = Compiler::new(Target::new("gfx90a")?, Options::default()).compile_module(module)?;
    Ok(program.emit(Format::CodeObject)?)
}

fn evaluate(expression: &str, inputs: &[f32]) -> Result<Vec<f32>> {
    let size = [inputs.len() as u32, 1, 1];
    let bytes = inputs.iter().flat_map(|x| x.to_le_bytes()).collect();
    let launch = Launch::new("map", size, size, vec![Argument::Buffer(bytes)]);
    let outcome = CodeObject::parse(&compile(expression)?)?.run(&launch, &gcn_run::Options::default())?;
    let bytes = outcome.args[0].as_deref().unwrap_or_default();
    let (words, _) = bytes.as_chunks();
    Ok(words.iter().copied().map(f32::from_le_bytes).collect())
}

fn main() -> Result<()> {
    let mut words = std::env::args().skip(1);
    let expression = words.next().ok_or("usage: expression EXPRESSION X...")?;
    let inputs = words.map(|word| Ok(word.parse()?)).collect::<Result<Vec<f32>>>()?;
    for (x, result) in inputs.iter().zip(evaluate(&expression, &inputs)?) {
        println!("x = {x}: {result}");
    }
    Ok(())
}

#[test]
fn expressions_give_their_values() {
    assert_eq!(evaluate("sqrt(x * x + 16) / 2", &[0.0, 3.0, 7.5]).unwrap(), [2.0, 2.5, 4.25]);
    assert_eq!(evaluate("1 - x - -2 * floor(x / 2)", &[5.0]).unwrap(), [0.0]);
    assert!(evaluate("flor(x)", &[1.0]).unwrap_err().to_string().contains("did you mean `@llvm.floor`?"));
}
