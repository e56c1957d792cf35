//! Fuel metering: each stretch of straight code subtracts its length from a global, and each loop and
//! function traps if that is negative. A program gets further checks, which a judge's system has.

use std::collections::HashMap;

use wasm_encoder::{
    BlockType, ConstExpr, Encode, EntityType, InstructionSink, MemoryType, SectionId, ValType,
};
use wasmparser::{BinaryReader, FunctionBody, Operator};

use super::lines::{RING, line_starts};
use super::module::{
    DEPTH, FUEL, LINES, LOWEST_STACK, Module, Parsed, STACK_END, STACK_POINTER, at, instructions,
};

/// A shorter stretch is charged with the one before it, whether it is run or not.
const SHORTEST_STRETCH: i64 = 8;

/// What a call or a turn of a loop costs beyond its instructions.
const JUMP_COST: i64 = 4;

/// Filling or copying 2 to the power of this many bytes costs as much as one instruction.
const BULK_SHIFT: i64 = 1;

/// The locals that each function gets: one of each type to set a value aside in, and its depth.
const SPARE_LOCALS: [ValType; 5] =
    [ValType::I32, ValType::I64, ValType::F32, ValType::F64, ValType::I32];

/// The opcodes of all loads, and of all stores with the spare local that fits their value.
const LOADS: std::ops::RangeInclusive<u8> = 0x28..=0x35;
const STORES: [(u8, u32); 9] = [
    (0x36, 0),
    (0x37, 1),
    (0x38, 2),
    (0x39, 3),
    (0x3a, 0),
    (0x3b, 0),
    (0x3c, 1),
    (0x3d, 1),
    (0x3e, 1),
];

/// An interpreter that counts its instructions, and is otherwise the same.
pub(crate) fn meter_interpreter(bytes: &[u8]) -> Parsed<Vec<u8>> {
    let mut module = Module::parse(bytes)?;
    let fuel = module.add_global(Some(FUEL), ValType::I64, ConstExpr::i64_const(i64::MAX));
    Meter { fuel, guards: None }.apply(module)
}

/// The metered program, which imports its memory, and the pages of memory that it starts with. If it has
/// line tables, it records the lines of `file_name`.
pub(crate) fn meter_program(bytes: &[u8], file_name: &str) -> Parsed<(Vec<u8>, u32)> {
    let mut module = Module::parse(bytes)?;
    let pages = module.pages;
    // New memory for each run would cost ten times as much as a short run.
    let mut import = Vec::new();
    "quadrille".encode(&mut import);
    "memory".encode(&mut import);
    let memory = MemoryType {
        minimum: pages,
        maximum: None,
        memory64: false,
        shared: false,
        page_size_log2: None,
    };
    EntityType::Memory(memory).encode(&mut import);
    module.remove(SectionId::Memory);
    module.append(SectionId::Import, 1, &import);

    let fuel = module.add_global(Some(FUEL), ValType::I64, ConstExpr::i64_const(0));
    let guards = Guards {
        lowest_stack: module.add_global(
            Some(LOWEST_STACK),
            ValType::I32,
            ConstExpr::i32_const(i32::MAX),
        ),
        depth: module.add_global(Some(DEPTH), ValType::I32, ConstExpr::i32_const(0)),
        line_starts: line_starts(&module, file_name).unwrap_or_default(),
    };
    Ok((Meter { fuel, guards: Some(guards) }.apply(module)?, pages as u32))
}

/// The fields that are numbers are the indices of globals.
struct Meter {
    fuel: u32,
    guards: Option<Guards>,
}

struct Guards {
    lowest_stack: u32,
    depth: u32,
    line_starts: HashMap<usize, u32>,
}

/// The cost of the stretch that starts at an instruction, and whether the fuel is checked there.
struct Charge {
    start: usize,
    cost: i64,
    checks: bool,
}

impl Meter {
    fn apply(&self, module: Module) -> Parsed<Vec<u8>> {
        let bodies = module.bodies.iter().enumerate().map(|(number, body)| {
            self.body(body, module.signature_of_body(number).params().len() as u32)
        });
        let bodies = bodies.collect::<Parsed<Vec<_>>>()?;
        Ok(module.finish(&bodies))
    }

    fn body(&self, body: &FunctionBody, parameters: u32) -> Parsed<Vec<u8>> {
        let (mut code, own_locals) = with_spare_locals(body)?;
        let spare = parameters + own_locals;
        let instructions = instructions(body)?;
        let mut charges = charges(instructions.iter().map(|it| &it.0)).into_iter().peekable();
        let mut line = None;
        for (index, (operator, offset, bytes)) in instructions.iter().enumerate() {
            let sink = &mut InstructionSink::new(&mut code);
            if let Some(charge) = charges.next_if(|charge| charge.start == index) {
                self.charge(sink, &charge);
            }
            if matches!(operator, Operator::MemoryFill { .. } | Operator::MemoryCopy { .. }) {
                sink.local_set(spare).global_get(self.fuel).local_get(spare).i64_extend_i32_u();
                sink.i64_const(BULK_SHIFT)
                    .i64_shr_u()
                    .i64_sub()
                    .global_set(self.fuel)
                    .local_get(spare);
            }
            let Some(guards) = &self.guards else {
                code.extend(*bytes);
                continue;
            };
            if let Some(&next) = guards.line_starts.get(offset) {
                if line.replace(next).is_none() {
                    sink.global_get(guards.depth).i32_const(1).i32_add().local_set(spare + 4);
                }
                guards.record(sink, next, spare + 4);
            }
            write_guarded(&mut code, bytes, spare)?;
            let sink = &mut InstructionSink::new(&mut code);
            match (operator, line) {
                (Operator::GlobalSet { global_index: STACK_POINTER }, _) => {
                    guards.check_stack(sink)
                }
                (Operator::Call { .. } | Operator::CallIndirect { .. }, Some(line)) => {
                    guards.record(sink, line, spare + 4);
                }
                _ => {}
            }
        }
        Ok(code)
    }

