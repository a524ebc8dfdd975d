// The magic square's checker, from the statement's four rules.
{
  /** @typedef {{rule: number, name: string, cell: number, blocked?: number}} Ruling */

  /** Where the right square's (row, column) went.
   * @type {Record<string, (row: number, column: number, last: number) => Point>} */
  const SYMMETRIES = {
    mirrored: (row, column, last) => [row, last - column],
    flipped: (row, column, last) => [last - row, column],
    transposed: (row, column) => [column, row],
    "anti-transposed": (row, column, last) => [last - column, last - row],
    "rotated-right": (row, column, last) => [column, last - row],
    "rotated-half": (row, column, last) => [last - row, last - column],
    "rotated-left": (row, column, last) => [last - column, row],
  };

  class Square {
    /** @param {number} n @param {number[]} numbers */
    constructor(n, numbers) {
      /** @type {number} */
      this.n = n;
      this.numbers = numbers;
      this.sum = (n * (n * n + 1)) / 2;
      /** At index k, the first cell that holds k, or 0. @type {number[]} */
      this.cells = Array(n * n + 1).fill(0);
      for (const [index, number] of numbers.entries()) {
        if (this.isInRange(number)) this.cells[number] ||= index + 1;
      }
    }

    /** @param {number} number */
    isInRange(number) {
      return number >= 1 && number <= this.n ** 2;
    }

    lines() {
      const { n, numbers } = this;
      /** @param {string} name @param {number} first @param {number} stride */
      const line = (name, first, stride) => {
        const cells = counting(n).map((index) => first + index * stride);
        return { name, cells, sum: cells.reduce((total, cell) => total + numbers[cell - 1], 0) };
      };
      return [
        ...counting(n).map((row) => line(say("magic.row", { row: row + 1 }), row * n + 1, 1)),
        ...counting(n, 1).map((column) => line(say("magic.column", { column }), column, n)),
        line(say("magic.diagonal"), 1, n + 1),
        line(say("magic.anti-diagonal"), n, n - 1),
      ];
    }

    /** Where a number belongs, given the smaller ones. @param {number} number @returns {Ruling | null} */
    ruling(number) {
      const { n } = this;
      const by = (/** @type {number} */ rule, /** @type {number} */ cell) => ({
        rule,
        name: `rule-${rule}`,
        cell,
      });
      if (number === 1) return by(0, (n + 1) / 2);
      const previous = this.cells[number - 1];
      if (!previous) return null;
      const [row, column] = place(previous, n);
      const [below, upRight] = [previous + n, previous - n + 1];
      if (row === 0) return column < n - 1 ? by(1, (n - 1) * n + previous + 1) : by(3, below);
      if (column === n - 1) return by(2, (row - 1) * n + 1);
      const there = this.numbers[upRight - 1];
      if (there < 1 || there >= number) return by(4, upRight);
      return below <= n * n ? { ...by(4, below), name: "rule-4-blocked", blocked: upRight } : null;
    }

    firstAstray() {
      return counting(this.n ** 2, 1).find(
        (number) => this.ruling(number)?.cell !== this.cells[number],
      );
    }
  }

  /** @param {number} n @param {number[][]} rows @returns {Fault | undefined} */
  function wrongSize(n, rows) {
    const index = rows.slice(0, n).findIndex((row) => row.length !== n);
    if (index >= 0) {
      const why = [say("magic.fault.row-length", { count: rows[index].length, n })];
      return { name: "wrong-size", why, line: index + 1 };
    }
    if (rows.length === n) return;
    if (rows.length > n)
      return { name: "wrong-size", why: [say("magic.fault.extra-row", { n })], line: n + 1 };
    const why = [say("magic.fault.row-count", { count: rows.length, n })];
    return { name: "wrong-size", why };
  }

  /** @param {Square} square @returns {Fault | undefined} */
  function wrongNumbers(square) {
    const { n, numbers, cells } = square;
    const cell = numbers.findIndex((number, index) => cells[number] !== index + 1) + 1;
    if (!cell) return;
    const number = numbers[cell - 1];
    const repeated = square.isInRange(number);
    const why = [
      say(`magic.fault.${repeated ? "repeated" : "outside"}`, {
        number,
        last: n * n,
        ...where(cell, n),
      }),
      say("magic.fault.missing", { number: cells.indexOf(0, 1) }),
    ];
    return {
      name: "wrong-numbers",
      why,
      line: where(cell, n).row,
      cells: repeated ? [cells[number], cell] : [cell],
    };
  }

  /** @param {Square} square @returns {Fault | undefined} */
  function wrongSum(square) {
    const lines = square.lines();
    const index = lines.findIndex(({ sum }) => sum !== square.sum);
    if (index < 0) return;
    const { name, cells, sum } = lines[index];
    const why = [say("magic.fault.sum", { line: name, found: sum, expected: square.sum })];
    return { name: "wrong-sum", why, line: index < square.n ? index + 1 : undefined, cells };
  }

  /** @param {Square} square @returns {Fault | undefined} */
  function notSiamese(square) {
    const { n, numbers } = square;
    const number = square.firstAstray();
    const ruling = number && square.ruling(number);
    if (!ruling) return;
    const likenesses = Object.entries(SYMMETRIES).filter(([, went]) => {
      const places = numbers.map((_, index) => went(...place(index + 1, n), n - 1));
      return !new Square(
        n,
        places.map(([row, column]) => numbers[row * n + column]),
      ).firstAstray();
    });
    const { cell } = ruling;
    const why = [
      say("magic.fault.not-siamese"),
      ...likenesses.map(([name]) => say(`magic.fault.${name}`)),
      say("magic.fault.differs", { number, found: numbers[cell - 1], ...where(cell, n) }),
      say(`magic.because.${ruling.name}`, { previous: number - 1 }),
    ];
    return { name: "not-siamese", why, line: where(cell, n).row, cells: [cell] };
  }

  /** @param {Square} square @param {number} number @returns {{step: Step, says: string[]}} */
  function stepOf(square, number) {
    const { n, cells } = square;
    const [cell, ruling, previous] = [cells[number], square.ruling(number), number - 1];
    if (ruling?.cell === cell) {
      const from = cells[previous];
      /** @type {Move} */
      const move = cell === from + n ? [from, 1, 0] : [from, -1, 1];
      const says = [say(`magic.step.${ruling.name}`, { number, previous, ...where(cell, n) })];
      return {
        step: { move: previous ? move : undefined, blocked: ruling.blocked, rule: ruling.rule },
        says,
      };
    }
    const says = [
      say(cell ? "magic.step.found" : "magic.step.missing", { number, ...where(cell, n) }),
    ];
    if (!ruling) return { step: {}, says };
    says.push(
      say("magic.step.belongs", where(ruling.cell, n)),
      say(`magic.because.${ruling.name}`, { previous }),
    );
    return { step: { rule: ruling.rule, faulty: [ruling.cell] }, says };
  }

  CHECKERS.magic = (n, rows) => {
    const misshapen = wrongSize(n, rows);
    if (misshapen) return { fault: misshapen };
    const square = new Square(n, rows.flat());
    const { numbers, sum } = square;
    const fault = wrongNumbers(square) ?? wrongSum(square) ?? notSiamese(square);

    const told = counting(n * n, 1).map((number) => stepOf(square, number));
    if (fault) told[n * n - 1] = { step: { faulty: fault.cells }, says: fault.why };
    else told[n * n - 1].says.push(say("magic.step.done", { count: n * n, sum }));
    const trace = {
      n,
      fills: true,
      numbers,
      at: numbers.map((number) => (square.isInRange(number) ? number : n * n)),
      sums: square.lines().map((line) => line.sum),
      steps: told.map(({ step }) => step),
    };
    const captions = told.map(({ says }) => together(says));
    return { fault, praise: [say("magic.accepted", { n, sum })], trace, captions };
  };
}
