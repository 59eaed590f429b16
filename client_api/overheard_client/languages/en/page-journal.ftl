### The journal, and the editor in which a player chooses how to tell a fact.

page-journal-search = Search the journal
# Each filter has a name, and words for when it is not set.
page-journal-person = Person
page-journal-any-person = Anybody
page-journal-place = Place
page-journal-any-place = Anywhere
page-journal-item = Item
page-journal-any-item = Any item
page-journal-kind = Kind
page-journal-any-kind = Any kind
page-journal-crimes = Crimes
page-journal-with-gaps = With gaps
page-journal-told = Told to you
page-journal-disputed = Disputed
page-journal-invented = Made up by you
# $gap is the next message, drawn as a gap is.
page-journal-press-gap = Press a { $gap } to ask.
page-journal-gap = gap
# $word is the next message, drawn as a gap is.
page-journal-press-word = A { $word } is a part that you do not know. Press one to ask.
page-journal-word = marked word
page-journal-tell = Tell
page-journal-tell-fact = Tell: { $fact }
page-journal-routine = Show comings, goings and chatter ({ $count })
page-journal-no-fit = Nothing that you know fits.
page-journal-empty = Nothing of note yet.
page-journal-searching = Searching older pages…
page-journal-newer = Newer
page-journal-older = Older
page-journal-range = { $first }–{ $last } of { $count }
page-journal-search-known = Search what you know
page-journal-choose-fact = Choose: { $fact }
page-journal-choose-from = Choose from your journal
# A tag on a fact.
page-journal-made-up = made up
page-journal-weigh = Weigh the accounts

## Under each fact: when it happened, and how the player knows

page-journal-time-unknown = Time unknown
page-journal-last-seen = Last seen { $time }
page-journal-own-invention = made up by you
page-journal-first-hand = first-hand
page-journal-told-by = told by { $teller }
page-journal-partly-told-by = partly first-hand, partly told by { $teller }

## Kinds of fact, by their predicate

page-journal-kind-move = Move
page-journal-kind-pickup = Pickup
page-journal-kind-drop = Drop
page-journal-kind-steal = Theft
page-journal-kind-pay = Pay
page-journal-kind-arrest = Arrest
page-journal-kind-assault = Assault
page-journal-kind-converse = Conversation
page-journal-kind-gave = Handover
page-journal-kind-ask = Ask
page-journal-kind-tell = Tell
page-journal-kind-assignquest = Quest given
page-journal-kind-failquest = Quest failed
page-journal-kind-completequest = Quest completed
page-journal-kind-showpossession = Showing
page-journal-kind-locatedin = Sighting
page-journal-kind-confiscate = Confiscate
page-journal-kind-interrogate = Interrogate
page-journal-kind-thank = Thank
page-journal-kind-promote = Promote
page-journal-kind-dispose = Dispose
page-journal-kind-trysteal = Attempted theft
page-journal-kind-tryassault = Attempted assault
page-journal-kind-tryarrest = Failed arrest
page-journal-kind-tryconfiscate = Fruitless search
page-journal-kind-tryinterrogate = Failed questioning
page-journal-kind-itemreclaimed = Item reclaimed
page-journal-kind-goldreclaimed = { CAPITAL(-currency) } reclaimed
page-journal-kind-played = Game
page-journal-kind-accuse = Accusation
page-journal-kind-overturn = Arrest overturned
page-journal-kind-fine = Fine

## Telling a fact

page-journal-withhold-help = Press any part to keep it to yourself.
page-journal-change-help = Press any part to keep it to yourself, or its pen to say something else.
page-journal-will-hear = They will hear
# $words are one part of a fact's sentence.
page-journal-withhold = Withhold { $words }
page-journal-change = Change { $words }
page-journal-keep = Keep: { $words }
# $term is such as "who did it".
page-journal-guess = Guess { $term }
page-journal-leave-gap = Leave the gap
page-journal-all-quoted = all that is quoted
# A time to choose, at which a crime took place.
page-journal-moment-of = { $time }, as: { $fact }
page-journal-whose = Whose account
page-journal-account-of = { $name }’s: { $words }
page-journal-own-story = Your own story
page-journal-believed = What you believe
page-journal-candour-invented = You made this up.
page-journal-candour-guess = A guess: you do not know that, but it will sound as if you do.
page-journal-candour-lie = Not what you believe, which is: { $fact }
page-journal-told-otherwise = You told { $listener } otherwise: { $fact }
page-journal-somebody = somebody
page-journal-keep-to-that = Keep to that
