//! Trampolining: rewrites a program so that its calls do not nest in the browser, which allows only some
//! thousands of them where a judge allows millions. The result is slower, and so is made only when needed.
//!
//! To call, a function saves its locals in its *frame*, writes a frame for the callee, and returns to a
//! *driver*, which runs whichever function the top frame names. So that it can resume after the call, its
//! code is cut into numbered *labels* within one loop that dispatches on the number.
//!
//! The frames grow up from [`STACK_END`], toward the program's own stack. This relies on how LLVM writes
//! code: no value is left on the operand stack across a block, and there is no `if`. Those of the meter
//! hold no call or branch, and are copied as they are.

use std::collections::HashMap;

use wasm_encoder::{
    BlockType, ConstExpr, Encode, ExportKind, Function, InstructionSink, RefType, SectionId,
    TableType, ValType,
};
use wasmparser::{
    FuncValidator, FunctionBody, Operator, Parser, ValidPayload, Validator, ValidatorResources,
};

use super::module::{LOWEST_STACK, Module, Parsed, STACK_END, STACK_POINTER, at, instructions};

/// The offsets in a frame. A function's result takes the place of its first local.
const CALLER: u64 = 0;
const FUNCTION: u64 = 4;
const LABEL: u64 = 8;
const LOCALS: u64 = 12;

/// The stack is full when the frames come this close to it.
const MARGIN: i32 = 1 << 15;

/// The metered program in `bytes`, with the driver exported as `quadrille_start`.
pub(crate) fn trampoline(bytes: &[u8]) -> Parsed<Vec<u8>> {
    let mut module = Module::parse(bytes)?;
    let exported = |name| module.exports.iter().find(|it| it.0 == name).map_or(0, |it| it.2);
    let (start, lowest_stack) = (exported("_start"), exported(LOWEST_STACK));
    let frame = module.add_global(None, ValType::I32, ConstExpr::i32_const(STACK_END as i32));
    let shared = Shared { module: &module, frame, lowest_stack };

    let mut bodies = Vec::new();
    let mut validator = Validator::new();
    for payload in Parser::new(0).parse_all(bytes) {
        if let ValidPayload::Func(function, body) = validator.payload(&payload?)? {
            let validator = function.into_validator(Default::default());
            bodies.push(Rewriter::rewrite(shared, bodies.len(), &body, validator)?);
        }
    }
    bodies.push(shared.driver(start));
    declare(&mut module, bodies.len());
    Ok(module.finish(&bodies))
}

/// Gives all functions the type without parameters, and puts them at the end of the table.
fn declare(module: &mut Module, bodies: usize) {
    let mut types = Vec::new();
    (0..bodies).for_each(|_| module.types.len().encode(&mut types));
    module.append(SectionId::Type, 1, &[0x60, 0, 0]);
    module.remove(SectionId::Function);
    module.append(SectionId::Function, bodies, &types);

    let functions = Vec::from_iter(0..module.functions.len() as u32);
    let minimum = module.table_size + functions.len() as u64;
    let mut table = Vec::new();
    TableType {
        element_type: RefType::FUNCREF,
        table64: false,
        minimum,
        maximum: None,
        shared: false,
    }
    .encode(&mut table);
    module.remove(SectionId::Table);
    module.append(SectionId::Table, 1, &table);
    let mut segment = vec![0];
    ConstExpr::i32_const(module.table_size as i32).encode(&mut segment);
    functions.encode(&mut segment);
    module.append(SectionId::Element, 1, &segment);
    module.add_export("quadrille_start", ExportKind::Func, functions.len() as u32);
}

#[derive(Clone, Copy)]
struct Shared<'a> {
    module: &'a Module<'a>,
    /// The globals with the address of the top frame, and with the stack's lowest address.
    frame: u32,
    lowest_stack: u32,
}

