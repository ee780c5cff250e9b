//! The buffer through which ROCm's device libraries call the host.
//!
//! A wave pops a packet off a stack of free ones, fills in eight words for each lane, pushes it on a stack of ready
//! ones and raises an interrupt. It then spins until the host has written the answers over those words.

use std::collections::HashMap;

use super::heap::Heap;
use super::printf::{self, Arguments, Number};
use crate::bits::{LANES, each_lane, field, from_bytes};
use crate::error::{Error, Fault};
use crate::memory::{Access, Memory};

/// A packet for each wave that a work-group can have. It is a power of two.
const PACKETS: u64 = 32;
const LANE_WORDS: usize = 8;
const LANE_BYTES: u64 = 8 * LANE_WORDS as u64;
const PAYLOAD_BYTES: u64 = LANE_BYTES * LANES as u64;
const HEADER_BYTES: u64 = 24;

// The offset of each field of the buffer. A stack is the link to its top packet, or zero. A link is a packet's index
// with a tag above it.
const HEADERS_POINTER: u64 = 0;
const PAYLOADS_POINTER: u64 = 8;
const SIGNAL_POINTER: u64 = 16;
const FREE_STACK: u64 = 24;
const READY_STACK: u64 = 32;
const INDEX_MASK: u64 = 40;

// Where the parts that those point to lie, in the same allocation.
const SIGNAL: u64 = 64;
const MAILBOX: u64 = 128;
const HEADERS: u64 = 256;
const PAYLOADS: u64 = 4096;

/// The field of a signal that points to its mailbox. Without one, a wave raises no interrupt.
const MAILBOX_POINTER: u64 = 16;

// The offset of each field of a packet's header.
const NEXT: u64 = 0;
const ACTIVE_LANES: u64 = 8;
/// A dword, after which comes one that says whether the wave must still wait.
const SERVICE: u64 = 16;

// The services.
const PRINTF: u32 = 2;
const DEVICE_MEMORY: u32 = 3;

/// The text of one call of `printf`.
pub struct Message {
    pub text: String,
    pub is_for_stderr: bool,
}

#[derive(Clone)]
pub struct Hostcalls {
    pub address: u64,
    /// The words so far of each message that has begun and not ended, by its id.
    open_messages: HashMap<u64, Vec<u64>>,
    messages_begun: u64,
}

impl Hostcalls {
    pub fn new(memory: &mut Memory) -> Result<Self, Error> {
        let zeros = vec![0; (PAYLOADS + PACKETS * PAYLOAD_BYTES) as usize];
        let address = memory.allocate("the hostcall buffer", zeros, Access::ReadWrite)?;
        let (words, _) = memory.contents_mut(address).as_chunks_mut();
        let mut set = |offset: u64, value: u64| words[offset as usize / 8] = value.to_le_bytes();
        set(HEADERS_POINTER, address + HEADERS);
        set(PAYLOADS_POINTER, address + PAYLOADS);
        set(SIGNAL_POINTER, address + SIGNAL);
        set(SIGNAL + MAILBOX_POINTER, address + MAILBOX);
        set(INDEX_MASK, PACKETS - 1);
        let mut top = 0;
        for index in 0..PACKETS {
            set(HEADERS + index * HEADER_BYTES + NEXT, top);
            // The tag keeps the link to packet 0 from being zero.
            top = PACKETS + index;
        }
        set(FREE_STACK, top);
        Ok(Self { address, open_messages: HashMap::new(), messages_begun: 0 })
    }

    pub fn are_waiting(&self, memory: &Memory) -> bool {
        self.get(READY_STACK, memory) != 0
    }

