// The learner's program in one language, as their device remembers it.

import { recall, remember } from "../../lib/device";

const MOST_SET_ASIDE = 10;

interface Saved {
  text: string;
  /** Was it typed here? A starter, an example or a file can be had again. */
  isOwn: boolean;
  /** Own programs that others took the place of, the latest first. */
  setAside: string[];
}

export class Draft {
  constructor(
    private readonly storedAs: string,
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
    return recall<Saved>(this.storedAs) ?? { text: this.starter, isOwn: false, setAside: [] };
  }

  private write(draft: Saved): void {
    remember(this.storedAs, { ...draft, setAside: draft.setAside.slice(0, MOST_SET_ASIDE) });
  }
}
