// The learner's program, its language, and the ways for a program to get in and out.

import { LARGEST_KILOBYTES } from "../../judge/model";
import { type Language, nameOf } from "../../judge/setup";
import { recall, remember } from "../../lib/device";
import { find, make } from "../../lib/dom";
import { readProgram } from "../../lib/files";
import { download } from "../../lib/saving";
import { say } from "../../lib/words";
import { PUZZLE } from "../../shell/page";
import { CodeBox } from "./code-box";
import { Draft } from "./draft";
import { offerSymbols } from "./symbols";
import "./editor.css";

const STORED_AS = `write:${PUZZLE}`;

export class Editor {
  language: Language;
  /** Called when the program or its language has changed. */
  onChange = () => {};
  /** Called after that, if the learner typed or pasted the change. */
  onTyping = () => {};
  readonly box = new CodeBox(find("#program"));
  private readonly drafts = new Map<Language, Draft>();
  private readonly picker = find<HTMLSelectElement>("#language");
  private readonly notice = find("#notice");

  constructor(
    private readonly languages: Language[],
    private readonly programs: Record<string, string>,
  ) {
    this.language = this.languageNamed(recall(`${STORED_AS}:language`));
    this.box.onEdit = (text, overwrites) => {
      this.draft.type(text, overwrites);
      this.changed();
      this.onTyping();
    };
    for (const each of languages) {
      this.picker.append(make("option", { value: each.id }, nameOf(each).name));
    }
    this.picker.addEventListener("change", () => this.pick(this.languageNamed(this.picker.value)));
    const actions: Record<string, () => void> = {
      "put-back": () => this.putBack(),
      "start-over": () => this.open(this.draft.starter, false),
      "delete-set-aside": () => this.deleteSetAside(),
      download: () => this.download(),
      "download-unsaved": () => this.download(),
    };
    for (const [id, act] of Object.entries(actions)) find(`#${id}`).addEventListener("click", act);
    addEventListener("beforeunload", (event) => {
      if ([...this.drafts.values()].some((draft) => draft.isUnsaved)) event.preventDefault();
    });
    // Back may return to this page as it was, after the program was edited on a later one.
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      for (const draft of this.drafts.values()) if (!draft.isUnsaved) draft.takeLatest();
      this.show();
    });
    offerSymbols(find("#symbols"), this.box);
    this.takeFiles();
    this.show();
  }

  get program(): string {
    return this.draft.text.replace(/^\ufeff/, "");
  }

  /** A file of content/code/, as a link asks for it. */
  openExample(name: string): void {
    const language = this.languageOfFile(name);
    if (language && Object.hasOwn(this.programs, name)) {
      this.open(this.programs[name], false, language);
    } else {
      this.notice.textContent = say("write.no-example");
    }
  }

  private get draft(): Draft {
    return this.draftIn(this.language);
  }

  private draftIn(language: Language): Draft {
    const starter = this.programs[`${PUZZLE}-starter.${language.suffixes[0]}`] ?? "";
    const draft =
      this.drafts.get(language) ??
      new Draft(`${STORED_AS}:${language.id}`, starter, () => this.showStorage());
    this.drafts.set(language, draft);
    return draft;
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
    const [from, to] = [this.draft, this.draftIn(language)];
    if (from !== to && from.isOwn && language.sign.test(from.text)) {
      const earlier = from.setAside.find((text) => !language.sign.test(text));
      const wasPastedOver = earlier !== undefined && earlier === from.overwritten;
      const isMisplaced = wasPastedOver || !this.language.sign.test(from.text);
      // A program that suits both C and C++ is copied, unless the learner has one there.
      if (isMisplaced || !to.isOwn) to.replace(from.text, true);
      if (isMisplaced) from.revertTo(earlier);
    }
    this.turnTo(language);
  }

  private open(text: string, isOwn: boolean, language = this.language): void {
    this.draftIn(language).replace(text, isOwn);
    this.turnTo(language);
  }

  private turnTo(language: Language): void {
    this.language = language;
    remember(`${STORED_AS}:language`, language.id);
    this.show();
  }

  private putBack(): void {
    this.draft.putBack();
    this.show();
    const count = this.draft.setAside.length;
    if (count) this.notice.textContent = say("write.more-set-aside", { count });
  }

  private deleteSetAside(): void {
    const count = this.draft.setAside.length;
    if (confirm(say("write.really-delete", { count }))) this.draft.deleteSetAside();
    this.showStorage();
  }

  private download(): void {
    download(`${PUZZLE}.${this.language.suffixes[0]}`, new Blob([this.program]));
  }

  private show(): void {
    this.picker.value = this.language.id;
    this.box.open(this.draft.text, this.language.id);
    this.changed();
  }

  private changed(): void {
    this.notice.textContent = "";
    this.showStorage();
    this.onChange();
  }

  private showStorage(): void {
    const { setAside, isUnsaved } = this.draft;
    find("#put-back").hidden = find("#delete-set-aside").hidden = !setAside.length;
    find("#unsaved").hidden = !isUnsaved;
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
    const onDrop = (event: DragEvent) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      this.openFile(file);
    };
    // Before the box, which would insert the file's text at the caret.
    addEventListener("drop", onDrop, { capture: true });
  }

  private async openFile(file?: File): Promise<void> {
    if (!file) return;
    const isSmall = file.size <= LARGEST_KILOBYTES * 1024;
    const text = isSmall ? await readProgram(file).catch(() => null) : "";
    if (text === null) {
      this.notice.textContent = say("write.unread");
    } else if (!isSmall || text.includes("\0")) {
      this.notice.textContent = say("write.no-program", { limit: LARGEST_KILOBYTES });
    } else {
      const seems = this.languages.find(({ sign }) => sign.test(text));
      this.open(text, true, this.languageOfFile(file.name) ?? seems);
      this.onTyping();
    }
  }
}
