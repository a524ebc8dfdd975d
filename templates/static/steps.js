// A steps page: ties the player to the address, the share panel, the exercise and the list.
{
  const embedded = document.documentElement.classList.contains("embed");
  const stage = find("#player");
  const list = find("#steps");
  const caption = (/** @type {number} */ step) =>
    find(`#step-${step}`).firstChild?.textContent ?? "";
  const share = sharePanel(TRACE, caption);
  const player = new Player(TRACE, caption, (step) => follow(`#step-${step}`));
  stage.prepend(player.element);

  let fragment = "";
  let resting = false;

  /** Point the address, and the links that keep the place, at `hash`. @param {string} hash */
  function follow(hash) {
    fragment = hash;
    share(player.step);
    for (const link of document.querySelectorAll("a[hreflang], a.back")) {
      if (link instanceof HTMLAnchorElement) link.hash = hash;
    }
    for (const link of document.querySelectorAll(".switches a[href*='/steps/']")) {
      if (link instanceof HTMLAnchorElement) link.hash = hash === "#try" ? hash : "";
    }
    writeAddress();
  }

  // Replaced, never pushed; and not often, since Safari allows 100 changes in 30 seconds.
  function writeAddress() {
    if (resting || location.hash === fragment) return;
    history.replaceState(null, "", fragment);
    resting = true;
    setTimeout(() => {
      resting = false;
      writeAddress();
    }, 350);
  }

  const exercise = document.getElementById("try");
  const tabs = {
    watch: button(say("steps.watch"), () => {
      setTrying(false);
      player.go(player.step);
    }),
    try: button(say(exercise ? `${PUZZLE}.try.title` : "steps.watch"), () => {
      setTrying(true);
      follow("#try");
    }),
  };
  if (exercise) find("#modes").append(tabs.watch, tabs.try);
  // A link to #try focuses the section, and the keys belong to its board.
  exercise?.addEventListener("focus", () => find("#try .board").focus({ preventScroll: true }));

  /** @param {boolean} trying */
  function setTrying(trying) {
    if (!exercise) return;
    stage.hidden = find("#share").hidden = trying;
    exercise.hidden = !trying;
    tabs.watch.setAttribute("aria-pressed", `${!trying}`);
    tabs.try.setAttribute("aria-pressed", `${trying}`);
    if (!trying) return;
    player.pause();
    if (!exercise.firstChild) exercise.append(EXERCISES[PUZZLE](TRACE, caption));
    exercise.focus({ preventScroll: true });
  }

  function open() {
    const step = /^#step-(-?\d+)$/.exec(location.hash)?.[1];
    const trying = location.hash === "#try" && exercise !== null && !embedded;
    fragment = location.hash;
    setTrying(trying);
    if (step) player.go(Number(step));
    else player.show(player.step);
    if (trying) follow("#try");
    share(player.step);
    // In a frame, scrolling would drag the author's page along.
    if ((step || trying) && top === self) find(trying ? "#try" : "#player").scrollIntoView();
  }

  // The frames of a large board lie unparsed until they are wanted.
  function unpackFrames() {
    for (const frame of list.querySelectorAll("noscript"))
      frame.outerHTML = frame.textContent ?? "";
  }
  addEventListener("beforeprint", unpackFrames);

  const showAll = button(say("steps.show-all"), () => {
    unpackFrames();
    showAll.setAttribute("aria-expanded", `${list.classList.toggle("shown")}`);
  });
  showAll.setAttribute("aria-expanded", "false");
  list.before(make("p", { class: "show-all" }, showAll));
  // A heading's link to the step already shown changes no fragment.
  list.addEventListener(
    "click",
    ({ target }) => target instanceof HTMLAnchorElement && setTimeout(open),
  );
  addEventListener("hashchange", open);
  open();
}
