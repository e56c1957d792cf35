//! A parsed module whose sections can be replaced or added to.

use std::borrow::Cow;

use wasm_encoder::{
    ConstExpr, Encode, ExportKind, GlobalType, MemArg, MemArgTarget, RawSection, SectionId, ValType,
};
use wasmparser::{
    BinaryReader, CompositeInnerType, ExternalKind, FuncType, FunctionBody, Parser, Payload,
    TypeRef,
};

/// The exported global with the instructions that are left. The module traps once it is negative.
pub(crate) const FUEL: &str = "quadrille_fuel";
/// The exported global with the lowest address that the stack has reached.
pub(crate) const LOWEST_STACK: &str = "quadrille_lowest_stack";
/// The exported global with the number of the user's functions on the stack.
pub(crate) const DEPTH: &str = "quadrille_depth";

pub(crate) const PAGE_BYTES: usize = 1 << 16;
pub(crate) const LINES: usize = PAGE_BYTES;
pub(crate) const STACK_END: usize = 2 * PAGE_BYTES;

/// The linker makes the stack pointer the first global.
pub(super) const STACK_POINTER: u32 = 0;

pub(super) type Parsed<T> = wasmparser::Result<T>;

/// The sections in the order that a module must have them in.
const ORDER: [u8; 14] = [0, 1, 2, 3, 4, 5, 13, 6, 7, 8, 9, 12, 10, 11];

