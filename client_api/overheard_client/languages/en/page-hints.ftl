### The goal bar's hints and buttons, and a quest's goal, reward and ending.
### Where a message is about a person, an item or a room, $name is its name as it stands alone
### ("Market") and $phrase as it stands in a sentence ("the Market").

# Two whole sentences, one after the other.
hint-both = { $first } { $second }

## Finding work

hint-held = You are being held. Wait a little.
hint-no-leader = Look around and talk to people: anybody may have work for you.
hint-leader-thinks = { $name } is thinking of work for you…
hint-leader = { $name }, your leader, hands out the quests.
hint-offered = { $name } offers you this quest.
# $goal is a whole sentence.
hint-offered-terms = { $name } offers you this quest. { $goal } It pays { $reward }.
hint-read-story = Read how it begins, under { page-tab-quests }.
hint-step-accept = Accept
hint-step-talk = Talk to { $phrase }

## Getting about

hint-door-shut = Its door is shut to you.
hint-no-way = Explore to find the way.
hint-find = Find { $phrase }.
hint-try-room = Try { $phrase }.
# Of somebody who is sought. $phrase is a room.
hint-left-room = They have since left { $phrase }: ask around, or search { -the-town }.
hint-trail-cold = The trail is cold: ask around, or search { -the-town }.
hint-is-here = { $name } is here.
hint-would-not-talk = { $name } would not talk to you. Try later, or when they are talking to somebody else.
# Or $phrase, with its article.
hint-step-head-for = Head for { $name }
# Or $phrase, with its article.
hint-step-explore = Try { $name }

## Asking, buying and selling

hint-awaiting-reply = Waiting for { $phrase } to reply…
hint-may-sell = { $name } may sell you the answer.
hint-wants-goods = { $name } wants goods. See the trade in the { page-tab-talk } tab.
# $goods is an item, or this.
hint-the-answer = the answer
hint-no-price-yet = { $name } has yet to name a price for { $goods }.
hint-price =
    { $gold ->
        [0] { $name } offers { $goods } for nothing.
       *[other] { $name } offers { $goods } for { MONEY($gold) }.
    }
hint-too-dear = You do not have that much.
hint-awaiting-agreement = Waiting for { $phrase } to agree…
hint-buyer-here = { $name } is here. See what they will pay.
hint-awaiting-bid = Waiting for { $phrase } to name a price…
hint-bid =
    { $gold ->
        [0] { $name } offers no { -currency } for { $goods }.
       *[other] { $name } offers { MONEY($gold) } for { $goods }.
    }
hint-step-ask = Ask { $phrase }
hint-step-see-offer = See the offer
hint-step-call-off = Call off the trade
hint-step-offer = Offer { MONEY($gold) }
hint-step-agree = Agree
hint-step-offer-for-sale = Offer it for sale
hint-step-sell = Sell for { MONEY($gold) }

## Turning in, and choices

hint-have-proof = You have the proof. Take it to { $phrase } to be paid.
hint-have-story = Your made-up story will pass for proof. Take it to { $phrase } to be paid.
hint-misreport = That is not the story that you go by. Change it as you tell { $phrase }.
hint-choice = The choice is yours.
hint-step-turn-in = Turn in
hint-step-misreport = Report it your own way…
hint-step-weigh = Weigh the choice…

## Deeds

hint-short = That takes { MONEY($gold) }, and you have { $have }. Sell something, or some news.
hint-short-games = That takes { MONEY($gold) }, and you have { $have }. Sell something, or win it at a game.
hint-punished-already = { $name } seems to have been punished for that already. Find a fresh crime, or give it up.
hint-needs-evidence = An arrest needs a fact that shows a crime by { $phrase }. Ask around.
# $phrase is the one whose account would do.
hint-no-grounds = The account that you go by gives no grounds to arrest { $suspect }. Weigh it in your journal, or take { $phrase }’s word.
hint-rest = Catch your breath before the next try.
hint-find-station = Search { -the-town } for where it is played.
hint-station-in = It is played in { $phrase }.
hint-step-assault = Assault { $phrase }
hint-step-question = Question { $phrase }
hint-step-pay = Pay { $phrase } { MONEY($gold) }
hint-step-thank = Thank { $phrase }
hint-step-give = Hand it over
hint-step-tell-news = Tell them the news
hint-step-tell-anything = Tell them something…
hint-step-arrest = Arrest { $phrase }
hint-step-believe = Believe { $phrase }
hint-step-play = Play

## Fetching an item

