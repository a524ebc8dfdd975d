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

  function check() {
    const rules = form.querySelector("select")?.value ?? "sgu";
    if (!size.checkValidity())
      refuse(say(`${PUZZLE}.check-size`, { least: size.min, most: size.max }));
    else if (answer.value.length > limit) refuseLength();
    else showVerdict(examine(size.valueAsNumber, answer.value, rules));
    find("#verdict").scrollIntoView({ block: "start" });
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    check();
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
