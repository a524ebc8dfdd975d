// What is kept of judging one program, and how a pupil's row puts it.

import { type Case, type Report, sentenceOn, titleOf, verdictOn } from "../../judge/report";
import type { Language } from "../../judge/setup";
import type { Finding, Moment } from "../../judge/tracing/recording";
import { say, together } from "../../lib/words";
import type { Puzzle } from "../../rules/puzzle";
import type { Pupil } from "./pupils";

export interface Mistake {
  /** Equal for programs that make the same mistake. */
  kind: string;
  title: string;
  sentence: string;
  line?: number;
  /** In the compiler's own words. */
  message?: string;
}

export interface Mark {
  source?: { program: string; language: Language };
  /** None if any size could not be judged. */
  passed?: number;
  /** Why there is no score. */
  obstacle?: string;
  /** Was the obstacle one of this moment, such as a lost connection? */
  mayRetry?: boolean;
  /** Unknown for a program that did not run. */
  usesFiles?: boolean;
  mistake?: Mistake;
  /** Why it did not compile or finish, in words that name no line and so may suit a group. */
  cause?: string;
  /** The smallest failing size, or for an accepted program the size to show. */
  shown?: Case;
  /** It is null if it was sought and not found. */
  wrongStep?: ({ finding: Finding; notes: string[] } & Pick<Moment, "scene" | "variables">) | null;
}

export function markOf(report: Report, puzzle: Puzzle, exampleSize: number): Mark {
  const { refusal, firstFailing, cases } = report;
  const failure = refusal ?? firstFailing?.failure;
  // A program that the page could not run may not have got as far as opening its files.
  const hasRun = (!refusal || refusal.fault === "no-files") && !report.unjudged;
  const usesFiles = report.fileName ? true : hasRun ? false : undefined;
  if (report.unjudged) {
    const limit = refusal ?? cases.find(({ fault }) => fault === "unsupported")?.failure;
    return { usesFiles, obstacle: limit && sentenceOn(limit) };
  }
  const shown = firstFailing ?? cases.find(({ n }) => n === exampleSize);
  const mark = { passed: report.passed, usesFiles, shown };
  const fault = refusal?.fault ?? firstFailing?.fault;
  if (!fault || !(failure || firstFailing)) return mark;
  const cause = failure && sentenceOn(failure);
  const verdict = cause ?? verdictOn(puzzle, firstFailing as Case).message;
  const mistake = {
    kind: `${fault} ${failure?.cause}`,
    title: titleOf(fault),
    sentence: together([verdict, ...(firstFailing?.hints ?? [])]),
    line: failure?.line,
    message: refusal?.message,
  };
  return { ...mark, mistake, cause };
}

/** A pupil's line in the table and in the CSV. */
export interface Row {
  pupil: Pupil;
  mark?: Mark;
  /** Such as "20 of 20", or what stands in place of a score. */
  score: string;
  firstFailing: string;
  remark: string;
  usesFiles: string;
}

export function rowOf(pupil: Pupil, mark: Mark | undefined, sizes: number): Row {
  const [score, remark] = standingOf(pupil, mark, sizes);
  const firstFailing = `${(mark?.mistake && mark.shown?.n) ?? ""}`;
  const usesFiles = mark?.usesFiles === undefined ? "" : say(`mark.uses-files.${mark.usesFiles}`);
  return { pupil, mark, score, remark, firstFailing, usesFiles };
}

function standingOf(pupil: Pupil, mark: Mark | undefined, all: number): [string, string] {
  const { chosen, candidates, programs, otherFiles } = pupil;
  if (mark?.passed !== undefined) {
    return [say("mark.score", { passed: mark.passed, all }), mark.mistake?.title ?? ""];
  }
  if (mark) return [say("mark.unjudged"), mark.obstacle ?? ""];
  if (chosen) return [say("mark.waiting"), ""];
  if (candidates.length) return [say("mark.choose"), listing("mark.several", pathsOf(candidates))];
  const files = [...pathsOf(programs), ...otherFiles];
  return [say("mark.no-program"), files.length ? listing("mark.only", files) : ""];
}

function pathsOf(programs: Pupil["programs"]): string[] {
  return programs.map(({ path }) => path);
}

function listing(key: string, files: string[]): string {
  const shown = files.length > 3 ? [...files.slice(0, 3), "…"] : files;
  return say(key, { files: shown.join(say("between-items")) });
}

/** The rows of each mistake, the commonest first. */
export function byMistake(rows: Row[]): Row[][] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const kind = row.mark?.mistake?.kind;
    if (kind) groups.set(kind, [...(groups.get(kind) ?? []), row]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}
