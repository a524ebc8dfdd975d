// What the page, the languages and their workers say to each other.

export const MEGABYTE = 2 ** 20;
export const MEMORY_MEGABYTES = 256;
/** Forty times the longest right answer. */
export const OUTPUT_MEGABYTES = 2;
/** Standard error may hold a right program's debugging, so it gets the judge's own limit. */
export const ERRORS_MEGABYTES = 16;
/** The most characters of one stream that the page shows. */
export const LONGEST_SHOWN = 200_000;

/** What one run of a program is given. */
export interface Input {
  stdin: string;
  files: Record<string, string>;
  seconds: number;
}

/** Why a program gave no answer to check. `unsupported` blames this page, and not the program. */
export interface Failure {
  fault: "compile-error" | "crash" | "timeout" | "output-limit" | "unsupported";
  /** Names the message `write.causes.CAUSE`, which explains it. */
  cause?: string;
  values?: Record<string, string | number>;
  line?: number;
  /** In the language's own words. */
  message?: string;
}

/** What came of one run. */
export interface Output {
  printed: string;
  /** The end of standard error. */
  errors: string;
  files: Record<string, string>;
  /** How long the program itself ran, if its worker lived to tell. */
  seconds?: number;
  failure?: Failure;
}

export function failedWith(failure: Failure): Output {
  return { printed: "", errors: "", files: {}, failure };
}

export const OUT_OF_MEMORY: Failure = {
  fault: "crash",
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
  load(onProgress: (share: number) => void): Promise<void>;
  compile(program: string): Promise<Failure | undefined>;
  run(input: Input): Promise<Output>;
  /** The line at which a run fails, for a runtime that must search for it. */
  locate?(input: Input, failure: Failure): Promise<number | undefined>;
  /** End whatever is under way. What is loaded and idle stays. */
  stop(): void;
}
