// From a language's own error message to a cause that the page can put into plain words.

import type { Failure } from "./model";

/** The first pattern that matches names the cause, and its named groups fill in the message. */
export type Causes = [cause: string, pattern: RegExp, fault?: "unsupported"][];

/** Full-width punctuation and spaces, as a Chinese keyboard types them, and curly quotes. */
export const WIDE = /(?<found>[\u3000-\u3002\u3010\u3011\u300a\u300b\u2018-\u201d\uff01-\uff5e])/;

/** What a word processor makes of a minus sign. */
export const DASH = /(?<found>[\u2010-\u2015\u2212]+)/;

export function explained(failure: Failure, causes: Causes): Failure {
  if (failure.cause) return failure;
  for (const [cause, pattern, fault = failure.fault] of causes) {
    const match = pattern.exec(failure.message ?? "");
    if (match) return { ...failure, fault, cause, values: { ...match.groups } };
  }
  return failure;
}
