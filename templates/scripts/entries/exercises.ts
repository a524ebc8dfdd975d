// A puzzle's exercises.

import { Answering } from "../features/exercises/answering";
import type { Task } from "../features/exercises/task";
import { readNumbers } from "../features/exercises/typed";
import { handed } from "../lib/data";
import { puzzleNamed } from "../puzzles/index";
import { checkText } from "../rules/checking";
import { PUZZLE, startPage } from "../shell/page";
import "../features/exercises/worksheet.css";

startPage(() => {
  document.querySelector("#print")?.addEventListener("click", () => print());
  for (const [name, task] of Object.entries(handed<Record<string, Task>>("TASKS"))) {
    const section = document.getElementById(name)?.closest("section");
    const checkAnswer = (text: string) => {
      const lines = text.split("\n").map((line) => readNumbers(line)?.join(" ") ?? line);
      return checkText(puzzleNamed(PUZZLE), task.n, lines.join("\n"), handed("RULES"));
    };
    if (section) new Answering(section, task, `exercises/${PUZZLE}/${name}`, checkAnswer);
  }
});
