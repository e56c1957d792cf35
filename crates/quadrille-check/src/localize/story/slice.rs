//! Dynamic backward slicing: follows a failure back through the trace, as Ko and Myers's Whyline does.

use std::ops::Range;

use quadrille::message;
use quadrille::message::Message;

use super::difference::{Difference, has_literal, is_same_number};
use super::narrate::{self, brief};
use super::probes::{Role, variable_of};
use super::streams::name_of;
use super::trace::{Event, Trace, contains, guards, is_loop_test};
use crate::result::Step;
use crate::syntax::{Kind, Node};

const MOST_STEPS: usize = 6;

/// A step, and how it stands to the others.
pub(super) struct Finding {
    pub(super) step: Step,
    /// Its place in time.
    pub(super) order: usize,
    /// The lower, the likelier it is that its line is at fault.
    pub(super) rank: usize,
}

/// A step's rank is the sum of these distances along the dependences that lead to it.
mod distance {
    /// From a value to the write or the `return` that gave it.
    pub(super) const DATA: usize = 2;
    /// From a value to the `if` that allowed or prevented a write of it.
    pub(super) const BRANCH: usize = 3;
    /// From a value to the test of a loop that writes it.
    pub(super) const LOOP: usize = 4;
    /// What is added for an index, an input or a `++`, which are seldom at fault.
    pub(super) const ROUTINE: usize = 4;
}

/// The ranks of the failure's own step: where it is the suspect, where it computes what it prints, and
/// where it only shows the fault.
const SUSPECT: usize = 0;
const ACCESSORY: usize = 3;
const WITNESS: usize = 5;

struct Slice<'t, 'a> {
    trace: &'t Trace<'a>,
    findings: Vec<Finding>,
    /// The events that are still to be told, each after its rank.
    causes: Vec<(usize, usize)>,
    told: Vec<Node<'a>>,
}

/// The story of an `output` that is wrong at `difference`.
pub(super) fn wrong_output(trace: &Trace, output: &[u8], difference: &Difference) -> Vec<Finding> {
    let mut slice = Slice::new(trace);
    let offset = difference.offset(output);
    let outputs = trace.outputs();
    let printing = outputs.iter().find(|(_, range)| range.contains(&offset));
    let previous = outputs.iter().rfind(|(_, range)| range.end <= offset);
    if difference.is_missing() {
        let end = printing.map_or(trace.events.len(), |(index, _)| *index);
        let last = printing.filter(|(_, range)| range.start < offset).or(previous);
        slice.missing(last.map(|(index, _)| *index), end, difference);
    } else if let Some((index, range)) = printing.or(previous) {
        let printed = quadrille::text::decode(output.get(range.clone()).unwrap_or_default());
        slice.printed(*index, &printed, difference);
    }
    slice.finish()
}

/// The story of a run that was stopped: the outermost loop that was still going round.
pub(super) fn endless(trace: &Trace) -> Vec<Finding> {
    let mut slice = Slice::new(trace);
    let end = trace.events.len();
    let recently = trace.events.last().map_or(0, |last| last.time / 2);
    let loops =
        trace.probes.iter().filter(|probe| probe.role == Role::Test && is_loop_test(probe.node));
    let running = loops
        .filter_map(|probe| trace.last_test(end, probe.node))
        .filter(|&test| trace.events[test].holds() && trace.events[test].time > recently);
    if let Some(index) = running.min().or_else(|| last_step(trace)) {
        slice.last_event(
            index,
            message!("story-still-running", what = narrate::event(trace, index)),
        );
    }
    slice.finish()
}

/// The story of the last thing that a program did before it crashed.
pub(super) fn crash(trace: &Trace) -> Vec<Finding> {
    let mut slice = Slice::new(trace);
    if let Some(index) = last_step(trace) {
        slice
            .last_event(index, message!("story-then-crashes", what = narrate::event(trace, index)));
    }
    slice.finish()
}

fn last_step(trace: &Trace) -> Option<usize> {
    trace.last(trace.events.len(), |event| event.probe.role != Role::Read)
}

impl<'t, 'a> Slice<'t, 'a> {
    fn new(trace: &'t Trace<'a>) -> Self {
        Self { trace, findings: Vec::new(), causes: Vec::new(), told: Vec::new() }
    }

    fn tell(&mut self, node: Node<'a>, what: Message, order: usize, rank: usize) {
        self.told.push(node);
        self.findings.push(Finding { step: Step { line: node.line(), what }, order, rank });
    }