    fn charge(&self, sink: &mut InstructionSink, charge: &Charge) {
        sink.global_get(self.fuel).i64_const(charge.cost).i64_sub().global_set(self.fuel);
        if charge.checks {
            sink.global_get(self.fuel)
                .i64_const(0)
                .i64_lt_s()
                .if_(BlockType::Empty)
                .unreachable()
                .end();
        }
    }
}

impl Guards {
    /// Notes that the function whose depth is in the local `depth` is the innermost, and is at `line`.
    fn record(&self, sink: &mut InstructionSink, line: u32, depth: u32) {
        sink.local_get(depth).global_set(self.depth);
        sink.local_get(depth).i32_const(RING as i32 - 1).i32_and().i32_const(2).i32_shl();
        sink.i32_const(line.cast_signed()).i32_store(at(LINES as u64));
    }

    /// The comparisons are signed, since a huge frame takes the stack pointer below zero.
    fn check_stack(&self, sink: &mut InstructionSink) {
        sink.global_get(STACK_POINTER)
            .global_get(self.lowest_stack)
            .i32_lt_s()
            .if_(BlockType::Empty);
        sink.global_get(STACK_POINTER).global_set(self.lowest_stack);
        sink.global_get(STACK_POINTER).i32_const(STACK_END as i32).i32_lt_s();
        sink.if_(BlockType::Empty).unreachable().end().end();
    }
}

/// The declarations of a body's locals with the spare ones added, and how many it had.
fn with_spare_locals(body: &FunctionBody) -> Parsed<(Vec<u8>, u32)> {
    let mut reader = body.get_locals_reader()?;
    let base = body.range().start as usize;
    let start = reader.original_position() as usize - base;
    let groups = reader.get_count();
    let count = (0..groups).map(|_| Ok(reader.read()?.0)).sum::<Parsed<u32>>()?;
    let mut code = Vec::new();
    (groups as usize + SPARE_LOCALS.len()).encode(&mut code);
    code.extend(&body.as_bytes()[start..reader.original_position() as usize - base]);
    for local in SPARE_LOCALS {
        1u32.encode(&mut code);
        local.encode(&mut code);
    }
    Ok((code, count))
}

fn charges<'a>(operators: impl Iterator<Item = &'a Operator<'a>>) -> Vec<Charge> {
    let mut charges = vec![Charge { start: 0, cost: JUMP_COST, checks: true }];
    for (index, operator) in operators.enumerate() {
        let checks = match operator {
            Operator::Block { .. } => continue,
            Operator::Loop { .. } => true,
            Operator::End | Operator::BrIf { .. } | Operator::If { .. } | Operator::Else => false,
            _ => {
                charges.last_mut().expect("there is a first").cost += 1;
                continue;
            }
        };
        let short = charges.pop_if(|last| !last.checks && last.cost < SHORTEST_STRETCH);
        charges.last_mut().expect("the first stays").cost += short.map_or(0, |short| short.cost);
        charges.push(Charge { start: index + 1, cost: if checks { JUMP_COST } else { 0 }, checks });
    }
    charges
}

/// Writes an instruction. If it is a load or a store, it then traps on a null pointer.
///
/// The address is lowered by [`LINES`] and the constant offset raised by as much. A low address then
/// wraps around, and the browser's own check of bounds catches it.
fn write_guarded(code: &mut Vec<u8>, instruction: &[u8], spare: u32) -> Parsed<()> {
    let opcode = instruction[0];
    let value = STORES.iter().find(|store| store.0 == opcode).map(|store| spare + store.1);
    if value.is_some() || LOADS.contains(&opcode) {
        let mut reader = BinaryReader::new(&instruction[1..], 0);
        let (alignment, offset) = (reader.read_var_u32()?, reader.read_var_u32()? as usize);
        // A larger offset is a variable's own address.
        if offset < LINES {
            let sink = &mut InstructionSink::new(code);
            value.inspect(|&local| _ = sink.local_set(local));
            sink.i32_const(LINES as i32).i32_sub();
            value.inspect(|&local| _ = sink.local_get(local));
            code.push(opcode);
            alignment.encode(code);
            (offset + LINES).encode(code);
            return Ok(());
        }
    }
    code.extend(instruction);
    Ok(())
}
