// A check page's form. The answer stays text, and never leaves the page.
{
  const form = /** @type {HTMLFormElement} */ (find("#check"));
  const size = /** @type {HTMLInputElement} */ (find("#n"));
  const answer = /** @type {HTMLTextAreaElement} */ (find("#answer"));
  const file = /** @type {HTMLInputElement} */ (find("#file"));
  const limit = Number(form.dataset.limit);

  /** @param {string} text */
  function refuse(text) {
    find("#verdict").replaceChildren(make("p", { class: "verdict rejected" }, text));
    find("#player").replaceChildren();
  }

  const refuseLength = () => refuse(say("check.too-large", { limit: limit >> 20 }));

  /** @param {string} rules */
  function judge(rules) {
    const judged = examine(size.valueAsNumber, answer.value, rules);
    showVerdict(judged);
    if (!judged.fault) return;
    // The count of numbers gives away the N that a right answer is for: a square's, or a plan's.
    const lines = readAnswer(answer.value, Number(size.max) ** 2).answer;
    const count = lines.flat().length;
    const isRightFor = (/** @type {number} */ n) =>
      n <= Number(size.max) &&
      (n - Number(size.min)) % Number(size.step) === 0 &&
      !examine(n, answer.value, rules).fault;
    const n = [count, count - lines.length + 1].map(Math.sqrt).find(isRightFor);
    if (n)
      find(".verdict h2").after(make("p", {}, make("strong", {}, say("check.other-n", { n }))));
  }

  function check() {
    const rules = form.querySelector("select")?.value ?? "sgu";
    if (!size.checkValidity())
      refuse(say(`${PUZZLE}.check-size`, { least: size.min, most: size.max }));
    else if (answer.value.length > limit) refuseLength();
    else judge(rules);
    find("#verdict").scrollIntoView({ block: "start" });
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    check();
  });

  // A verdict must not stand beside an answer that it is not about.
  form.addEventListener("input", () => {
    for (const part of ["#verdict", "#player"]) find(part).replaceChildren();
  });

  file.addEventListener("change", async () => {
    const [chosen] = file.files ?? [];
    if (!chosen) return;
    try {
      if (chosen.size > limit) return refuseLength();
      answer.value = decodeAnswer(new Uint8Array(await chosen.arrayBuffer()));
      check();
    } catch {
      refuse(say("check.unreadable"));
    } finally {
      file.value = ""; // so that the same file can be opened again once it is mended
    }
  });

  for (const example of form.querySelectorAll("button[data-answer]")) {
    example.addEventListener("click", () => {
      form.reset();
      answer.value = example.getAttribute("data-answer") ?? "";
      check();
    });
  }
  form.hidden = false;
}
