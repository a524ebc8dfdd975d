// From an answer's text to a verdict. The tests hold this to Python's, word for word.

/** What a judge would choke on, in a word that is no number. The first match explains it. */
const OBSTACLES = {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what marks a binary file
  binary: /[\x00-\x08\x0e-\x1a\x1c-\x1f\x7f-\x9f\ufffd]/,
  // biome-ignore lint/suspicious/noControlCharactersInRegex: it starts a terminal's colour code
  escape: /\x1b/,
  "long-number": /^[+-]?[0-9]+$/,
  "wide-digits": /[０-９]/,
  "odd-space": /[\xa0\u2000-\u200f\u2028-\u202f\u205f-\u206f\u3000\ufeff]/,
  brackets: /[[\](){}（）【】]/,
  commas: /[,;，；、]/,
  fraction: /^[+-]?[0-9]*\.[0-9]+$/,
  text: /^/,
};

/** @param {Uint8Array} bytes */
function decodeAnswer(bytes) {
  const read = (/** @type {string} */ encoding, fatal = false) =>
    new TextDecoder(encoding, { fatal }).decode(bytes);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return read("utf-16le");
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return read("utf-16be");
  try {
    return read("utf-8", true);
  } catch {
    return read("gb18030");
  }
}

/** @param {string} text @param {number} mostLines
 * @returns {{answer: number[][], lines: number[], fault?: Fault}} */
function readAnswer(text, mostLines) {
  const answer = [];
  const lines = [];
  for (const [index, line] of text
    .replace(/^\ufeff/, "")
    .split(/\r\n?|\n/)
    .entries()) {
    if (answer.length === mostLines) break;
    const words = line.match(/[^ \t\f\v]+/g) ?? [];
    const word = words.find((each) => !/^[+-]?[0-9]{1,15}$/.test(each));
    if (word) {
      const [kind] = Object.entries(OBSTACLES).filter(([, pattern]) => pattern.test(word))[0];
      const found = word.replace(/^(.{20}).+/su, "$1…");
      return {
        answer,
        lines,
        fault: { name: "format", why: [say(`format.${kind}`, { found })], line: index + 1 },
      };
    }
    if (words.length) {
      answer.push(words.map(Number));
      lines.push(index + 1);
    }
  }
  const empty = { name: "format", why: [say("format.empty")], line: 1 };
  return { answer, lines, fault: answer.length ? undefined : empty };
}

/** @param {number} n @param {string} text @param {string} rules @returns {Judged} */
function examine(n, text, rules) {
  const reading = readAnswer(text, n * n + 1); // by then any answer has gone wrong
  let review = CHECKERS[PUZZLE](n, reading.answer, rules);
  // Turns above an unreadable line are played first, so a fault in one of them comes first.
  if (reading.fault && !review.fault?.turn) review = { fault: reading.fault };
  else if (review.fault?.line) review.fault.line = reading.lines[review.fault.line - 1];

  const { fault, praise = [], trace = null, captions = [] } = review;
  let message = together(fault?.why ?? praise);
  if (fault?.line) {
    const position = say(fault.turn ? "verdict.turn" : "verdict.line", {
      line: fault.line,
      turn: fault.turn,
    });
    message = say("verdict.located", { place: position, text: message });
  }
  const told = tellWalk(fault?.walk ?? []);
  return { fault: fault?.name ?? null, turn: fault?.turn ?? null, message, told, trace, captions };
}

/** @param {Leg[]} walk */
function tellWalk(walk) {
  const lines = walk.map(({ moves, route, beside }, index) => {
    const spare = moves - (route.length - 1);
    const kind = route.length === 1 ? "rock" : spare ? "go-and-rock" : "go";
    const told = route.length > 9 ? [...route.slice(0, 4), "…", ...route.slice(-4)] : route;
    const end = route[route.length - 1];
    return say(`walk.${kind}`, {
      turn: index + 1,
      moves,
      route: told.join(" → "),
      end,
      beside,
      spare,
    });
  });
  if (lines.length > 5)
    lines.splice(2, lines.length - 4, say("walk.skipped", { first: 3, last: lines.length - 2 }));
  return lines;
}
