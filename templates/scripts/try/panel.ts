// What every puzzle's Try shares: layout, keys, and a place that outlasts the page.

import { ARROW_KEYS, type BoardActions, type Viewer } from "../board/viewer";
import { kept, onArrival } from "../lib/address";
import { make, setText } from "../lib/dom";
import "../player/player.css";
import "./panel.css";

/** The name under which a Try keeps its progress with the history entry. */
export const PROGRESS = "try";

export class TryPanel {
  readonly element: HTMLElement;
  private readonly prompt = make("strong", { class: "counter" });
  private readonly reply = make("span", { class: "caption" });

  constructor(
    private readonly viewer: Viewer,
    buttons: HTMLElement[],
    ...more: HTMLElement[]
  ) {
    const status = make("p", { class: "status", role: "status" }, this.prompt, " ", this.reply);
    const row = make("p", { class: "buttons" }, ...buttons);
    const panel = make("div", { class: "panel" }, status, row, ...more);
    this.element = make("div", { class: "player" }, viewer.element, panel);
  }

  tell(prompt: string, reply: string, isMistake = false): void {
    setText(this.prompt, prompt);
    setText(this.reply, reply);
    this.reply.classList.toggle("mistake", isMistake);
  }

  listen(label: string, actions: BoardActions): void {
    const { board, follows } = this.viewer;
    this.viewer.listen(label, actions);
    // The first click may move the lens, and the second would then land on another cell.
    const dropSecondClick = (event: MouseEvent) => {
      if (event.detail > 1 && event.target === board) event.stopPropagation();
    };
    this.element.addEventListener("click", dropSecondClick, { capture: true });
    // A button takes the focus when it is pressed, but the arrows still belong to the board.
    this.element.addEventListener("keydown", (event) => {
      const way = ARROW_KEYS[event.key];
      if (!way || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      board.focus({ preventScroll: true });
      follows.checked = true;
      actions.arrow(...way);
    });
  }
}

/** Calls `resume` with the progress that was kept: now, and after Back or Forward. */
export function onReturn<Progress>(resume: (progress: Progress) => void): void {
  onArrival(() => {
    const progress = kept<Progress>(PROGRESS);
    if (progress !== undefined) resume(progress);
  });
}
