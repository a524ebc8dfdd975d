/** Show what a browser without scripts would. Until then it lies unparsed, and costs nothing. */
export function unpackNoscript(within: ParentNode): void {
  for (const packed of within.querySelectorAll("noscript")) {
    packed.outerHTML = packed.textContent ?? "";
  }
}
