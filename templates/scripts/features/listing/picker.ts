// Chooses the cell for which a step's loops are worked out.

import { make } from "../../lib/dom";
import { clamp } from "../../lib/numbers";
import { say } from "../../lib/words";

export class CellPicker {
  readonly element = make("div", { class: "picker" });
  cell = 1;
  private readonly field: HTMLInputElement;

  constructor(
    private readonly last: number,
    onPick: () => void,
  ) {
    const pick = (cell: number) => {
      this.show(cell);
      onPick();
    };
    this.field = make("input", { type: "number", id: "_picture", min: 1, max: last });
    this.field.addEventListener("input", () => {
      if (this.field.value && this.field.validity.valid) pick(this.field.valueAsNumber);
    });
    this.field.addEventListener("change", () => {
      pick(this.field.value ? Math.round(this.field.valueAsNumber) : this.cell);
    });
    this.element.append(make("label", { for: this.field.id }, say("program.picture")), this.field);
  }

  show(cell: number): void {
    this.cell = clamp(cell, 1, this.last);
    this.field.value = `${this.cell}`;
  }
}
