// The share panel: a link, snippets and pictures of a whole answer or of one step.

import { svgOf } from "../board/draw";
import { sceneOf } from "../board/scene";
import { markdownTable } from "../board/table";
import { copyButton } from "../lib/clipboard";
import { button, make } from "../lib/dom";
import { download } from "../lib/download";
import { say } from "../lib/words";
import { counterAt } from "../player/story";
import { dataAddress, toPng } from "./png";
import type { Subject } from "./subjects";
import "./panel.css";

/** Chat programs cut or refuse a longer link. */
const LONGEST_CHAT_LINK = 2000;

interface Shared {
  subject: Subject;
  /** Null for the whole. */
  step: number | null;
}

function description({ subject: { name, story }, step }: Shared): string {
  if (step === null) return name;
  const text = story.caption({ step });
  return say("figure.step", { name, step: counterAt(story, step), text });
}

function fileName({ subject, step }: Shared, suffix: string): string {
  return step === null ? `${subject.file}.${suffix}` : `${subject.file}-step-${step}.${suffix}`;
}

function picture({ subject, step }: Shared): string {
  return svgOf(sceneOf(subject.story.trace, step));
}

function iframe({ subject, step }: Shared, flags: string, height: number): string {
  const size = { width: "100%", height, style: "border:0;max-width:900px" };
  const frame = { src: subject.embed(step, flags), title: subject.name, ...size };
  return make("iframe", { ...frame, loading: "lazy", allowfullscreen: "" }).outerHTML;
}

const SNIPPETS: Record<string, (shared: Shared) => string> = {
  link: ({ subject, step }) => subject.link(step),
  markdown(shared) {
    const { subject, step } = shared;
    const image = subject.hostedPicture(step) ?? fileName(shared, "png");
    const [source, target] = [image, subject.link(step)].map((url) =>
      url.replaceAll("(", "%28").replaceAll(")", "%29"),
    );
    return `[![${description(shared).replace(/[[\]\\]/g, "\\$&")}](${source})](${target})`;
  },
  table(shared) {
    const { story, isAttempt } = shared.subject;
    return markdownTable(sceneOf(story.trace, shared.step), description(shared), isAttempt);
  },
  iframe: (shared) => iframe(shared, "", 560),
  "iframe-code": (shared) => iframe(shared, "&code", 760),
  puzzle: ({ subject, step }) => `![](${subject.puzzleAddress(step)})`,
};

export class SharePanel {
  private shared: Shared | null = null;
  private readonly fields = new Map<string, HTMLTextAreaElement>();
  private readonly warning = make("p", { class: "warning" });
  private readonly upload = make("p", { class: "hint" }, say("share.upload"));
  private readonly made = make("div", { class: "made", role: "status" });

  /** An empty panel, for a page whose template has none. */
  static titled(title: string): SharePanel {
    return new SharePanel(make("details", { id: "share", hidden: "" }, make("summary", {}, title)));
  }

  constructor(readonly element: HTMLDetailsElement) {
    element.append(this.warning);
    for (const kind of Object.keys(SNIPPETS)) {
      const area = make("textarea", { id: `share-${kind}`, readonly: "", rows: 1 });
      const label = make("label", { for: area.id }, say(`share.${kind}`));
      element.append(
        make(
          "div",
          { class: "field", "data-kind": kind },
          label,
          area,
          copyButton(() => area.value),
        ),
      );
      this.fields.set(kind, area);
    }
    const downloads = [
      button(say("share.png"), () => this.makePng()),
      button(say("share.svg"), () => this.saveSvg()),
    ];
    element.append(this.upload, make("p", { class: "buttons" }, ...downloads), this.made);
    element.addEventListener("toggle", () => this.refresh());
  }

  show(subject: Subject, step: number | null): void {
    this.element.hidden = false;
    if (this.shared?.subject === subject && this.shared.step === step) return;
    this.shared = { subject, step };
    this.made.replaceChildren();
    this.refresh();
  }

  /** The frame with the program is on offer only while the reader has the program open. */
  offerProgram(isOffered: boolean): void {
    this.element.classList.toggle("offers-program", isOffered);
  }

  hide(): void {
    this.element.hidden = true;
  }

  private refresh(): void {
    const { shared } = this;
    if (!shared || !this.element.open) return;
    for (const [kind, area] of this.fields) area.value = SNIPPETS[kind](shared);
    this.upload.hidden = shared.subject.hostedPicture(shared.step) !== null;
    const link = SNIPPETS.link(shared);
    const warnings = [];
    if (link.startsWith("file:")) warnings.push(say("share.on-disk"));
    if (link.length > LONGEST_CHAT_LINK) warnings.push(say("share.long", { count: link.length }));
    this.warning.textContent = warnings.join(" ");
    this.warning.hidden = !warnings.length;
  }

  private saveSvg(): void {
    if (!this.shared) return;
    const svg = new Blob([picture(this.shared)], { type: "image/svg+xml" });
    download(fileName(this.shared, "svg"), svg);
  }

  /** Also shows the picture, since some apps' browsers block downloads. */
  private async makePng(): Promise<void> {
    const { shared, made } = this;
    if (!shared) return;
    const note = (key: string) => make("p", { class: "hint" }, say(key));
    made.replaceChildren(note("share.making"));
    // Let that be painted: a large board keeps the browser busy for seconds.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    try {
      const png = await toPng(picture(shared));
      const image = make("img", { src: await dataAddress(png), alt: description(shared) });
      if (this.shared === shared) made.replaceChildren(note("share.long-press"), image);
      download(fileName(shared, "png"), png);
    } catch {
      made.replaceChildren(note("share.no-png"));
    }
  }
}
