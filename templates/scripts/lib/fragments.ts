// What a fragment may say, and how it is spelt. These forms are public: see docs/addresses.md.

/** A step, or the first of a turn's two beats: the finger has moved, and nothing has gone yet. */
export interface Position {
  step: number;
  beforeRemoval?: boolean;
  /** How far a losing walk has come in those moves, if not to their end. No address holds it. */
  move?: number;
}

/** Anyone's answer, with its size and rules. */
export interface Attempt {
  n: number;
  answer: number[][];
  rules: string;
  /** The place in it that an address names. */
  position?: Position;
}

export const TRY = "#try";
export const DEFAULT_RULES = "sgu";
/** Enough for any answer at the largest N, and under what browsers allow an address. */
export const LONGEST_FRAGMENT = 500_000;

export function readPosition(text: string): Position | undefined {
  const found = /^(-?\d+)(-moves)?$/.exec(text);
  return found ? { step: Number(found[1]), beforeRemoval: Boolean(found[2]) } : undefined;
}

function spellPosition({ step, beforeRemoval }: Position): string {
  return beforeRemoval ? `${step}-moves` : `${step}`;
}

export function readStep(fragment: string): Position | undefined {
  return fragment.startsWith("#step-") ? readPosition(fragment.slice("#step-".length)) : undefined;
}

export function stepFragment(position: Position): string {
  return `#step-${spellPosition(position)}`;
}

/** `3 1 3 7 9` / `5 2 5` is `3.1.3.7.9_5.2.5`. */
export function dotted(answer: number[][]): string {
  return answer.map((line) => line.join(".")).join("_");
}

/** The lines of a dotted answer, or null if it is not one. */
export function undotted(text: string): number[][] | null {
  const lines = text ? text.split("_").map((line) => line.split(".")) : [];
  const isSound = lines.every((line) => line.every((word) => /^-?\d{1,15}$/.test(word)));
  return isSound ? lines.map((line) => line.map(Number)) : null;
}

/** Null where the fragment is not about an answer. Whether N suits the puzzle is not judged. */
export function readAttempt(fragment: string): Attempt | "damaged" | "too-long" | null {
  if (fragment.length > LONGEST_FRAGMENT) return "too-long";
  const fields = new URLSearchParams(fragment.slice(1));
  if (!fields.has("n") && !fields.has("answer")) return null;
  const n = fields.get("n") ?? "";
  const answer = undotted(fields.get("answer") ?? "");
  const rules = fields.get("rules") ?? DEFAULT_RULES;
  const step = fields.get("step");
  const position = readPosition(step ?? "");
  const isSound = /^\d{1,9}$/.test(n) && /^(sgu|neerc)$/.test(rules) && (step === null || position);
  return answer && isSound ? { n: Number(n), answer, rules, position } : "damaged";
}

export function attemptFragment({ n, answer, rules, position }: Attempt): string {
  const fields = [`n=${n}`];
  if (answer.length) fields.push(`answer=${dotted(answer)}`);
  if (position) fields.push(`step=${spellPosition(position)}`);
  if (rules !== DEFAULT_RULES) fields.push(`rules=${rules}`);
  return `#${fields.join("&")}`;
}
