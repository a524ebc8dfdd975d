// Gives a page `judged(job)`, which runs the judge and returns its report as plain data, and
// `recorded(job)`, which does the same for a recording.

import { Judge } from "../../../templates/scripts/judge/judge";
import { sentenceOn, verdictOn } from "../../../templates/scripts/judge/report";
import { languagesOf } from "../../../templates/scripts/judge/setup";
import { Stopped } from "../../../templates/scripts/judge/workers/remote";
import { handed } from "../../../templates/scripts/lib/data";
import { EXAMINERS } from "../../../templates/scripts/puzzles/examiners";
import { puzzleNamed } from "../../../templates/scripts/puzzles/index";

const setup = handed("WRITE");
// Every puzzle's judge is given these, so that each runtime loads once.
const languages = languagesOf(setup);
const told = (found) => found && { ...found, sentence: sentenceOn(found) };
self.judged = async ({ puzzle, language: id, stopsAt, ...job }) => {
  const judge = new Judge(puzzleNamed(puzzle), setup);
  const language = languages.find((each) => each.id === id);
  const onChange = ({ stage }) => stage === stopsAt && setTimeout(() => judge.stop());
  const report = await judge.run({ ...job, language }, onChange).catch((error) => {
    if (!(error instanceof Stopped)) throw error;
  });
  if (!report) return "stopped";
  const { sizes, cases, refusal, firstFailing } = report;
  const caseAt = (n) => cases.find((each) => each.n === n) ?? { fault: "not-run" };
  return {
    verdicts: sizes.map((n) => (refusal ?? caseAt(n)).fault ?? "accepted"),
    failure: told(refusal ?? firstFailing?.failure),
    warnings: report.warnings.map(told),
    checkerSays: firstFailing && verdictOn(puzzleNamed(puzzle), firstFailing).message,
    hints: firstFailing?.hints ?? [],
    fileName: report.fileName,
  };
};

const ENDLESS = { fault: "timeout", cause: "timeout", values: { seconds: 5 } };

/** `isEndless` saves the seconds in which the judge would find that out. */
self.recorded = async ({ puzzle, program, language: id, n, isEndless }) => {
  const judge = new Judge(puzzleNamed(puzzle), setup);
  const job = { program, language: languages.find((each) => each.id === id) };
  const size = isEndless ? { n, answer: "", fault: "timeout", failure: ENDLESS } : n;
  const { at, writerOf, ...recording } = await judge.record(EXAMINERS[puzzle], job, size);
  const last = recording.finding?.moment ?? recording.length - 1;
  const count = (length) => [...Array(length).keys()];
  const moments = count(Math.min(last + 1, 4)).reverse().map((back) => at(last - back));
  const writers = count(Math.min(n * n, 25)).map((index) => writerOf(index + 1, last));
  return { ...recording, moments, writers };
};
