//! The trace of one run, and the dependences between its events.
//!
//! A recorder writes `@trace TIME PROBE VALUE` for each event. A character is `c` and a string is `s`,
//! followed by its bytes in hexadecimal, and a failed `scanf` is `!`.
//!
//! After the first events a recorder keeps only the latest one of each
//! probe, and writes those at each output, so that a trace is bounded however long the run is.

use quadrille::text;

use super::probes::{Probe, Role, is_iterable, variable_of};
use super::streams::{function, name_of};
use crate::syntax::{Kind, Node, Variable};

pub(super) struct Event<'a> {
    pub(super) time: usize,
    pub(super) probe: Probe<'a>,
    /// It is empty for a type that cannot be shown.
    pub(super) value: String,
}

impl Event<'_> {
    pub(super) fn holds(&self) -> bool {
        self.value == "1"
    }

    /// Whether it is a `scanf` that has not filled its target.
    pub(super) fn is_failed_input(&self) -> bool {
        self.value == "!"
    }
}

/// Events are known by their indexes, which are in the order of time.
pub(super) struct Trace<'a> {
    pub(super) events: Vec<Event<'a>>,
    pub(super) probes: &'a [Probe<'a>],
    pub(super) variables: &'a [Variable<'a>],
}

pub(super) fn contains(outer: Node, inner: Node) -> bool {
    outer.start() <= inner.start() && inner.end() <= outer.end()
}

/// The tests that decide whether `node` runs, the innermost first.
pub(super) fn guards(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let outers = node.ancestors().take_while(|outer| !outer.is(Kind::Function));
    let tests = outers.filter_map(|outer| {
        outer.condition().or(outer.part("right").filter(|_| outer.is(Kind::Each)))
    });
    // The test of a `do` loop comes after its body.
    tests.filter(move |test| {
        test.end() <= node.start() || test.role() != "condition" && !contains(*test, node)
    })
}

pub(super) fn is_loop_test(test: Node) -> bool {
    let owner = test.ancestors().find(|outer| !outer.is(Kind::Parentheses));
    owner.is_some_and(|owner| owner.kind().is_loop())
}

