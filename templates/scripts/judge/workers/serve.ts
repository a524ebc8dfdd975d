// A worker's side of `remote.ts`.

import type { Service } from "./remote";

export type Reply =
  { result: unknown } | { progress: number } | { error: { name: string; message: string } };

export function reply(message: Reply): void {
  postMessage(message);
}

export function serve(functions: Service): void {
  let queue = Promise.resolve();
  async function answer(name: string, given: unknown[]): Promise<void> {
    try {
      reply({ result: await functions[name](...given) });
    } catch (thrown) {
      const error = thrown instanceof Error ? thrown : new Error(String(thrown));
      reply({ error: { name: error.name, message: error.message } });
    }
  }
  self.onmessage = ({ data: { name, given } }) => {
    queue = queue.then(() => answer(name, given));
  };
}

/** Chromium and WebKit throw a RangeError, and Firefox an InternalError. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack|too much recursion/i.test(error.message);
}
