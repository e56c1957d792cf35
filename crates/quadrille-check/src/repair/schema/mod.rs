//! Mutant schemata: many edited versions of a program, compiled as one.
//!
//! Compiling takes far longer than running a test, so thousands of edits are written into one
//! source. Each slot (see `slots.rs`) becomes a choice between its original code and its edited
//! versions, and a variable that is set before each run picks the edit. Each slot also records that
//! the run reached it.

mod adjustments;

use std::collections::BTreeMap;
use std::ops::Range;

use super::edit::{Change, Edit, changed};
use super::slots::{Form, Slot, parts};
use crate::source::SourceLanguage;
use crate::syntax::{Kind, Node, Syntax};
use adjustments::adjustments;

const C_PRELUDE: &str = "extern int quadrille_edit; extern char quadrille_on[], *quadrille_hits;\n\
    #define QUADRILLE(slot) (quadrille_hits[slot] = 1, quadrille_on[slot])\n";

pub(super) struct Schema {
    pub(super) text: String,
    /// For each line, the index of the edit that it is part of.
    owners: Vec<Option<usize>>,
}

impl Schema {
    /// The schema of `edits`, which must all lie within the `slots`. At run time, the number `n`
    /// picks `edits[n - 1]`, and 0 picks the original program.
    pub(super) fn new(syntax: &Syntax, slots: &[Slot], edits: &[&Edit]) -> Self {
        let mut versions = vec![Vec::new(); slots.len()];
        for (index, edit) in edits.iter().enumerate() {
            for (slot, changes) in parts(slots, edit).into_iter().flatten() {
                versions[slot]
                    .push((index, changed(&syntax.text, slots[slot].range.clone(), changes)));
            }
        }
        let is_java = syntax.language == SourceLanguage::Java;
        let schema = Self { text: String::new(), owners: vec![None] };
        let mut writer = Writer {
            schema,
            syntax,
            slots,
            versions,
            next: 0,
            after: BTreeMap::new(),
            adjustments: adjustments(syntax),
            is_java,
        };
        writer.put(if is_java { "" } else { C_PRELUDE }, None);
        writer.write_range(
            syntax.text.len() - syntax.text.trim_start_matches('\u{feff}').len()
                ..syntax.text.len() + 1,
        );
        writer.schema
    }

    /// The index of the edit that a line, counted from 1, belongs to.
    pub(super) fn edit_at(&self, line: usize) -> Option<usize> {
        *self.owners.get(line.checked_sub(1)?)?
    }
}

struct Writer<'a> {
    schema: Schema,
    syntax: &'a Syntax,
    slots: &'a [Slot],
    /// For each slot, the edits that change it, and its text under each.
    versions: Vec<Vec<(usize, String)>>,
    /// The first slot that is not written yet.
    next: usize,
    /// The slots of tables, by where their declarations end.
    after: BTreeMap<usize, Vec<usize>>,
    adjustments: Vec<Change>,
    is_java: bool,
}

impl Writer<'_> {
    /// Appends text, and records which edit its lines belong to.
    fn put(&mut self, text: &str, owner: Option<usize>) {
        self.schema.text.push_str(text);
        self.schema.owners.extend(text.matches('\n').map(|_| owner));
    }

    /// Writes the source in a range, with the slots that begin in it.
    fn write_range(&mut self, Range { start: mut done, end }: Range<usize>) {
        while let Some(slot) = self.slots.get(self.next).filter(|slot| slot.range.start < end) {
            let index = self.next;
            self.write_between_slots(done..slot.range.start);
            self.next += 1;
            self.slot(index);
            done = slot.range.end;
        }
        self.write_between_slots(done..end.min(self.syntax.text.len()));
    }

    /// Writes a range that has no slots. After the declaration of a table, it adds the code that
    /// overwrites it.
    fn write_between_slots(&mut self, Range { start: mut done, end }: Range<usize>) {
        while let Some((at, tables)) = self
            .after
            .first_entry()
            .filter(|entry| *entry.key() <= end)
            .map(|entry| entry.remove_entry())
        {
            self.write_adjusted(done..at);
            tables.into_iter().for_each(|table| self.table(table));
            done = at;
        }
        self.write_adjusted(done..end);
    }

    fn write_adjusted(&mut self, range: Range<usize>) {
        let inside = self
            .adjustments
            .iter()
            .filter(|change| range.start <= change.range.start && change.range.end <= range.end);
        let text = changed(&self.syntax.text, range.clone(), inside);
        self.put(&text, None);
    }

    /// Writes the edited versions of a slot. Each has lines of its own, so that the line of a
    /// compiler's error tells which edit caused it.
    fn versions(&mut self, slot: usize, write: impl Fn(String, &str) -> String) {
        let variable =
            if self.is_java { "quadrille.QuadrilleHarness.edit" } else { "quadrille_edit" };
        for (edit, text) in std::mem::take(&mut self.versions[slot]) {
            self.put(
                &format!("\n{}", write(format!("{variable} == {}", edit + 1), &text)),
                Some(edit),
            );
        }
        self.put("\n", None);
    }

    /// The expression that marks a slot as reached, and tells whether the chosen edit changes it.
    fn is_on(&self, slot: usize) -> String {
        format!(
            "{}({slot})",
            if self.is_java { "quadrille.QuadrilleHarness.at" } else { "QUADRILLE" }
        )
    }

    fn slot(&mut self, index: usize) {
        let Slot { range, form, .. } = &self.slots[index];
        let is_on = self.is_on(index);
        match form {
            Form::Gap | Form::Statement => {
                // The line break is needed because a gap may follow a comment in its line.
                self.put(&format!("\n{{ if ({is_on}) {{"), None);
                self.versions(index, |is_chosen, text| format!("if ({is_chosen}) {{ {text}\n}}"));
                self.put("} else { ", None);
                self.write_range(range.clone());
                // Java rejects a method with a result if it seems able to run past its end, so a
                // `throw` follows.
                let returns = |function: Node| {
                    function.part("body").is_some_and(|body| body.range() == *range)
                        && function.part("type").is_some_and(|result| result.text() != "void")
                };
                let must_end = self.is_java && self.syntax.all(Kind::Function).any(returns);
                self.put(if must_end { " } throw new Error(); }" } else { "\n} }" }, None);
            }
            Form::Expression(cast) => {
                self.put(&format!("({is_on} ? ("), None);
                self.versions(index, |is_chosen, text| format!("{is_chosen} ? {cast}({text}\n) :"));
                let original = format!("{cast}({}\n)", &self.syntax.text[range.clone()]);
                self.put(&format!("{original}) : {cast}("), None);
                self.write_range(range.clone());
                self.put("))", None);
            }
            Form::Table { end, .. } => {
                self.after.entry(*end).or_default().push(index);
                self.write_range(range.clone());
            }
        }
    }

    /// Writes the code that overwrites a table with the chosen version. For a global one, it runs
    /// before `main`.
    fn table(&mut self, index: usize) {
        let Form::Table { around: [before, after], is_global, .. } = &self.slots[index].form else {
            return;
        };
        let opening = match (is_global, self.is_java) {
            (false, _) => String::new(),
            (true, true) => "static".into(),
            (true, false) => {
                format!("__attribute__((constructor)) static void quadrille_{index}(void)")
            }
        };
        self.put(&format!(" {opening} {{ if ({}) {{", self.is_on(index)), None);
        self.versions(index, |is_chosen, text| {
            format!("if ({is_chosen}) {{ {before} {text}\n{after} }}")
        });
        self.put("} }", None);
    }
}
