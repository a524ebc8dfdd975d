// Reads a running C or C++ program's variables, and finds the element that lies at an address.

import type { Shape } from "./debug-info";

/** Where an address lies within a variable. */
export interface Element {
  /** As it follows the variable's name, such as "[1][2]". */
  suffix: string;
  index: number[];
  value: number;
}

/** A number, or a short list of numbers, in a variable. */
export interface Shown {
  /** As it follows the variable's name, such as ".x". */
  suffix: string;
  text: string;
  at: number;
}

const SHOWN_ITEMS = 10;
const VECTOR_SIZE = 12;
/** Far more than a board has. A longer list of pointers is not searched. */
const MOST_ROWS = 2000;
/** What `-ftrivial-auto-var-init` may fill a variable with. */
const UNSET_BYTES = [0xaa, 0xff];

export class Memory {
  /** The size of each block that the program has allocated, by its address. */
  readonly blocks = new Map<number, number>();
  /** The latest address of each variable, by its id. */
  readonly addresses = new Map<number, number>();
  /** The map that holds each value that `[]` has found, by their addresses. */
  readonly maps = new Map<number, number>();
  private cached?: DataView;

  constructor(private readonly current: () => DataView) {}

  shown(shape: Shape, at: number, suffix = ""): Shown[] {
    const number = this.number(shape, at);
    if (number !== undefined) {
      return [{ suffix, text: `${shape.kind === "boolean" ? Boolean(number) : number}`, at }];
    }
    if (shape.kind === "reference") return this.shown(shape.of, this.word(at), suffix);
    if (shape.kind === "struct") {
      return shape.members.flatMap((it) =>
        this.shown(it.shape, at + it.offset, suffix + it.suffix),
      );
    }
    if (shape.kind !== "vector" || !shape.of.kind.endsWith("signed")) return [];
    const { start, length, size } = this.items(shape, at);
    const items = Array.from({ length: Math.min(length, SHOWN_ITEMS) }, (_, index) =>
      this.number(shape.of, start + index * size),
    );
    return [{ suffix, text: `{${items.join(", ")}${length > SHOWN_ITEMS ? ", …" : ""}}`, at }];
  }

  /** The addresses of the numbers in a vector's last item, which is one number or a row of them. */
  lastPushed(vector: number, size: number, isRow: boolean): number[] {
    const end = this.word(vector + 4);
    if (!isRow) return [end - size];
    const start = this.word(end - VECTOR_SIZE);
    const length = (this.word(end - VECTOR_SIZE + 4) - start) / size;
    return Array.from({ length: length > MOST_ROWS ? 0 : length }, (_, at) => start + at * size);
  }

  looksUnset(shape: Shape, at: number): boolean {
    if (this.number(shape, at) === undefined) return false;
    const bytes = new Uint8Array(this.view.buffer, at, this.sizeOf(shape));
    return UNSET_BYTES.some((unset) => bytes.every((byte) => byte === unset));
  }

  /** Tells 0 and -1 from a board's numbers, without knowing the type. */
  startsAboveZero(address: number): boolean {
    return ![0, 0xff].includes(this.view.getUint8(address));
  }

  /** The whole number at `address`, if it is part of the variable at `at`. */
  find(shape: Shape, at: number, address: number): Element | undefined {
    switch (shape.kind) {
      case "signed":
      case "unsigned":
        if (at !== address) return undefined;
        return { suffix: "", index: [], value: Number(this.number(shape, at)) };
      case "reference":
        return this.find(shape.of, this.word(at), address);
      case "struct":
        for (const { suffix, offset, shape: member } of shape.members) {
          const found = this.find(member, at + offset, address);
          if (found) return { ...found, suffix: suffix + found.suffix };
        }
        return undefined;
      case "array":
      case "pointer":
      case "vector":
        return this.findAmong(shape, at, address);
      case "map":
        return this.findByKey(shape, at, address);
      default:
        return undefined;
    }
  }

  private findAmong(shape: Shape & { of: Shape }, at: number, address: number) {
    const { start, length, size } = this.items(shape, at);
    // Neither `new Board` nor a row of unknown length has an index to tell.
    const isOne = length === 1 && shape.kind === "pointer" && shape.of.kind === "struct";
    const isUnknown = shape.kind === "array" && !shape.length && !shape.lengthIn;
    const within = (index: number): Element | undefined => {
      const found = this.find(shape.of, start + index * size, address);
      if (!found || isOne || isUnknown) return found;
      return { ...found, suffix: `[${index}]${found.suffix}`, index: [index, ...found.index] };
    };
    if (address >= start && address < start + length * size) {
      return within(Math.floor((address - start) / size));
    }
    if (!pointsElsewhere(shape.of) || length > MOST_ROWS) return undefined;
    for (let index = 0; index < length; index++) {
      const found = within(index);
      if (found) return found;
    }
    return undefined;
  }

  private findByKey({ key, of }: Shape & { kind: "map" }, at: number, address: number) {
    const item = of.kind === "map" ? this.maps.get(address) : address;
    const found = item && this.maps.get(item) === at && this.find(of, item, address);
    if (!found) return undefined;
    // The key lies just before its value, which is aligned.
    const gap = Math.max(this.sizeOf(key), of.kind === "map" ? 4 : this.sizeOf(of));
    const index = this.shown(key, item - gap).map(({ text }) => Number(text));
    if (!index.length) return undefined;
    const suffix = index.length > 1 ? `[{${index.join(", ")}}]` : `[${index}]`;
    return { ...found, suffix: suffix + found.suffix, index: [...index, ...found.index] };
  }

  private items(shape: Shape & { of: Shape }, at: number) {
    const size = this.sizeOf(shape.of);
    if (shape.kind === "array") return { start: at, length: this.lengthOf(shape), size };
    const start = this.word(at);
    const bytes = shape.kind === "vector" ? this.word(at + 4) - start : this.blocks.get(start);
    return { start, length: size && bytes && bytes > 0 ? Math.floor(bytes / size) : 0, size };
  }

  private sizeOf(shape: Shape): number {
    return shape.kind === "array" ? this.lengthOf(shape) * this.sizeOf(shape.of) : shape.size;
  }

  private lengthOf({ length, lengthIn }: Shape & { kind: "array" }): number {
    const holder = this.addresses.get(lengthIn ?? -1);
    return length ?? (holder ? this.word(holder) : 1);
  }

  private number({ kind, ...shape }: Shape, at: number): number | bigint | undefined {
    const { view } = this;
    const size = "size" in shape ? shape.size : 0;
    if (at + size > view.byteLength) return undefined;
    if (kind === "float") return size === 4 ? view.getFloat32(at, true) : view.getFloat64(at, true);
    if (kind === "unsigned" || kind === "boolean") {
      return view[size === 8 ? "getBigUint64" : (`getUint${8 * size}` as "getUint32")](at, true);
    }
    if (kind !== "signed") return undefined;
    return view[size === 8 ? "getBigInt64" : (`getInt${8 * size}` as "getInt32")](at, true);
  }

  /** A pointer that has no value yet may lead outside the memory. */
  word(at: number): number {
    return at + 4 > this.view.byteLength ? 0 : this.view.getUint32(at, true);
  }

  /** A memory that grows leaves its old buffer empty. */
  private get view(): DataView {
    if (!this.cached?.buffer.byteLength) this.cached = this.current();
    return this.cached;
  }
}

function pointsElsewhere(shape: Shape): boolean {
  if (shape.kind === "array") return pointsElsewhere(shape.of);
  if (shape.kind === "struct") return shape.members.some((member) => pointsElsewhere(member.shape));
  return "of" in shape;
}
