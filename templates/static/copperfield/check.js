// The trick's checker. Where Python shifts bits, this searches breadth first: a finger can end
// on any picture of the right colour within K moves, since it can rock to use up the rest.
{
  const FEW = 8;

  /** @param {string} key @param {Values} [values] */
  const tell = (key, values) => say(`copperfield.${key}`, values);

  class Game {
    /** @param {number} n @param {string} rules */
    constructor(n, rules) {
      this.n = n;
      this.least = rules === "neerc" ? 2 * n : n;
      this.most = rules === "neerc" ? 10_000 : n <= 100 ? 299 : 1_000_000;
      /** For each picture, the turn that removed it. @type {number[]} */
      this.at = Array(n * n).fill(0);
      this.left = n * n;
      this.fingers = [1];
      this.colour = 0;
      this.stranded = 0;
      /** @type {Step[]} */
      this.steps = [];
      /** @type {string[][]} */
      this.says = [];
    }

    /** @param {number} turn @param {number} moves @param {number[]} removed @returns {Fault | undefined} */
    play(turn, moves, removed) {
      const { n, least, most, at } = this;
      /** @param {string} name @param {Values} values @param {number} [picture] */
      const lost = (name, values, picture, key = name) => ({
        name,
        why: [tell(`fault.${key}`, { picture, moves, ...values })],
        line: turn,
        turn,
        picture,
        cells: picture && name !== "no-such-picture" ? [picture] : [],
        walk: picture && name.startsWith("finger-") ? this.walkTo(picture) : undefined,
      });
      if (moves < least || moves > most) return lost("moves-out-of-range", { least, most });
      const earlier = this.steps.findIndex((step) => step.moves === moves) + 1;
      if (earlier) return lost("moves-repeated", { earlier });
      if (!removed.length) return lost("empty-turn", {});
      if (this.stranded) return lost("finger-stranded", { earlier: turn - 1 }, this.stranded);
      const stray = removed.find((picture) => picture < 1 || picture > n * n);
      if (stray !== undefined) return lost("no-such-picture", { last: n * n }, stray);
      const seen = new Set();
      const twice = removed.find(
        (picture) => at[picture - 1] || seen.has(picture) || !seen.add(picture),
      );
      if (twice && !at[twice - 1]) return lost("removed-twice", {}, twice, "listed-twice");
      if (twice) return lost("removed-twice", { earlier: at[twice - 1] }, twice);

      const reached = this.move(turn, moves);
      const ofColour = removed.filter((picture) => colourOf(picture, n) === this.colour);
      for (const picture of removed) at[picture - 1] = turn;
      this.left -= removed.length;
      this.stranded =
        this.fingers.find((picture) => !waysFrom(this, picture, turn + 1).length) ?? 0;
      const says = [this.whereTheFingerIs(moves), whatGoes(removed)];
      this.says.push(says);
      const hit = ofColour.find((picture) => reached[picture]);
      if (hit) return lost("finger-removed", {}, hit);
      const allTooFar = ofColour.length && removed.every((picture) => !reached[picture]);
      says.push(
        this.whyItIsSafe(removed.length, (allTooFar ? removed : ofColour).length),
        this.whatIsLeft(),
      );
      if (this.stranded && this.left > 1) this.steps[turn - 1].faulty = [this.stranded];
    }

    /** @param {number} turn @param {number} moves */
    move(turn, moves) {
      const { n } = this;
      const reached = new Uint8Array(n * n + 1);
      let frontier = this.fingers;
      for (const picture of frontier) reached[picture] = 1;
      for (let move = 0; move < moves && frontier.length; move++) {
        frontier = frontier.flatMap((from) =>
          waysFrom(this, from, turn).filter((to) => !reached[to] && ++reached[to]),
        );
      }
      this.colour = (this.colour + moves) % 2;
      this.fingers = [];
      const unreached = Array(((n * n) >> 2) + 1).fill(0);
      for (let picture = 1; picture <= n * n; picture++) {
        if (this.at[picture - 1] || colourOf(picture, n) !== this.colour) continue;
        if (reached[picture]) this.fingers.push(picture);
        else unreached[picture >> 2] |= 1 << (picture & 3);
      }
      const hex = unreached
        .map((digit) => digit.toString(16))
        .reverse()
        .join("");
      this.steps.push({ moves, fingers: [this.colour, hex.replace(/^0+(?=.)/, "")] });
      return reached;
    }

    /** Work backwards: each turn's leg starts at the nearest place the finger could have been.
     * @param {number} picture */
    walkTo(picture) {
      /** @type {Leg[]} */
      const legs = [];
      for (let turn = this.steps.length, end = picture; turn >= 1; turn--) {
        const [colour, unreached] = this.steps[turn - 2]?.fingers ?? [0, ""];
        const isStart = (/** @type {number} */ cell) =>
          turn === 1 ? cell === 1 : colourOf(cell, this.n) === colour && !hasBit(unreached, cell);
        const towardsEnd = new Map([[end, end]]);
        const route = [];
        for (const [cell] of towardsEnd) {
          if (isStart(cell) && route.push(cell)) break;
          for (const way of waysFrom(this, cell, turn))
            if (!towardsEnd.has(way)) towardsEnd.set(way, cell);
        }
        while (route[route.length - 1] !== end)
          route.push(towardsEnd.get(route[route.length - 1]) ?? end);
        const beside = route[route.length - 2] ?? waysFrom(this, end, turn)[0];
        legs.unshift({ moves: this.steps[turn - 1].moves ?? 0, route, beside });
        end = route[0];
      }
      return legs;
    }

    /** @param {number} moves */
    whereTheFingerIs(moves) {
      const { fingers } = this;
      const values = {
        moves,
        colour: colourName(this.colour),
        count: fingers.length,
        pictures: fingers,
      };
      return tell(fingers.length <= FEW ? "step.few-places" : "step.many-places", values);
    }

    /** @param {number} count @param {number} tooFar */
    whyItIsSafe(count, tooFar) {
      const [colour, other] = [colourName(this.colour), colourName(1 - this.colour)];
      if (!tooFar) return tell("step.safe-colour", { count, other });
      return tell(tooFar === count ? "step.safe-distance" : "step.safe-both", {
        count: tooFar,
        colour,
        other,
      });
    }

    whatIsLeft() {
      if (this.left === 1) return tell("step.caught", { picture: this.fingers[0] });
      if (this.stranded) return tell("step.cut-off", { picture: this.stranded });
      return tell("step.left", { count: this.left });
    }

    /** @returns {Fault | undefined} */
    picturesLeft() {
      const count = this.left;
      if (count === 1) return;
      const pictures = counting(this.n ** 2, 1)
        .filter((picture) => !this.at[picture - 1])
        .slice(0, FEW);
      const why = [
        tell(count <= FEW ? "fault.pictures-left" : "fault.many-pictures-left", {
          count,
          pictures,
        }),
      ];
      return { name: "pictures-left", why };
    }
  }

  /** @param {number} colour */
  function colourName(colour) {
    return tell(colour ? "dark" : "light");
  }

  /** @param {number[]} removed */
  function whatGoes(removed) {
    if (removed.length <= FEW)
      return tell("step.remove-few", { count: removed.length, pictures: removed });
    const sorted = [...removed].sort((a, b) => a - b);
    return tell("step.remove-many", {
      count: sorted.length,
      first: sorted[0],
      last: sorted[sorted.length - 1],
    });
  }

  CHECKERS.copperfield = (n, answer, rules) => {
    const game = new Game(n, rules);
    const { steps, says, at } = game;
    let fault;
    for (const [index, [moves, ...removed]] of answer.entries()) {
      fault = game.play(index + 1, moves, removed);
      if (fault) break;
    }
    fault ??= game.picturesLeft();
    if (fault) {
      for (const [index, leg] of (fault.walk ?? []).entries()) steps[index].leg = leg;
      // A fault that came before the finger moved is a step of its own.
      if ((fault.turn ?? 1) > steps.length) {
        steps.push({});
        says.push([]);
      }
      says[says.length - 1].push(...fault.why);
      if (fault.cells?.length) steps[steps.length - 1].faulty = fault.cells;
    }
    const turns = answer.length;
    const fewest = n === 2 || (rules === "neerc" && n % 2 === 0) ? n : n - 1;
    const praise = [
      tell("accepted", { picture: game.fingers[0] }),
      tell(turns === fewest ? "fewest" : "longer", { turns, fewest }),
    ];
    const trace = { n, fills: false, numbers: null, at, sums: [], steps };
    return { fault, praise, trace, captions: says.map(together) };
  };
}
