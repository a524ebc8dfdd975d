// Reads the debugging notes in LLVM's textual IR: lines, scopes, variables and their types.

/** How a value lies in memory. Sizes and offsets are in bytes. */
export type Shape =
  | { kind: "signed" | "unsigned" | "float" | "boolean" | "opaque"; size: number }
  | { kind: "pointer" | "reference" | "vector"; size: number; of: Shape }
  /** The length of an array such as `a[n]` is held by a variable of the compiler's. */
  | { kind: "array"; of: Shape; length?: number; lengthIn?: number }
  | { kind: "map"; size: number; key: Shape; of: Shape }
  | { kind: "struct"; size: number; members: Member[] };

export interface Member {
  /** As it follows the struct's name, such as ".x". */
  suffix: string;
  offset: number;
  shape: Shape;
}

export interface Declared {
  name: string;
  shape: Shape;
  /** It can be seen from its own line to the last of its block. */
  line: number;
  lastLine: number;
  storage: "global" | "parameter" | "local";
}

/** Enough for a vector of vectors in a struct, and an end to a struct that points to itself. */
const DEEPEST_TYPE = 6;
const POINTER_SIZE = 4;
const ENCODINGS = ["unsigned", "signed", "float", "boolean"] as const;

export class DebugInfo {
  private readonly notes = new Map<number, string>();
  private readonly lastLines = new Map<number, number>();

  constructor(
    ir: string,
    private readonly source: string,
  ) {
    for (const [, id, text] of ir.matchAll(/^!(\d+) = (.*)/gm)) this.notes.set(Number(id), text);
    for (const [id, text] of this.notes) {
      if (!text.includes("!DILocation(")) continue;
      const line = this.number(id, "line") ?? 0;
      for (let at = this.number(id, "scope"); at !== undefined; at = this.number(at, "scope")) {
        if ((this.lastLines.get(at) ?? 0) >= line) break;
        this.lastLines.set(at, line);
      }
    }
  }

  /** A field that holds a number, or another note's id. */
  number(id: number | undefined, field: string): number | undefined {
    const found = new RegExp(`[( ]${field}: !?(\\d+)`).exec(this.note(id));
    return found ? Number(found[1]) : undefined;
  }

  /** Did the learner write it, and not the library or the compiler? */
  isOwn(id: number | undefined): boolean {
    const isMadeUp = this.note(id).includes("DIFlagArtificial");
    return !isMadeUp && this.text(this.number(id, "file"), "filename").endsWith(this.source);
  }

  /** A loop's note lists itself, and then where the loop starts. */
  firstLineOf(loop: number): number {
    const [, start] = this.note(loop).match(/\d+/g) ?? [];
    return this.number(Number(start), "line") ?? 0;
  }

  declared(id: number): Declared {
    const isGlobal = this.note(id).includes("DIGlobalVariable");
    const scope = this.number(id, "scope") ?? -1;
    const isInFunction = /DISubprogram|DILexicalBlock/.test(this.note(scope));
    return {
      name: this.text(id, "name"),
      shape: this.shapeOf(this.number(id, "type"), 0),
      line: this.number(id, "line") ?? 0,
      lastLine: (isInFunction && this.lastLines.get(scope)) || Infinity,
      storage: isGlobal ? "global" : this.number(id, "arg") ? "parameter" : "local",
    };
  }

  private shapeOf(id: number | undefined, depth: number): Shape {
    const note = this.note(id);
    const size = (this.number(id, "size") ?? 0) / 8;
    const base = this.number(id, "baseType");
    const inner = (type: number | undefined) => this.shapeOf(type, depth + 1);
    if (!note || depth > DEEPEST_TYPE) return { kind: "opaque", size };
    if (note.includes("DIBasicType")) {
      const kind = ENCODINGS.find((each) => note.includes(`DW_ATE_${each}`));
      return { kind: kind && size <= 8 ? kind : "opaque", size };
    }
    switch (/tag: DW_TAG_(\w+)/.exec(note)?.[1]) {
      case "pointer_type":
        return { kind: "pointer", size: POINTER_SIZE, of: inner(base) };
      case "reference_type":
      case "rvalue_reference_type":
        return { kind: "reference", size: POINTER_SIZE, of: inner(base) };
      case "array_type":
        return this.list(id, "elements").reduceRight((of: Shape, range): Shape => {
          const count = this.number(range, "count");
          const isVariable = this.note(range).includes("count: !");
          return { kind: "array", of, [isVariable ? "lengthIn" : "length"]: count };
        }, inner(base));
      case "structure_type":
      case "class_type":
        return this.classShape(id, size, inner);
      default:
        return this.shapeOf(base, depth); // a typedef, an enum or `const`
    }
  }

  private classShape(id: number | undefined, size: number, inner: (type?: number) => Shape): Shape {
    const isOwn = this.isOwn(id);
    const template = isOwn ? "" : this.text(id, "name").split("<")[0];
    const given = (at: number) => inner(this.number(this.list(id, "templateParams")[at], "type"));
    if (template === "vector") {
      const of = given(0);
      return of.kind === "boolean" ? { kind: "opaque", size } : { kind: "vector", size, of };
    }
    if (/^(?:unordered_)?map$/.test(template)) {
      return { kind: "map", size, key: given(0), of: given(1) };
    }
    if (!isOwn && !["pair", "array"].includes(template)) return { kind: "opaque", size };
    const members = this.list(id, "elements")
      .filter((each) => /DW_TAG_member(?!.*(?:Static|BitField))/.test(this.note(each)))
      .map((member) => ({
        suffix: template === "array" ? "" : `.${this.text(member, "name")}`,
        offset: (this.number(member, "offset") ?? 0) / 8,
        shape: inner(this.number(member, "baseType")),
      }));
    return { kind: "struct", size, members };
  }

  private note(id: number | undefined): string {
    return this.notes.get(id ?? -1) ?? "";
  }

  private text(id: number | undefined, field: string): string {
    return new RegExp(`[( ]${field}: "([^"]*)"`).exec(this.note(id))?.[1] ?? "";
  }

  private list(id: number | undefined, field: string): number[] {
    return (this.note(this.number(id, field)).match(/\d+/g) ?? []).map(Number);
  }
}
