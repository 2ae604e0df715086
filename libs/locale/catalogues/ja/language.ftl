language-name = 日本語
language-tag = ja
two-sentences = { $first }{ $second }
two-facts = { $first }、{ $second }
as-sentence = { $heading }。
list-start = { $first }、{ $rest }
list-end = { $first }、{ $last }

## Words that other messages use. They see the arguments of the message that uses them.

colour =
    { $colour ->
        [dark] 黒
       *[light] 白
    }
colour-name =
    { $colour ->
        [dark] 黒
       *[light] 白
    }
other-colour =
    { $colour ->
        [dark] 白
       *[light] 黒
    }
discs = { $discs }石
moves = { $moves }手
seconds = { $seconds }秒
minutes = { $minutes }分
days = { $days }日間