impl Shared<'_> {
    fn table_index(self, function: u32) -> i32 {
        self.module.table_size as i32 + function as i32
    }

    /// The program ends by calling the system, or else by returning to the frame 0.
    fn driver(self, start: u32) -> Vec<u8> {
        let mut function = Function::new([]);
        let sink = &mut function.instructions();
        for (field, value) in [(CALLER, 0), (FUNCTION, self.table_index(start)), (LABEL, 0)] {
            sink.global_get(self.frame).i32_const(value).i32_store(at(field));
        }
        sink.loop_(BlockType::Empty).global_get(self.frame).i32_load(at(FUNCTION));
        sink.call_indirect(0, self.module.types.len() as u32)
            .global_get(self.frame)
            .br_if(0)
            .end()
            .end();
        function.into_raw_body()
    }
}

/// Rewrites one function.
struct Rewriter<'a> {
    shared: Shared<'a>,
    /// The code of each label. A jump is a number among it, since its depth is known only at the end.
    labels: Vec<Vec<Piece>>,
    /// The label that a branch to each open block goes to. A `block` learns its own only at its end, so
    /// this is an index into `targets`.
    open: Vec<(usize, bool)>,
    targets: Vec<usize>,
    /// The types of the locals that are saved: the function's own, and then the `spills`.
    locals: Vec<ValType>,
    /// The local for the operand at each height and of each type.
    spills: HashMap<(usize, ValType), u32>,
}

enum Piece {
    Code(Vec<u8>),
    /// To one of the `targets`, if the operand is not zero or in any case.
    Jump {
        target: usize,
        is_conditional: bool,
    },
    /// Ends the label: the function saves its locals, and the callee runs.
    Suspend,
    /// Pushes the address of the callee's frame.
    CalleeFrame,
}

impl<'a> Rewriter<'a> {
    fn rewrite(
        shared: Shared<'a>,
        number: usize,
        body: &FunctionBody,
        mut validator: FuncValidator<ValidatorResources>,
    ) -> Parsed<Vec<u8>> {
        validator.read_locals(&mut body.get_binary_reader())?;
        let locals =
            (0..validator.len_locals()).filter_map(|local| validator.get_local_type(local));
        let mut rewriter = Self {
            shared,
            labels: vec![Vec::new()],
            open: Vec::new(),
            targets: Vec::new(),
            locals: locals.map(plain).collect(),
            spills: HashMap::new(),
        };
        let signature = shared.module.signature_of_body(number);
        let result = signature.results().first().copied().map(plain);
        let mut open_ifs = 0;
        for (operator, offset, bytes) in instructions(body)? {
            open_ifs += usize::from(matches!(operator, Operator::If { .. }));
            if open_ifs > 0 {
                open_ifs -= usize::from(matches!(operator, Operator::End));
                rewriter.push(Piece::Code(bytes.into()));
            } else {
                rewriter.translate(&operator, bytes, &validator, result)?;
            }
            validator.op(offset as _, &operator)?;
        }
        Ok(rewriter.finish(signature.params().len()))
    }

    fn translate(
        &mut self,
        operator: &Operator,
        bytes: &[u8],
        validator: &FuncValidator<ValidatorResources>,
        result: Option<ValType>,
    ) -> Parsed<()> {
        let module = self.shared.module;
        let is_dead = validator.get_control_frame(0).is_some_and(|frame| frame.unreachable);
        let operands = || {
            let depths = (0..validator.operand_stack_height() as usize).rev();
            Vec::from_iter(depths.filter_map(|depth| validator.get_operand_type(depth)?.map(plain)))
        };
        match *operator {
            Operator::Block { .. } => self.open_block(false),
            Operator::Loop { .. } => self.open_block(true),
            Operator::End => match self.open.pop() {
                Some((target, is_loop)) => {
                    if !is_loop {
                        self.targets[target] = self.new_label();
                    }
                    // LLVM gives a block a result only if its end is never reached.
                    let block = validator.get_control_frame(0).map(|frame| frame.block_type);
                    if block != Some(wasmparser::BlockType::Empty) {
                        self.emit(|sink| _ = sink.unreachable());
                    }
                }
                None => self.leave(result),
            },
            _ if is_dead => {}
            Operator::Br { relative_depth } => self.jump(relative_depth, false),
            Operator::BrIf { relative_depth } => self.jump(relative_depth, true),
            Operator::BrTable { ref targets } => {
                let index = self.spill(usize::MAX, ValType::I32);
                self.emit(|sink| _ = sink.local_set(index));
                for (case, depth) in (0..).zip(targets.targets()) {
                    self.emit(|sink| _ = sink.local_get(index).i32_const(case).i32_eq());
                    self.jump(depth?, true);
                }
                self.jump(targets.default(), false);
            }
            Operator::Return => self.leave(result),
            Operator::Call { function_index }
                if function_index as usize >= module.imported_functions() =>
            {
                let index = self.shared.table_index(function_index);
                self.emit(|sink| _ = sink.i32_const(index));
                let operands = [operands(), vec![ValType::I32]].concat();
                self.call(module.functions[function_index as usize], &operands);
            }
            Operator::CallIndirect { type_index, .. } => self.call(type_index, &operands()),
            _ => self.push(Piece::Code(bytes.into())),
        }
        Ok(())
    }

