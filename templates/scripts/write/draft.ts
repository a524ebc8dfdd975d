// The learner's program in one language, as their device remembers it.

import { keep, kept } from "../lib/address";
import { recall, remember } from "../lib/device";
import { PUZZLE } from "../lib/page";

const MOST_SET_ASIDE = 10;

interface Saved {
  text: string;
  /** Was it typed here? A starter, an example or a file can be had again. */
  isOwn: boolean;
  /** Own programs that others took the place of, the latest first. */
  setAside: string[];
}

/** Where a device refuses to remember, the tab still does. */
export function save(name: string, value: unknown): void {
  const key = `write:${PUZZLE}:${name}`;
  if (!remember(key, value) || kept(key)) keep(key, value);
}

export function saved<Value>(name: string): Value | undefined {
  const key = `write:${PUZZLE}:${name}`;
  return kept<Value>(key) ?? recall<Value>(key);
}

export class Draft {
  constructor(
    private readonly language: string,
    readonly starter: string,
  ) {}

  get text(): string {
    return this.read().text;
  }

  /** Is an own program waiting to be put back? */
  get hasSetAside(): boolean {
    return this.read().setAside.length > 0;
  }

  type(text: string): void {
    this.write({ ...this.read(), text, isOwn: true });
  }

  replace(text: string, isOwn = false): void {
    if (text === this.text) return;
    this.write({ text, isOwn, setAside: [...this.own(), ...this.read().setAside] });
  }

  /** What it takes the place of goes to the end of the queue, so that nothing typed is lost. */
  putBack(): void {
    const [text, ...others] = this.read().setAside;
    this.write({ text, isOwn: true, setAside: [...others, ...this.own()] });
  }

  private own(): string[] {
    const { text, isOwn } = this.read();
    return isOwn && text.trim() ? [text] : [];
  }

  private read(): Saved {
    return saved<Saved>(this.language) ?? { text: this.starter, isOwn: false, setAside: [] };
  }

  private write(draft: Saved): void {
    save(this.language, { ...draft, setAside: draft.setAside.slice(0, MOST_SET_ASIDE) });
  }
}
