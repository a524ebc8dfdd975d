// What the page, the languages and their workers say to each other.

import type { Log, Watch } from "./tracing/log";

export const MEGABYTE = 2 ** 20;
export const LARGEST_KILOBYTES = 256;
export const MEMORY_MEGABYTES = 256;
/** Forty times the longest right answer. */
export const OUTPUT_MEGABYTES = 2;
/** Standard error may hold a right program's debugging, so it gets the judge's own limit. */
export const ERRORS_MEGABYTES = 16;
/** The most characters of one stream that the page shows. */
export const LONGEST_SHOWN = 200_000;

export interface Source {
  program: string;
  /** A `Language`'s id. */
  language: string;
  /** NOIP, which required its files, did not define ONLINE_JUDGE. */
  needsFiles?: boolean;
}

/** Something in a program that compiles, but is nearly always a mistake. */
export interface Warning {
  line: number;
  /** Names the message `write.causes.CAUSE`, which explains it. */
  cause: string;
  values?: Record<string, string | number>;
  /** In the compiler's own words. */
  message: string;
}

/** What came of compiling. Without a failure, the program can run. */
export interface Compiled {
  warnings: Warning[];
  failure?: Failure;
  /** Why a size that fails here may pass on Linux. */
  doubt?: Failure;
}

/** What one run of a program is given. */
export interface Input {
  stdin: string;
  files: Record<string, string>;
  seconds: number;
  /** The run ends as soon as it opens one of these files. */
  endsAtOpening?: string[];
  /** In C and C++, arrays that were given no values then hold zeros. */
  startsAsZeros?: boolean;
  /** Only for `record`. */
  watch?: Watch;
}

/** Why a program gave no answer to check. `unsupported` blames this page, and not the program. */
export interface Failure extends Partial<Warning> {
  fault:
    | "compile-error"
    | "no-files"
    | "crash"
    | "timeout"
    | "output-limit"
    | "memory-limit"
    | "unsupported";
}

/** What came of one run. */
export interface Output {
  printed: string;
  /** The end of standard error. */
  errors: string;
  /** Those that end in `.out`. */
  files: Record<string, string>;
  /** The files that it opened or tried to. */
  opened: string[];
  /** What came of `sync_with_stdio(false)`. Names the message `write.hints.MIX-UP`. */
  mixUp?: "unsynced-mixed" | "unsynced-closed";
  /** How long the program itself ran, if its worker lived to tell. */
  seconds?: number;
  failure?: Failure;
  /** Of a recorded run, if its worker lived to tell. */
  log?: Log;
}

export function failedWith(failure: Failure): Output {
  return { printed: "", errors: "", files: {}, opened: [], failure };
}

export const OUT_OF_MEMORY: Failure = {
  fault: "memory-limit",
  cause: "memory",
  values: { limit: MEMORY_MEGABYTES },
};

/** Thrown from inside a running program, to end it at once. */
export class Halt {
  constructor(readonly failure?: Failure) {}
}

/** An npm package as `_pages/runtimes.py` puts it into the site. */
export interface Package {
  folder: string;
  /** The gzipped files, each with its size when unpacked. */
  packed: Record<string, number>;
}

/** One programming language, as the judge uses it. It holds one program at a time. */
export interface Runtime {
  readonly isLoaded: boolean;
  /** Any number of callers may wait for the one download. The last `onProgress` is told of it. */
  load(onProgress?: (share: number) => void): Promise<void>;
  /** Does the slow part of compiling such a program ahead. */
  prepare?(source: Source): Promise<void>;
  compile(source: Source): Promise<Compiled>;
  run(input: Input): Promise<Output>;
  /** Can a program read memory that it has given no value? */
  readonly hasUnsetMemory?: boolean;
  /** Runs a program that is known to compile, and notes each of its steps. */
  record(source: Source, input: Input): Promise<Output>;
  /** The line at which a run fails, for a runtime that must search for it. */
  locate?(input: Input, failure: Failure): Promise<number | undefined>;
  /** End whatever is under way. What is loaded and idle stays. */
  stop(): void;
}
