// A verdict on the page, with the learner's own answer in the player.

/** @param {Judged} judged */
function showVerdict({ fault, turn, message, told, trace, captions }) {
  const heading = make(
    "h2",
    {},
    fault ? say("verdict.rejected", { fault }) : say("verdict.accepted"),
  );
  const verdict = make("div", { class: `verdict ${fault ? "rejected" : "accepted"}` }, heading);
  verdict.append(make("p", {}, message));
  if (told.length) verdict.append(make("ul", {}, ...told.map((line) => make("li", {}, line))));
  find("#verdict").replaceChildren(verdict);
  find("#player").replaceChildren();
  if (!trace) return;

  const player = new Player(trace, (step) => captions[step - 1]);
  find("#player").append(player.element);
  const firstSlip = trace.fills ? trace.steps.findIndex((step) => step.faulty) + 1 : 0;
  player.show(fault ? turn || firstSlip || trace.steps.length : 1);
  if (told.length) {
    const watch = () => {
      player.go(1, 0);
      player.play();
      player.element.scrollIntoView({ block: "nearest" });
    };
    verdict.append(button(say("check.watch"), watch, "primary"));
  }
}
