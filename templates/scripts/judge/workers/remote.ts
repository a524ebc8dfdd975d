// A worker, as the page sees it: call its functions, and end it when it takes too long.

import type { Reply } from "./serve";

/** The worker was ended before it could answer. */
export class Stopped extends Error {}

// biome-ignore lint/suspicious/noExplicitAny: a bound for any function's parameters
export type Service = Record<string, (...given: any[]) => unknown>;

export class Remote<Functions extends Service> {
  onProgress: (share: number) => void = () => {};
  private worker: Worker | null = null;
  private fail: ((error: Error) => void) | null = null;

  /** `service` is one of those that `pages/write.worker.ts` offers. */
  constructor(
    private readonly script: string,
    private readonly service: string,
  ) {}

  get isAlive(): boolean {
    return this.worker !== null;
  }

  /** One call at a time. A worker whose function throws is not trusted again. */
  call<Name extends keyof Functions>(
    name: Name,
    ...given: Parameters<Functions[Name]>
  ): Promise<Awaited<ReturnType<Functions[Name]>>> {
    this.worker ??= new Worker(this.script, { type: "module", name: this.service });
    const { worker } = this;
    return new Promise((resolve, reject) => {
      this.fail = reject;
      worker.onerror = (event) => {
        event.preventDefault();
        this.end(new Error(event.message ?? this.script));
      };
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("progress" in data) return this.onProgress(data.progress);
        if ("error" in data) return this.end(Object.assign(new Error(), data.error));
        this.fail = null;
        resolve(data.result as Awaited<ReturnType<Functions[Name]>>);
      };
      worker.postMessage({ name, given });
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

  endIfBusy(): void {
    if (this.fail) this.end();
  }

  /** Without isolation headers, which static hosts do not send, nothing else interrupts it. */
  end(reason: Error = new Stopped()): void {
    this.worker?.terminate();
    this.fail?.(reason);
    this.worker = this.fail = null;
  }
}
