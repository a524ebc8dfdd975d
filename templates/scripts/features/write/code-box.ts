// The box that a program is typed in. Only this file and line-notes.ts know CodeMirror.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  indentWithTab,
  undo,
} from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, type Extension, type Text } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { clamp } from "../../lib/numbers";
import { say } from "../../lib/words";
import { type LineNote, lineNotes, setLineNotes } from "./line-notes";
import "../stepping/source.css";
import "./code-box.css";

const COMMANDS = { outdent: indentLess, indent: indentMore, undo };
export type Command = keyof typeof COMMANDS;

/** With this much time, CodeMirror lets Tab leave the box until another key is pressed. */
const UNTIL_ANOTHER_KEY_MS = 3_600_000;
/** An edit that removes fewer characters than this only mends a word. */
const LONGER_THAN_A_WORD = 8;

export class CodeBox {
  /** `overwrites` if the edit removed most of the program, as a paste over it does. */
  onEdit: (text: string, overwrites: boolean) => void = () => {};
  onRun = () => {};
  private readonly view: EditorView;

  constructor(parent: HTMLElement) {
    this.view = new EditorView({ parent });
  }

  /** Undo starts afresh, so that it never mixes two programs. */
  open(text: string, language: string): void {
    const extensions = [
      language === "python" ? pythonLanguage : cppLanguage,
      syntaxHighlighting(classHighlighter),
      bracketMatching(),
      indentOnInput(),
      indentUnit.compute(["doc"], ({ doc }) => indentationOf(`${doc}`)),
      history(),
      lineNumbers(),
      lineNotes,
      EditorView.lineWrapping,
      EditorView.decorations.compute(["doc"], ({ doc }) => hangingIndents(doc)),
      EditorView.contentAttributes.of({
        "aria-label": say("write.program"),
        "aria-describedby": "keys",
        tabindex: "0",
      }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) this.onEdit(`${update.state.doc}`, overwrites(update));
      }),
      this.keys(),
    ];
    this.view.setState(EditorState.create({ doc: text, extensions }));
    this.view.scrollDOM.scrollTo(0, 0);
  }

  /** The box scrolls to the first, and the page stays where it is. */
  showNotes(notes: LineNote[]): void {
    const { view } = this;
    view.dispatch({ effects: setLineNotes.of(notes) });
    if (!notes.length) return;
    const { top } = view.lineBlockAt(this.lineAt(notes[0].line).from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    const margin = 3 * view.defaultLineHeight;
    const isInSight = top >= scrollTop && top + margin <= scrollTop + clientHeight;
    if (!isInSight) view.scrollDOM.scrollTo(0, top - margin);
  }

  /** Put the caret where a line's code begins. */
  goTo(line: number): void {
    const { from, text } = this.lineAt(line);
    const anchor = from + text.length - text.trimStart().length;
    this.view.dom.scrollIntoView({ block: "nearest" });
    this.view.focus();
    this.view.setTabFocusMode(false);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { yMargin: 3 * this.view.defaultLineHeight }),
    });
  }

  type(text: string): void {
    const { view } = this;
    view.dispatch(view.state.replaceSelection(text), {
      userEvent: "input.type",
      scrollIntoView: true,
    });
    view.focus();
  }

  obey(command: Command): void {
    COMMANDS[command](this.view);
    this.view.focus();
  }

  private lineAt(line: number) {
    const { doc } = this.view.state;
    return doc.line(clamp(line, 1, doc.lines));
  }

  /** Tab indents only for someone who is editing. One who tabs through the page passes on. */
  private keys(): Extension {
    const letTabLeave = (view: EditorView) => {
      view.setTabFocusMode(UNTIL_ANOTHER_KEY_MS);
      return false;
    };
    const run = () => {
      this.onRun();
      return true;
    };
    return [
      keymap.of([
        { key: "Mod-Enter", run },
        { key: "Ctrl-Enter", run },
        { key: "Escape", run: letTabLeave },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.domEventObservers({
        focus: (_, view) => void letTabLeave(view),
        click: (_, view) => view.setTabFocusMode(false),
      }),
    ];
  }
}

/** The program's own, as its first indented line shows. */
function indentationOf(program: string): string {
  return /^(?:\t| {2,4})(?=\S)/m.exec(program)?.[0] ?? "    ";
}

/** A line that wrapped to the left edge would seem to have left its block. */
function hangingIndents(doc: Text): DecorationSet {
  const ranges = [...`${doc}`.matchAll(/^ +(?=\S)/gm)].map(({ 0: spaces, index }) =>
    Decoration.line({ attributes: { style: `--hang: ${spaces.length}ch` } }).range(index),
  );
  return Decoration.set(ranges);
}

function overwrites({ changes, startState, view }: ViewUpdate): boolean {
  let removed = 0;
  changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });
  return !view.composing && removed >= LONGER_THAN_A_WORD && removed > startState.doc.length / 2;
}
