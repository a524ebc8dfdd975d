// Takes the calls that `instrument.ts` added to a C or C++ program, and makes the log from them.

import { Halt } from "../../model";
import {
  type Entry,
  LEAD_UP_LINES,
  type Log,
  MOST_DEEDS,
  OPENING_LINES,
  type Value,
  type Watch,
} from "../log";
import type { Declared } from "./debug-info";
import type { HOOKS, Variables } from "./instrument";
import { Memory } from "./memory";

interface Live extends Declared {
  id: number;
  address: number;
  hasValue: boolean;
  /** As they were at the last look. */
  values: Value[];
  isGone?: boolean;
}

/** What lay at an address at the last look, and the line that had changed it. */
interface Seen {
  text: string;
  line: number;
  /** When it is gone, the address may become another's. */
  owner?: Live;
}

interface Frame {
  /** The one that is running, or 0 before the first. */
  line: number;
  variables: Map<number, Live>;
}

const CALLS_BETWEEN_CLOCKS = 4096;

/** The name of what a pointer leads to, or of one of its members. */
function through(pointer: string, suffix: string): string {
  if (!suffix) return `*${pointer}`;
  return suffix.replace(".", pointer === "this" ? "" : `${pointer}->`);
}

export class Watcher {
  private readonly entries: Entry[] = [];
  private readonly memory: Memory;
  /** The first holds the globals. */
  private readonly frames: Frame[] = [{ line: 0, variables: new Map() }];
  /** By address, since a helper may know a variable by another name. */
  private readonly seen = new Map<number, Seen>();
  private readonly storesByLine = new Map<number, number>();
  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  private readonly deadline: number;
  /** The line that is running, if it is being noted. */
  private entry?: Entry;
  private isResumed = false;
  private followsGap = false;
  private isEnding = false;
  private leadUp: Watch["leadUp"];
  private lines = 0;
  private counted = 0;
  private deeds = 0;
  private bytesPrinted = 0;

  constructor(
    private readonly watch: Watch,
    private readonly declared: Variables,
    memory: () => DataView,
    private readonly answer: () => Uint8Array | undefined,
  ) {
    this.memory = new Memory(memory);
    this.leadUp = watch.leadUp;
    this.deadline = performance.now() + 1000 * watch.seconds;
  }

  readonly hooks: Record<keyof typeof HOOKS, (...given: number[]) => void> = {
    watch_enter: () => {
      this.close();
      this.frames.push({ line: 0, variables: new Map() });
    },
    watch_leave: () => {
      const wasNoted = Boolean(this.entry);
      this.close();
      for (const live of this.frame.variables.values()) live.isGone = true;
      this.frames.pop();
      if (wasNoted && this.frame.line) this.open(true);
    },
    watch_line: (line) => this.onLine(line),
    watch_variable: (id, address) => this.onVariable(id, address),
    watch_set: (address) => {
      for (const live of this.frame.variables.values()) live.hasValue ||= live.address === address;
    },
    // A vector is emptied as its block ends, which is not the doing of the block's last line.
    watch_end: (address) => {
      for (const live of this.frame.variables.values()) {
        if (live.address !== address) continue;
        if (this.entry) this.lookAt(live, this.entry.line);
        live.isGone = true;
      }
    },
    watch_store: (address, isLiteral) => this.onStore(address, Boolean(isLiteral)),
    watch_block: (address, size, count) => this.memory.blocks.set(address, size * count),
    watch_item: (address, map) => this.memory.maps.set(address, map),
    watch_push: (vector, size, isRow) => {
      for (const at of this.memory.lastPushed(vector, size, Boolean(isRow))) this.onStore(at, true);
    },
    watch_output: () => this.onOutput(),
  };

  /** Ends on the line that was running, if the program did not come to its end. */
  log(): Log {
    if (!this.entry && this.frame.line) this.open();
    this.isResumed = false;
    this.close();
    return { entries: this.entries, counted: this.counted };
  }

  private get frame(): Frame {
    return this.frames[this.frames.length - 1];
  }

  private onLine(line: number): void {
    const { entry, frame } = this;
    if (!this.notesNextLine()) {
      this.close();
      this.followsGap = true;
      frame.line = line;
    } else if (entry?.line !== line || entry.stores.length || entry.printed) {
      this.close();
      // It is the calling line that gives the parameters their values.
      const caller = frame.line ? undefined : this.frames[this.frames.length - 2];
      frame.line = line;
      if (caller) this.look(caller.line);
      this.open();
    }
  }

  private notesNextLine(): boolean {
    if (++this.lines <= OPENING_LINES) return true;
    if (this.lines % CALLS_BETWEEN_CLOCKS === 0 && performance.now() > this.deadline) this.windUp();
    const { leadUp, deeds } = this;
    if (!leadUp || deeds < leadUp.from || deeds >= leadUp.to) return false;
    const noted = ++this.counted - leadUp.skipped;
    if (noted > LEAD_UP_LINES && this.isEnding) throw new Halt({ fault: "timeout" });
    return noted > 0 && noted <= LEAD_UP_LINES;
  }

