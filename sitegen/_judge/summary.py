"""A program's results, for a reader or for a script."""

from collections.abc import Sequence

from sitegen._judge.cases import Results
from sitegen._judge.crashes import QUOTED_LENGTH
from sitegen._puzzles.model import Phrase
from sitegen._wording.catalogue import Words
from sitegen._wording.verdicts import tell_walk

QUOTED_LINES = 10  # of what the compiler or the program wrote to standard error
SHORTEST_RUN = 5  # of sizes, that dots make shorter


def as_dict(results: Results) -> dict[str, object]:
    cases = [{"n": n, **verdict.as_dict(walk=False)} for n, verdict in results.verdicts.items()]
    for n, case in zip(results.verdicts, cases, strict=True):
        if n in results.source_lines:
            case["source_line"] = results.source_lines[n]
    return {"accepted": results.accepted, "cases": cases}


def in_words(results: Results, notes: Sequence[Phrase], words: Words) -> str:
    """A line for each verdict, how the program was run, then the smallest failing case in full."""
    sizes: dict[str, list[int]] = {}
    for n, verdict in results.verdicts.items():
        sizes.setdefault(verdict.fault or "accepted", []).append(n)
    width = max(map(len, sizes))
    table = [f"{name:<{width}}  {len(got):>3}  N = {compact(got)}" for name, got in sizes.items()]
    parts = [table]
    if words.language != "en":  # the names stay English, since scripts read them
        parts.append([f"{name:<{width}}  {meaning(name, words)}" for name in sizes])
    parts.append([words.spell(note) for note in notes])
    n, run, review, _ = results.shown
    if not review.fault:
        parts.append([words("judge.all-accepted", count=len(results.verdicts))])
    elif review.fault.name == "compile-error":
        parts += [[results.verdicts[n].message], quoted(run.errors.splitlines()[:QUOTED_LINES])]
    else:
        heading = words("judge.smallest", n=n)
        parts.append([heading, results.verdicts[n].message, *tell_walk(review, words)])
        if errors := run.errors.strip().splitlines()[-QUOTED_LINES:]:
            parts.append([words("judge.errors"), *quoted(errors)])
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def quoted(lines: Sequence[str]) -> list[str]:
    return [f"  {line[:QUOTED_LENGTH]}" for line in lines]


def meaning(name: str, words: Words) -> str:
    key = "verdict.accepted" if name == "accepted" else f"verdict.titles.{name}"
    return words(key) if key in words else ""


def compact(sizes: list[int]) -> str:
    """2, 3, 5, 7, 9, 11, 13 as "2, 3, 5, ..., 13"."""
    parts: list[int | str] = []
    while sizes:
        run = evenly_spaced_start(sizes)
        if len(run) >= SHORTEST_RUN:
            parts += [run[0], run[1], "...", run[-1]]
            sizes = sizes[len(run) :]
        else:
            parts.append(sizes[0])
            sizes = sizes[1:]
    return ", ".join(map(str, parts))


def evenly_spaced_start(sizes: list[int]) -> list[int]:
    run = sizes[:2]
    for size in sizes[2:]:
        if size - run[-1] != run[1] - run[0]:
            break
        run.append(size)
    return run
