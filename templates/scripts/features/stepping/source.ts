// A learner's program as coloured lines, of which one is marked.

import { parser as cpp } from "@lezer/cpp";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser as python } from "@lezer/python";
import { make } from "../../lib/dom";
import { say } from "../../lib/words";
import "./source.css";

export class SourceLines {
  readonly element = make("ol", {
    class: "source",
    tabindex: 0,
    "aria-label": say("write.stepping.source"),
  });

  /** `language` is a `Language`'s id. */
  constructor(program: string, language: string) {
    const text = program.trimEnd().replace(/^[ \t]+/gm, (gap) => gap.replaceAll("\t", "    "));
    const tree = (language === "python" ? python : cpp).parse(text);
    const newLine = () => this.element.appendChild(make("li"));
    let line = newLine();
    highlightCode(
      text,
      tree,
      classHighlighter,
      (code, kind) => line.append(kind ? make("span", { class: kind }, code) : code),
      () => {
        line = newLine();
      },
    );
    for (const each of this.element.querySelectorAll("li")) {
      each.style.setProperty("--indent", `${each.textContent.search(/[^ ]|$/)}ch`);
    }
    new ResizeObserver(() => this.keepMarkInSight()).observe(this.element);
  }

  mark(line: number | undefined, isFaulty: boolean): void {
    const { element } = this;
    element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    element.classList.toggle("at-fault", isFaulty);
    if (line) element.children[line - 1]?.setAttribute("aria-current", "step");
    this.keepMarkInSight();
  }

  /** The lines scroll only when the marked one nears an edge, so that they are calm. */
  private keepMarkInSight(): void {
    const { element } = this;
    const marked = element.querySelector<HTMLElement>("[aria-current]");
    if (!marked) return;
    const room = element.clientHeight - marked.offsetHeight;
    const above = marked.offsetTop - element.scrollTop;
    if (above < 0.15 * room || above > 0.85 * room) {
      element.scrollTop = marked.offsetTop - Math.max(0, 0.6 * room);
    }
  }
}
