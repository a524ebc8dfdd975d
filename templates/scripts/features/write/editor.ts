// The text area, its language, and the ways for a program to get into it.

import { LARGEST_KILOBYTES } from "../../judge/model";
import type { Language } from "../../judge/setup";
import { recall, remember } from "../../lib/device";
import { find } from "../../lib/dom";
import { say } from "../../lib/words";
import { PUZZLE } from "../../shell/page";
import { readFile } from "../check/form";
import { LineNumbers } from "../check/line-numbers";
import { Draft } from "./draft";
import { Indentation } from "./indentation";
import "./editor.css";

const STORED_AS = `write:${PUZZLE}`;

export class Editor {
  language: Language;
  /** Called when the program or its language has changed. */
  onChange = () => {};
  private readonly box = find<HTMLTextAreaElement>("#program");
  readonly lines = new LineNumbers(this.box);
  private readonly picker = find<HTMLSelectElement>("#language");
  private readonly notice = find("#notice");
  private readonly putBack = find("#put-back");

  constructor(
    readonly languages: Language[],
    private readonly programs: Record<string, string>,
  ) {
    this.language = this.languageNamed(recall(`${STORED_AS}:language`));
    this.box.addEventListener("input", () => {
      this.draft.type(this.box.value);
      this.notice.textContent = "";
      this.onChange();
    });
    this.picker.addEventListener("change", () => this.pick(this.languageNamed(this.picker.value)));
    this.putBack.addEventListener("click", () => {
      this.draft.putBack();
      this.show();
    });
    find("#start-over").addEventListener("click", () => this.open(this.draft.starter));
    // Another tab may have changed it, or a page that was left by Back.
    addEventListener("storage", () => this.show());
    addEventListener("pageshow", ({ persisted }) => persisted && this.show());
    this.offerIndentation();
    this.takeFiles();
    this.show();
  }

  get program(): string {
    return this.box.value.replace(/^\ufeff/, "");
  }

  /** A file of content/code/, as a link asks for it. */
  openExample(name: string): void {
    const language = this.languageOfFile(name);
    if (language && Object.hasOwn(this.programs, name)) this.open(this.programs[name], language);
    else this.notice.textContent = say("write.no-example");
  }

  private get draft(): Draft {
    const { id, suffixes } = this.language;
    return new Draft(`${STORED_AS}:${id}`, this.programs[`${PUZZLE}-starter.${suffixes[0]}`] ?? "");
  }

  private languageNamed(id?: string): Language {
    return this.languages.find((each) => each.id === id) ?? this.languages[0];
  }

  private languageOfFile(name: string): Language | undefined {
    const suffix = name.toLowerCase().split(".").at(-1) ?? "";
    return this.languages.find((each) => each.suffixes.includes(suffix));
  }

  /** Each language has its own program, but one that was pasted under the wrong one goes along. */
  private pick(language: Language): void {
    const { program } = this;
    const goesAlong = language.sign.test(program) && !this.language.sign.test(program);
    if (goesAlong) this.draft.type(this.draft.starter);
    this.language = language;
    if (goesAlong) this.draft.replace(program, true);
    remember(`${STORED_AS}:language`, language.id);
    this.show();
  }

  private open(text: string, language = this.language): void {
    this.language = language;
    this.draft.replace(text);
    remember(`${STORED_AS}:language`, language.id);
    this.show();
  }

  private show(): void {
    const { text, hasSetAside } = this.draft;
    this.picker.value = this.language.id;
    this.putBack.hidden = !hasSetAside;
    this.notice.textContent = "";
    if (this.box.value !== text) {
      this.box.value = text;
      this.box.scrollTo(0, 0);
    }
    this.lines.count();
    this.onChange();
  }

  private offerIndentation(): void {
    const indentation = new Indentation(this.box);
    for (const button of document.querySelectorAll<HTMLElement>("[data-shift]")) {
      // The text area keeps the focus, and so a phone keeps its keyboard.
      button.addEventListener("mousedown", (event) => event.preventDefault());
      button.addEventListener("click", () =>
        indentation.shift(button.dataset.shift === "in" ? 1 : -1),
      );
    }
  }

  private takeFiles(): void {
    const chooser = find<HTMLInputElement>("#file");
    find("#open").addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", async () => {
      await this.openFile(chooser.files?.[0]);
      chooser.value = ""; // so that the same file can be opened again once it is mended
    });
    // Anywhere on the page, since a near miss would make the browser leave it.
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      this.openFile(file);
    });
  }

  private async openFile(file?: File): Promise<void> {
    if (!file) return;
    const isSmall = file.size <= LARGEST_KILOBYTES * 1024;
    const text = isSmall ? await readProgram(file).catch(() => null) : null;
    if (text === null || text.includes("\0")) {
      this.notice.textContent = say("write.no-program", { limit: LARGEST_KILOBYTES });
      return;
    }
    const language =
      this.languageOfFile(file.name) ?? this.languages.find((each) => each.sign.test(text));
    this.open(text.replace(/\r\n?/g, "\n"), language);
  }
}

/** Dev-C++ on a Chinese Windows, which many schools use, saves in GBK. */
async function readProgram(file: File): Promise<string> {
  const text = await readFile(file);
  return text.includes("\ufffd") ? new TextDecoder("gbk").decode(await file.arrayBuffer()) : text;
}
