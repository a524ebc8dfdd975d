// Python, as the page sees it.

import { explained } from "../explain";
import {
  type Compiled,
  failedWith,
  type Input,
  OUT_OF_MEMORY,
  type Output,
  type Package,
  type Runtime,
  type Source,
} from "../model";
import { Remote } from "../workers/remote";
import { CAUSES } from "./causes";
import type { interpreter } from "./interpreter";

/** The interpreter keeps its own time, except inside one long operation such as 9**9**9. */
const GRACE_SECONDS = 1;

/** A length that is too large for 32 bits is far over the limit on memory too. */
const TOO_LARGE = /^MemoryError|^OverflowError: .*index-sized/m;

export class Python implements Runtime {
  private readonly remote: Remote<typeof interpreter>;
  private program = "";
  private isWorn = false;

  constructor(
    script: string,
    private readonly packages: Package[],
  ) {
    this.remote = new Remote(script, "interpreter");
  }

  get isLoaded(): boolean {
    return this.remote.isLoaded;
  }

  load(onProgress?: (share: number) => void): Promise<void> {
    const [pyodide] = this.packages;
    return this.remote.load([pyodide], onProgress);
  }

  async compile({ program }: Source): Promise<Compiled> {
    this.program = program;
    const failure = await this.remote.call("compile", program);
    return { warnings: [], failure: failure && explained(failure, CAUSES) };
  }

  async run(input: Input): Promise<Output> {
    const { remote } = this;
    if (!remote.isLoaded) {
      await this.load(() => {});
      await remote.call("compile", this.program);
    }
    const ran = await remote.within(input.seconds + GRACE_SECONDS, remote.call("run", input));
    if (!ran) return failedWith({ fault: "timeout" });
    const { isWorn, ...output } = ran;
    this.isWorn ||= isWorn;
    let { failure } = output;
    if (failure?.message?.match(TOO_LARGE)) failure = { ...failure, ...OUT_OF_MEMORY };
    return { ...output, failure: failure && explained(failure, CAUSES) };
  }

  async record(source: Source, input: Input): Promise<Output> {
    await this.load();
    await this.compile(source);
    return this.run(input);
  }

  stop(): void {
    if (this.isWorn) this.remote.end();
    else this.remote.endIfBusy();
    this.isWorn = false;
  }
}
