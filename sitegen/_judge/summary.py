"""A program's results, for a reader or for a script."""

from sitegen._judge.cases import Results
from sitegen._wording.catalogue import Words
from sitegen._wording.verdicts import tell_walk

SHORTEST_RUN = 5  # of sizes, that dots make shorter


def as_dict(results: Results) -> dict[str, object]:
    cases = [{"n": n, **verdict.as_dict(walk=False)} for n, verdict in results.verdicts.items()]
    return {"accepted": results.accepted, "cases": cases}


def in_words(results: Results, words: Words) -> str:
    """A line for each verdict, then the smallest failing case in full."""
    sizes: dict[str, list[int]] = {}
    for n, verdict in results.verdicts.items():
        sizes.setdefault(verdict.fault or "accepted", []).append(n)
    width = max(map(len, sizes))
    table = [f"{name:<{width}}  {len(got):>3}  N = {compact(got)}" for name, got in sizes.items()]
    parts = [table]
    if words.language != "en":  # the names stay English, since scripts read them
        parts.append([f"{name:<{width}}  {meaning(name, words)}" for name in sizes])
    if results.accepted:
        parts.append([words("judge.all-accepted", count=len(results.verdicts))])
    else:
        n, _, review = results.shown
        heading = words("judge.smallest", n=n)
        parts.append([heading, results.verdicts[n].message, *tell_walk(review, words)])
    return "\n\n".join("\n".join(lines) for lines in parts)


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
