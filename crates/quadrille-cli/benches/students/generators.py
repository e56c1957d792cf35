"""Hidden inputs for the 25 exercises of C-Pack-IPAs, which `quadrille check` never sees.

They keep to the statement, and to what the course's accepted programs agree on. An input ends
with a newline only where the course's own tests do, since many accepted programs depend on that.
What a statement asks for outright stays, though some accepted programs fail on it: newlines in
lab03/ex04, any digits in the long numbers of lab03/ex06 and lab04/ex08, and equal numbers.
"""

import itertools
import string
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random

INPUTS = 60
LONGEST_LINE = 70


@dataclass(frozen=True)
class Generator:
    edge_cases: list[str]
    draw: Callable[[Random], str]


def hidden_inputs(exercise: str) -> list[bytes]:
    """The edge cases, and then distinct random inputs. An exercise may have fewer than INPUTS."""
    generator = GENERATORS[exercise]
    random = Random(exercise)
    drawn = (generator.draw(random) for _ in range(10 * INPUTS))
    distinct = dict.fromkeys(itertools.chain(generator.edge_cases, drawn))
    return [text.encode() for text in itertools.islice(distinct, INPUTS)]


def spaced(values: Iterable[object]) -> str:
    return " ".join(map(str, values))


def counted(values: list[str]) -> str:
    return spaced([len(values), *values])


def word(random: Random, alphabet: str, shortest: int, longest: int) -> str:
    return "".join(random.choices(alphabet, k=random.randint(shortest, longest)))


def positive(random: Random, most_digits: int) -> int:
    """Short numbers are as likely as long ones."""
    return random.randrange(1, 10 ** random.randint(1, most_digits))


def long_number(random: Random, digits: int) -> str:
    return random.choice("123456789") + word(random, string.digits, digits - 1, digits - 1)


def distinct_integers(count: int, ties: Iterable[str] = ()) -> Generator:
    """Every order of the numbers, and then numbers of either sign."""

    def draw(random: Random) -> str:
        bound = 10 ** random.randint(1, 4)
        return spaced(random.sample(range(-bound, bound), count))

    orders = [spaced(order) for order in itertools.permutations(range(count))]
    return Generator([*orders, spaced(range(-count, 0)), *ties], draw)


def one_number(smallest: int, largest: int, edge_cases: Iterable[int] = ()) -> Generator:
    return Generator(
        [str(number) for number in (smallest, smallest + 1, *edge_cases)],
        lambda random: str(random.randint(smallest, largest)),
    )


def dividend_and_divisor(random: Random) -> str:
    divisor = positive(random, 2)
    remainder = random.choice((0, random.randrange(divisor)))
    return spaced([divisor * positive(random, 2) + remainder, divisor])


def reals(random: Random) -> str:
    """Quarters are exact in `float` and in `double`, so both types give the same output."""
    low, high = random.choice(((-400, 400), (1, 400), (-400, -1)))
    return counted([f"{random.randint(low, high) / 4:g}" for _ in range(random.randint(2, 9))])


def padded_numbers(random: Random) -> str:
    text = ""
    for _ in range(random.randint(1, 6)):
        digits = random.choice(("0", str(positive(random, 4)), word(random, "00123456789", 1, 25)))
        text += "0" * random.choice((0, 0, 1, 3)) + digits + random.choice("  \n")
    return text[:-1]


def messages(random: Random) -> str:
    pieces = [*"abcdefgXYZ019  ,:/*?", '\\"', "\\\\"]
    texts = (random.choices(pieces, k=random.randint(1, 10)) for _ in range(random.randint(1, 4)))
    return spaced('"' + "".join(text) + '"' for text in texts)


def number_near_multiple_of_nine(random: Random) -> str:
    number = int(long_number(random, random.randint(2, random.choice((8, 30, 95)))))
    return str(number - number % 9 + random.choice((0, random.randint(1, 8))))


def expression(random: Random) -> str:
    terms = (f" {random.choice('+-')} {positive(random, 5)}" for _ in range(random.randint(1, 6)))
    return f"{positive(random, 5)}{''.join(terms)}\n"


def heights(random: Random) -> str:
    tallest = random.choice((3, 9, 20))
    return counted([str(random.randint(1, tallest)) for _ in range(random.randint(1, 12))])


