// C and C++, as the page sees it: one worker compiles, and another runs.

import { type Causes, explained } from "../explain";
import {
  type Compiled,
  type Failure,
  failedWith,
  type Input,
  type Output,
  type Package,
  type Runtime,
  type Source,
} from "../model";
import { Remote } from "../workers/remote";
import type { compiler } from "./compiler";
import type { machine } from "./machine";
import type { Unit } from "./unit";

/** Enough for a slow phone to precompile the library. */
const COMPILE_SECONDS = 180;

/** Tried on the end of standard error, followed by the reason for which the run ended. */
const RUN_CAUSES: Causes = [
  ["cpp.container", /out_of_range|out of bounds\b.*\n|index out of/],
  ["cpp.empty", /(?:called on|from) an? empty/],
  ["assertion", /^Assertion failed/m],
  ["cpp.length", /length_error|bad_array_new_length/],
  ["cpp.thrown", /(?<name>\w+) was thrown/],
  ["cpp.pointer", /out of bounds/i],
];

export class Cpp implements Runtime {
  readonly hasUnsetMemory = true;
  private readonly compiler: Remote<typeof compiler>;
  private readonly machine: Remote<typeof machine>;
  private readonly clang: Package;
  private readonly wasi: Package;
  private unit: Unit = { program: "", language: "cpp", standard: 0, hidden: [] };
  private wasm = new Uint8Array();
  private isBuiltForDepth = false;
  /** What `unit` was made from, and its build for recording once that has been asked for. */
  private held?: {
    source: Source;
    watched?: Awaited<ReturnType<typeof compiler.compileForRecording>>;
  };

  constructor(script: string, packages: Package[]) {
    [this.clang, this.wasi] = packages;
    this.compiler = new Remote(script, "compiler");
    this.machine = new Remote(script, "machine");
  }

  get isLoaded(): boolean {
    return this.compiler.isLoaded;
  }

  load(onProgress?: (share: number) => void): Promise<void> {
    return this.compiler.load([this.clang], onProgress);
  }

  async prepare(source: Source): Promise<void> {
    await this.compiler.call("compile", source);
  }

  async compile(source: Source): Promise<Compiled> {
    const { compiler } = this;
    const built = await compiler.within(COMPILE_SECONDS, compiler.call("compile", source));
    if (!built) return { warnings: [], failure: { fault: "unsupported", cause: "cpp.too-hard" } };
    const { unit, wasm = new Uint8Array(), ...compiled } = built;
    this.machine.end();
    this.unit = unit;
    this.held = { source };
    this.wasm = wasm;
    this.isBuiltForDepth = false;
    return compiled;
  }

  async run(input: Input): Promise<Output> {
    const output = await this.runOnce(this.wasm, input);
    const { failure } = output;
    if (failure?.cause === "memory" && this.isBuiltForDepth) {
      return { ...output, failure: { ...failure, fault: "crash", cause: "cpp.recursion" } };
    }
    if (failure?.cause !== "too-deep" || this.isBuiltForDepth) return output;
    this.isBuiltForDepth = true;
    this.wasm = (await this.compiler.call("compileForDepth", this.unit)) ?? this.wasm;
    this.machine.end();
    return this.run(input);
  }

  async locate(input: Input, { cause }: Failure): Promise<number | undefined> {
    const marked = await this.compiler.call("compileWithLines", this.unit);
    if (!marked) return undefined;
    this.machine.end();
    // This build keeps its own time, and must be let finish.
    const { failure } = await this.runOnce(marked, input, 2 * input.seconds);
    this.machine.end();
    const endedEarlier = failure?.cause === "too-deep" && !/too-deep|recursion/.test(cause ?? "");
    return endedEarlier ? undefined : failure?.line;
  }

  async record(source: Source, input: Input): Promise<Output> {
    const { compiler, machine } = this;
    if (JSON.stringify(source) !== JSON.stringify(this.held?.source)) await this.compile(source);
    const watched = this.held?.watched ?? (await compiler.call("compileForRecording", this.unit));
    if (!watched) return failedWith({ fault: "unsupported" });
    this.held = { source, watched };
    await machine.load([this.wasi, watched.wasm, this.unit.program]);
    const running = machine.call("run", input, watched.variables);
    return (await machine.within(input.seconds, running)) ?? failedWith({ fault: "timeout" });
  }

  stop(): void {
    // Loading the compiler again takes far longer than letting it finish.
    if (this.isLoaded) this.compiler.abandon();
    else this.compiler.end();
    this.machine.end();
  }

  private async runOnce(wasm: Uint8Array<ArrayBuffer>, input: Input, seconds = input.seconds) {
    const { machine } = this;
    await machine.load([this.wasi, wasm, this.unit.program]);
    const output = await machine.within(seconds, machine.call("run", input));
    if (!output) return failedWith({ fault: "timeout" });
    return { ...output, failure: output.failure && this.explain(output.failure, output.errors) };
  }

  private explain(failure: Failure, errors: string): Failure {
    if (!failure.message) return failure;
    const lastWords = errors.slice(-1000).trimEnd().split("\n").at(-1);
    const message = `${lastWords}\n${failure.message}`.trim();
    if (message.includes("was thrown") && /\bcatch\s*\(/.test(this.unit.program)) {
      return { fault: "unsupported", cause: "cpp.exceptions", line: failure.line };
    }
    return explained({ ...failure, message }, RUN_CAUSES);
  }
}
