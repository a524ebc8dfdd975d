// One pupil's program over the table, at its first wrong step.

import * as address from "../../lib/address";
import { find, make } from "../../lib/dom";
import { say } from "../../lib/words";
import type { Puzzle } from "../../rules/puzzle";
import { SteppingView } from "../stepping/view";
import type { Marker } from "./marker";
import type { Row } from "./marks";
import { headingOf, snapshotOf } from "./sheets";

export class PupilView {
  private readonly dialog = find<HTMLDialogElement>("#pupil");
  private readonly content = find("#pupil > div");
  private stepping?: SteppingView;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly marker: Marker,
  ) {
    // It has a history entry of its own, so that Back returns to the table and loses no marks.
    address.onArrival(() => this.dialog.close());
    this.dialog.addEventListener("close", () => {
      this.stepping?.dispose();
      this.stepping = undefined;
      this.content.replaceChildren();
      if (address.kept("pupil")) history.back();
    });
  }

  open(row: Row): void {
    const { puzzle, content } = this;
    const { mark } = row;
    if (!mark?.source) return;
    const { program, language } = mark.source;
    const waiting = make("p", { role: "status" }, say("mark.opening"));
    content.replaceChildren(
      headingOf(puzzle, row),
      mark.shown ? waiting : snapshotOf(puzzle, mark),
    );
    address.push("", { pupil: true });
    this.dialog.setAttribute("aria-label", row.pupil.name);
    this.dialog.showModal();
    content.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
    if (!mark.shown) return;

    this.marker.record(mark, (recording) => {
      if (!waiting.isConnected) return;
      if (!recording) return waiting.replaceWith(snapshotOf(puzzle, mark));
      this.stepping = new SteppingView(puzzle);
      waiting.replaceWith(this.stepping.element);
      this.stepping.show({ program, language: language.id, recording });
    });
  }
}
