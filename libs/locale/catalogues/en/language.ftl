# What its speakers call it. The switch shows this.
language-name = English
# The variety whose dates, numbers and lists are used.
language-tag = en-GB
# Whole sentences, one after the other.
two-sentences = { $first } { $second }
# Facts that a screen reader says in a row: "d4, dark, last move".
two-facts = { $first }, { $second }
# A heading, when it is read out among sentences.
as-sentence = { $heading }.
# A list of three or more: its first item, and the rest.
list-start = { $first }, { $rest }
# The last two items of a list.
list-end = { $first } and { $last }

## Words that other messages use. They see the arguments of the message that uses them.

colour =
    { $colour ->
        [dark] dark
       *[light] light
    }
# Alone, or at the start of a sentence.
colour-name =
    { $colour ->
        [dark] Dark
       *[light] Light
    }
# The opponent of $colour.
other-colour =
    { $colour ->
        [dark] light
       *[light] dark
    }
discs =
    { $discs ->
        [one] { $discs } disc
       *[other] { $discs } discs
    }
moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
seconds =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
