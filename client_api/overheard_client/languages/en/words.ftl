### The setting's own words, and a few that every part of the game uses.

## A scenario's [words] replaces these terms: `currency_one` is -currency-one.

# Money, as in "not enough gold" and "5 gold".
-currency = gold
# The same, after the number 1.
-currency-one = { -currency }
# What the whole place is.
-town = town
-the-town = the { -town }
# Where people walk.
-street = street
-streets = { -street }s
# What a member of a faction earns.
-rank = rank
# Where somebody is held after an arrest.
-cells = the cells

## Grammar

# MONEY($sum) gives this, with the sum as $amount. It may be a word, such as "some".
money =
    { $amount } { COUNT($amount) ->
        [one] { -currency-one }
       *[other] { -currency }
    }
# Words that run together, as in "de el=del, a el=al". "y I*=e I" is for any word that begins so.
contractions = {""}
full-stop = {"."}
# The reader, or whoever is spoken to.
word-you = you
# A speaker, as the doer of a deed.
word-i = I
# A speaker, in any other part of a sentence.
word-me = me
# Somebody whose name was erased.
word-stranger = a stranger

## Money on the floor

pile = { -currency }
pile-article = the
pile-looks = A little heap of { -currency }.
