// Making and finding elements.

/** A new element. Strings among the children become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

export function find<Found extends HTMLElement>(selector: string): Found {
  const element = document.querySelector<Found>(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

export function button(label: string, action: () => void, className = ""): HTMLButtonElement {
  const element = make("button", { type: "button", class: className }, label);
  element.addEventListener("click", action);
  return element;
}

/** `path` is drawn on a 24×24 grid. */
export function iconButton(label: string, path: string, action: () => void): HTMLButtonElement {
  const element = button("", action, "icon");
  setIcon(element, label, path);
  return element;
}

export function setIcon(element: HTMLElement, label: string, path: string): void {
  element.title = label;
  element.setAttribute("aria-label", label);
  element.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`;
}

export function slider(label: string, onInput: (value: number) => void, min = 0): HTMLInputElement {
  const input = make("input", { type: "range", min, value: min, "aria-label": label });
  input.addEventListener("input", () => onInput(input.valueAsNumber));
  return input;
}

/** A row of buttons, of which one is pressed. */
export class Choice<Value> {
  readonly element: HTMLElement;
  private readonly buttons = new Map<Value, HTMLElement>();

  constructor(
    label: string,
    options: [Value, string][],
    choose: (value: Value) => void,
    look = "chips",
  ) {
    for (const [value, name] of options) {
      const chip = button(name, () => choose(value));
      this.buttons.set(value, chip);
    }
    const attributes = { class: look, role: "group", "aria-label": label };
    this.element = make("div", attributes, ...this.buttons.values());
  }

  show(chosen: Value): void {
    for (const [value, element] of this.buttons) {
      element.setAttribute("aria-pressed", `${value === chosen}`);
    }
  }
}

/** Leaves equal text alone, which a screen reader would otherwise read again. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function setUsable(control: HTMLElement, isUsable: boolean): void {
  control.setAttribute("aria-disabled", `${!isUsable}`);
}

/** Show what a browser without scripts would. Until then it lies unparsed, and costs nothing. */
export function unpackNoscript(within: ParentNode): void {
  for (const packed of within.querySelectorAll("noscript")) {
    packed.outerHTML = packed.textContent ?? "";
  }
}

/** Fails if the script cannot be fetched. */
export function loadScript(src: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(make("script", { src }), { onload, onerror }));
  });
}
