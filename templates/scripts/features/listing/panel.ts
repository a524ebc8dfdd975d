// The program beside a player. It folds away, and its script is loaded when it first unfolds.

import { inQuery, isEmbedded, keep, kept } from "../../lib/address";
import { handedIfAny } from "../../lib/data";
import { recall, remember } from "../../lib/device";
import { button, find, loadScript, make } from "../../lib/dom";
import { say } from "../../lib/words";
import type { Player } from "../../player/player";
import { scrollToTopOf } from "../../shell/page";
import type { SharedCode } from "../share/panel";
import { type Act, LANGUAGES, type Listing } from "./program";
import { ListingView } from "./view";
import "./panel.css";
import "./layout.css";

/** Here the program starts open, unless the reader has folded it before. */
const WIDE = "(min-width: 56rem) and (min-height: 30.01rem) and (min-aspect-ratio: 1 / 1)";

interface Preference {
  isOpen?: boolean;
  /** As `?code=` has it. */
  language?: string;
}

function askedInAddress(): Preference {
  const language = inQuery("code")?.toLowerCase();
  if (language === undefined) return {};
  const isKnown = Object.values(LANGUAGES).some(({ word }) => word === language);
  return isKnown ? { isOpen: true, language } : { isOpen: true };
}

export class ProgramPanel {
  private readonly element = make("section", {
    class: "program",
    "aria-label": say("program.title"),
  });
  private readonly toggle = button(
    say("program.title"),
    () => {
      this.choose({ isOpen: !this.isOpen });
      this.fold();
      if (this.isOpen) scrollToTopOf(find("#player"));
    },
    "fold",
  );
  /** What was asked for on this page. It comes before the device's habit. */
  private asked: Preference = { ...askedInAddress(), ...kept<Preference>("code") };
  private readonly habit: Preference = {
    isOpen: matchMedia(WIDE).matches,
    ...recall<Preference>("code"),
  };
  private view: ListingView | undefined;
  private loading: Promise<void> | undefined;

  /** `src` is the address of the listing's script. */
  constructor(
    private readonly player: Player,
    private readonly src: string,
    private readonly acts: Record<string, Act>,
    private readonly onChange: () => void,
  ) {
    player.controls.toggle.after(this.toggle);
    player.beside.append(this.element);
    player.onStep(() => this.follow());
    player.onPick = (cell) => this.view?.pick(cell);
    this.fold();
  }

  /** What is on the screen, for the share panel. */
  get shown(): SharedCode | undefined {
    if (!this.isOpen || !this.view) return undefined;
    const isAskedFor = Object.keys(this.asked).length > 0;
    return { language: LANGUAGES[this.view.language].word, isAskedFor };
  }

  private get isOpen(): boolean {
    return Boolean(this.asked.isOpen ?? this.habit.isOpen);
  }

  private choose(choice: Preference): void {
    this.asked = { ...this.asked, ...choice };
    keep("code", this.asked);
    if (!isEmbedded()) remember("code", { ...recall<Preference>("code"), ...choice });
    this.onChange();
  }

  private fold(): void {
    const { isOpen, player } = this;
    this.element.hidden = !isOpen;
    this.toggle.setAttribute("aria-expanded", `${isOpen}`);
    player.element.classList.toggle("with-program", isOpen);
    player.viewer.refit();
    if (isOpen) this.loading ??= this.load();
    this.follow();
  }

  private async load(): Promise<void> {
    await loadScript(this.src).catch(() => {});
    const listing = handedIfAny<Listing>("LISTING");
    if (!listing) {
      this.element.append(make("p", { class: "hint", role: "status" }, say("program.failed")));
      return;
    }
    const wanted = this.asked.language ?? this.habit.language;
    const onChoice = (language: string) => this.choose({ language });
    this.view = new ListingView(listing, this.acts, this.player, wanted, onChoice);
    this.element.append(...this.view.parts);
    this.follow();
    this.onChange();
  }

  private follow(): void {
    if (this.isOpen) this.view?.follow(kept<number>("cell"));
  }
}
