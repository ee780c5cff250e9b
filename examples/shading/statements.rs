//! Translates functions and their statements, in one pass and naively: each variable is a stack slot, and gcnc's
//! optimiser does the rest.

use crate::Result;
use crate::tokens::{Token, Tokens};
use gcnc::builder::{Block, Body, Comparison, Function, Module, Relaxation, Type, Value};
use std::collections::HashMap;

pub type Functions<'a> = HashMap<&'a str, Function>;

#[derive(Clone, Copy)]
pub struct Variable<'a> {
    name: &'a str,
    pub ty: Type,
    pub slot: Value,
}

/// The function that is being translated.
pub struct Translator<'a, 'b> {
    pub tokens: &'b mut Tokens<'a>,
    pub functions: &'b Functions<'a>,
    pub body: Body<'b>,
    /// It holds the stack slots, and so is ended last.
    entry: Block,
    /// Those that are in scope, the innermost last.
    variables: Vec<Variable<'a>>,
}

/// Adds the program's functions to the module, and gives `main`.
pub fn translate(module: &mut Module, file: &str, source: &str) -> Result<Function> {
    let mut tokens = Tokens::new(file, source);
    let mut functions = Functions::new();
    while !tokens.peek().text.is_empty() {
        let result = type_name(&mut tokens)?;
        let name = tokens.name()?;
        let (types, names) = parameters(&mut tokens)?;
        // The prefix keeps the program's names apart from those of the entry points and the library.
        let function = module.function(&format!("shade.{}", name.text), &types, result)?;
        let body = module.define(function)?;
        let entry = body.current_block();
        Translator { tokens: &mut tokens, functions: &functions, body, entry, variables: Vec::new() }
            .function(name, &names, result)?;
        functions.insert(name.text, function);
    }
    functions.get("main").copied().ok_or(format!("{file} has no `main`").into())
}

fn type_name(tokens: &mut Tokens) -> Result<Type> {
    match tokens.take() {
        Token { text: "float", .. } => Ok(Type::F32),
        Token { text: "vec3", .. } => Ok(Type::vector(Type::F32, 3)?),
        other => tokens.fail(other, "expected `float` or `vec3`"),
    }
}

fn parameters<'a>(tokens: &mut Tokens<'a>) -> Result<(Vec<Type>, Vec<&'a str>)> {
    let mut types = Vec::new();
    let mut names = Vec::new();
    tokens.expect("(")?;
    while tokens.has_item(types.len())? {
        types.push(type_name(tokens)?);
        names.push(tokens.name()?.text);
    }
    Ok((types, names))
}

impl<'a> Translator<'a, '_> {
    fn function(mut self, name: Token, parameters: &[&'a str], result: Type) -> Result<()> {
        self.locate(name)?;
        self.body.relax(&[Relaxation::Reciprocal]);
        let start = self.body.block(&[])?;
        self.body.switch_to(start)?;
        for (index, name) in parameters.iter().enumerate() {
            self.declare(name, self.body.argument(index)?)?;
        }
        self.block()?;
        // A function that runs off its end gives zero.
        let zero = self.body.zero(result)?;
        self.body.ret(Some(zero))?;
        self.body.switch_to(self.entry)?;
        self.body.jump(start, &[])?;
        Ok(self.body.finish()?)
    }

    pub fn locate(&mut self, token: Token) -> Result<()> {
        Ok(self.body.locate(self.tokens.file, token.line, token.column)?)
    }

    /// The builder has checked the types, and this adds where the program has them wrong.
    pub fn checked<T>(&self, at: Token, outcome: std::result::Result<T, gcnc::Error>) -> Result<T> {
        outcome.or_else(|error| self.tokens.fail(at, error.message()))
    }

    fn declare(&mut self, name: &'a str, value: Value) -> Result<()> {
        let ty = self.body.type_of(value)?;
        let current = self.body.current_block();
        self.body.switch_to(self.entry)?;
        let slot = self.body.stack_slot(ty)?;
        self.body.switch_to(current)?;
        self.variables.push(Variable { name, ty, slot });
        Ok(self.body.store(slot, value)?)
    }

    pub fn variable(&self, name: Token) -> Result<Variable<'a>> {
        match self.variables.iter().rfind(|variable| variable.name == name.text) {
            Some(&variable) => Ok(variable),
            None => self.tokens.fail(name, &format!("`{}` is not declared", name.text)),
        }
    }

    fn block(&mut self) -> Result<()> {
        let outer = self.variables.len();
        self.tokens.expect("{")?;
        while !self.tokens.eat("}") {
            self.statement()?;
        }
        self.variables.truncate(outer);
        Ok(())
    }

    fn statement(&mut self) -> Result<()> {
        let first = self.tokens.peek();
        self.locate(first)?;
        match first.text {
            "if" => return self.conditional(),
            "while" => return self.repetition(),
            "return" => {
                self.tokens.take();
                let result = self.expression()?;
                let outcome = self.body.ret(Some(result));
                self.checked(first, outcome)?;
                let unreached = self.body.block(&[])?;
                self.body.switch_to(unreached)?;
            }
            "float" | "vec3" => {
                let ty = type_name(self.tokens)?;
                let name = self.tokens.name()?;
                let value = self.assigned_value(ty)?;
                self.declare(name.text, value)?;
            }
            _ => {
                let name = self.tokens.name()?;
                let variable = self.variable(name)?;
                let value = self.assigned_value(variable.ty)?;
                self.body.store(variable.slot, value)?;
            }
        }
        self.tokens.expect(";")
    }

    fn assigned_value(&mut self, ty: Type) -> Result<Value> {
        let sign = self.tokens.peek();
        self.tokens.expect("=")?;
        let value = self.expression()?;
        if self.body.type_of(value)? == ty { Ok(value) } else { self.tokens.fail(sign, "the value has another type") }
    }

    fn conditional(&mut self) -> Result<()> {
        self.tokens.take();
        let done = self.body.block(&[])?;
        let otherwise = self.condition()?;
        self.block()?;
        self.body.jump(done, &[])?;
        self.body.switch_to(otherwise)?;
        if self.tokens.eat("else") {
            self.block()?;
        }
        self.body.jump(done, &[])?;
        Ok(self.body.switch_to(done)?)
    }

    fn repetition(&mut self) -> Result<()> {
        self.tokens.take();
        let head = self.body.block(&[])?;
        self.body.jump(head, &[])?;
        self.body.switch_to(head)?;
        let done = self.condition()?;
        self.block()?;
        self.body.jump(head, &[])?;
        Ok(self.body.switch_to(done)?)
    }

    /// Reads a comparison in parentheses, and goes on where it holds. Gives the block for where it does not.
    fn condition(&mut self) -> Result<Block> {
        self.tokens.expect("(")?;
        let left = self.expression()?;
        let sign = self.tokens.take();
        let comparison = match sign.text {
            "<" => Comparison::FLt,
            "<=" => Comparison::FLe,
            ">" => Comparison::FGt,
            ">=" => Comparison::FGe,
            "==" => Comparison::FEq,
            "!=" => Comparison::FNe,
            _ => return self.tokens.fail(sign, "expected a comparison"),
        };
        let right = self.expression()?;
        self.tokens.expect(")")?;
        let then = self.body.block(&[])?;
        let otherwise = self.body.block(&[])?;
        let holds = self.body.compare(comparison, left, right);
        let outcome = holds.and_then(|holds| self.body.branch(holds, (then, &[]), (otherwise, &[])));
        self.checked(sign, outcome)?;
        self.body.switch_to(then)?;
        Ok(otherwise)
    }
}
