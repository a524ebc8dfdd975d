// From a judged case to its recording. The verdict is always the judge's: this only explains it.

import { say, together } from "../../lib/words";
import { inputFor, isRunaway } from "../cases";
import { failedWith, type Input, type Output } from "../model";
import { type Case, titleOf } from "../report";
import { Stopped } from "../workers/remote";
import { type Examined, type Examiner, findingAt } from "./examiner";
import { findingOnFailure } from "./failures";
import { type Entry, LEAD_UP_LINES, type Log, type Watch } from "./log";
import { Printout } from "./printout";
import type { Finding, Recording, Variable } from "./recording";

/** By then an endless loop has been reached, and a program that ends has ended. */
const RUNAWAY_SECONDS = 1;
const SECONDS = 10;
/** For the lead-up, and for handing the log over. */
const GRACE_SECONDS = 15;
/** The lead-up reaches back at most this many numbers or turns. */
const STOPS_BACK = 5;
const NO_LINE: Entry = {
  line: 0,
  depth: 0,
  values: [],
  stores: [],
  printed: "",
  deeds: 0,
  followsGap: false,
};

interface Take {
  log: Log;
  /** Did the recorded run end before the judged one did? */
  isShort: boolean;
  printout: Printout;
  examined: Examined;
  finding?: Finding;
}

export async function record(
  examiner: Examiner,
  judged: Case,
  run: (input: Input) => Promise<Output>,
): Promise<Recording> {
  const { n, fileName, failure } = judged;
  const runsAway = failure && isRunaway(failure);
  async function take(leadUp?: Watch["leadUp"]): Promise<Take> {
    const seconds = runsAway ? RUNAWAY_SECONDS : SECONDS;
    const answerFile = fileName && `${fileName}.out`;
    const storesPerLine = examiner.seeksBoard ? 4 * (n + 2) ** 2 : 0;
    const watch = { answerFile, storesPerLine, leadUp, seconds };
    const input = { ...inputFor(n, fileName, seconds + GRACE_SECONDS), watch };
    const output = await run(input).catch((error) => {
      if (error instanceof Stopped) throw error;
      return failedWith({ fault: "unsupported" }); // the program broke its worker
    });
    return examine(examiner, judged, output);
  }

  // Only a whole run shows where the fault is. If lines before it were left out, run again.
  let best = await take();
  const stretch = runsAway ? undefined : missingLeadUp(best);
  if (stretch) {
    let again = await take({ ...stretch, skipped: 0 });
    const skipped = again.log.counted - LEAD_UP_LINES;
    if (skipped > 0) again = await take({ ...stretch, skipped });
    if (again.finding?.kind === best.finding?.kind && again.finding?.line) best = again;
  }
  return recordingOf(best, n, examiner);
}

function examine(examiner: Examiner, judged: Case, output: Output): Take {
  const log = output.log ?? { entries: [], counted: 0 };
  const { entries } = log;
  if (!entries.length) entries.push(NO_LINE);
  const printed = entries.map((entry) => entry.printed).join("");
  const isFinished = !judged.failure;
  const answer = isFinished && judged.answer.startsWith(printed) ? judged.answer : printed;
  const printout = new Printout(answer, entries);
  const examined = examiner.examine({ n: judged.n, entries, printout, isFinished });

  let finding: Finding | undefined;
  if (judged.failure) finding = findingOnFailure(judged.failure, output.failure, entries, examined);
  else if (judged.fault) {
    const sentence = together([say("write.finding.unrepeated"), ...judged.hints]);
    const words = { kind: judged.fault, title: titleOf(judged.fault), sentence };
    finding = examined.finding ?? findingAt(entries, undefined, words);
  }
  return { log, isShort: isFinished && Boolean(output.failure), printout, examined, finding };
}

function missingLeadUp({ log: { entries }, examined, finding }: Take) {
  if (!finding?.line || !entries[finding.moment].followsGap) return undefined;
  const earlier = examined.stops.filter((stop) => stop < finding.moment).at(-STOPS_BACK);
  const isLast = finding.moment === entries.length - 1;
  const to = entries[finding.moment].deeds + (isLast ? 1 : 0);
  return { from: earlier === undefined ? 0 : entries[earlier].deeds, to };
}

function recordingOf(take: Take, n: number, { seeksBoard }: Examiner): Recording {
  const { printout, examined, finding } = take;
  const { entries } = take.log;
  const { hasBoard, stops } = examined;
  const isCut = take.isShort || entries.some(({ followsGap }) => followsGap);
  const notes = [];
  if (entries[0] === NO_LINE) notes.push(say("write.recording.none"));
  else if (seeksBoard && !hasBoard && printout.text) notes.push(say("write.recording.no-board"));
  if (isCut) notes.push(say("write.recording.cut"));
  return {
    n,
    length: entries.length,
    stops,
    hasBoard,
    isCut,
    notes,
    finding,
    at: (moment) => ({
      line: entries[moment].line || undefined,
      variables: [...variablesAt(entries, moment), ...elementsAt(entries, moment)],
      scene: examined.sceneAt(moment),
      output: printout.text.slice(0, printout.lengthAt(moment)),
      caption: examined.captionAt(moment),
      followsGap: entries[moment].followsGap,
    }),
    writerOf(cell, moment) {
      const writers = examined.writersOf(cell);
      return writers.filter((writer) => writer <= moment).at(-1) ?? writers[0];
    },
  };
}

function variablesAt(entries: Entry[], moment: number): Variable[] {
  const entry = entries[moment];
  const before = new Map(entries[moment - 1]?.values.map(([name, text]) => [name, text]));
  return entry.values.map(([name, value, line]) => {
    const isNew = line === entry.line && before.get(name) !== value;
    return { name, value, line: line || undefined, isNew };
  });
}

/** The element of each array that was written last, since the last gap. */
function elementsAt(entries: Entry[], moment: number): Variable[] {
  const latest = new Map<string, Variable>();
  const whole = entries[moment].values.filter(([, text]) => !text.includes("…"));
  const isShownWhole = (element: string) => whole.some(([name]) => element.startsWith(`${name}[`));
  for (let at = moment; at >= 0; at--) {
    const { stores, line, followsGap } = entries[at];
    for (const { name, value, isEcho } of [...stores].reverse()) {
      const array = name.replace(/\[.*?\]/g, "");
      if (isEcho || latest.has(array)) continue;
      latest.set(array, { name, value: `${value}`, line, isNew: at === moment });
    }
    if (followsGap) break;
  }
  const inOrder = [...latest.values()].sort((one, other) => one.name.localeCompare(other.name));
  return inOrder.filter(({ name }) => !isShownWhole(name));
}
