// What `_pages/write.py` hands to the page, and the languages that follow from it.

import { absolute } from "../lib/address";
import { say } from "../lib/words";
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
  /** As in the `run` setting, or `c`, which comes with `cpp`. */
  id: string;
  /** Of its files. We use the first. */
  suffixes: string[];
  /** What tells its programs from the other languages'. */
  sign: RegExp;
  /** The size of its download. */
  megabytes: number;
  runtime: Runtime;
}

const INCLUDE = /^\s*#\s*include\s*[<"]/m;
const INCLUDE_OF_C_ALONE = /^(?!.*(?:include\s*<(?:\w+>|bits)|using namespace)).*#\s*include/s;

/** Each runtime, with the languages that it runs. */
const KNOWN = {
  python: {
    Runtime: Python,
    languages: [
      {
        id: "python",
        suffixes: ["py"],
        sign: /^(?:def|import|from|for) \w|\bint\(input\(|^\w+ *= *input\(/m,
      },
    ],
  },
  cpp: {
    Runtime: Cpp,
    languages: [
      { id: "cpp", suffixes: ["cpp", "cc", "cxx"], sign: INCLUDE },
      { id: "c", suffixes: ["c"], sign: INCLUDE_OF_C_ALONE },
    ],
  },
};

export function languagesOf(setup: Setup): Language[] {
  return Object.entries(setup.languages).flatMap(([id, { packages, megabytes }]) => {
    const { Runtime, languages } = KNOWN[id as keyof typeof KNOWN];
    const located = packages.map((each) => ({ ...each, folder: absolute(each.folder) }));
    const runtime = new Runtime(setup.worker, located);
    return languages.map((language) => ({ ...language, megabytes, runtime }));
  });
}

/** For the messages that name a language. */
export function nameOf({ id, megabytes }: Language) {
  return { name: say(`write.languages.${id}`), megabytes };
}

/** Why no program can run here, if none can. */
export function obstacle(): string | undefined {
  if (!absolute("").startsWith("http")) return say("write.from-disk");
  const isAble = "WebAssembly" in self && "DecompressionStream" in self;
  return isAble ? undefined : say("write.old-browser");
}
