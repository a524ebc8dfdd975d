// What every puzzle's Try shares: the layout, the keys, and the way on when it is finished.

import type { BoardActions, Viewer } from "../../board/viewer";
import { folderAddress } from "../../lib/address";
import { button, make, setText } from "../../lib/dom";
import { ignoreSecondTaps, onKeys } from "../../lib/input";
import { say } from "../../lib/words";
import { PUZZLE } from "../../shell/page";
import { nextAfter } from "../../shell/path";
import "../../player/player.css";
import "./panel.css";

interface TryActions extends BoardActions {
  /** Play a little for the reader. */
  help(): void;
  restart(): void;
}

export class TryPanel {
  readonly element: HTMLElement;
  private readonly prompt = make("strong", { class: "counter" });
  private readonly reply = make("span", { class: "caption" });
  private readonly next = nextAfter("play");
  private readonly help: HTMLElement;
  private readonly restart: HTMLElement;

  /** `labels` say how the board is played, and what the button that helps does. */
  constructor(
    viewer: Viewer,
    labels: { board: string; help: string },
    actions: TryActions,
    ...notes: HTMLElement[]
  ) {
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
export function progressName(): string {
  const folder = folderAddress();
  return `try${folder.slice(folder.lastIndexOf(`/${PUZZLE}/`))}`;
}
