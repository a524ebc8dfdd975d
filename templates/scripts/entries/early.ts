// Inlined in each page's head, to choose its look before it is first painted.

import { isEmbedded } from "../lib/address";
import { unpackNoscript } from "../lib/dom";

const { classList, dataset } = document.documentElement;
classList.add("js");
if ("embeds" in dataset && isEmbedded()) classList.add("embed");
if (!("MathMLElement" in self)) classList.add("no-mathml");

// By now each script has run, or has failed to load.
addEventListener("DOMContentLoaded", () => {
  if (classList.contains("ready")) return;
  classList.remove("js", "embed");
  unpackNoscript(document.querySelector("main") ?? document);
  if (top === self) document.querySelector(":target")?.scrollIntoView();
});
