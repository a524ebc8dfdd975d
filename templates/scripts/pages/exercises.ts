// A puzzle's exercises.

import { Answering } from "../exercises/answering";
import type { Task } from "../exercises/task";
import { handed } from "../lib/data";
import { PUZZLE, startPage } from "../lib/page";
import { together } from "../lib/words";
import { checkText } from "../puzzles/checking";
import { puzzleNamed } from "../puzzles/index";
import "../exercises/worksheet.css";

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
