// A method's programs, as `_pages/listings.py` hands them over.

/** By a program's suffix. The `word` is that of `?code=` and of the setting `run`. */
export const LANGUAGES = {
  cpp: { name: "C++", word: "cpp" },
  py: { name: "Python", word: "python" },
};
export type Language = keyof typeof LANGUAGES;

export interface Program {
  /** Highlighted, as HTML. */
  lines: string[];
  /** False where a host has replaced it, so that we cannot act it out. */
  isOurs: boolean;
}

export interface Listing {
  /** As its files are named: PUZZLE-METHOD. */
  name: string;
  programs: Record<Language, Program>;
}