    /// Answers all the packets that are ready, and returns the messages that they have ended.
    pub fn serve(&mut self, heap: &mut Heap, memory: &mut Memory) -> Result<Vec<Message>, Fault> {
        let mut ended = Vec::new();
        for packet in self.take_ready(memory)? {
            let header = HEADERS + packet * HEADER_BYTES;
            let service = self.get(header + SERVICE, memory) as u32;
            for lane in each_lane(self.get(header + ACTIVE_LANES, memory)) {
                let payload = PAYLOADS + packet * PAYLOAD_BYTES + lane as u64 * LANE_BYTES;
                let words = std::array::from_fn(|index| self.get(payload + 8 * index as u64, memory));
                let answer = match service {
                    PRINTF => self.add_to_message(words, &mut ended)?,
                    DEVICE_MEMORY => serve_memory(words, heap, memory)?,
                    other => {
                        return Err(format!("the kernel calls the host's service {other}, which is not supported"));
                    }
                };
                self.set(payload, answer, memory);
            }
            self.set(header + SERVICE, service.into(), memory);
        }
        Ok(ended)
    }

    /// Empties the stack of ready packets, and returns their indices, oldest first.
    fn take_ready(&self, memory: &mut Memory) -> Result<Vec<u64>, Fault> {
        let mut packets = Vec::new();
        let mut link = self.get(READY_STACK, memory);
        while link != 0 {
            let packet = link % PACKETS;
            if packets.contains(&packet) {
                return Err("the kernel has damaged the hostcall buffer".into());
            }
            packets.insert(0, packet);
            link = self.get(HEADERS + packet * HEADER_BYTES + NEXT, memory);
        }
        self.set(READY_STACK, 0, memory);
        Ok(packets)
    }

    /// Takes up to seven more words of a message, and returns the descriptor for its next ones.
    fn add_to_message(&mut self, payload: [u64; LANE_WORDS], ended: &mut Vec<Message>) -> Result<u64, Fault> {
        // The parts of a descriptor.
        const BEGINS: u64 = 1;
        const ENDS: u64 = 2;
        const ID_SHIFT: u32 = 8;
        let [descriptor, words @ ..] = payload;
        let length = field(descriptor.into(), 5, 3) as usize;

        let mut id = descriptor >> ID_SHIFT;
        if descriptor & BEGINS != 0 {
            id = self.messages_begun;
            self.messages_begun += 1;
            self.open_messages.insert(id, Vec::new());
        }
        let mut message = self.open_messages.remove(&id).ok_or("the kernel adds to a message that has not begun")?;
        message.extend(&words[..length]);
        if descriptor & ENDS != 0 {
            ended.push(format_message(&message));
        } else {
            self.open_messages.insert(id, message);
        }
        Ok(id << ID_SHIFT)
    }

    fn get(&self, offset: u64, memory: &Memory) -> u64 {
        from_bytes(memory.read(self.address + offset, 8).expect("the field is in the buffer")) as u64
    }

    fn set(&self, offset: u64, value: u64, memory: &mut Memory) {
        memory.contents_mut(self.address)[offset as usize..][..8].copy_from_slice(&value.to_le_bytes());
    }
}

/// A request frees the block at an address, or with a null one allocates.
fn serve_memory([address, size, ..]: [u64; LANE_WORDS], heap: &mut Heap, memory: &mut Memory) -> Result<u64, Fault> {
    if address == 0 {
        return Ok(heap.allocate(size, memory).unwrap_or(0));
    }
    heap.free(address, memory)?;
    Ok(0)
}

/// A message is a word that chooses the stream, then the format, then the arguments.
fn format_message(words: &[u64]) -> Message {
    let mut words = Words(words.iter());
    let is_for_stderr = words.0.next().is_some_and(|control| control & 1 != 0);
    let format = words.string().unwrap_or_default();
    Message { text: printf::format(&format, &mut words), is_for_stderr }
}

/// Each number takes a word, and a string as many as hold it and its NUL.
struct Words<'a>(std::slice::Iter<'a, u64>);

impl Arguments for Words<'_> {
    fn numbers(&mut self, count: usize) -> Option<Vec<Number>> {
        (0..count).map(|_| Some(Number { bits: *self.0.next()?, bytes: 8 })).collect()
    }

    fn string(&mut self) -> Option<String> {
        let mut bytes = Vec::new();
        loop {
            let word = self.0.next()?.to_le_bytes();
            bytes.extend(word);
            if word.contains(&0) {
                return Some(printf::until_nul(&bytes));
            }
        }
    }
}
