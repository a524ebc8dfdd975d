"""What Unicode's locale data says of a language, by way of Babel."""

from functools import cache

SAMPLES = range(200)  # enough to meet each plural form that a count of ours can have


class Grammar:
    """A language that the data lacks counts as English does, and runs from left to right."""

    def __init__(self, tag: str) -> None:
        from babel import Locale, UnknownLocaleError  # here, since it is slow to load

        self.name: str | None = None  # in the language itself
        try:
            locale = Locale.parse(tag, sep="-")
            name = locale.get_display_name() or tag
            self.name = name[0].upper() + name[1:]
        except (UnknownLocaleError, ValueError):
            locale = Locale("en")
        self.is_right_to_left = locale.text_direction == "rtl"
        self._form_of = cache(locale.plural_form)
        used = set(map(self._form_of, SAMPLES))
        order = ("zero", "one", "two", "few", "many", "other")
        self.forms = [form for form in order if form in used]

    def form_of(self, number: int) -> str:
        form = self._form_of(number)
        return form if form in self.forms else self.forms[-1]  # French has one for millions

    def examples(self) -> str:
        """Such as: one (1, 21, 31), few (2, 3, 4), many (0, 5, 6)."""
        told = []
        for form in self.forms:
            numbers = [str(number) for number in SAMPLES if self.form_of(number) == form]
            told.append(f"{form} ({', '.join(numbers[:3])})")
        return ", ".join(told)
