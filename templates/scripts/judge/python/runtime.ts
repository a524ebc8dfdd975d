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

export class Python implements Runtime {
  private readonly remote: Remote<typeof interpreter>;
  private program = "";
  private hasGrown = false;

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
    const output = await remote.within(input.seconds + GRACE_SECONDS, remote.call("run", input));
    if (!output) return failedWith({ fault: "timeout" });
    let { failure } = output;
    if (failure?.message?.match(/^MemoryError/m)) {
      failure = { ...failure, ...OUT_OF_MEMORY };
      this.hasGrown = true;
    }
    return { ...output, failure: failure && explained(failure, CAUSES) };
  }

  stop(): void {
    // WebAssembly never gives memory back, except by ending.
    if (this.hasGrown) this.remote.end();
    else this.remote.endIfBusy();
    this.hasGrown = false;
  }
}
