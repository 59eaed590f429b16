### The table on which two people trade.

page-trade-table = Trade
page-trade-you-give = You give
page-trade-they-give = { $name } gives
page-trade-you-ask = You ask for { $price }.
page-trade-they-ask = { $name } asks for { $price }.
# $money is such as "5 gold".
page-trade-you-have = You have { $money }.
page-trade-you-have-only = You have only { $money }.
page-trade-clear = Clear
page-trade-clear-asked = Clear what you ask for
page-trade-offer-sum = Offer { MONEY($gold) }
page-trade-ask-for = Ask for { $item }
page-trade-offer-item = Offer an item
page-trade-offer-which-item = Offer an item…
page-trade-ask-item = Ask for an item
page-trade-ask-which-item = Ask for an item…
page-trade-offer = Offer
page-trade-money-to-offer = { CAPITAL(-currency) } to offer
page-trade-ask = Ask
page-trade-money-to-ask = { CAPITAL(-currency) } to ask

## One side of the table

page-trade-nothing-yet = Nothing yet
page-trade-agreed = Agreed
# $what is an item, or one of the next three.
page-trade-take-back = Take back { $what }
page-trade-the-money = the { -currency }
page-trade-the-answer = the answer
page-trade-answer-number = answer { $number }
# These two follow the name of an answer. $terms are such as "who did it and where".
page-trade-which-says = , which says { $terms }
page-trade-for-price = , for { MONEY($gold) }
page-trade-answer-to = To: { $question }
page-trade-change = Change…
page-trade-change-answer = Change { $answer }

## Agreeing

page-trade-agree = Agree
page-trade-accept-less = Accept less…
page-trade-confirm-less = You asked for { $asked }, and would get { $got }. Agree?
page-trade-give-away = Give it away…
page-trade-confirm-gift = You would give { $given }, and get nothing. Agree?
page-trade-agree-anyway = Agree anyway
page-trade-unready = Take back my word
page-trade-call-off = Call it off
page-trade-open = Nothing changes hands until you both agree.
page-trade-awaiting-agreement = Waiting for { $partner } to agree.
page-trade-awaiting-offer = Waiting for { $partner } to offer what you ask.
page-trade-just-changed = The terms have just changed.
page-trade-your-turn = If you agree too, the deal is done.
page-trade-deal = You made a deal with { $partner }. You gave { $given }, and got { $got }.
# These two go in a list of what somebody gives or gets.
page-trade-answers =
    { $count ->
        [one] an answer
       *[other] { $count } answers
    }
page-trade-nothing = nothing
