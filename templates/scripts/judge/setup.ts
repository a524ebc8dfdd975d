// What `_pages/write.py` hands to the page, and the languages that follow from it.

import { absolute } from "../lib/address";
import { Cpp } from "./cpp/runtime";
import type { Package, Runtime } from "./model";
import { Python } from "./python/runtime";

export interface Setup {
  sizes: number[];
  /** The size that is played when all are accepted. */
  exampleSize: number;
  /** Contest programs read NAME.in and write NAME.out. */
  fileNames: string[];
  /** The puzzle's files in content/code/, by name. */
  programs: Record<string, string>;
  worker: string;
  languages: Record<string, { packages: Package[]; megabytes: number }>;
}

export interface Language {
  /** As in the `run` setting. */
  id: string;
  /** Of its files. We use the first. */
  suffixes: string[];
  /** What tells its programs from the other language's. */
  sign: RegExp;
  /** The size of its download. */
  megabytes: number;
  runtime: Runtime;
}

const KNOWN = {
  python: { suffixes: ["py"], sign: /^(?:def|import|from) \w|\bint\(input\(/m, Runtime: Python },
  cpp: { suffixes: ["cpp", "cc", "cxx", "c"], sign: /^\s*#\s*include\s*[<"]/m, Runtime: Cpp },
};

export function languagesOf(setup: Setup): Language[] {
  return Object.entries(setup.languages).map(([id, { packages, megabytes }]) => {
    const { suffixes, sign, Runtime } = KNOWN[id as keyof typeof KNOWN];
    const located = packages.map((each) => ({ ...each, folder: absolute(each.folder) }));
    return { id, suffixes, sign, megabytes, runtime: new Runtime(setup.worker, located) };
  });
}
