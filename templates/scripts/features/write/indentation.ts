// Indentation for a plain text area. It listens for edits rather than keys where it can, since a
// phone's keyboard names no keys, and it keeps out of an input method's composing.

export class Indentation {
  /** After Escape, Tab leaves the box as it does any field. */
  private isLeaving = false;
  /** WebKit announces our own edits as it does the reader's. */
  private isEditing = false;

  constructor(private readonly box: HTMLTextAreaElement) {
    box.addEventListener("keydown", (event) => this.onKey(event));
    box.addEventListener("beforeinput", (event) => {
      const isTyping = event.cancelable && !event.isComposing;
      if (isTyping && !this.isEditing && this.takeOver(event)) event.preventDefault();
    });
  }

  /** Move the selected lines one level in (1) or out (-1). */
  shift(direction: 1 | -1): void {
    const { box, unit } = this;
    const { value, selectionStart, selectionEnd } = box;
    const start = this.lineStart();
    const last = selectionEnd > selectionStart ? selectionEnd - 1 : selectionEnd;
    const end = `${value}\n`.indexOf("\n", last);
    const lines = value.slice(start, end);
    const outermost = new RegExp(`^(?:\t| {1,${unit.length}})`, "gm");
    const shifted = direction > 0 ? lines.replace(/^/gm, unit) : lines.replace(outermost, "");
    if (shifted === lines) return;
    this.replace(start, end, shifted);
    const caret = Math.max(start, selectionEnd + shifted.length - lines.length);
    box.setSelectionRange(selectionEnd > selectionStart ? start : caret, caret);
  }

  /** The program's own, as its first indented line shows. */
  private get unit(): string {
    return /^(?:\t| {2,4})(?=\S)/m.exec(this.box.value)?.[0] ?? "    ";
  }

  private onKey(event: KeyboardEvent): void {
    if (event.isComposing || event.key === "Shift") return;
    if (event.key === "Tab" && !this.isLeaving && !event.ctrlKey && !event.altKey) {
      event.preventDefault();
      this.shift(event.shiftKey ? -1 : 1);
    }
    this.isLeaving = event.key === "Escape";
  }

  private takeOver({ inputType, data }: InputEvent): boolean {
    const { unit } = this;
    const { value, selectionStart: start, selectionEnd: end } = this.box;
    const before = value.slice(this.lineStart(), start);
    const indent = /^[ \t]*/.exec(before)?.[0] ?? "";
    if (inputType === "insertLineBreak") {
      const opensBlock = /[:{]\s*$/.test(before.replace(/(?:#|\/\/ ).*/, ""));
      this.replace(start, end, `\n${indent}${opensBlock ? unit : ""}`);
      return true;
    }
    const isInIndent = start === end && before === indent && indent.endsWith(unit);
    if (!isInIndent || (inputType !== "deleteContentBackward" && data !== "}")) return false;
    this.replace(start - unit.length, end, data ?? "");
    return true;
  }

  private lineStart(): number {
    const { value, selectionStart } = this.box;
    return value.slice(0, selectionStart).lastIndexOf("\n") + 1;
  }

  /** Only `execCommand` makes an edit that Undo can take back. */
  private replace(start: number, end: number, text: string): void {
    this.box.focus();
    this.box.setSelectionRange(start, end);
    this.isEditing = true;
    document.execCommand(text ? "insertText" : "delete", false, text);
    this.isEditing = false;
  }
}
