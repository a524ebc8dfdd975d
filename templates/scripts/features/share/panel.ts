// The share panel: a link, snippets and pictures of a whole answer or of one step.

import { type Scene, sceneOf } from "../../board/scene";
import { markdownTable } from "../../board/table";
import { button, make } from "../../lib/dom";
import { stepFragment } from "../../lib/fragments";
import { copyButton, download } from "../../lib/saving";
import { say } from "../../lib/words";
import { counterAt, sceneAt } from "../../player/story";
import { toPng, toSvg } from "./picture";
import type { Moment, Subject } from "./subjects";
import "./panel.css";

/** Chat programs cut or refuse a longer link. */
const LONGEST_CHAT_LINK = 2000;

/** The program that is open beside the player, in the words of `?code=`. */
export interface SharedCode {
  language: string;
  /** A program that a wide screen opens by itself does not go into a link. */
  isAskedFor: boolean;
}

/** What the panel offers now. */
interface Shared {
  subject: Subject;
  at: Moment;
  code?: SharedCode;
}

function sceneIn({ subject, at }: Shared): Scene {
  const { trace } = subject.story;
  return at ? sceneAt(trace, at) : sceneOf(trace, null);
}

function description({ subject, at }: Shared, story = subject.story): string {
  const { name } = subject;
  if (!at) return name;
  return say("figure.step", { name, step: counterAt(story, at.step), text: story.caption(at) });
}

function fileName({ subject, at }: Shared, suffix: string): string {
  const step = at ? stepFragment(at).replace("#", "-") : "";
  return `${subject.file}${step}.${suffix}`;
}

function link({ subject, at, code }: Shared): string {
  return subject.link(at, code?.isAskedFor ? `?code=${code.language}` : "");
}

function iframe({ subject, at }: Shared, query: string, height: number): string {
  const size = { width: "100%", height, style: "border:0;max-width:900px" };
  const frame = { src: subject.embed(at, query), title: subject.name, ...size };
  return make("iframe", { ...frame, loading: "lazy", allowfullscreen: "" }).outerHTML;
}

/** An empty snippet is not offered. */
const SNIPPETS: Record<string, (shared: Shared) => string> = {
  link,
  markdown(shared) {
    const image = shared.subject.hostedPicture(shared.at) ?? fileName(shared, "png");
    const [source, target] = [image, link(shared)].map((url) =>
      url.replaceAll("(", "%28").replaceAll(")", "%29"),
    );
    return `[![${description(shared).replace(/[[\]\\]/g, "\\$&")}](${source})](${target})`;
  },
  table(shared) {
    const { inShort, story, isAttempt } = shared.subject;
    return markdownTable(sceneIn(shared), description(shared, inShort() ?? story), isAttempt);
  },
  iframe: (shared) => iframe(shared, "?embed", 560),
  "iframe-code": (shared) =>
    shared.code ? iframe(shared, `?embed&code=${shared.code.language}`, 760) : "",
  puzzle: ({ subject, at }) => `![](${subject.puzzleAddress(at)})`,
};

export class SharePanel {
  private shared: Shared | null = null;
  private readonly fields = new Map<string, { row: HTMLElement; area: HTMLTextAreaElement }>();
  private readonly warning = make("p", { class: "warning" });
  private readonly upload = make("p", { class: "hint" }, say("share.upload"));
  private readonly made = make("div", { class: "made", role: "status" });

  /** An empty panel, for a page whose template has none. */
  static titled(title: string): SharePanel {
    return new SharePanel(make("details", { id: "share", hidden: "" }, make("summary", {}, title)));
  }

  constructor(readonly element: HTMLDetailsElement) {
    const [linkField, ...otherFields] = Object.keys(SNIPPETS).map((kind) => this.field(kind));
    const downloads = make(
      "p",
      { class: "buttons" },
      button(say("share.png"), () => this.makePng()),
      button(say("share.svg"), () => this.saveSvg()),
    );
    const forms = make("div", { class: "forms" }, ...otherFields);
    element.append(linkField, this.warning, forms, this.upload, downloads, this.made);
    element.addEventListener("toggle", () => this.refresh());
  }

  show(subject: Subject, at: Moment, code?: SharedCode): void {
    const isSamePicture =
      this.shared?.subject === subject && JSON.stringify(this.shared.at) === JSON.stringify(at);
    if (!isSamePicture) this.made.replaceChildren();
    this.shared = { subject, at, code };
    this.element.hidden = false;
    this.refresh();
  }

  hide(): void {
    this.element.hidden = true;
  }

  private field(kind: string): HTMLElement {
    const area = make("textarea", { id: `share-${kind}`, readonly: "", rows: 1 });
    const label = make("label", { for: area.id }, say(`share.${kind}`));
    const copy = copyButton(() => area.value);
    const row = make("div", { class: "field" }, label, area, copy);
    this.fields.set(kind, { row, area });
    return row;
  }

  private refresh(): void {
    const { shared } = this;
    if (!shared || !this.element.open) return;
    for (const [kind, { row, area }] of this.fields) {
      area.value = SNIPPETS[kind](shared);
      row.hidden = !area.value;
    }
    this.upload.hidden = shared.subject.hostedPicture(shared.at) !== null;
    const address = link(shared);
    const count = address.length;
    const warnings = [];
    if (address.startsWith("file:")) warnings.push(say("share.on-disk"));
    if (count > LONGEST_CHAT_LINK) warnings.push(say("share.long", { count }));
    this.warning.textContent = warnings.join(" ");
    this.warning.hidden = !warnings.length;
  }

  private saveSvg(): void {
    if (!this.shared) return;
    const svg = new Blob([toSvg(sceneIn(this.shared))], { type: "image/svg+xml" });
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
      const png = await toPng(toSvg(sceneIn(shared)));
      const image = make("img", { src: png, alt: description(shared) });
      if (this.shared === shared) made.replaceChildren(note("share.long-press"), image);
      download(fileName(shared, "png"), await (await fetch(png)).blob());
    } catch {
      made.replaceChildren(note("share.no-png"));
    }
  }
}