    fn add_cause(&mut self, event: Option<usize>, rank: usize) {
        let Some(index) = event else { return };
        let event = &self.trace.events[index];
        let is_routine =
            matches!(event.probe.role, Role::Input(_)) || event.probe.node.is(Kind::Update);
        let rank = match (event.is_failed_input(), is_routine) {
            (true, _) => SUSPECT + 1,
            (false, true) => rank + distance::ROUTINE,
            (false, false) => rank,
        };
        self.causes.push((rank, index));
    }

    fn add_test(&mut self, test: Option<usize>, rank: usize) {
        let is_of_loop = test.is_some_and(|test| is_loop_test(self.trace.events[test].probe.node));
        self.add_cause(test, rank + if is_of_loop { distance::LOOP } else { distance::BRANCH });
    }

    fn last_event(&mut self, index: usize, what: Message) {
        self.tell(self.trace.events[index].probe.node, what, usize::MAX, SUSPECT);
        self.follow(index, &self.trace.reads(index), SUSPECT);
    }

    /// Starts from the output event that has `printed` the first wrong character.
    fn printed(&mut self, index: usize, printed: &str, difference: &Difference) {
        let trace = self.trace;
        let node = trace.events[index].probe.node;
        let mut reads = trace.reads(index);
        let computes = reads.iter().any(|&read| trace.events[read].probe.node.is_in(Kind::Binary))
            && !node.text().contains("<<");
        let is_wrong_value = |read: &usize| {
            let value = trace.events[*read].value.trim_matches(['"', '\'']);
            value == difference.actual_word || is_same_number(value, difference.actual_word)
        };
        let shows_value = reads.iter().any(is_wrong_value);
        if shows_value {
            let wrong: Vec<_> = reads.iter().copied().filter(is_wrong_value).collect();
            let read = wrong.get(difference.earlier_copies()).unwrap_or(&wrong[0]);
            let value = trace.events[*read].probe.node;
            reads.retain(|&read| contains(value, trace.events[read].probe.node));
        }
        // Wrong spacing comes from the statement's own text, unless it prints a string or a space.
        let may_hold_space = |&read: &usize| {
            let value = &trace.events[read].value;
            value.starts_with('"') || value.contains([' ', '\\'])
        };
        if difference.is_in_spacing() && !reads.iter().any(may_hold_space) {
            reads.clear();
        }
        let is_fixed_text = reads.is_empty() || has_literal(node, difference.actual_word);
        let better = self
            .output_statements()
            .filter(|other| difference.likeness(*other) > difference.likeness(node));
        let better = better.max_by_key(|other| difference.likeness(*other));
        let is_unwanted = difference.is_extra() || better.is_some();
        let rank = if !is_unwanted && (difference.is_in_form() || is_fixed_text) {
            SUSPECT
        } else if computes || !shows_value || is_unwanted {
            ACCESSORY
        } else {
            WITNESS
        };

        let printed = brief(printed);
        let what = if difference.is_extra() || difference.expected_line.is_empty() {
            message!("story-prints-extra", printed)
        } else {
            message!("story-prints", printed, expected = brief(difference.expected_line))
        };
        self.tell(node, narrate::with_values(trace, index, what), index, rank);
        if is_unwanted || is_fixed_text {
            self.add_cause(trace.guard(index), SUSPECT + 1);
            self.add_cause(better.and_then(|other| self.skipping(other, 0..index)), SUSPECT + 1);
        }
        self.follow(index, &reads, SUSPECT);
        // A fixed answer at the end, such as "none", is printed because the search before it gave up.
        if self.causes.is_empty() && is_fixed_text && !difference.is_in_form() {
            self.add_test(trace.last(index, |event| event.probe.role == Role::Test), SUSPECT);
        }
    }

    fn output_statements(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.trace.probes.iter().filter(|probe| probe.role == Role::Output).map(|probe| probe.node)
    }

    /// The innermost test among the `events` that could have led to `statement`.
    fn skipping(&self, statement: Node<'a>, events: Range<usize>) -> Option<usize> {
        let name = statement.within(Kind::Function).and_then(name_of);
        let calls = statement.syntax.all(Kind::Call).filter(|call| call.calls(name.as_slice()));
        let mut tests = guards(statement).chain(calls.flat_map(guards));
        tests.find_map(|test| {
            self.trace.last_test(events.end, test).filter(|index| events.contains(index))
        })
    }

