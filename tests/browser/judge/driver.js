// Gives a page `judged(job)`, which runs the judge and returns its report as plain data.

import { Judge } from "../../../templates/scripts/judge/judge";
import { sentenceOn } from "../../../templates/scripts/judge/report";
import { handed } from "../../../templates/scripts/lib/data";
import { puzzleNamed } from "../../../templates/scripts/puzzles/index";

const judge = new Judge(puzzleNamed(document.documentElement.dataset.puzzle), handed("WRITE"));
const told = (found) => found && { ...found, sentence: sentenceOn(found) };
self.judged = async ({ language: id, stopsAt, ...job }) => {
  const language = judge.languages.find((each) => each.id === id);
  const onChange = ({ stage }) => stage === stopsAt && setTimeout(() => judge.stop());
  const report = await judge.run({ ...job, language }, onChange);
  const { sizes, cases, refusal, firstFailing } = report;
  const faultAt = (n) => (refusal ?? cases.find((each) => each.n === n) ?? { fault: "not-run" }).fault;
  return {
    verdicts: sizes.map((n) => faultAt(n) ?? "accepted"),
    failure: told(refusal ?? firstFailing?.failure),
    warnings: report.warnings.map(told),
    hints: firstFailing?.hints ?? [],
    fileName: report.fileName,
  };
};
