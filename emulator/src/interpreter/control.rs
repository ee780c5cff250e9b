//! A wave's turn: its steps, branches and returns.

use gcnc_frontend::Loc;
use gcnc_frontend::ir::Op;
use gcnc_frontend::ssa::{Exit, Value};

use super::cell::Cell;
use super::device::Device;
use super::frame::Frame;
use super::wave::{State, Wave};
use crate::bits::each_lane;
use crate::error::{Fault, with_source};

/// The instructions that a wave runs before the next has its turn, so that one may spin on another.
const TURN: usize = 500;

impl<'a> Wave<'a> {
    pub fn take_turn(&mut self, device: &mut Device<'a>) -> Result<(), Fault> {
        for _ in 0..TURN {
            if self.state != State::Running {
                break;
            }
            self.step(device).map_err(|why| self.report(&why, device))?;
        }
        Ok(())
    }

    fn loc(&self) -> Loc {
        let Frame { body, block, .. } = self.frame;
        self.frame.instruction().map_or(body.blocks[block].terminator.loc, |inst| body[inst].loc)
    }

    /// Names the function and the line that the wave is at.
    fn place(&self, device: &Device) -> String {
        let line = device.interpreter.line(self.loc()).map(|line| format!(", line {line}"));
        format!("{}{}", self.frame.function.symbol.name, line.unwrap_or_default())
    }

    fn report(&self, why: &str, device: &Device) -> Fault {
        let locations = &device.interpreter.module.locations;
        let source: Vec<_> = locations.source_chain(self.loc()).map(|place| locations.file_and_line(place)).collect();
        with_source(format!("{}: {why}", self.place(device)), &source)
    }

    fn step(&mut self, device: &mut Device<'a>) -> Result<(), Fault> {
        device.steps += 1;
        if device.steps > device.options.step_limit {
            return Err(format!("the work-group has passed the limit of {} steps", device.options.step_limit));
        }
        let Some(inst) = self.frame.instruction().filter(|_| self.frame.active != 0) else {
            return self.leave_block(device);
        };
        if let Op::Call(_, tail) = self.frame.body[inst].op {
            return self.call(inst, tail, device);
        }
        self.execute(inst, device)?;
        if device.options.trace {
            self.trace(inst, device);
        }
        self.frame.next += 1;
        Ok(())
    }

    fn trace(&self, inst: Value, device: &Device) {
        let cell = |cell: &Cell| format!("{:x}{}", cell.bits, if cell.exact { "" } else { "?" });
        let lane = |lane| self.frame.get(inst, lane).iter().map(cell).collect::<Vec<_>>().join(",");
        let lanes: Vec<_> = each_lane(self.frame.active).map(lane).collect();
        eprintln!("{} [{:x}] {}", self.place(device), self.frame.active, lanes.join(" ").trim_end());
    }

    /// Runs the block's terminator, and goes on with the lanes whose turn it then is.
    fn leave_block(&mut self, device: &mut Device) -> Result<(), Fault> {
        if self.frame.active != 0 {
            self.terminate(device)?;
        }
        if !self.frame.resume() {
            self.leave_function(device);
        }
        Ok(())
    }

    fn terminate(&mut self, device: &mut Device) -> Result<(), Fault> {
        let body = self.frame.body;
        let terminator = &body.blocks[self.frame.block].terminator;
        let args = &body[terminator.args];
        match terminator.kind {
            Exit::Unreachable => return Err("reached `unreachable`".into()),
            Exit::Jump => self.frame.follow(terminator.edges[0], self.frame.active),
            Exit::Branch | Exit::Switch => {
                for lane in each_lane(self.frame.active) {
                    let selector = self.deciding(args[0], lane, "a branch", device)?;
                    let bits = |value| self.frame.get(value, lane).iter().map(|cell| cell.bits);
                    let edge = match terminator.kind {
                        Exit::Branch => usize::from(selector == 0),
                        _ => (1..args.len()).find(|&case| bits(args[case]).eq(bits(args[0]))).unwrap_or(0),
                    };
                    self.frame.follow(terminator.edges[edge], 1 << lane);
                }
            }
            Exit::Return => {
                if let &[result] = args {
                    self.give_result(result, device);
                }
            }
        }
        Ok(())
    }

    fn give_result(&mut self, result: Value, device: &mut Device) {
        let Some(caller) = self.callers.last_mut() else { return self.return_to_epilog(result, device) };
        let Some(call) = caller.instruction() else { return };
        for lane in each_lane(self.frame.active) {
            caller.set(call, lane, self.frame.get(result, lane));
        }
    }
}
