//! Dynamic backward slicing: follows a failure back through the trace, as Ko and Myers's Whyline does.

use std::collections::VecDeque;

use quadrille::message;
use quadrille::message::Message;

use super::difference::{Difference, has_literal, is_same_number};
use super::narrate::{self, brief};
use super::probes::{Role, variable_of};
use super::streams::name_of;
use super::trace::{Event, Trace, guards, is_loop_test};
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

/// The ranks of the failure's own step, where it is the suspect and where it only shows the fault.
const SUSPECT: usize = 0;
const WITNESS: usize = 5;

/// Causes get the even ranks from 2 on. One that seldom is at fault is put back by this much.
const UNLIKELY: usize = 7;

struct Slice<'t, 'a> {
    trace: &'t Trace<'a>,
    findings: Vec<Finding>,
    /// The events that are still to be told, the nearest causes first.
    causes: VecDeque<usize>,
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
        Self { trace, findings: Vec::new(), causes: VecDeque::new(), told: Vec::new() }
    }

    fn tell(&mut self, node: Node<'a>, what: Message, order: usize, rank: usize) {
        self.told.push(node);
        self.findings.push(Finding { step: Step { line: node.line(), what }, order, rank });
    }

    fn last_event(&mut self, index: usize, what: Message) {
        self.tell(self.trace.events[index].probe.node, what, usize::MAX, SUSPECT);
        self.follow(index, &self.trace.reads(index));
    }

    /// Starts from the output event that has `printed` the first wrong character.
    fn printed(&mut self, index: usize, printed: &str, difference: &Difference) {
        let trace = self.trace;
        let node = trace.events[index].probe.node;
        let mut reads = trace.reads(index);
        let is_wrong_value = |read: &usize| {
            let value = trace.events[*read].value.trim_matches(['"', '\'']);
            value == difference.actual_word || is_same_number(value, difference.actual_word)
        };
        if reads.iter().any(is_wrong_value) {
            reads.retain(is_wrong_value);
        }
        let is_fixed_text = reads.is_empty() || has_literal(node, difference.actual_word);
        let is_better = |other: Node| difference.likeness(other) > difference.likeness(node);
        let is_wrong_branch =
            trace.probes.iter().any(|probe| probe.is_output() && is_better(probe.node));
        let is_unwanted = difference.is_extra() || is_wrong_branch;
        let is_suspect = difference.is_in_form() || is_fixed_text && !is_unwanted;

        let printed = brief(printed);
        let what = if difference.is_extra() || difference.expected_line.is_empty() {
            message!("story-prints-extra", printed)
        } else {
            message!("story-prints", printed, expected = brief(difference.expected_line))
        };
        let rank = if is_suspect { SUSPECT } else { WITNESS };
        self.tell(node, narrate::with_values(trace, index, what), index, rank);
        if is_unwanted || is_fixed_text {
            self.causes.extend(trace.guard(index));
        }
        self.follow(index, &reads);
    }

    /// Starts from the statement that should have printed between the events `last_output` and `end`.
    fn missing(&mut self, last_output: Option<usize>, end: usize, difference: &Difference) {
        let trace = self.trace;
        let start = last_output.filter(|&last| last < end).unwrap_or(0);
        let skipping = |statement: Node<'a>| {
            let name = statement.within(Kind::Function).and_then(name_of);
            let calls = statement.syntax.all(Kind::Call).filter(|call| call.calls(name.as_slice()));
            let mut tests = guards(statement).chain(calls.flat_map(guards));
            tests.find_map(|test| trace.last_test(end, test).filter(|&index| index >= start))
        };
        let last_node = last_output.map(|last| trace.events[last].probe.node);
        let statements = trace.probes.iter().filter(|probe| probe.role == Role::Output);
        let best = statements.map(|probe| probe.node).max_by_key(|&node| {
            (difference.likeness(node), skipping(node).is_some(), Some(node) == last_node)
        });
        let Some(statement) = best else { return };
        let test = skipping(statement);
        let what = message!("story-missing", expected = brief(difference.expected_line));
        self.tell(statement, what, usize::MAX, if test.is_some() { WITNESS } else { SUSPECT });
        self.causes.extend(test);

        let is_early_exit = |event: &Event| {
            let node = event.probe.node;
            event.probe.role == Role::Jump
                && node.within(Kind::Function) == statement.within(Kind::Function)
                && node.within(Kind::If).is_some()
        };
        let jump = trace.last(end, is_early_exit).filter(|&jump| jump > start);
        self.causes.extend(jump.and_then(|jump| trace.guard(jump)).into_iter().chain(jump));
        if self.causes.is_empty() {
            self.causes.extend(trace.last(end, |event| event.probe.role == Role::Test));
        }
    }

    /// Queues the causes of an event, of whose reads only `reads` matter.
    fn follow(&mut self, index: usize, reads: &[usize]) {
        let trace = self.trace;
        self.causes.extend(trace.result(index));
        for &read in reads {
            let source = trace.source(read);
            self.causes.extend(source);
            let guard = source.and_then(|source| trace.guard(source));
            self.causes.extend(guard.filter(|&test| !is_loop_test(trace.events[test].probe.node)));
            self.causes.extend(trace.missed_write(source.unwrap_or(0), read));
            if source.is_none() {
                self.declaration(trace.events[read].probe.node);
            }
        }
        self.causes.extend(trace.guard(index));
    }

    /// Tells where a variable comes from that the run has not been seen to write.
    fn declaration(&mut self, read: Node<'a>) {
        let variable = variable_of(read, self.trace.variables).filter(|_| read.is(Kind::Name));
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
            self.tell(variable.node, what, 0, 2 * self.findings.len() + 1);
        }
    }

    fn finish(mut self) -> Vec<Finding> {
        while self.findings.len() < MOST_STEPS
            && let Some(index) = self.causes.pop_front()
        {
            let probe = self.trace.events[index].probe;
            if self.told.contains(&probe.node) {
                continue;
            }
            let is_unlikely = matches!(probe.role, Role::Input(_)) || probe.node.is(Kind::Update);
            let rank = 2 * self.findings.len() + if is_unlikely { UNLIKELY } else { 0 };
            self.tell(probe.node, narrate::event(self.trace, index), index, rank);
            self.follow(index, &self.trace.reads(index));
        }
        self.findings
    }
}