  private windUp(): void {
    if (this.isEnding) return;
    this.isEnding = true;
    this.counted = 0;
    this.leadUp = { from: 0, to: Infinity, skipped: 0 };
  }

  private onVariable(id: number, address: number): void {
    const declared = this.declared.get(id) as Declared;
    const { variables } = declared.storage === "global" ? this.frames[0] : this.frame;
    const hasValue = declared.storage !== "local";
    const live = { ...declared, id, address, hasValue, values: [] };
    const former = variables.get(id);
    if (former) former.isGone = true;
    variables.set(id, live);
    this.memory.addresses.set(id, address);
    if (declared.storage === "global") this.lookAt(live, declared.line);
  }

  private onStore(address: number, isLiteral: boolean): void {
    // A line may empty the board, fill it and call the library, and has a quota for each.
    const sign = this.memory.startsAboveZero(address) ? 1 : -1;
    const key = sign * (2 * this.frame.line + Number(isLiteral));
    const count = (this.storesByLine.get(key) ?? 0) + 1;
    this.storesByLine.set(key, count);
    const isDeed = count <= this.watch.storesPerLine;
    if (!isDeed && !this.entry) return;
    // The outermost variable owns the array, and any other is a name for it in a helper.
    for (const frame of this.frames) {
      const owner = this.elementIn(frame, address);
      if (!owner) continue;
      const { name } = this.elementIn(this.frame, address) ?? owner;
      const { array, index, value } = owner;
      this.note(isDeed, (entry) => entry.stores.push({ array, name, index, value, isLiteral }));
      return;
    }
  }

  private elementIn({ variables }: Frame, address: number) {
    for (const { id, name, shape, address: at } of variables.values()) {
      const found = this.memory.find(shape, at, address);
      if (!found?.index.length) continue;
      return {
        ...found,
        name: name === "this" ? through(name, found.suffix) : name + found.suffix,
        array: id + found.suffix.replace(/\[.*?\]/g, ""),
      };
    }
    return undefined;
  }

  private onOutput(): void {
    const bytes = this.answer()?.subarray(this.bytesPrinted);
    if (!bytes?.length) return;
    this.bytesPrinted += bytes.length;
    const text = this.decoder.decode(bytes, { stream: true });
    this.note(true, (entry) => {
      entry.printed += text;
    });
  }

  private note(isDeed: boolean, add: (entry: Entry) => void): void {
    if (isDeed && ++this.deeds >= MOST_DEEDS) this.windUp();
    // The entry of a line that is otherwise left out lasts until the next line.
    add(this.entry ?? this.open());
  }

  private open(isResumed = false): Entry {
    const { followsGap, frames, frame } = this;
    if (followsGap) this.look(0);
    this.followsGap = false;
    this.isResumed = isResumed;
    const nothingYet = { values: [], stores: [], printed: "", deeds: 0 };
    this.entry = { line: frame.line, depth: frames.length, followsGap, ...nothingYet };
    if (isResumed) this.entry.values = this.visible().flatMap(({ values }) => values);
    return this.entry;
  }

  private close(): void {
    const { entry } = this;
    if (!entry) return;
    this.entry = undefined;
    const values = this.look(entry.line);
    // The rest of a calling line is worth a second moment only if it does something.
    const isIdle = this.isResumed && !entry.stores.length && !entry.printed;
    if (isIdle && `${values}` === `${entry.values}`) return;
    this.entries.push({ ...entry, values, deeds: this.deeds });
  }

  /** What the running line can see. Whatever has changed since the last look, `line` changed. */
  private look(line: number): Value[] {
    return this.visible().flatMap((live) => this.lookAt(live, line));
  }

  private lookAt(live: Live, line: number): Value[] {
    if (live.isGone) return live.values;
    const { name, shape, address } = live;
    const { memory } = this;
    live.hasValue ||= !memory.looksUnset(shape, address);
    const isPointer = shape.kind === "pointer";
    const parts = isPointer
      ? memory.shown(shape.of, memory.word(address))
      : memory.shown(shape, address);
    live.values = parts.flatMap(({ suffix, text: held, at }): Value[] => {
      const last = this.seen.get(at);
      const known = last?.owner?.isGone ? undefined : last;
      // Any other pointer may lead to an array, or to nothing.
      if (isPointer && !known && name !== "this") return [];
      const text = live.hasValue ? held : "?";
      const owner = known || isPointer ? known?.owner : live;
      const seen = known?.text === text ? known : { text, line, owner };
      this.seen.set(at, seen);
      return [[isPointer ? through(name, suffix) : name + suffix, text, seen.line]];
    });
    return live.values;
  }

  private visible(): Live[] {
    const { line, variables } = this.frame;
    const inScope = [...this.frames[0].variables.values(), ...variables.values()].filter(
      (live) => live.line <= line && line <= live.lastLine && !live.name.startsWith("__"),
    );
    // Of two with one name, the later hides the earlier.
    return [...new Map(inScope.map((live) => [live.name, live])).values()];
  }
}
