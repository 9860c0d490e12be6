"""Every threshold that reading depends on, with its reason."""

BY_CHANCE = 1e-6
"""A pattern is a fault only if fair draws would make it less often than this."""

AGAIN_BY_CHANCE = 1e-3
"""And only if further seeds then show it as well, as fair draws would less often than this."""

WORTH_COUNTING = 1e-2
"""A pattern as rare as this in fair draws is a reason to play more rounds."""

NEARLY_ALWAYS = 0.9
"""The share of cases that makes a habit. It leaves room for the odd round that prints otherwise."""

MOSTLY = 0.75
"""The share of rounds in which a figure must be found. One in ten has equal fingers, and some
programs word those, and others, in another way."""

OFTEN_ENOUGH = 5
"""How many times a sentence must be seen before its company says anything of its meaning."""

LEANING = 4
"""A sentence that is this many times commoner with one result than with another may tell it."""

SHARE_OF_ENGLISH = 0.3
"""The grader's few English words make up half of an English dialogue, and a tenth of another."""

FEWEST_SAMPLES = 8
"""With fewer distinct rounds than this, too many columns behave alike by chance."""

MOST_REPEATS = 12
"""Of the numbers in a round that share a context. Any later ones belong to a list."""

FARTHEST_HEADING = 24
"""How many lines above a number its heading may be: ten games of two rows, and their rules."""

FEWEST_DRAWN_VALUES = 5
"""A computer that draws from half of its range or more still looks as if it draws."""

SHARE_OF_FALLS = 0.15
"""Fair draws fall in 45% of rounds, and a score in none."""

MOST_CORRELATION = 0.5
"""With the human's fingers. That of the sum is 0.71, and that of a draw is 0."""

WORST_MISS = 3
"""The most that one round counts against a column, so that a few wild ones cannot hide a score."""

SHARE_ALIKE = 0.7
"""Two columns that agree more often than this are one number, found twice."""

SHARE_OF_UPSETS = 0.6
"""If the loser gains more in more rounds than this, the human is playing the other side."""

FEWEST_FOR_A_PATTERN = 3
"""Of games or runs, since a short list of small numbers turns up by chance."""

SHARE_WITH_A_TOTAL = 0.3
"""A total may be printed only with one of the two results."""

LETTERS_OF_A_WORD = 4
"""On average, in English."""

WORDS_OF_A_TITLE, WORDS_OF_AN_EXPLANATION = 7, 12
"""An opening of the first length or less explains nothing, and one of the second or more does."""
