// A program's recorded run in the site's player: its line, its variables and its board.

import type { Recording } from "../../judge/tracing/recording";
import { button, make } from "../../lib/dom";
import { say } from "../../lib/words";
import { Player } from "../../player/player";
import type { Puzzle } from "../../rules/puzzle";
import { detailsOf } from "./finding";
import { SourceLines } from "./source";
import { RecordedStory } from "./story";
import { variablesList } from "./variables";
import "./view.css";

/** On a phone held upright. */
const LARGEST_BESIDE_VARIABLES = 7;
const PRINTED = { lines: 6, width: 1000 };

export interface RecordedProgram {
  program: string;
  /** A `Language`'s id. */
  language: string;
  recording: Recording;
}

export class SteppingView {
  /** A row above the program, which a page may add to. */
  readonly tools = make("div", { class: "tools" });
  readonly element = make("div", { class: "stepping" }, this.tools);
  private stepper?: Stepper;

  constructor(private readonly puzzle: Puzzle) {}

  /** The line that is marked. */
  get line(): number | undefined {
    return this.stepper?.line;
  }

  /** Opens at the first wrong step, or else at the start. `element` must be on the page. */
  show(recorded: RecordedProgram): void {
    this.dispose();
    this.stepper = new Stepper(this.puzzle, recorded, this);
  }

  dispose(): void {
    this.stepper?.dispose();
    this.stepper = undefined;
  }
}

/** The view of one recording. */
class Stepper {
  line?: number;
  private readonly recording: Recording;
  private story: RecordedStory;
  private readonly player: Player;
  private readonly source: SourceLines;
  private readonly stride = make("select", { "aria-label": say("write.stepping.stride") });
  private readonly state = make("div", { class: "state", tabindex: 0 });
  private readonly printed = make("pre", { tabindex: 0 });
  private readonly output = make("figure", { class: "printed" });

  constructor(
    private readonly puzzle: Puzzle,
    { program, language, recording }: RecordedProgram,
    { element, tools }: SteppingView,
  ) {
    const first = recording.finding?.moment ?? 0;
    this.recording = recording;
    this.story = new RecordedStory(puzzle.name, recording, Boolean(recording.finding), first);
    this.source = new SourceLines(program, language);
    this.player = new Player(this.story);
    this.offerStrides(tools);

    this.output.append(make("figcaption", {}, say("write.stepping.printed")), this.printed);
    const words = make("div", { class: "words" }, this.player.status, this.player.beside);
    this.player.element.prepend(this.source.element);
    this.player.element.append(words, this.state, this.output);
    this.player.element.classList.toggle("large", recording.n > LARGEST_BESIDE_VARIABLES);
    this.player.onStep(() => this.draw());
    this.player.onPick = (cell) => this.goTo(recording.writerOf(cell, this.moment) ?? this.moment);
    element.append(this.player.element);
    this.goTo(first);
  }

  dispose(): void {
    this.player.dispose();
    this.stride.remove();
  }

  private get moment(): number {
    return this.story.moments[this.player.position.step];
  }

  /** What the puzzle's answer is made of. */
  private get unit(): string {
    return this.story.trace.fills ? "number" : "turn";
  }

  private offerStrides(tools: HTMLElement): void {
    for (const by of ["line", this.unit]) {
      this.stride.append(make("option", { value: by }, say(`write.stepping.by-${by}`)));
    }
    this.stride.value = this.story.isByLine ? "line" : this.unit;
    this.stride.addEventListener("change", () => this.retell(this.moment));
    tools.prepend(this.stride);
  }

  private retell(moment: number): void {
    const isByLine = this.stride.value === "line";
    this.story = new RecordedStory(this.puzzle.name, this.recording, isByLine, moment);
    this.player.load(this.story);
    this.goTo(moment);
  }

  private goTo(moment: number): void {
    const step = this.story.moments.indexOf(moment);
    if (step < 0) this.retell(moment);
    else this.player.go({ step });
  }

  private draw(): void {
    const { moment, story } = this;
    const { line, variables, output } = story.at(moment);
    const fault = story.faultAt(moment);
    this.line = fault ? fault.line : line;
    this.player.element.classList.toggle("at-fault", Boolean(fault));
    this.state.replaceChildren(variablesList(variables));
    this.printed.textContent = endOf(output);
    this.output.hidden = !output;
    const notes = this.recording.notes.map((note) => make("p", { class: "hint" }, note));
    this.player.beside.replaceChildren(...this.remarks(), ...notes);
    this.source.mark(this.line, Boolean(fault));
  }

  /** What follows the player's sentence. */
  private remarks(): HTMLElement[] {
    const { finding } = this.recording;
    const tap = make("p", { class: "hint" }, say(`write.stepping.tap-${this.unit}`));
    if (!finding) return [tap];
    const { moment, earlier } = finding;
    if (moment !== this.moment) return [this.jump(say("write.stepping.to-fault"), moment), tap];
    const details = detailsOf(finding, this.story.at(moment).scene);
    if (!earlier) return details;
    const label = say("write.stepping.to-earlier", { title: finding.title });
    return [...details, this.jump(label, earlier.moment)];
  }

  /** The button goes once it is pressed, so it hands the focus to the slider. */
  private jump(label: string, moment: number): HTMLElement {
    const jump = () => {
      this.goTo(moment);
      this.player.controls.slider.focus({ preventScroll: true });
    };
    return button(label, jump, "quiet");
  }
}

function endOf(output: string): string {
  const lines = output.trimEnd().split("\n").slice(-PRINTED.lines);
  const clip = (line: string) => line.slice(0, PRINTED.width).replace(/\d*$/, "…");
  return lines.map((line) => (line.length > PRINTED.width ? clip(line) : line)).join("\n");
}