    fn push(&mut self, piece: Piece) {
        self.labels.last_mut().expect("there is a first label").push(piece);
    }

    fn emit(&mut self, write: impl FnOnce(&mut InstructionSink)) {
        let mut code = Vec::new();
        write(&mut InstructionSink::new(&mut code));
        self.push(Piece::Code(code));
    }

    fn new_label(&mut self) -> usize {
        self.labels.push(Vec::new());
        self.labels.len() - 1
    }

    fn open_block(&mut self, is_loop: bool) {
        let label = if is_loop { self.new_label() } else { 0 };
        self.open.push((self.targets.len(), is_loop));
        self.targets.push(label);
    }

    fn jump(&mut self, depth: u32, is_conditional: bool) {
        match self.open.iter().rev().nth(depth as usize) {
            Some(&(target, _)) => self.push(Piece::Jump { target, is_conditional }),
            // LLVM leaves a function only by `return`.
            None => self.emit(|sink| _ = sink.unreachable()),
        }
    }

    fn spill(&mut self, height: usize, kind: ValType) -> u32 {
        *self.spills.entry((height, kind)).or_insert_with(|| {
            self.locals.push(kind);
            self.locals.len() as u32 - 1
        })
    }

    /// The last of the `operands` is the callee's index in the table, and its arguments are before that.
    fn call(&mut self, signature: u32, operands: &[ValType]) {
        let signature = self.shared.module.signature(signature);
        let spills =
            operands.iter().enumerate().map(|(height, &kind)| (self.spill(height, kind), kind));
        let spills: Vec<_> = spills.collect();
        self.emit(|sink| spills.iter().rev().for_each(|&(local, _)| _ = sink.local_set(local)));
        let (callee, spills) = spills.split_last().expect("there is a callee");
        let (kept, arguments) = spills.split_at(spills.len() - signature.params().len());
        let offsets = offsets(arguments.iter().map(|argument| argument.1));
        for (&(local, kind), offset) in arguments.iter().zip(offsets).chain([(callee, FUNCTION)]) {
            self.push(Piece::CalleeFrame);
            self.emit(|sink| store(sink.local_get(local), kind, offset));
        }
        self.push(Piece::Suspend);
        self.new_label();
        self.emit(|sink| kept.iter().for_each(|&(local, _)| _ = sink.local_get(local)));
        if let Some(&result) = signature.results().first() {
            self.push(Piece::CalleeFrame);
            self.emit(|sink| load(sink, plain(result), LOCALS));
        }
    }

    fn leave(&mut self, result: Option<ValType>) {
        let frame = self.shared.frame;
        if let Some(kind) = result {
            let local = self.spill(0, kind);
            self.emit(|sink| {
                store(sink.local_set(local).global_get(frame).local_get(local), kind, LOCALS)
            });
        }
        self.emit(|sink| {
            _ = sink.global_get(frame).i32_load(at(CALLER)).global_set(frame).return_()
        });
    }

