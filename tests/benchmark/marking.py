import time

from benchmark.editor import editor, in_the_page, resident_megabytes
from benchmark.timing import show, side_by_side
from support.judging import ours

PATIENCE_MS = 900_000
RIGHT = ours("magic-siamese.cpp")
WRONG = RIGHT.changed("x = x+1;", "x = x%n+1; y = y%n+1;")


def mark(page, folder, count):
    """The seconds to the last score, and to the end. Every third program is wrong."""
    folder.mkdir()
    for number in range(count):
        text = (WRONG if number % 3 == 1 else RIGHT).text
        (folder / f"{number}.cpp").write_text(f"{text}// {folder.name} {number}\n")
    started = time.perf_counter()
    page.get_by_label("Folder").set_input_files(folder)
    page.locator("tr.right, tr.wrong").nth(count - 1).wait_for(timeout=PATIENCE_MS)
    taken = time.perf_counter() - started
    page.get_by_text("with full marks").wait_for(timeout=PATIENCE_MS)
    return taken, time.perf_counter() - started


def marking_a_class(scratch):
    with editor(scratch, "magic") as page:
        in_the_page(page, RIGHT)  # loads the runtime
        (run,) = side_by_side(lambda: in_the_page(page, RIGHT), rounds=5)
        page.on("dialog", lambda question: question.accept())
        page.goto(page.url.replace("/write/", "/mark/"))
        mark(page, scratch / "two", 2)
        early = resident_megabytes()
        scores, whole = mark(page, scratch / "thirty", 30)
        late = resident_megabytes()
    figures = f"{scores:.1f} s, {run:.2f} s; with 10 wrong steps found, {whole:.1f} s"
    show("scoring 30 C++ programs ÷ a warm Run", figures, scores / run, "≤ 30")
    figures = f"{late:.0f} MB, {early:.0f} MB"
    show("the marking tab after 30 programs ÷ after 2", figures, late / early, "≤ 1.5")