hint-lying-here = { CAPITAL($item) } is lying here.
hint-holder-here = { $name } had { $item } last, and is here.
hint-holder = { $name } had { $item } last.
hint-last-seen = { CAPITAL($item) } was last seen in { $phrase }.
hint-stolen = Somebody stole { $item } from you. Ask who it was, or find another of its sort.
hint-gone-here = { CAPITAL($item) } is gone from here. { hint-any-will-do }
hint-gone = { CAPITAL($item) } was gone from { $phrase }. { hint-any-will-do }
hint-any-will-do = Any of its sort will do, and { -the-town } may put out another.
hint-find-item = Find { $item }, or another of its sort. Ask around, or search { -the-town }.
hint-something-here = Something here will do.
hint-nothing-here = Nothing that lies here will do.
hint-step-pick-it-up = Pick it up
hint-step-pick-up = Pick up { $phrase }
hint-step-confiscate = Confiscate it
hint-step-steal = Steal it
hint-step-trade = Trade for it

## Finding things out

hint-walk-about = Walk { -the-town } until you see or hear something that fits.
hint-keep-watch = Keep watch in { $phrase }.
hint-gap-ask-around = Somebody may have seen what is missing. Ask around.
hint-gap-no-witness = Many have been asked, and there may be no witness. Wait for word to spread, or give up.
hint-gap-witness = { $name } may know what is missing.
hint-other-witness = Find somebody else who knows of it, and ask who did it. Give them no name.
hint-no-other-witness = Many have been asked, and there may be no other witness. Wait for word to spread, or give up.
hint-fresh-word = Get fresh word of { $phrase }.
hint-silent-is-news = { $name } will not talk. Wait: whatever they do next is news.
hint-here-is-news = { $name } is here. Anything that they do is news.
hint-show-it = You have { $item }. Show it to { $phrase }.
hint-hear-or-see = Ask what people have heard, or be there to see it.
hint-hear-or-follow = Ask what people have heard, or keep { $phrase } in sight.
hint-stay-near = Stay near { $phrase }, and watch.
hint-keep-in-sight = Keep { $phrase } in sight.
hint-may-know = { $name } may know.
hint-ask-around = Somebody may have seen it. Ask around.
hint-ask-there = It happened in { $phrase }. Ask there.
hint-any-answer = { $name } is here, and any answer will do.
hint-not-come-out = { $name } has not come out with it. Try another question, or offer some { -currency }.
hint-ask-another = Ask somebody who has not told you of it.
hint-shadow = Stay near { $phrase }, and watch who talks. A question put to a group may start it.
hint-nobody-left = Nobody is left to ask here.
hint-step-show = Show it
hint-step-ask-question = Ask a question…
hint-step-aside = Step aside
hint-step-ask-person = Ask { $phrase }…
hint-step-ask-somebody = Ask somebody…

## What the server takes as proof. $ways is one or more goal-of- messages, joined by goal-or.

goal-bring-item = Bring { $giver } { $item }, or another of its sort.
goal-get-item = Get { $item }, or another of its sort.
goal-bring-word = Bring { $giver } word { $ways }.
goal-get-word = Get word { $ways }.
goal-of-anything = of anything
goal-of-fact = of “{ $fact }”
# $events is a list of facts' clauses.
goal-of-events = that { $events }
# Here $ways is facts' clauses, or goal-any-deed.
goal-prove-deed = Prove to { $giver } that { $ways }.
goal-do-deed = Make it true that { $ways }.
goal-any-deed = you did anything
goal-or = { $first }; or { $second }

## Conditions, which follow one way of meeting a goal. $term is such as "who did it".

goal-with-conditions = { $way } ({ $conditions })
goal-involving = involving { $things }
goal-showing = showing { $terms }
goal-contraband = with contraband
goal-lawful = with lawful goods
goal-term-is = { $term }: { $value }
goal-term-at-least = { $term }: at least { $number }
goal-term-none = { $term }: none will do
goal-term-not = { $term }: not { $value }
goal-term-any = { $term }: any
goal-member = a member of { $faction }
goal-no-faction = somebody with no faction
goal-since = since { $time }

## Rewards, stages and endings. The terminal uses some of these too.

goal-rank-points =
    { $count } { $count ->
        [one] { -rank } point
       *[other] { -rank } points
    }
goal-no-reward = nothing
goal-stakes-walk-away = You walk away from the quest, and from its reward.
goal-stakes-end = Ends the quest. Reward: { $reward }.
goal-stakes-go-on = The story goes on. Reward: { $reward }.
goal-twist = A twist! { $outcome }
goal-choice-opened = You have a choice to make.
goal-paid = You were paid { $reward }.
goal-ended-proved = Completed. { goal-paid }
goal-ended-walked-away = You walked away, and { $phrase } paid nothing.
goal-ended-overtaken = Events overtook it.
goal-ended-declined = You declined it.
goal-ended-lapsed = The offer ran out.
goal-ended-abandoned = You gave it up.
goal-ended-withdrawn = { $name } called it off.
goal-ended-parting = { $name } called it off: “{ $words }”
goal-ended-expired = Time ran out.