    fn finish(self, parameters: usize) -> Vec<u8> {
        let Shared { frame, lowest_stack, .. } = self.shared;
        let mut offsets =
            Vec::from_iter(offsets(self.locals.iter().copied().chain([ValType::I32])));
        // There is always room for a result.
        let size = offsets.pop().unwrap_or(LOCALS).max(LOCALS + 8) as i32;
        let slots = Vec::from_iter((0..).zip(self.locals.iter().copied().zip(offsets)));
        let label = self.locals.len() as u32;
        let mut function =
            Function::new_with_locals_types([&self.locals[..], &[ValType::I32]].concat());

        let restore = |sink: &mut InstructionSink, slots: &[(u32, (ValType, u64))]| {
            for &(local, (kind, offset)) in slots {
                load(sink.global_get(frame), kind, offset);
                sink.local_set(local);
            }
        };
        let sink = &mut function.instructions();
        restore(sink, &slots[..parameters]);
        sink.global_get(frame).i32_load(at(LABEL)).local_tee(label).if_(BlockType::Empty);
        restore(sink, &slots[parameters..]);
        sink.end().block(BlockType::Empty).loop_(BlockType::Empty);
        let count = self.labels.len() as u32;
        (0..count).for_each(|_| _ = sink.block(BlockType::Empty));
        sink.local_get(label).br_table(0..count, 0);

        for (number, pieces) in (0..).zip(&self.labels) {
            let to_loop = count - 1 - number;
            function.instructions().end();
            for piece in pieces {
                let sink = &mut function.instructions();
                match *piece {
                    Piece::Code(ref code) => _ = function.raw(code.iter().copied()),
                    Piece::Jump { target, is_conditional } => {
                        sink.i32_const(self.targets[target] as i32).local_set(label);
                        _ = if is_conditional { sink.br_if(to_loop) } else { sink.br(to_loop) };
                    }
                    Piece::Suspend => {
                        sink.i32_const(number as i32 + 1).local_set(label).br(to_loop + 1);
                    }
                    Piece::CalleeFrame => _ = sink.global_get(frame).i32_const(size).i32_add(),
                }
            }
        }

        let sink = &mut function.instructions();
        sink.end().end().global_get(frame).local_get(label).i32_store(at(LABEL));
        for &(local, (kind, offset)) in &slots {
            store(sink.global_get(frame).local_get(local), kind, offset);
        }
        sink.global_get(frame).global_get(frame).i32_store(at(size as u64 + CALLER));
        sink.global_get(frame).i32_const(size).i32_add().global_set(frame);
        sink.global_get(frame).i32_const(0).i32_store(at(LABEL));
        sink.global_get(frame).i32_const(MARGIN).i32_add().global_get(STACK_POINTER).i32_gt_s();
        sink.if_(BlockType::Empty).i32_const(0).global_set(lowest_stack).unreachable().end().end();
        function.into_raw_body()
    }
}

/// Programs are built without vectors and references.
fn plain(kind: wasmparser::ValType) -> ValType {
    match kind {
        wasmparser::ValType::I64 => ValType::I64,
        wasmparser::ValType::F32 => ValType::F32,
        wasmparser::ValType::F64 => ValType::F64,
        _ => ValType::I32,
    }
}

/// Where locals of these types lie in a frame.
fn offsets(kinds: impl Iterator<Item = ValType>) -> impl Iterator<Item = u64> {
    kinds.scan(LOCALS, |next, kind| {
        let bytes = if matches!(kind, ValType::I64 | ValType::F64) { 8 } else { 4 };
        Some(std::mem::replace(next, *next + bytes))
    })
}

fn load(sink: &mut InstructionSink, kind: ValType, offset: u64) {
    match kind {
        ValType::I64 => sink.i64_load(at(offset)),
        ValType::F32 => sink.f32_load(at(offset)),
        ValType::F64 => sink.f64_load(at(offset)),
        _ => sink.i32_load(at(offset)),
    };
}

fn store(sink: &mut InstructionSink, kind: ValType, offset: u64) {
    match kind {
        ValType::I64 => sink.i64_store(at(offset)),
        ValType::F32 => sink.f32_store(at(offset)),
        ValType::F64 => sink.f64_store(at(offset)),
        _ => sink.i32_store(at(offset)),
    };
}
