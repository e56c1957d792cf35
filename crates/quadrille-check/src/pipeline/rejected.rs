//! The check of a source that does not compile: mends its errors, and then checks the mended source.

use quadrille::message::Message;
use quadrille::{Control, message};

use super::Pipeline;
use crate::backend::{Build, Compilation, Flavour, Harness, Sandbox};
use crate::error::{Result, in_time};
use crate::localize::{self, Draft, Findings};
use crate::place::{Confidence, Place};
use crate::repair::unified_diff;
use crate::result::{CheckResult, CompilingEdit, Fix};
use crate::run::Limits;
use crate::source::Source;

impl Pipeline<'_> {
    /// Adds the lines and an edit to the `result` of a source that its compiler has rejected.
    pub(super) fn mend(&mut self, build: &dyn Build, result: &mut CheckResult) -> Result<()> {
        result.lines = Place::best(localize::rejected(build).places);
        if self.listener.wants_lines_early() {
            self.listener.located(result);
        }
        let time = self.options.search_time;
        if time.is_zero() {
            return Ok(());
        }
        let control = &self.options.control;
        let mut draft = None;
        in_time(localize::mend(build, &control.within(time)).map(|found| draft = found))?;
        let Some(draft) = draft else { return Ok(()) };
        result.lines = Place::best(draft.places.clone());
        let diff = unified_diff(build.source(), &draft.text);
        let edit = CompilingEdit { diff, source: draft.text.clone(), failure: None };
        result.compiling_edit = Some(edit);

        match build.sandbox(&draft.text, control)? {
            Sandbox::Ready(sandbox) => {
                let source = Source { text: draft.text.clone(), ..build.source().clone() };
                let compilation = sandbox.compile(&draft.text, Flavour::Judge)?;
                self.check_mended(build, &Mended { sandbox, source, compilation }, &draft, result)?;
            }
            Sandbox::Impossible(why) => result.warnings.push(why),
        }
        result.compiling_edit.take_if(|_| result.fix.is_some());
        Ok(())
    }

    fn check_mended(
        &self,
        original: &dyn Build,
        mended: &Mended,
        draft: &Draft,
        result: &mut CheckResult,
    ) -> Result<()> {
        let Some(program) = &mended.compilation.program else { return Ok(()) };
        let limits = self.limits();
        let run = |input: &[u8], time| program.run(input, Limits { time, ..limits });
        // The user's verdict is CE, so nobody is told of this one.
        let mut unheard = Pipeline { listener: &mut (), ..*self };
        let mut checked = unheard.judge(limits.time, &run)?;
        if checked.is_accepted() {
            let mends = vec![(0..original.source().text.len(), draft.text.clone())];
            let findings = Findings { mends, ..Findings::default() };
            let mut checked = CheckResult::new(result.verdict);
            unheard.find_fault(original, Some(findings), &mut checked)?;
            result.fix = checked.fix;
            return Ok(());
        }
        if let Some(edit) = &mut result.compiling_edit {
            edit.failure = Some(checked.heading());
        }
        unheard.find_fault(mended, None, &mut checked)?;
        let later =
            checked.lines.into_iter().filter(|place| place.confidence != Confidence::Possible);
        let later = later.map(|place| Place {
            line: draft.origin(place.line),
            why: message!("compile-afterwards", why = place.why.clone()),
            ..place
        });
        result.lines = Place::best(draft.places.iter().cloned().chain(later).collect());
        result.fix = checked
            .fix
            .map(|fix| Fix { diff: unified_diff(original.source(), &fix.source), ..fix });
        Ok(())
    }
}

/// A sandbox in which the mended text stands for the user's source.
struct Mended {
    sandbox: Box<dyn Build>,
    source: Source,
    compilation: Compilation,
}

impl Build for Mended {
    fn source(&self) -> &Source {
        &self.source
    }

    fn compilation(&self) -> &Compilation {
        &self.compilation
    }

    fn dialect_warnings(&self) -> Result<Vec<Message>> {
        self.sandbox.dialect_warnings()
    }

    fn compile(&self, text: &str, flavour: Flavour) -> Result<Compilation> {
        self.sandbox.compile(text, flavour)
    }

    fn harness(&self) -> Result<Box<dyn Harness>> {
        self.sandbox.harness()
    }

    fn sandbox(&self, text: &str, control: &Control) -> Result<Sandbox> {
        Ok(match self.sandbox.sandbox(text, control)? {
            Sandbox::Ready(sandbox) => Sandbox::Ready(Box::new(Self {
                sandbox,
                source: self.source.clone(),
                compilation: self.compilation.clone(),
            })),
            impossible => impossible,
        })
    }
}