impl<'a> Trace<'a> {
    pub(super) fn parse(
        stderr: &[u8],
        probes: &'a [Probe<'a>],
        variables: &'a [Variable<'a>],
    ) -> Self {
        let event = |line: &str| {
            let mut fields = line.strip_prefix("@trace ")?.splitn(3, ' ');
            let time = fields.next()?.parse().ok()?;
            let probe = *probes.get(fields.next()?.parse::<usize>().ok()?)?;
            Some(Event { time, probe, value: value(probe, fields.next()?) })
        };
        let mut events: Vec<_> =
            String::from_utf8_lossy(stderr).lines().filter_map(event).collect();
        events.sort_by_key(|event| event.time);
        Self { events, probes, variables }
    }

    /// The last event before `end` that `is_wanted`.
    pub(super) fn last(&self, end: usize, is_wanted: impl Fn(&Event<'a>) -> bool) -> Option<usize> {
        self.events[..end].iter().rposition(is_wanted)
    }

    pub(super) fn last_test(&self, end: usize, test: Node<'a>) -> Option<usize> {
        self.last(end, |event| event.probe.node == test && event.probe.role == Role::Test)
    }

    /// Each output event, with the range of the output that it has printed.
    pub(super) fn outputs(&self) -> Vec<(usize, std::ops::Range<usize>)> {
        let mut outputs = Vec::new();
        let mut start = 0;
        for (index, event) in
            self.events.iter().enumerate().filter(|(_, event)| event.probe.is_output())
        {
            let end = event.value.parse().unwrap_or(start);
            if event.probe.role == Role::Output {
                outputs.push((index, start..end));
            }
            start = end;
        }
        outputs
    }

    /// The reads that an event has made, in the order of the text.
    pub(super) fn reads(&self, index: usize) -> Vec<usize> {
        let own = self.events[index].probe;
        let has_calls = !self.called(own.node).is_empty();
        let scope =
            own.node.parent().filter(|parent| parent.is(Kind::Declaration)).unwrap_or(own.node);
        let mut reads: Vec<usize> = Vec::new();
        for earlier in (0..index).rev() {
            let Event { probe, time, .. } = self.events[earlier];
            let is_next = time + 1 == self.events[earlier + 1].time;
            let is_same = probe.node == own.node && probe.role == own.role;
            let may_belong = has_calls || is_next && contains(scope, probe.node);
            // What a Python loop runs through is read once, before its first round.
            if (is_same || !may_belong) && !is_iterable(own.node) {
                break;
            }
            let is_new = reads.iter().all(|&read| self.events[read].probe.node != probe.node);
            if probe.role == Role::Read && contains(own.node, probe.node) && is_new {
                reads.push(earlier);
            }
        }
        reads.sort_by_key(|&read| self.events[read].probe.node.start());
        reads
    }

    /// The program's own functions that `node` calls.
    fn called(&self, node: Node<'a>) -> Vec<Node<'a>> {
        if node.descendants().any(|part| part.calls(&["eval"])) {
            return node.syntax.all(Kind::Function).collect();
        }
        let callees = node.descendants().filter_map(Node::callee);
        callees.filter_map(|callee| function(node.syntax, callee.text())).collect()
    }

    /// The last thing that a function did which the event has called, usually its `return`.
    pub(super) fn result(&self, index: usize) -> Option<usize> {
        let node = self.events[index].probe.node;
        let called = self.called(node);
        self.last(index, |event| {
            event.probe.role != Role::Read
                && !contains(node, event.probe.node)
                && called.iter().any(|function| contains(*function, event.probe.node))
        })
    }

    fn writes_to(&self, probe: Probe, variable: &Variable) -> bool {
        let target = probe.target().filter(|target| target.text().contains(variable.name));
        let written = target.and_then(|target| variable_of(target, self.variables));
        written.is_some_and(|written| written.node == variable.node)
    }

    /// The write whose value a read has seen. Addresses are not recorded, so that of an element or a
    /// field is the latest one with the same value.
    pub(super) fn source(&self, read: usize) -> Option<usize> {
        let Event { probe, value, .. } = &self.events[read];
        let variable = variable_of(probe.node, self.variables)?;
        let is_own = |event: &Event| self.writes_to(event.probe, variable);
        let is_equal = |event: &Event| !value.is_empty() && event.value == *value;
        let is_alike = |event: &Event| {
            event
                .probe
                .target()
                .is_some_and(|target| !target.is(Kind::Name) && target.name() == probe.node.name())
        };
        let write = if probe.node.is(Kind::Name) {
            self.last(read, is_own)
        } else {
            self.last(read, |event| is_equal(event) && is_own(event))
                .or_else(|| self.last(read, |event| is_equal(event) && is_alike(event)))
                .or_else(|| self.last(read, is_own))
        };
        write.or_else(|| self.source(self.argument(read, variable)?))
    }

    /// For a write such as `sum += x`, the last write of that variable by other code.
    pub(super) fn initial_write(&self, index: usize) -> Option<usize> {
        let own = self.events[index].probe;
        let variable = variable_of(own.target()?, self.variables)?;
        self.last(index, |event| {
            event.probe.node != own.node && self.writes_to(event.probe, variable)
        })
    }

    /// The read by which a caller has passed the parameter `variable`.
    fn argument(&self, read: usize, variable: &Variable<'a>) -> Option<usize> {
        let list = variable.node.ancestors().find(|outer| outer.role() == "parameters")?;
        let position = list.children().position(|parameter| contains(parameter, variable.node))?;
        let function = list.within(Kind::Function)?;
        let name = name_of(function)?;
        self.last(read, |event| {
            let node = event.probe.node;
            let passes = |call: Node| {
                call.calls(&[name])
                    && call
                        .arguments()
                        .nth(position)
                        .is_some_and(|argument| contains(argument, node))
            };
            event.probe.role == Role::Read
                && !contains(function, node)
                && node.ancestors().any(passes)
        })
    }

    /// The latest test after `start` that kept the variable of a read from being written again. An
    /// `if` says more than the end of a loop, so it comes first.
    pub(super) fn missed_write(&self, start: usize, read: usize) -> Option<usize> {
        let node = self.events[read].probe.node;
        let variable = variable_of(node, self.variables)?;
        let writes = self.probes.iter().filter(|probe| self.writes_to(**probe, variable));
        let tests = writes.filter_map(|write| {
            let mut tests = guards(write.node).filter(|test| guards(node).all(|own| own != *test));
            tests.find_map(|test| self.last_test(read, test).filter(|&index| index > start))
        });
        tests.max_by_key(|&test| (!is_loop_test(self.events[test].probe.node), test))
    }

    /// The test that let an event happen.
    pub(super) fn guard(&self, index: usize) -> Option<usize> {
        guards(self.events[index].probe.node).find_map(|test| self.last_test(index, test))
    }
}

/// A recorded value as the student would write it.
fn value(probe: Probe, recorded: &str) -> String {
    if let Some(digits) =
        recorded.strip_prefix(['c', 's']).filter(|_| !probe.node.syntax.is_python())
    {
        let byte = |at: usize| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
        let bytes: Vec<u8> = (0..digits.len()).step_by(2).filter_map(byte).collect();
        let quote = if recorded.starts_with('c') { '\'' } else { '"' };
        return format!("{quote}{}{quote}", text::decode(&bytes).escape_debug());
    }
    // The value of `i++` is the old one.
    let code = probe.node.text();
    let step = i128::from(code.ends_with("++")) - i128::from(code.ends_with("--"));
    if probe.node.is(Kind::Update) && probe.target().is_some() && step != 0 {
        return recorded
            .parse()
            .map(|old: i64| (i128::from(old) + step).to_string())
            .unwrap_or_default();
    }
    recorded.into()
}
