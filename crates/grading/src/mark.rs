//! Marks a class: chooses each student's program, and turns its results into marks.

use adivina_jobs::{Cache, Event, Executor, RunError, Scheduler};
use adivina_messages::{Message, msg};
use adivina_runner::MachineFault;
use adivina_submission::{Program, Tolerance};

use crate::attempt::Attempt;
use crate::marks::to_two_decimals;
use crate::paper::{Examiner, Paper};
use crate::submissions::Absence;
use crate::{Allowed, Marks, Similar, Submission, Test, TestResult, similar};

/// How submissions are marked.
pub struct Marker<'a> {
    /// Who runs them.
    pub executor: &'a dyn Executor,
    /// Where their runs are remembered, if anywhere.
    pub cache: Option<&'a Cache>,
    /// Hears how the work is going.
    pub on_event: &'a (dyn Fn(Event) + Sync),
    /// What they run on.
    pub tests: &'a [Test],
    /// What they may use.
    pub allowed: Allowed,
    /// Whether habits are made to work, and line ends forgiven.
    pub tolerance: Tolerance,
    /// Whether breaches of the statement are overlooked in the mark.
    pub is_lenient: bool,
    /// The full mark.
    pub out_of: f64,
}

/// A class, marked.
#[derive(Debug)]
pub struct Marked {
    /// One for each submission, in their order.
    pub marks: Vec<Marks>,
    /// The pairs that a teacher should look at.
    pub similar: Vec<Similar>,
    /// The first compiler that the machine lacks. Those who need it are not marked.
    pub missing: Option<MachineFault>,
}