def near_palindrome(random: Random) -> str:
    half = word(random, string.ascii_lowercase, 1, random.choice((3, 8, 35)))
    letters = list(half + word(random, string.ascii_lowercase, 0, 1) + half[::-1])
    if random.random() < 0.5:
        letters[random.randrange(len(letters))] = random.choice(string.ascii_lowercase)
    return "".join(letters)


def line(random: Random, alphabet: str) -> str:
    words = (word(random, alphabet, 1, 9) for _ in range(random.randint(1, 8)))
    return spaced(words)[:LONGEST_LINE].strip()


def line_of_text(random: Random) -> str:
    return line(random, string.ascii_letters + "019!,.?-") + random.choice(("", "\n"))


def line_and_character(random: Random) -> str:
    alphabet = random.choice(("ab", "abcdA", "aeiostxyz1!"))
    return f"{line(random, alphabet)}\n{random.choice(alphabet)}"


def numbers_of_one_length(random: Random) -> str:
    """The reference holds only 79 digits, though the statement allows 100."""
    digits = random.randint(1, random.choice((4, 25, LONGEST_LINE)))
    first = long_number(random, digits)
    shared = random.randrange(digits)
    return f"{first} {first[:shared]}{long_number(random, digits - shared)}\n"


TIES = ["4 4 4", "5 5 2", "5 2 5", "2 5 5", "2 2 5", "2 5 2", "5 2 2"]
REALS = ["2 0 0", "3 7 7 7", "3 -1 -2 -3", "3 900 700 800"]
HEIGHTS = Generator(["1 1", "1 5", "3 2 2 2", "3 4 3 1", counted(["1", "2", "3"] * 30)], heights)
LINES = Generator(["a", "z\n", "azAZ", "@[`{", "two  spaces", "x" * LONGEST_LINE], line_of_text)

GENERATORS = {
    "lab02/ex01": distinct_integers(3, TIES),
    "lab02/ex02": distinct_integers(2, ties=["0 0", "7 7"]),
    "lab02/ex03": Generator(["1 1", "7 7", "7 1", "1 7", "2 4", "9 2"], dividend_and_divisor),
    "lab02/ex04": distinct_integers(3, TIES),
    "lab02/ex05": one_number(1, 120, [10, 100]),
    # Many accepted programs start from the first two numbers.
    "lab02/ex06": Generator(REALS, reals),
    "lab02/ex07": one_number(1, 1000, [3, 4, 9, 12, 36, 97]),
    "lab02/ex08": Generator(["1 5", "1 -2.5", *REALS], reals),
    "lab02/ex09": one_number(1, 86399, [59, 61, 600, 3599, 3601, 3660, 7200, 36000, 86399]),
    "lab02/ex10": Generator(
        ["1", "9", "11", "99", "100", "101", "1000000"], lambda random: str(positive(random, 9))
    ),
    "lab03/ex01": one_number(2, 30),
    # The statement does not say how numbers of two digits line up.
    "lab03/ex02": one_number(2, 9),
    "lab03/ex03": one_number(2, 30),
    "lab03/ex04": Generator(["0", "00", "007", "100", "0 0", "0\n0", "10 01"], padded_numbers),
    "lab03/ex05": Generator(['"a"', r'"\""', r'"\\"', r'"a\\" "b"', r'"a\" b\\c\""'], messages),
    "lab03/ex06": Generator(["1", "3", "9", "10", "18", "90", "99"], number_near_multiple_of_nine),
    "lab03/ex07": Generator(["0 + 0\n", "1 - 1\n", "1 - 20\n", "70 + 22 - 3\n"], expression),
    "lab04/ex01": HEIGHTS,
    "lab04/ex02": HEIGHTS,
    "lab04/ex03": HEIGHTS,
    "lab04/ex04": Generator(["a", "aa", "ab", "AMA", "aab", "abca", "abcdba"], near_palindrome),
    "lab04/ex05": LINES,
    "lab04/ex06": LINES,
    "lab04/ex07": Generator(["a\na", "a\nb", "aab\na", "baa\na", "aAa\nA"], line_and_character),
    "lab04/ex08": Generator(["5 5\n", "19 21\n", "21 19\n", "123 123\n"], numbers_of_one_length),
}
