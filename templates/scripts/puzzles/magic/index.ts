// The odd magic square of NOIP 2015.

import { say } from "../../lib/words";
import type { Answer, Review } from "../review";
import { notSiamese, wrongNumbers, wrongSize, wrongSum } from "./checker";
import { rightSquare, Square } from "./rules";
import { traceOf } from "./trace";

export function review(n: number, rows: Answer): Review {
  const misshapen = wrongSize(n, rows);
  if (misshapen) return { fault: misshapen };
  const own = new Square(n, rows.flat());
  // The rules are for odd sizes. With no right square, any that is magic will do.
  const right = n % 2 ? rightSquare(n) : undefined;
  const fault = wrongNumbers(own, right) ?? wrongSum(own) ?? (right && notSiamese(own, right));
  const praise = [say(right ? "magic.accepted" : "magic.accepted-even", { n, sum: own.sum })];
  return { fault, praise, tell: () => traceOf(own, right, fault) };
}

/** The size of the square that the rows make, if they make one of odd size. */
export function meantSize(_n: number, rows: Answer): number | undefined {
  const size = rows.length;
  return size % 2 && rows.every((row) => row.length === size) ? size : undefined;
}
