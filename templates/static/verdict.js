// A verdict on the page, with the learner's own answer in the player.

/** @param {Judged} judged */
function showVerdict({ fault, turn, message, told, trace, captions }) {
  const heading = make("h2", {}, say("verdict.accepted"));
  if (fault) {
    const title = WORDS[`verdict.titles.${fault}`] ?? "";
    heading.replaceChildren(
      say("verdict.rejected", { fault: title }),
      " ",
      make("code", {}, fault),
    );
  }
  const verdict = make("div", { class: `verdict ${fault ? "rejected" : "accepted"}` }, heading);
  verdict.append(make("p", {}, message));
  if (told.length) verdict.append(make("ul", {}, ...told.map((line) => make("li", {}, line))));
  find("#verdict").replaceChildren(verdict);
  find("#player").replaceChildren();
  if (!trace) return;

  const player = new Player(trace, (step) => captions[step - 1]);
  find("#player").append(player.element);
  player.isCutShort = turn !== null;
  player.show(fault ? trace.steps.length : 1);
  if (told.length) {
    const watch = () => {
      player.go(1, 0);
      player.play();
      player.element.scrollIntoView({ block: "nearest" });
    };
    verdict.append(button(say("check.watch"), watch, "primary"));
  }
}
