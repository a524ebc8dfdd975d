// The step player: a viewer, its controls, and the caption of the step.

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
const ICONS = {
  first: "M6 5h2v14H6zM19 5v14L9 12z",
  back: "M15.5 4.5 8 12l7.5 7.5 1.5-1.5-6-6 6-6z",
  play: "M8 5v14l11-7z",
  pause: "M7 5h4v14H7zM13 5h4v14h-4z",
  forward: "M8.5 4.5 16 12l-7.5 7.5L7 18l6-6-6-6z",
  last: "M16 5h2v14h-2zM5 5v14l10-7z",
};

class Player {
  /** @param {Trace} trace @param {(step: number) => string} caption
   * @param {(step: number) => void} onStep called when the reader changes the step */
  constructor(trace, caption, onStep = () => {}) {
    this.trace = trace;
    this.captionOf = caption;
    this.onStep = onStep;
    this.last = trace.steps.length;
    this.step = 1;
    /** How far the losing walk has come in this turn. */
    this.move = 0;
    this.timer = 0;
    /** Does the trace stop at a fault, before the answer's own end? */
    this.isCutShort = false;

    this.viewer = new Viewer(trace.n);
    this.slider = slider(say("player.step"), 1, (step) => this.go(step));
    this.slider.max = `${this.last}`;
    this.moveSlider = slider(say("player.move"), 0, (move) => this.go(this.step, move));
    this.moveCounter = make("span");
    this.walk = make("div", { class: "walk", hidden: "" }, this.moveCounter, this.moveSlider);
    this.counter = make("strong", { class: "counter" });
    this.caption = make("span", { class: "caption" });
    this.status = make("p", { class: "status", "aria-live": "polite", "aria-atomic": "true" });
    this.status.append(this.counter, " ", this.caption);
    this.rules = rulesList();
    const speeds = SPEEDS.map((speed) => make("option", { value: speed }, `${speed}×`));
    this.speed = make("select", { "aria-label": say("player.speed") }, ...speeds);
    this.speed.value = "1";
    this.toggle = iconButton(say("player.play"), ICONS.play, () =>
      this.timer ? this.pause() : this.play(),
    );
    this.toggle.classList.add("primary");

    /** @param {keyof typeof ICONS} name @param {() => number} step */
    const jump = (name, step) =>
      iconButton(say(`player.${name}`), ICONS[name], () => this.go(step()));
    const controls = make(
      "div",
      { class: "controls" },
      jump("first", () => 1),
      jump("back", () => this.step - 1),
      this.toggle,
      jump("forward", () => this.step + 1),
      jump("last", () => this.last),
      this.speed,
    );
    const parts = [controls, this.slider, this.walk, this.status, this.rules, legendOf(trace)];
    const panel = make("div", { class: "panel" }, ...parts);
    this.element = make("div", { class: "player" }, this.viewer.element, panel);
    addEventListener("keydown", (event) => this.key(event));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const [, right] = ARROW_KEYS[event.key] ?? [];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const usesArrows = "input:not([type=checkbox]), textarea, select, pre";
    const taken = event.target instanceof Element && event.target.matches(usesArrows);
    if (!right || modified || taken || event.defaultPrevented || !this.element.offsetParent) return;
    event.preventDefault();
    this.go(this.step + right);
  }

  /** Stop, and go where the reader asked. @param {number} step */
  go(step, move = Infinity) {
    this.pause();
    this.show(step, move);
    this.onStep(this.step);
  }

  /** @param {number} wanted */
  show(wanted, move = Infinity) {
    const step = clamp(wanted, 1, this.last);
    const { leg, rule } = this.trace.steps[step - 1];
    this.step = step;
    this.move = Math.min(move, leg?.moves ?? 0);
    const scene = sceneOf(this.trace, step);
    const stranded = this.trace.steps[step - 2]?.leg?.route.at(-1);
    this.viewer.show(leg ? withWalk(scene, leg, this.move) : { ...scene, spectator: stranded });

    const counter = say(`${PUZZLE}.${this.isCutShort ? "step-name" : "step-of"}`, {
      step,
      steps: this.last,
    });
    this.slider.value = `${step}`;
    this.slider.setAttribute("aria-valuetext", counter);
    // The caption tells how the turn ends, so it waits for the moves.
    const caption = this.legUnderWay() ? "" : this.captionOf(step);
    if (this.counter.textContent !== counter) this.counter.textContent = counter;
    if (this.caption.textContent !== caption) this.caption.textContent = caption;
    markRule(this.rules, rule);
    this.walk.hidden = !leg;
    if (leg) {
      const values = { move: this.move, moves: leg.moves, picture: fingerAfter(leg, this.move) };
      this.moveCounter.textContent = say("player.move-of", values);
      this.moveSlider.max = `${leg.moves}`;
      this.moveSlider.value = `${this.move}`;
      this.moveSlider.setAttribute("aria-valuetext", this.moveCounter.textContent);
    }
  }

  play() {
    if (this.isOver()) this.go(1, 0);
    setIcon(this.toggle, say("player.pause"), ICONS.pause);
    this.schedule();
  }

  pause() {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = 0;
    this.status.setAttribute("aria-live", "polite");
    setIcon(this.toggle, say("player.play"), ICONS.play);
  }

  isOver() {
    return this.step === this.last && !this.legUnderWay();
  }

  legUnderWay() {
    const { leg } = this.trace.steps[this.step - 1];
    return leg && this.move < leg.moves ? leg : null;
  }

  schedule() {
    const leg = this.legUnderWay();
    const speed = Number(this.speed.value);
    const pace = leg ? Math.min(380, 4000 / leg.route.length) : this.trace.fills ? 1100 : 2000;
    // A screen reader cannot keep up with more than this.
    this.status.setAttribute("aria-live", speed > 1 ? "off" : "polite");
    this.timer = setTimeout(() => {
      if (leg) this.show(this.step, nextMove(leg, this.move));
      else this.show(this.step + 1, 0);
      this.onStep(this.step);
      if (this.isOver()) this.pause();
      else this.schedule();
    }, pace / speed);
  }
}

/** @param {string} label @param {number} min @param {(value: number) => void} onInput */
function slider(label, min, onInput) {
  const input = make("input", { type: "range", min, value: min, "aria-label": label });
  input.addEventListener("input", () => onInput(input.valueAsNumber));
  return input;
}

/** @param {Leg} leg @param {number} move */
function fingerAfter({ route, beside }, move) {
  const spare = move - (route.length - 1);
  return spare <= 0 ? route[move] : spare % 2 ? beside : route[route.length - 1];
}

/** A long spell of rocking is cut short. @param {Leg} leg @param {number} move */
function nextMove({ route, moves }, move) {
  return move === route.length + 1 ? Math.max(move + 1, moves - 1) : move + 1;
}

/** @param {Scene} scene @param {Leg} leg @param {number} move @returns {Scene} */
function withWalk(scene, leg, move) {
  const spectator = fingerAfter(leg, move);
  const walked = { ...scene, spectator, focus: spectator, route: leg.route.slice(0, move + 1) };
  return move === leg.moves ? walked : beforeRemoval(walked);
}
