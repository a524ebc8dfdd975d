// A player on the whole screen. Where a browser has no full screen (an iPhone, or a frame that
// does not allow it), the player still fills the window.

import { iconButton, setIcon } from "../lib/dom";
import { say } from "../lib/words";
import "./projecting.css";

const ENTER = "M4 4h6v2H6v4H4zM14 4h6v6h-2V6h-4zM4 14h2v4h4v2H4zM18 14h2v6h-6v-2h4z";
const LEAVE = "M8 4h2v6H4V8h4zM14 4h2v4h4v2h-6zM4 14h6v6H8v-4H4zM14 14h6v2h-4v4h-2z";

export class Projector {
  readonly toggle = iconButton(say("player.fill-screen"), ENTER, () => this.project(!this.isOn));

  constructor(
    private readonly player: HTMLElement,
    private readonly resized: () => void,
  ) {
    this.toggle.classList.add("projects");
    player.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement) this.project(false);
    });
  }

  get isOn(): boolean {
    return this.player.classList.contains("projected");
  }

  project(on: boolean): void {
    const { player, toggle } = this;
    player.classList.toggle("projected", on);
    setIcon(toggle, say(on ? "player.leave-screen" : "player.fill-screen"), on ? LEAVE : ENTER);
    if (on) player.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement === player) document.exitFullscreen();
    this.resized();
  }
}
