// What every puzzle's Try shares: the layout, the keys, the way on when it is finished, and a sheet.

import { svgOf } from "../../board/draw";
import { sceneOf } from "../../board/scene";
import { type BoardActions, Viewer } from "../../board/viewer";
import { folderAddress } from "../../lib/address";
import { button, make, setText } from "../../lib/dom";
import { ignoreSecondTaps, onKeys } from "../../lib/input";
import { say } from "../../lib/words";
import type { Trace } from "../../rules/trace";
import { PUZZLE } from "../../shell/page";
import { nextAfter } from "../../shell/path";
import "../../player/player.css";
import "./panel.css";
import "./sheet.css";

interface TryActions extends BoardActions {
  /** Play a little for the reader. */
  help(): void;
  restart(): void;
}

export class TryPanel {
  readonly element: HTMLElement;
  readonly viewer = new Viewer();
  private readonly prompt = make("strong", { class: "counter" });
  private readonly reply = make("span", { class: "caption" });
  private readonly next = nextAfter("play");
  private readonly help: HTMLElement;
  private readonly restart: HTMLElement;

  /** `labels` say how the board is played, and what the button that helps does. */
  constructor(labels: Record<"board" | "help", string>, actions: TryActions, ...notes: Node[]) {
    const { viewer } = this;
    this.help = button(labels.help, actions.help, "primary");
    this.restart = button(say("steps.restart"), actions.restart);
    const status = make("p", { class: "status", role: "status" }, this.prompt, " ", this.reply);
    const row = make("div", { class: "buttons" }, this.help, this.next, this.restart);
    const panel = make("div", { class: "panel" }, status, row, ...notes);
    this.element = make("div", { class: "player" }, viewer.element, panel);
    viewer.listen(labels.board, actions);
    // A button takes the focus when it is pressed, but the arrows still belong to the board.
    onKeys(this.element, (down, right) => {
      viewer.board.focus({ preventScroll: true });
      actions.arrow(down, right);
    });
    this.element.addEventListener("keyup", () => this.element.classList.add("by-keys"));
    ignoreSecondTaps(
      this.element,
      (tapped) => tapped.closest(".overview, .buttons .primary:not([hidden])") !== null,
    );
  }

  tell(prompt: string, reply: string, stage: "playing" | "mistake" | "finished"): void {
    setText(this.prompt, prompt);
    setText(this.reply, reply);
    this.element.dataset.stage = stage;
    const isFinished = stage === "finished";
    const losesFocus = isFinished && document.activeElement === this.help;
    this.help.hidden = isFinished;
    this.next.hidden = !isFinished;
    if (losesFocus) (this.next.querySelector("a") ?? this.restart).focus({ preventScroll: true });
  }
}

/**
 * Where the device keeps this Try: such as `try/NAME/5/steps/`, in every language. The way from
 * Try and back to it leads through new history entries, so they cannot keep it.
 */
export function storedAs(): string {
  const folder = folderAddress();
  return `try${folder.slice(folder.lastIndexOf(`/${PUZZLE}/`))}`;
}

/** The page lists every answer, so while `panel` shows, print an untouched board in its place. */
export function printAsSheet(
  panel: HTMLElement,
  trace: Trace,
  above: HTMLElement[],
  below: HTMLElement[] = [],
): void {
  const board = make("figure");
  const pupil = blanks(say("sheet.name"), say("sheet.date"));
  const sheet = make("div", { class: "sheet" }, pupil, ...above, board, ...below);
  sheet.style.setProperty("--n", `${trace.n}`);
  const toPaper = button(say("sheet.print"), () => print(), "to-paper");
  panel.querySelector(".buttons")?.append(toPaper);
  addEventListener("beforeprint", () => {
    if (panel.closest("[hidden]")) return;
    board.innerHTML = svgOf(sceneOf(trace, 0));
    document.body.prepend(sheet);
  });
  addEventListener("afterprint", () => sheet.remove());
}

/** A line to write on, with a label at the start of each part. */
export function blanks(...labels: string[]): HTMLElement {
  return make("p", { class: "blanks" }, ...labels.map((label) => make("span", {}, label)));
}
