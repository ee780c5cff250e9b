//! Translates expressions. Where a float meets a `vec3`, it stands for three of itself.

use crate::Result;
use crate::statements::Translator;
use crate::tokens::Token;
use gcnc::builder::{Binary, Type, Value};

/// From the loosest to the tightest.
const OPERATORS: [&[(&str, Binary)]; 2] =
    [&[("+", Binary::FAdd), ("-", Binary::FSub)], &[("*", Binary::FMul), ("/", Binary::FDiv)]];

impl Translator<'_, '_> {
    pub fn expression(&mut self) -> Result<Value> {
        self.operands_at(0)
    }

    fn operands_at(&mut self, level: usize) -> Result<Value> {
        let Some(operators) = OPERATORS.get(level) else { return self.term() };
        let mut left = self.operands_at(level + 1)?;
        while let Some(&(_, op)) = operators.iter().find(|&&(sign, _)| sign == self.tokens.peek().text) {
            let sign = self.tokens.take();
            let right = self.operands_at(level + 1)?;
            self.locate(sign)?;
            let both = self.alike(vec![left, right])?;
            left = self.body.binary(op, both[0], both[1])?;
        }
        Ok(left)
    }

    fn term(&mut self) -> Result<Value> {
        if self.tokens.eat("-") {
            let value = self.term()?;
            return Ok(self.body.negate(value)?);
        }
        if self.tokens.eat("(") {
            let value = self.expression()?;
            self.tokens.expect(")")?;
            return Ok(value);
        }
        if let Ok(number) = self.tokens.peek().text.parse() {
            self.tokens.take();
            return Ok(self.body.float(Type::F32, number)?);
        }
        let name = self.tokens.name()?;
        if self.tokens.eat("(") {
            return self.call(name);
        }
        let variable = self.variable(name)?;
        Ok(self.body.load(variable.ty, variable.slot)?)
    }

    /// A name that is none of the program's functions is one of LLVM's intrinsics, such as `sqrt` or `atan2`. gcnc
    /// calls the device library for those that the hardware lacks.
    fn call(&mut self, name: Token) -> Result<Value> {
        let mut arguments = Vec::new();
        while self.tokens.has_item(arguments.len())? {
            arguments.push(self.expression()?);
        }
        self.locate(name)?;
        let outcome = match (self.functions.get(name.text), name.text, &arguments[..]) {
            (Some(&function), ..) => self.body.call(function, &arguments),
            (None, "vec3", &[x, y, z]) => self.vector([x, y, z]),
            (None, _, []) => return self.tokens.fail(name, "there is no such function"),
            (None, ..) => {
                let arguments = self.alike(arguments)?;
                let ty = self.body.type_of(arguments[0])?;
                self.body.intrinsic(&format!("llvm.{}", name.text), &arguments, ty)
            }
        };
        self.checked(name, outcome)
    }

    /// If any of the values is a vector, makes vectors of the others.
    fn alike(&mut self, mut values: Vec<Value>) -> Result<Vec<Value>> {
        let are_floats: Vec<bool> = values.iter().map(|&value| self.body.type_of(value) == Ok(Type::F32)).collect();
        if are_floats.contains(&false) {
            for (value, _) in values.iter_mut().zip(are_floats).filter(|&(_, is_float)| is_float) {
                *value = self.vector([*value; 3])?;
            }
        }
        Ok(values)
    }

    fn vector(&mut self, elements: [Value; 3]) -> std::result::Result<Value, gcnc::Error> {
        let mut vector = self.body.undefined(Type::vector(Type::F32, 3)?)?;
        for (index, element) in (0..).zip(elements) {
            let index = self.body.int(Type::I32, index)?;
            vector = self.body.with_element(vector, index, element)?;
        }
        Ok(vector)
    }
}
