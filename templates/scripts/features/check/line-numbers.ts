// Line numbers beside the answer's box, so that "line 57" can be found.

import { make } from "../../lib/dom";
import { counting } from "../../lib/numbers";
import "./line-numbers.css";

export class LineNumbers {
  private readonly numbers = make("div");
  private faulty: number | null = null;
  private lines = 1;

  constructor(private readonly box: HTMLTextAreaElement) {
    const wrapper = make("div", { class: "numbered" });
    box.before(wrapper);
    box.wrap = "off";
    wrapper.append(box, make("div", { class: "line-numbers", "aria-hidden": "true" }));
    wrapper.lastElementChild?.append(this.numbers);
    box.addEventListener("input", () => this.count());
    box.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(box);
  }

  /** Call this after setting the box's text. */
  count(): void {
    this.lines = this.box.value.split("\n").length;
    this.draw();
  }

  /** Mark a line, or none, and scroll the box to it. */
  mark(line: number | null): void {
    this.faulty = line;
    if (line) this.box.scrollTo(0, (line - 3) * this.lineHeight());
    this.draw();
  }

  /** Put the caret at the start of a line. */
  goTo(line: number): void {
    const above = this.box.value.split("\n", line - 1);
    const start = above.reduce((length, text) => length + text.length + 1, 0);
    this.box.focus({ preventScroll: true });
    this.box.setSelectionRange(start, start);
    // Beside its board the box is in sight already. Above it, the box goes to the window's top.
    if (this.box.getBoundingClientRect().top < 0) this.box.scrollIntoView();
    else this.box.scrollIntoView({ block: "nearest" });
    this.mark(line);
  }

  private lineHeight(): number {
    return Number.parseFloat(getComputedStyle(this.box).lineHeight);
  }

  /** Only the lines in view, since there may be a million. */
  private draw(): void {
    const { scrollTop, clientHeight } = this.box;
    const height = this.lineHeight();
    const padding = Number.parseFloat(getComputedStyle(this.box).paddingTop);
    const above = Math.max(0, Math.floor((scrollTop - padding) / height));
    const shown = Math.min(Math.ceil(clientHeight / height) + 1, this.lines - above);
    this.numbers.style.cssText = `padding:0;margin-top:${padding + above * height - scrollTop}px`;
    this.numbers.replaceChildren(
      ...counting(shown, above + 1).map((line) =>
        make("div", { class: line === this.faulty ? "faulty" : "" }, `${line}`),
      ),
    );
  }
}