impl Marker<'_> {
    /// Only a fault of a machine is an error.
    pub fn mark(&self, submissions: &[Submission]) -> Result<Marked, RunError> {
        let (mut marks, mut programs, mut missing) = (Vec::new(), Vec::new(), None);
        for (submission, papers) in submissions.iter().zip(self.papers(submissions)?) {
            // Of equals, the likeliest.
            let best = papers.iter().rev().max_by_key(|paper| self.merit(paper));
            let candidates = submission.candidates.as_ref().ok();
            let likeliest = candidates.map(|candidates| &candidates.programs[0]);
            programs.push(best.map(|paper| paper.as_stated.program).or(likeliest));
            let fault = likeliest.and_then(|program| self.lacks(program));
            marks.push(match best {
                Some(paper) => {
                    self.marks(submission, paper, self.doubt(submission, &papers, paper))
                }
                None => self.without_marks(submission, fault.as_ref()),
            });
            missing = missing.or(fault);
        }
        Ok(Marked {
            similar: similar::among(submissions, &programs),
            marks,
            missing,
        })
    }

    /// For each submission, the paper of its likeliest program; and of the others too, if that one
    /// is in doubt or fails a test.
    fn papers<'s>(&self, submissions: &'s [Submission]) -> Result<Vec<Vec<Paper<'s>>>, RunError> {
        let mut papers: Vec<Vec<Paper<'s>>> = submissions.iter().map(|_| Vec::new()).collect();
        for is_first_round in [true, false] {
            let (mut places, mut programs) = (Vec::new(), Vec::new());
            for (place, submission) in submissions.iter().enumerate() {
                let Ok(candidates) = &submission.candidates else {
                    continue;
                };
                let due = match papers[place].first() {
                    None if is_first_round => &candidates.programs[..1],
                    Some(first) if first.as_stated.passed() < self.tests.len() => {
                        &candidates.programs[1..]
                    }
                    Some(_) => &candidates.programs[1..candidates.tied],
                    None => &[],
                };
                for program in due.iter().filter(|program| self.lacks(program).is_none()) {
                    places.push(place);
                    programs.push((submission.label.as_str(), program));
                }
            }
            for (place, paper) in places.into_iter().zip(self.examiner().papers(&programs)?) {
                papers[place].push(paper);
            }
        }
        Ok(papers)
    }

    fn examiner(&self) -> Examiner<'_> {
        let scheduler = Scheduler {
            executor: self.executor,
            cache: self.cache,
            probe: None,
            probe_limits: self.allowed.limits(0),
            on_event: self.on_event,
        };
        Examiner {
            scheduler,
            tests: self.tests,
            allowed: self.allowed,
            tolerance: self.tolerance,
        }
    }

    fn lacks(&self, program: &Program) -> Option<MachineFault> {
        self.executor.lacks(&program.source, self.allowed.limits(0))
    }

    /// The tests that count, and then those that would.
    fn merit(&self, paper: &Paper<'_>) -> (usize, usize) {
        (self.counted(paper).passed(), paper.best().passed())
    }

    /// The attempt that gives the mark.
    fn counted<'p, 's>(&self, paper: &'p Paper<'s>) -> &'p Attempt<'s> {
        if self.is_lenient {
            paper.best()
        } else {
            &paper.as_stated
        }
    }

    /// Names the candidates, unless the one that counts was plainly the program.
    fn doubt(
        &self,
        submission: &Submission,
        papers: &[Paper<'_>],
        best: &Paper<'_>,
    ) -> Option<Message> {
        let is_tied = submission
            .candidates
            .as_ref()
            .is_ok_and(|candidates| candidates.tied > 1);
        let outcome = |paper: &Paper<'_>| {
            msg!(
                candidate_passes,
                file = paper.as_stated.program.name(),
                passed = self.counted(paper).passed()
            )
        };
        (is_tied || !std::ptr::eq(best, &papers[0])).then(|| {
            let candidates = Message::joined(papers.iter().map(outcome), ", ");
            msg!(
                program_unclear,
                candidates,
                file = best.as_stated.program.name()
            )
        })
    }

    fn marks(&self, submission: &Submission, paper: &Paper<'_>, doubt: Option<Message>) -> Marks {
        let counted = self.counted(paper);
        let (passed, passed_leniently) = self.merit(paper);
        let stopped = counted
            .ready
            .as_ref()
            .and_then(|ready| ready.as_ref().err())
            .cloned();
        let messages: Vec<Message> = [doubt, self.breach(paper), stopped]
            .into_iter()
            .flatten()
            .collect();
        Marks {
            marked: true,
            mark: to_two_decimals(passed as f64 / self.tests.len() as f64 * self.out_of),
            passed,
            passed_leniently,
            habits: paper.best().habits.iter().copied().collect(),
            files: counted.program.used.clone(),
            message: (!messages.is_empty()).then(|| Message::joined(messages, "\n")),
            tests: counted.results.clone(),
            ..self.without_marks(submission, None)
        }
    }

    fn breach(&self, paper: &Paper<'_>) -> Option<Message> {
        let lenient = paper.lenient.as_ref()?;
        let breaches = lenient.habits.iter().filter(|habit| habit.is_breach());
        let breaches = Message::joined(breaches.map(|habit| habit.message()), "; ");
        Some(if self.is_lenient {
            msg!(breach_overlooked, breaches)
        } else {
            msg!(
                breach_counted,
                breaches,
                passed = lenient.passed(),
                total = self.tests.len()
            )
        })
    }

    fn without_marks(&self, submission: &Submission, fault: Option<&MachineFault>) -> Marks {
        let (marked, message) = match &submission.candidates {
            Err(Absence::NoProgram(problem)) => (true, Message::verbatim(problem)),
            Err(Absence::Unread(problem)) => (false, msg!(not_marked, problem)),
            Ok(_) => (
                false,
                msg!(not_marked, problem = fault.map(|fault| &fault.0)),
            ),
        };
        Marks {
            name: submission.student.name.clone(),
            id: submission.student.id.clone(),
            late: submission.student.is_late,
            marked,
            mark: 0.0,
            passed: 0,
            passed_leniently: 0,
            total: self.tests.len(),
            habits: Vec::new(),
            files: Vec::new(),
            message: Some(message),
            tests: self.tests.iter().map(TestResult::not_run).collect(),
        }
    }
}
