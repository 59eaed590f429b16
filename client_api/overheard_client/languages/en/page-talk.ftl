### Conversations: asking, telling, and the log of what was said.

page-talk-start = Start a conversation to ask, tell or trade.
page-talk-alone = Nobody else is here.
page-talk-to = Talk to { $target }
# Each stands above a list of names.
page-talk-talking-with = Talking with
page-talk-questioned-by = Questioned by
page-talk-goodbye = Goodbye
page-talk-ask = Ask…
page-talk-tell = Tell…
page-talk-more = More…
page-talk-trade = Trade
page-talk-trade-with = Trade with { $target }
page-talk-trade-with-whom = Trade with…
page-talk-say = Say
page-talk-speak-to-them = Speak to them
page-talk-speak-to-room = Speak to the room

## Gestures

page-talk-gestures = Gestures
page-talk-emoted =
    { $emote ->
        [nod] { $name } nods.
        [shrug] { $name } shrugs.
        [laugh] { $name } laughs.
        [frown] { $name } frowns.
        [bow] { $name } bows.
       *[wave] { $name } waves.
    }

## The log. Except in the first line, $name may be the player: "You".

page-talk-said = { $name }: { $words }
# Each of the $listeners in the next two, for a language that repeats a preposition in a list.
page-talk-listener = { $name }
# There are $count listeners.
page-talk-told = { $name } told { $listeners }: { $words }
# There are $count listeners.
page-talk-thanked = { $name } thanked { $listeners } for this: { $words }
page-talk-gave-evidence = { $name } gave as evidence: { $words }
page-talk-asked = { $name } asked: { $words }
page-talk-accused = { $name } called { $target } a liar.
page-talk-accused-for = { $name } called { $target } a liar for saying: { $words }
page-talk-missed = { $name } told you something while you were away. Look in your journal.
page-talk-missed-own = You told something as the connection broke.
page-talk-log = What was said

## Muting and reporting

page-talk-mute-or-report = Mute or report { $name }
page-talk-mute-help = Muting hides their speech from you. Reporting sends these words to whoever runs this { -town }. They are told of neither.
page-talk-mute = Mute { $target }
page-talk-muted = { $name } is muted. Undo it under “{ page-tab-you }”.
page-talk-report = Report these words

## Choosing who is to hear it. $verb is ask or tell.

page-talk-no-listener =
    { $verb ->
        [ask] Nobody is here to ask. Find some company first.
       *[tell] Nobody is here to tell. Find some company first.
    }
page-talk-to-listeners =
    { $verb ->
        [ask] Ask { $listeners }
       *[tell] Tell { $listeners }
    }
page-talk-to-company =
    { $verb ->
        [ask] Ask { $listeners } and company
       *[tell] Tell { $listeners } and company
    }
page-talk-for-free = Tell { $listeners } for free
page-talk-tried = You have already tried { $listeners }.
page-talk-somebody-else = Somebody else
page-talk-stop-waiting = Stop waiting

## Asking

# $term is such as "who did it", or the next message.
page-talk-want-to-know = You want to know { $term }. Asking gives away what you know so far.
page-talk-their-account = how they tell it
page-talk-will-ask = You will ask
page-talk-you-asked = You asked: { $question }
# $count is the number of $names.
page-talk-answered = { $names } answered.
# There are $count names.
page-talk-passed = { $names } had nothing to say.
page-talk-no-answer = No answer yet.

## Answering

page-talk-asks = { $name } asks: { $question }
page-talk-answer = Answer
page-talk-sell-or-withhold = Sell or withhold…
page-talk-sell-or-change = Sell, withhold or change…
page-talk-pass = Pass
page-talk-guess = Guess…
page-talk-know-nothing = You know nothing that answers it.
page-talk-sale-help = If you sell it, { $asker } hears it only once you both agree.
page-talk-price = Price in { -currency }
page-talk-offer-for-sale = Offer for sale
