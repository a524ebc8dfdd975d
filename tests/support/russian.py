"""A few messages in Russian, which has three plural forms. They are for the tests alone."""

MESSAGES = """
nav.tutorials = "Занятия"
player.forward = "Следующий шаг"
walk.go = "{moves} {moves|ход|хода|ходов}: {route}."
copperfield.step.remove-few = "Уберите картинки {pictures}."
verdict.titles.finger-stranded = "Палец застрянет"

[solution]
turn-count = "{count} раундов"
turn-count-one = "{count} раунд"
turn-count-few = "{count} раунда"

[magic]
caption = "Числа от 1 до {count}."
caption-one = "Одно число."
"""


def form_of(number):
    if number % 10 == 1 and number % 100 != 11:
        return "one"
    return "few" if number % 10 in (2, 3, 4) and number % 100 not in (12, 13, 14) else "many"
