// The odd magic square of NOIP 2015.

import { say } from "../../lib/words";
import type { Answer, Review } from "../review";
import { notSiamese, wrongNumbers, wrongSize, wrongSum } from "./checker";
import { Square } from "./rules";
import { traceOf } from "./trace";

export function review(n: number, rows: Answer): Review {
  const misshapen = wrongSize(n, rows);
  if (misshapen) return { fault: misshapen };
  const square = new Square(n, rows.flat());
  const fault = wrongNumbers(square) ?? wrongSum(square) ?? notSiamese(square);
  const praise = [say("magic.accepted", { n, sum: square.sum })];
  return { fault, praise, ...traceOf(square, fault) };
}
