// A recorded run, as a plan that is played while the program prints it.

import { chessboard, type Scene, sceneOf } from "../../board/scene";
import { titleOf } from "../../judge/report";
import {
  type Examined,
  type Examiner,
  findingAt,
  type Run,
  slip,
} from "../../judge/tracing/examiner";
import type { Word } from "../../judge/tracing/printout";
import type { Finding } from "../../judge/tracing/recording";
import { neighbours } from "../../lib/cells";
import { DEFAULT_RULES } from "../../lib/fragments";
import { say, together } from "../../lib/words";
import { sceneAt as sceneOfWalk } from "../../player/story";
import { NUMBER, readAnswer, shortened } from "../../rules/answers";
import { tellWalk } from "../../rules/checking";
import { reviewOutput } from "../../rules/output";
import type { Answer, Fault } from "../../rules/puzzle";
import { copperfield } from "./index";
import { play } from "./playout";
import { traceOf } from "./trace";

export const examiner: Examiner = { puzzle: copperfield, seeksBoard: false, examine };

function examine(run: Run): Examined {
  const { n, printout, isFinished } = run;
  const text = isFinished ? printout.text : printout.text.replace(/[^\n]+$/, "");
  const { answer: plan } = readAnswer(text, n * n + 1);
  const playout = play(n, plan, DEFAULT_RULES);
  const isSoundSoFar = !isFinished && !playout.fault?.turn;
  const { trace, captions } = traceOf(isSoundSoFar ? { ...playout, fault: undefined } : playout);
  const turns = printout.rows.slice(0, Math.min(plan.length, trace.steps.length));
  const momentOf = (word: Word) => printout.momentOf(word.offset) ?? Infinity;
  const ends = turns.map((words) => momentOf(words[words.length - 1]));

  const fault = isSoundSoFar ? undefined : reviewOutput(copperfield, n, text, DEFAULT_RULES).fault;
  const lost = fault && losingTurn(run, plan, fault);

  function sceneAt(moment: number): Scene {
    if (lost?.turn && moment === lost.finding.moment) {
      const { faulty = [] } = trace.steps[trace.steps.length - 1];
      return { ...sceneOfWalk(trace, { step: lost.turn }), faulty };
    }
    const turn = turns.filter(([moves]) => momentOf(moves) <= moment).length;
    const scene = sceneOf(trace, turn);
    if (!turn || ends[turn - 1] <= moment) return scene;
    // The turn is half printed, and the rest of its pictures are still there.
    const printed = turns[turn - 1].slice(1).filter((word) => momentOf(word) <= moment);
    const gone = new Set(printed.map((word) => Number(word.text)));
    const tiles = [...scene.tiles];
    for (const cell of scene.crossed) if (!gone.has(cell)) tiles[cell - 1] = chessboard(cell, n);
    const crossed = scene.crossed.filter((cell) => gone.has(cell));
    return { ...scene, tiles, crossed, faulty: [], focus: crossed.at(-1) ?? scene.focus };
  }

  return {
    hasBoard: false,
    stops: [...new Set(ends.filter(Number.isFinite))],
    sceneAt,
    captionAt: (moment) => captions[ends.lastIndexOf(moment)] ?? "",
    writersOf: (cell) =>
      turns
        .flatMap((words) => words.slice(1).filter((word) => Number(word.text) === cell))
        .map(momentOf)
        .filter(Number.isFinite),
    finding: lost?.finding,
  };
}

function losingTurn(run: Run, plan: Answer, fault: Fault): { turn?: number; finding: Finding } {
  const { n, entries, printout } = run;
  const { name, why, cells = [] } = fault;
  // A finger is found stranded in the turn after the one that cut it off, unless the trick was over.
  const removed = plan.slice(0, fault.walk?.length).flatMap(([, ...pictures]) => pictures);
  const isOver = name === "finger-stranded" && removed.length === n * n - 1;
  const walk = isOver ? undefined : fault.walk;
  const isStranded = name !== "finger-removed" && Boolean(walk);
  const turn = name === "format" ? undefined : (walk?.length ?? fault.turn ?? plan.length);
  const isEven = name === "finger-removed" && turn && wouldHoldIfOdd(n, plan.slice(0, turn));
  const words = turn ? printout.rows[turn - 1] : (printout.lines[(fault.line ?? 0) - 1] ?? []);

  let word: Word | undefined = words[0];
  if (!turn) word &&= printout.strayPartOf(words.find(({ text }) => !NUMBER.test(text)) ?? word);
  else if (!isEven) word = pictureAtFault(n, words.slice(1), { ...fault, walk }) ?? word;
  const moment = word && printout.momentOf(word.offset);

  const says = [...why];
  if (word && moment !== undefined) {
    let key = turn ? "turn" : "printed";
    if (isOver) key = "extra-turn";
    else if (name === "pictures-left" && !isStranded) key = "last-turn";
    const values = { line: entries[moment].line, turn, found: shortened(word.text) };
    says.unshift(say(`write.finding.${key}`, values));
  }
  const kind = isEven ? "even-k" : isStranded ? "finger-stranded" : name;
  const title = isEven ? say("write.finding.titles.even-k") : titleOf(kind);
  const finding = findingAt(entries, moment, { kind, title, sentence: together(says) });
  const slips = isEven ? [slip("even-k", { moves: plan[turn - 1][0] })] : [];
  const told = { ...finding, chosen: cells[0], walk: tellWalk(fault.walk), slips };
  return { turn: fault.walk?.length ?? turn, finding: told };
}

function pictureAtFault(n: number, pictures: Word[], { name, cells = [], walk }: Fault) {
  const last = (isWanted: (picture: number) => boolean) =>
    pictures.filter(({ text }) => isWanted(Number(text))).at(-1);
  if (name === "no-such-picture") {
    return pictures.find(({ text }) => Number(text) < 1 || Number(text) > n * n);
  }
  if (name === "finger-removed" || name === "removed-twice") return last((it) => it === cells[0]);
  // It is the last of its neighbours to go that strands a finger.
  return walk && last((picture) => neighbours(cells[0], n).includes(picture));
}

/** Would the last of these turns be safe with the next odd K, which it alone uses? */
function wouldHoldIfOdd(n: number, turns: Answer): boolean {
  const earlier = turns.slice(0, -1);
  let [moves, ...removed] = turns[turns.length - 1];
  if (moves % 2) return false;
  moves++;
  while (earlier.some(([used]) => used === moves)) moves += 2;
  return !play(n, [...earlier, [moves, ...removed]], DEFAULT_RULES).fault?.turn;
}