#[derive(Default)]
pub(super) struct Module<'a> {
    sections: Vec<(u8, Cow<'a, [u8]>)>,
    /// It is `None` for a type that is no function's.
    pub(super) types: Vec<Option<FuncType>>,
    /// The type of each function, the imported ones first.
    pub(super) functions: Vec<u32>,
    pub(super) bodies: Vec<FunctionBody<'a>>,
    pub(super) exports: Vec<(&'a str, ExternalKind, u32)>,
    /// The first size of its own memory, and of its table.
    pub(super) pages: u64,
    pub(super) table_size: u64,
    /// Debugging information counts addresses from here.
    pub(super) code_start: usize,
    pub(super) debug_line: &'a [u8],
    globals: u32,
}

impl<'a> Module<'a> {
    pub(super) fn parse(bytes: &'a [u8]) -> Parsed<Self> {
        let mut module = Self::default();
        for payload in Parser::new(0).parse_all(bytes) {
            let payload = payload?;
            // Of the custom sections, only the one that Pyodide's loader reads is needed.
            let is_needed =
                !matches!(&payload, Payload::CustomSection(custom) if custom.name() != "dylink.0");
            if let Some((id, range)) = payload.as_section().filter(|_| is_needed) {
                module.sections.push((id, bytes[range.start as usize..range.end as usize].into()));
            }
            module.note(payload)?;
        }
        Ok(module)
    }

    fn note(&mut self, payload: Payload<'a>) -> Parsed<()> {
        match payload {
            Payload::TypeSection(groups) => {
                for group in groups {
                    self.types.extend(group?.into_types().map(
                        |it| match it.composite_type.inner {
                            CompositeInnerType::Func(function) => Some(function),
                            _ => None,
                        },
                    ));
                }
            }
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    match import?.ty {
                        TypeRef::Func(signature) => self.functions.push(signature),
                        TypeRef::Global(_) => self.globals += 1,
                        _ => {}
                    }
                }
            }
            Payload::FunctionSection(types) => {
                self.functions.extend(types.into_iter().collect::<Parsed<Vec<_>>>()?);
            }
            Payload::TableSection(tables) => {
                self.table_size =
                    tables.into_iter().next().transpose()?.map_or(0, |it| it.ty.initial);
            }
            Payload::MemorySection(memories) => {
                self.pages = memories.into_iter().next().transpose()?.map_or(0, |it| it.initial);
            }
            Payload::GlobalSection(globals) => self.globals += globals.count(),
            Payload::ExportSection(exports) => {
                for export in exports {
                    self.exports.push(export.map(|it| (it.name, it.kind, it.index))?);
                }
            }
            Payload::CodeSectionStart { unchecked_range: range, .. } => {
                self.code_start = range.start as usize
            }
            Payload::CodeSectionEntry(body) => self.bodies.push(body),
            Payload::CustomSection(custom) if custom.name() == ".debug_line" => {
                self.debug_line = custom.data();
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn imported_functions(&self) -> usize {
        self.functions.len() - self.bodies.len()
    }

    pub(super) fn signature(&self, index: u32) -> &FuncType {
        self.types[index as usize].as_ref().expect("a function has a function's type")
    }

    /// The type of the function whose body has this number.
    pub(super) fn signature_of_body(&self, body: usize) -> &FuncType {
        self.signature(self.functions[self.imported_functions() + body])
    }

    pub(super) fn remove(&mut self, section: SectionId) {
        self.sections.retain(|(id, _)| *id != u8::from(section));
    }

    /// Adds so many encoded `entries` at the end of a section.
    pub(super) fn append(&mut self, section: SectionId, count: usize, entries: &[u8]) {
        let old = self.sections.iter().find(|(id, _)| *id == u8::from(section));
        let old = old.map_or(&[0][..], |(_, contents)| contents);
        let mut reader = BinaryReader::new(old, 0);
        let old_count = reader.read_var_u32().expect("a section starts with its count");
        let mut contents = Vec::new();
        (old_count as usize + count).encode(&mut contents);
        contents.extend([&old[reader.current_position()..], entries].concat());
        self.remove(section);
        self.sections.push((section.into(), contents.into()));
    }

    /// Adds a mutable global, which is exported if it has a name, and gives its index.
    pub(super) fn add_global(
        &mut self,
        name: Option<&str>,
        val_type: ValType,
        value: ConstExpr,
    ) -> u32 {
        let mut entry = Vec::new();
        GlobalType { val_type, mutable: true, shared: false }.encode(&mut entry);
        value.encode(&mut entry);
        self.append(SectionId::Global, 1, &entry);
        if let Some(name) = name {
            self.add_export(name, ExportKind::Global, self.globals);
        }
        self.globals += 1;
        self.globals - 1
    }

    pub(super) fn add_export(&mut self, name: &str, kind: ExportKind, index: u32) {
        let mut entry = Vec::new();
        name.encode(&mut entry);
        kind.encode(&mut entry);
        index.encode(&mut entry);
        self.append(SectionId::Export, 1, &entry);
    }

    /// The module with these `bodies` in place of its own.
    pub(super) fn finish(mut self, bodies: &[Vec<u8>]) -> Vec<u8> {
        let mut code = Vec::new();
        bodies.iter().for_each(|body| body.encode(&mut code));
        self.remove(SectionId::Code);
        self.append(SectionId::Code, bodies.len(), &code);
        self.sections.sort_by_key(|(id, _)| ORDER.iter().position(|known| known == id));
        let mut module = wasm_encoder::Module::new();
        for (id, data) in &self.sections {
            module.section(&RawSection { id: *id, data });
        }
        module.finish()
    }
}

/// The instructions of a `body`, each with its offset in the module and its bytes.
pub(super) fn instructions<'a>(
    body: &FunctionBody<'a>,
) -> Parsed<Vec<(wasmparser::Operator<'a>, usize, &'a [u8])>> {
    let mut reader = body.get_operators_reader()?;
    let (bytes, base) = (body.as_bytes(), body.range().start as usize);
    let mut all = Vec::new();
    while !reader.eof() {
        let start = reader.original_position() as usize;
        let operator = reader.read()?;
        all.push((
            operator,
            start,
            &bytes[start - base..reader.original_position() as usize - base],
        ));
    }
    Ok(all)
}

/// The operand of a load or a store that adds this `offset` to its address.
pub(super) fn at(offset: u64) -> MemArg {
    MemArg { offset, align: 2, target: MemArgTarget::Memory(0), ordering: None }
}
