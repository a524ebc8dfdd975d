// A solution's page: the share panel, and a tap on the overview scrolls to those numbers.
{
  sharePanel(TRACE, () => "");

  const overview = document.querySelector(".whole > svg");
  overview?.addEventListener("click", (event) => {
    const numbers = document.querySelector(".every-number");
    if (!numbers || !(event instanceof MouseEvent)) return;
    const { left, top, width } = overview.getBoundingClientRect();
    numbers.scrollTo(
      ((event.clientX - left) / width) * numbers.scrollWidth - numbers.clientWidth / 2,
      ((event.clientY - top) / width) * numbers.scrollHeight - numbers.clientHeight / 2,
    );
    numbers.scrollIntoView({ block: "nearest" });
  });
}
