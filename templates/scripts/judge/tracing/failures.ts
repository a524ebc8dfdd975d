// The finding for a program that crashed or ran away.

import { say, together } from "../../lib/words";
import { isRunaway } from "../cases";
import type { Failure } from "../model";
import { sentenceOn, titleOf } from "../report";
import { type Examined, findingAt } from "./examiner";
import { type Entry, LEAD_UP_LINES } from "./log";
import type { Finding } from "./recording";

/** `repeated` is how the recorded run ended, which may differ from the `judged` one. */
export function findingOnFailure(
  judged: Failure,
  repeated: Failure | undefined,
  entries: Entry[],
  { finding: mistake, slips = [] }: Examined,
): Finding {
  // Where the page has no words of its own for an error, the language's last line names it.
  const named = judged.cause ? undefined : judged.message?.trim().split("\n").at(-1);
  const finding = findingAt(entries, undefined, {
    kind: `${judged.fault}/${judged.cause ?? ""}`,
    title: titleOf(judged.fault),
    sentence: together([sentenceOn(judged), ...(named ? [named] : [])]),
  });
  const last = entries[finding.moment];
  const isLooping = isRunaway(judged) && repeated?.fault === "timeout" && last.line > 0;
  const line = judged.line ?? (repeated?.fault === judged.fault ? repeated.line : undefined);
  if (isLooping) {
    finding.moment = headOfLoop(entries);
    finding.line = entries[finding.moment].line;
    finding.sentence = together([
      say("write.finding.looping", { line: finding.line }),
      finding.sentence,
    ]);
  } else if (line) {
    // The judge's line holds even if the recording did not get there.
    if (line !== last.line) entries.push({ ...last, line, stores: [], printed: "" });
    finding.moment = entries.length - 1;
    finding.line = line;
    const isStopped = !isRunaway(judged) && judged.fault !== "unsupported";
    const place = say(`write.finding.${isStopped ? "stopped" : "reached"}`, { line });
    finding.sentence = together([place, finding.sentence]);
  }
  if (!mistake?.line) return { ...finding, slips };
  // Programs belong together by their first mistake, however they end.
  const { kind, title, moment, slips: its } = mistake;
  // That slip speaks of the cell that was just written, so it is told at its own step.
  const there = its.filter(({ name }) => name === "written-twice");
  const text = together([mistake, ...there].map(({ sentence }) => sentence));
  const earlier = { moment, line: mistake.line, sentence: say("write.finding.earlier", { text }) };
  return { ...finding, kind, title, slips: its.filter((it) => !there.includes(it)), earlier };
}

/** The last visit to the top line of what the run was repeating when it was ended. */
function headOfLoop(entries: Entry[]): number {
  const afterGap = entries.map(({ followsGap }) => followsGap).lastIndexOf(true);
  const start = Math.max(afterGap, entries.length - LEAD_UP_LINES, 0);
  let head = entries.length - 1;
  for (let moment = start; moment < entries.length; moment++) {
    const [one, best] = [entries[moment], entries[head]];
    if ((one.depth - best.depth || one.line - best.line) <= 0) head = moment;
  }
  return head;
}
