// The learner's program in one language: what this tab shows, and what the device keeps.
//
// Tabs share the device's record. Each keeps its own text, and sets aside any other that it finds
// there, so that none can replace another's work.

import { isOnlyInTab, onChangeElsewhere, recall, remember } from "../../lib/device";

interface Stored {
  text: string;
  /** False for a starter or an example, which can be had again. */
  isOwn: boolean;
  /** Own programs that others took the place of, the latest first. */
  setAside: string[];
}

export class Draft {
  text = "";
  isOwn = false;
  /** The latest program that an edit wiped out. */
  overwritten?: string;

  constructor(
    private readonly storedAs: string,
    readonly starter: string,
    onChange: () => void,
  ) {
    this.takeLatest();
    const hold = () => {
      this.keepAmongStored();
      onChange();
    };
    onChangeElsewhere(storedAs, hold);
    // Without storage the record is in the history entry, and Back brings an older one.
    addEventListener("popstate", hold);
  }

  /** Would closing the tab lose something that the learner wrote? */
  get isUnsaved(): boolean {
    return isOnlyInTab(this.storedAs) && ownIn(this.stored()).length > 0;
  }

  /** The learner's other programs, the latest first. */
  get setAside(): string[] {
    return ownIn(this.stored()).filter((text) => text !== this.text);
  }

  takeLatest(): void {
    const { text, isOwn } = this.stored();
    [this.text, this.isOwn] = [text, isOwn];
  }

  type(text: string, overwrites: boolean): void {
    const wipesOutWork = overwrites && this.text !== this.starter;
    if (wipesOutWork) this.overwritten = this.text;
    this.store(text, true, [...(wipesOutWork ? [this.text] : []), ...this.setAside]);
  }

  replace(text: string, isOwn: boolean): void {
    if (text !== this.text) this.store(text, isOwn, [...this.own(), ...this.setAside]);
  }

  /** What it takes the place of goes to the end of the queue, so that each comes round in turn. */
  putBack(): void {
    const [text, ...others] = this.setAside;
    if (text) this.store(text, true, [...others, ...this.own()]);
  }

  /** The text has moved to another language. `earlier` is the one set aside that stood here. */
  revertTo(earlier: string | undefined): void {
    this.store(earlier ?? this.starter, earlier !== undefined, this.setAside);
  }

  deleteSetAside(): void {
    this.store(this.text, this.isOwn, []);
  }

  private keepAmongStored(): void {
    const stored = this.stored();
    const missing = this.own().filter((text) => !ownIn(stored).includes(text));
    const setAside = [...missing, ...stored.setAside];
    if (missing.length) remember(this.storedAs, { ...stored, setAside });
  }

  private own(): string[] {
    return ownIn({ text: this.text, isOwn: this.isOwn, setAside: [] });
  }

  private stored(): Stored {
    return recall<Stored>(this.storedAs) ?? { text: this.starter, isOwn: false, setAside: [] };
  }

  private store(text: string, isOwn: boolean, others: string[]): void {
    [this.text, this.isOwn] = [text, isOwn];
    const setAside = others.filter((other) => !isOwn || other !== text);
    remember(this.storedAs, { text, isOwn, setAside });
  }
}

function ownIn({ text, isOwn, setAside }: Stored): string[] {
  return [...new Set(isOwn ? [text, ...setAside] : setAside)].filter((each) => each.trim());
}
