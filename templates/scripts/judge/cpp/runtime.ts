// C++, as the page sees it: one worker compiles, and another runs.

import { explained } from "../explain";
import {
  type Ending,
  endedBy,
  type Input,
  type Mishap,
  type Package,
  type Runtime,
} from "../model";
import { Remote } from "../workers/remote";
import { COMPILE_CAUSES, RUN_CAUSES } from "./causes";
import type { compiler } from "./compiler";
import type { Unit } from "./gcc";
import type { machine } from "./machine";

export class Cpp implements Runtime {
  private readonly compiler: Remote<typeof compiler>;
  private readonly machine: Remote<typeof machine>;
  private readonly clang: Package;
  private readonly wasi: Package;
  private unit: Unit = { program: "", hidden: [] };
  private wasm = new Uint8Array();
  private isBuiltForDepth = false;

  constructor(script: string, packages: Package[]) {
    [this.clang, this.wasi] = packages;
    this.compiler = new Remote(script, "compiler");
    this.machine = new Remote(script, "machine");
  }

  get isLoaded(): boolean {
    return this.compiler.isAlive;
  }

  load(onProgress: (share: number) => void): Promise<void> {
    this.compiler.onProgress = onProgress;
    return this.compiler.call("load", this.clang);
  }

  async compile(program: string): Promise<Mishap | undefined> {
    const compiled = await this.compiler.call("compile", { program, hidden: [] });
    if ("mishap" in compiled) {
      const { message = "" } = compiled.mishap;
      const [firstError] = message.slice(message.indexOf("error: ")).split(/\n(?=\S.*error: )/);
      return { ...explained({ ...compiled.mishap, message: firstError }, COMPILE_CAUSES), message };
    }
    // The linker lets this pass.
    if (!/\bmain\b/.test(program)) return { fault: "compile-error", cause: "cpp.no-main" };
    this.unit = compiled.unit;
    this.wasm = compiled.wasm;
    this.isBuiltForDepth = false;
    return undefined;
  }

  async run(input: Input): Promise<Ending> {
    const ending = await this.runOnce(this.wasm, input);
    const { mishap } = ending;
    if (mishap?.cause === "memory" && this.isBuiltForDepth) {
      return { ...ending, mishap: { ...mishap, cause: "cpp.recursion" } };
    }
    if (mishap?.cause !== "too-deep" || this.isBuiltForDepth) return ending;
    this.isBuiltForDepth = true;
    this.wasm = (await this.compiler.call("compileForDepth", this.unit)) ?? this.wasm;
    this.machine.end();
    return this.run(input);
  }

  async locate(input: Input, { cause }: Mishap): Promise<number | undefined> {
    const marked = await this.compiler.call("compileWithLines", this.unit);
    if (!marked) return undefined;
    this.machine.end();
    // This build keeps its own time, and must be let finish.
    const { mishap } = await this.runOnce(marked, input, 2 * input.seconds);
    this.machine.end();
    const endedEarlier = mishap?.cause === "too-deep" && !/too-deep|recursion/.test(cause ?? "");
    return endedEarlier ? undefined : mishap?.line;
  }

  stop(): void {
    this.compiler.endIfBusy();
    this.machine.end();
  }

  private async runOnce(wasm: Uint8Array<ArrayBuffer>, input: Input, seconds = input.seconds) {
    const { machine } = this;
    if (!machine.isAlive) await machine.call("load", this.wasi, wasm, this.unit.program);
    const ending = await machine.within(seconds, machine.call("run", input));
    if (!ending) return endedBy({ fault: "timeout" });
    return { ...ending, mishap: ending.mishap && this.explain(ending.mishap, ending.errors) };
  }

  private explain(mishap: Mishap, errors: string): Mishap {
    if (!mishap.message) return mishap;
    const lastWords = errors.slice(-1000).trimEnd().split("\n").at(-1);
    const message = `${lastWords}\n${mishap.message}`.trim();
    if (message.includes("was thrown") && /\bcatch\s*\(/.test(this.unit.program)) {
      return { fault: "unsupported", cause: "cpp.exceptions", line: mishap.line };
    }
    return explained({ ...mishap, message }, RUN_CAUSES);
  }
}
