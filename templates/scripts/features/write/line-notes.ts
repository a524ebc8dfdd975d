// Errors and warnings, each written under its line, since a phone cannot hover.

import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export interface LineNote {
  line: number;
  kind: "error" | "warning";
  sentence: string;
  /** Is it the line at which the program stands? */
  isCurrent?: boolean;
}

export const setLineNotes = StateEffect.define<LineNote[]>();

/** A note moves with its line, and goes once that line is edited. */
export const lineNotes = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { effects, changes, startState, newDoc }) {
    for (const effect of effects) {
      if (effect.is(setLineNotes)) return decorationsOf(effect.value, newDoc);
    }
    const isUntouched = (from: number) =>
      !changes.touchesRange(from, startState.doc.lineAt(from).to);
    return shown.update({ filter: isUntouched }).map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The style sheet writes the sentence, so that it is never copied or read as part of the program. */
function decorationsOf(notes: LineNote[], doc: Text): DecorationSet {
  const lines = new Set(notes.map(({ line }) => line).filter((line) => line <= doc.lines));
  const ranges = [...lines].map((line) => {
    const here = notes.filter((note) => note.line === line);
    const attributes = {
      "data-note": [...new Set(here.map(({ sentence }) => sentence))].join("\n"),
      ...(here[0].isCurrent && { "aria-current": "step" }),
    };
    return Decoration.line({ class: here[0].kind, attributes }).range(doc.line(line).from);
  });
  return Decoration.set(ranges, true);
}
