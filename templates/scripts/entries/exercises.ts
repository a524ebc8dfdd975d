// A puzzle's exercises.

import { Answering } from "../features/exercises/answering";
import type { Task } from "../features/exercises/task";
import { handed } from "../lib/data";
import { together } from "../lib/words";
import { puzzleNamed } from "../puzzles/index";
import { checkText } from "../rules/checking";
import { PUZZLE, startPage } from "../shell/page";
import "../features/exercises/worksheet.css";

startPage(() => {
  for (const [name, task] of Object.entries(handed<Record<string, Task>>("TASKS"))) {
    const section = document.getElementById(name)?.closest("section");
    const checkAnswer = (text: string) => {
      const verdict = checkText(puzzleNamed(PUZZLE), task.n, text, handed("RULES"));
      return verdict.fault && together([verdict.message, ...verdict.told]);
    };
    if (section) new Answering(section, task, `exercises/${PUZZLE}/${name}`, checkAnswer);
  }
});
