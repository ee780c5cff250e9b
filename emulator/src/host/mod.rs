//! What the ROCm runtime does for a kernel while it runs: it prints, and it hands out memory.

mod heap;
mod hostcall;
mod opencl_printf;
mod printf;

use serde::Serialize;

use self::heap::Heap;
use self::hostcall::Hostcalls;
use crate::dispatch::{Dispatch, Signature};
use crate::error::{Error, Fault};
use crate::memory::Memory;

/// A hidden argument that points to memory which the host shares with the kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Service {
    Hostcalls,
    Heap,
    PrintfBuffer,
}

/// What kernels have printed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Printed {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub stdout: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub stderr: String,
}

#[derive(Clone, Default)]
pub struct Host {
    pub printed: Printed,
    heap: Heap,
    /// Only during a launch that asks for them.
    hostcalls: Option<Hostcalls>,
    /// The address of OpenCL's buffer, likewise.
    printf_buffer: Option<u64>,
    /// The last message that this launch has printed to standard error, as a failed assertion does before it traps.
    complaint: Option<String>,
}

impl Host {
    /// Sets up the services that a kernel asks for, and puts their addresses among its arguments.
    pub fn start_launch(
        &mut self,
        signature: &Signature,
        dispatch: &Dispatch,
        memory: &mut Memory,
    ) -> Result<(), Error> {
        self.hostcalls = None;
        self.printf_buffer = None;
        self.complaint = None;
        for &(service, offset) in &signature.services {
            let address = match service {
                Service::Hostcalls => self.hostcalls.insert(Hostcalls::new(memory)?).address,
                Service::Heap => self.heap.header(memory)?,
                Service::PrintfBuffer => *self.printf_buffer.insert(opencl_printf::allocate(memory)?),
            };
            dispatch.set_hidden(offset, address, memory)?;
        }
        Ok(())
    }

    /// Whether a wave waits for an answer.
    pub fn has_requests(&self, memory: &Memory) -> bool {
        self.hostcalls.as_ref().is_some_and(|hostcalls| hostcalls.are_waiting(memory))
    }

    pub fn serve(&mut self, memory: &mut Memory) -> Result<(), Fault> {
        let Some(hostcalls) = &mut self.hostcalls else { return Ok(()) };
        for message in hostcalls.serve(&mut self.heap, memory)? {
            if message.is_for_stderr {
                self.printed.stderr += &message.text;
                self.complaint = Some(message.text);
            } else {
                self.printed.stdout += &message.text;
            }
        }
        Ok(())
    }

    /// Prints what OpenCL's `printf` has left, given the formats in the code object's metadata.
    pub fn finish_launch(&mut self, formats: &[String], memory: &Memory) -> Result<(), Fault> {
        match self.printf_buffer {
            Some(buffer) => opencl_printf::print(buffer, formats, memory, &mut self.printed.stdout),
            None => Ok(()),
        }
    }

    /// Adds what the kernel last complained of.
    pub fn explain(&self, fault: Fault) -> Fault {
        match &self.complaint {
            Some(complaint) => format!("{fault}; it has printed {:?}", complaint.trim_end()),
            None => fault,
        }
    }
}
