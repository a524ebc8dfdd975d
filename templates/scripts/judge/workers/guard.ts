// Watches one run's files, in either language's worker, and ends a run that goes too far.

import { ERRORS_MEGABYTES, Halt, type Input, MEGABYTE, OUTPUT_MEGABYTES } from "../model";

/** Of all a run's streams and files together. */
const TOTAL_MEGABYTES = 2 * ERRORS_MEGABYTES;

export class Guard {
  readonly opened = new Set<string>();
  private written = 0;

  constructor(private readonly input: Input) {}

  /** `name` is a file in the program's own folder, which need not exist. */
  opening(name: string): void {
    this.opened.add(name);
    if (this.input.endsAtOpening?.includes(name)) throw new Halt();
  }

  /** `length` bytes are about to go into a file, from `start` on. */
  writing(start: number, length: number, isErrors: boolean): void {
    this.written += length;
    requireWithin(isErrors ? ERRORS_MEGABYTES : OUTPUT_MEGABYTES, start + length);
    requireWithin(TOTAL_MEGABYTES, this.written);
  }
}

function requireWithin(limit: number, bytes: number): void {
  if (bytes <= limit * MEGABYTE) return;
  throw new Halt({ fault: "output-limit", cause: "output-limit", values: { limit } });
}

/** A byte order mark stays, since a contest's judge would see it. */
export function textOf(bytes: Uint8Array): string {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}