    /// Starts from the statement that should have printed between the events `last_output` and `end`.
    fn missing(&mut self, last_output: Option<usize>, end: usize, difference: &Difference) {
        let trace = self.trace;
        let start = last_output.filter(|&last| last < end).unwrap_or(0);
        let last_node = last_output.map(|last| trace.events[last].probe.node);
        let best = self.output_statements().max_by_key(|&node| {
            let was_skipped = self.skipping(node, start..end).is_some();
            (difference.likeness(node), was_skipped, Some(node) == last_node)
        });
        let Some(statement) = best else { return };
        let test = self.skipping(statement, start..end);
        let what = message!("story-missing", expected = brief(difference.expected_line));
        self.tell(statement, what, usize::MAX, if test.is_some() { WITNESS } else { SUSPECT });
        self.add_cause(test, SUSPECT + 1);

        let leaves = |event: &Event| {
            event.probe.role == Role::Jump
                && event.probe.node.within(Kind::Function) == statement.within(Kind::Function)
        };
        let is_early = |event: &Event| leaves(event) && guards(event.probe.node).next().is_some();
        let early_exit = trace.last(end, is_early).filter(|&jump| jump > start);
        self.add_cause(early_exit.and_then(|jump| trace.guard(jump)), distance::DATA);
        self.add_cause(early_exit, distance::LOOP);
        // What a loop has gathered is often still to be printed after it.
        if statement.ancestors().any(|outer| outer.kind().is_loop()) {
            let exit = trace.last(end, |event| leaves(event) && !is_early(event));
            self.add_cause(exit.filter(|&exit| exit > start), distance::DATA);
        }
        if self.causes.is_empty() {
            self.add_test(trace.last(end, |event| event.probe.role == Role::Test), SUSPECT);
        }
    }

    /// Adds the causes of an event of this `rank`, of whose reads only `reads` matter.
    fn follow(&mut self, index: usize, reads: &[usize], rank: usize) {
        let trace = self.trace;
        let own = trace.events[index].probe;
        self.add_cause(trace.result(index), rank + distance::DATA);
        for &read in reads {
            let node = trace.events[read].probe.node;
            let is_index = node.within(Kind::Subscript).is_some();
            let rank = rank + if is_index { distance::ROUTINE } else { 0 };
            let source = trace.source(read);
            let is_earlier_round =
                source.is_some_and(|source| trace.events[source].probe.node == own.node);
            if !is_earlier_round {
                self.add_cause(source, rank + distance::DATA);
            }
            let guard = source.and_then(|source| trace.guard(source));
            self.add_test(guard.filter(|&test| !is_loop_test(trace.events[test].probe.node)), rank);
            self.add_test(trace.missed_write(source.unwrap_or(0), read), rank);
            if source.is_none() {
                self.declaration(node, rank + distance::BRANCH);
            }
        }
        if let Some(target) = own.target().filter(|_| own.accumulates()) {
            match trace.initial_write(index) {
                None => self.declaration(target, rank + 1),
                initial => self.add_cause(initial, rank + distance::BRANCH),
            }
        }
        self.add_test(trace.guard(index), rank);
    }

    /// Tells where a variable comes from that the run has not been seen to write.
    fn declaration(&mut self, name: Node<'a>, rank: usize) {
        let variable = variable_of(name, self.trace.variables).filter(|_| name.is(Kind::Name));
        let Some(variable) = variable.filter(|variable| variable.rank == 0) else { return };
        let has_room = self.findings.len() < MOST_STEPS && !self.told.contains(&variable.node);
        let is_declared =
            variable.holder.is(Kind::Declaration) || variable.holder.name() == "preproc_def";
        if has_room && is_declared {
            let what = message!(
                "story-declared",
                name = variable.name,
                code = narrate::code(variable.holder)
            );
            self.tell(variable.node, what, 0, rank);
        }
    }

    fn finish(mut self) -> Vec<Finding> {
        while self.findings.len() < MOST_STEPS
            && let Some(nearest) = (0..self.causes.len()).min_by_key(|&cause| self.causes[cause].0)
        {
            let (rank, index) = self.causes.remove(nearest);
            let node = self.trace.events[index].probe.node;
            if !self.told.contains(&node) {
                self.tell(node, narrate::event(self.trace, index), index, rank);
                self.follow(index, &self.trace.reads(index), rank);
            }
        }
        self.findings
    }
}
