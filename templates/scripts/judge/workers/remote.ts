// A worker, as the page sees it: call its functions, and end it when it takes too long.

import type { Reply } from "./serve";

/** The worker was ended before it could answer. */
export class Stopped extends Error {}

// biome-ignore lint/suspicious/noExplicitAny: a bound for any function's parameters
export type Service = Record<string, (...given: any[]) => unknown>;

export class Remote<Functions extends Service> {
  /** Has its `load` finished, since the worker last started? */
  isLoaded = false;
  private loading?: Promise<void>;
  private onProgress?: (share: number) => void;
  private worker?: Worker;
  /** The calls that have no answer yet. A worker answers them in order. */
  private waiting: { resolve(result: unknown): void; reject(error: Error): void }[] = [];

  /** `service` is one of those that `entries/write.worker.ts` offers. */
  constructor(
    private readonly script: string,
    private readonly service: string,
  ) {}

  /** Calls the worker's `load`, unless it has been called since the worker started. */
  load(given: Parameters<Functions["load"]>, onProgress = this.onProgress): Promise<void> {
    this.onProgress = onProgress;
    this.loading ??= this.call("load", ...given).then(() => {
      this.isLoaded = true;
    });
    return this.loading;
  }

  /** A worker whose function throws is not trusted again. */
  call<Name extends keyof Functions>(
    name: Name,
    ...given: Parameters<Functions[Name]>
  ): Promise<Awaited<ReturnType<Functions[Name]>>> {
    return new Promise((resolve, reject) => {
      this.worker ??= this.start();
      this.waiting.push({ resolve, reject });
      this.worker.postMessage({ name, given });
    });
  }

  /** The call's result; or null, if the worker had to be ended. */
  async within<Result>(seconds: number, call: Promise<Result>): Promise<Result | null> {
    const late = new Stopped();
    const timer = setTimeout(() => this.end(late), seconds * 1000);
    try {
      return await call;
    } catch (error) {
      if (error === late) return null;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Nobody waits for the answers that are due, but the worker lives on. */
  abandon(): void {
    for (const { reject } of this.waiting) reject(new Stopped());
  }

  endIfBusy(): void {
    if (this.waiting.length) this.end();
  }

  /** Without isolation headers, which static hosts do not send, nothing else interrupts it. */
  end(reason: Error = new Stopped()): void {
    this.worker?.terminate();
    this.worker = this.loading = undefined;
    this.isLoaded = false;
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }

  private start(): Worker {
    const worker = new Worker(this.script, { type: "module", name: this.service });
    worker.onerror = (event) => {
      event.preventDefault();
      this.end(new Error(event.message ?? this.script));
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) this.onProgress?.(data.progress);
      else if ("error" in data) this.end(Object.assign(new Error(), data.error));
      else this.waiting.shift()?.resolve(data.result);
    };
    return worker;
  }
}
