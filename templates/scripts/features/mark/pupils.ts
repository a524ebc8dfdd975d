// From the files of a class to its pupils, each with the program that is meant.

import type { HandedIn } from "./handed-in";

export const MOST_PROGRAMS = 500;

export interface Program {
  /** Within the pupil's folder, such as `magic/magic.cpp`. */
  path: string;
  /** As it is written, since `.C` may mean C++. */
  suffix: string;
  file: File;
}

export interface Pupil {
  name: string;
  programs: Program[];
  /** The programs that could be meant for this puzzle. */
  candidates: Program[];
  /** The one candidate, or the coach's choice. */
  chosen?: Program;
  /** The names of the files that are no programs. */
  otherFiles: string[];
}

export interface ProblemNames {
  /** What this puzzle's files may be called, the likeliest first. */
  ours: string[];
  others: string[];
}

/** A pupil who wrote in a language that we do not run has still handed in a program. */
const PROGRAM = /\.(c|cc|cpp|cxx|c\+\+|pyw?|pas|pp|java|cs|go|rs|js)(?:\.txt)?$/i;
const ARCHIVE = /\.(?:zip|rar|7z|tar|gz)$/i;
/** Among pupils' loose files, these are a coach's or a compiler's. */
const NOBODYS = new RegExp(
  "\\.(?:in|out|ans|o|obj|pyc|class|log|bak|md|pdf|csv|xlsx?|et|json|cdf|win|dev|layout)$" +
    "|^(?:a|readme|notes?|makefile|input|output|in|out|data|test|sample|.*名单|说明|题目)(?:\\.|$)",
  "i",
);

/** A folder, or the loose files that share a name, as `Amy.cpp` and `Amy.exe` do. */
interface Holder {
  name: string;
  /** Each path is from inside the folder. */
  files: HandedIn[];
  isFolder: boolean;
}

export function isProgram({ path, file }: HandedIn): boolean {
  return !!file && PROGRAM.test(path[path.length - 1]);
}

export function pupilsIn(handedIn: HandedIn[], names: ProblemNames): Pupil[] {
  const stems = new Set(handedIn.filter(isProgram).map(({ path }) => stemOf(path).toLowerCase()));
  // Copperfield's contest calls its files "magic", so the class itself must tell which is in use.
  const problem = names.ours.find((name) => stems.has(name)) ?? names.ours[0];
  const problems = new Set([...names.ours, ...names.others]);
  const holders = pupilsAmong(holdersOf(handedIn), problem, problems, true);
  const isLaidOutByProblem = holders.some(({ files }) =>
    files.some(({ path }) => hasOwnFolder(path) && stemOf(path).toLowerCase() === problem),
  );

  /** 3 for `magic.cpp`, 2 for `magic/main.cpp`, 1 for `a.cpp`, and 0 for another problem's. */
  function likelihood({ path }: Program): number {
    const parts = path.toLowerCase().split("/");
    if (stemOf(parts) === problem) return 3;
    if (parts.some((part) => part.includes(problem))) return 2;
    const isAnothers = [stemOf(parts), ...parts].some((part) => problems.has(part));
    return isAnothers || (isLaidOutByProblem && hasOwnFolder(parts)) ? 0 : 1;
  }

  const inOrder = new Intl.Collator("zh", { numeric: true }).compare;
  const pupils = holders.map(({ name, files }) => {
    const programs = files.flatMap(programOf).sort((a, b) => inOrder(a.path, b.path));
    const best = Math.max(1, ...programs.map(likelihood));
    const candidates = programs.filter((program) => likelihood(program) === best);
    const chosen = candidates.length === 1 ? candidates[0] : undefined;
    const otherFiles = files.flatMap((each) => (isProgram(each) ? [] : (each.file?.name ?? [])));
    return { name, programs, candidates, chosen, otherFiles };
  });
  return pupils.sort((a, b) => inOrder(a.name, b.name));
}

/** Goes down through the folders that hold a class, such as `week 3/source/`, to its pupils. */
function pupilsAmong(
  holders: Holder[],
  problem: string,
  problems: Set<string>,
  isTop = false,
): Holder[] {
  const isProblem = ({ name }: Holder) => problems.has(name.toLowerCase());
  const inside = ({ files, isFolder }: Holder) => (isFolder ? holdersOf(files) : []);
  const authorsIn = (holder: Holder) => inside(holder).filter(hasProgram);

  function holdsClass(holder: Holder): boolean {
    const authors = authorsIn(holder);
    const wrappers = authors.length === 1 ? authors : authors.filter(isProblem);
    if (wrappers.some(holdsClass)) return true;
    const named = authors.filter((each) => !isProblem(each)).length;
    // Beside pupils there may be the coach's own magic.cpp, but it is no match for them in number.
    return named > (authors.length === named ? 1 : 2);
  }

  const authors = holders.filter(hasProgram);
  const isWhatWasPicked = isTop && holders.length === 1 && !authorsIn(holders[0]).every(isProblem);
  const ofProblem = authors.find((each) => each.name.toLowerCase() === problem && holdsClass(each));
  // Pupils' names differ, and their files' names repeat.
  const names = authors.flatMap(authorsIn).map(({ name }) => name);
  const areClasses = authors.every(holdsClass) && new Set(names).size > names.length * 0.75;
  const classes = ofProblem ? [ofProblem] : isWhatWasPicked || areClasses ? authors : [];
  if (classes.length) {
    return classes.flatMap((each) => {
      const prefix = classes.length > 1 ? `${each.name}/` : "";
      const pupils = pupilsAmong(inside(each), problem, problems);
      return pupils.map((pupil) => ({ ...pupil, name: prefix + pupil.name }));
    });
  }

  const areLoose = authors.some((each) => !each.isFolder && !isProblem(each));
  const isSomeones = ({ path: [name] }: HandedIn) =>
    ARCHIVE.test(name) || (areLoose && !NOBODYS.test(name));
  return holders.filter(
    (each) =>
      each.isFolder || hasProgram(each) || (!isProblem(each) && each.files.some(isSomeones)),
  );
}

function holdersOf(handedIn: HandedIn[]): Holder[] {
  const holders = new Map<string, Holder>();
  for (const { path, file } of handedIn) {
    const isFolder = path.length > 1 || !file;
    // macOS spells an accented name in another form than other systems do.
    const name = (isFolder ? path[0] : stemOf(path)).normalize();
    const holder = holders.get(name) ?? { name, files: [], isFolder };
    holder.isFolder ||= isFolder;
    if (file || path.length > 1) holder.files.push({ path: path.slice(isFolder ? 1 : 0), file });
    holders.set(name, holder);
  }
  return [...holders.values()];
}

function hasProgram({ files }: Holder): boolean {
  return files.some(isProgram);
}

function programOf({ path, file }: HandedIn): Program[] {
  const suffix = PROGRAM.exec(path[path.length - 1])?.[1];
  return file && suffix ? [{ path: path.join("/"), suffix, file }] : [];
}

/** Without its suffix, or both of them in `Amy.cpp.bak`. */
function stemOf(path: string[]): string {
  const name = path[path.length - 1];
  return name.replace(/(?:\.(?:c|cc|cpp|py))?\.[a-z\d+]{1,6}$/i, "");
}

/** As in NOIP's `magic/magic.cpp`. */
function hasOwnFolder(path: string[]): boolean {
  return path[path.length - 2]?.toLowerCase() === stemOf(path).toLowerCase();
}
