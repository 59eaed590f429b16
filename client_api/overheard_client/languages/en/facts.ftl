### Facts and questions. Each is a clause, with no capital and no full stop.

## A fact's variables are its terms. IS($term) is "unknown" for a masked term, whose words are a
## gap such as "someone", and "none" where the event had none or a question leaves it open.
## IS($agent) and IS($target) are "you" for the reader, and "me" for a bot that speaks of itself.

in-room =
    { IS($room) ->
        [none] {""}
       *[other] {" "}in { $room }
    }
# $fact is a clause, or a gap.
because =
    { IS($fact) ->
        [none] {""}
        [unknown] {" "}for { $fact }
       *[other] {" "}because { $fact }
    }

fact-move = { $agent } went from { $origin } to { $room }
fact-pickup = { $agent } picked up { $item }{ in-room }
fact-drop = { $agent } dropped { $item }{ in-room }
fact-steal = { $agent } stole { $item } from { $target }{ in-room }
fact-pay = { $agent } paid { $target } { MONEY($quantity) }{ in-room }
fact-arrest = { $agent } arrested { $target }{ in-room }{ because }
fact-assault = { $agent } assaulted { $target }{ in-room }{ because }
fact-converse = { $agent } talked with { $target }{ in-room }
fact-gave = { $agent } gave { $item } to { $target }{ in-room }
fact-ask =
    { IS($question) ->
        [other] { $agent } asked { $target }{ in-room }: { $question }
       *[unknown] { $agent } asked { $target } { $question }{ in-room }
    }
fact-tell =
    { IS($fact) ->
        [other] { $agent } told { $target }{ in-room }: { $fact }
       *[unknown] { $agent } told { $target } { $fact }{ in-room }
    }
fact-assignquest = { $agent } gave { $target } { $quest }{ in-room }
fact-failquest = { $target } did not finish { $quest } for { $agent }{ in-room }
fact-completequest = { $target } completed { $quest } for { $agent }{ in-room }
fact-showpossession = { $agent } showed { $item }{ in-room }
fact-locatedin =
    { IS($room) ->
        [none] { $item } lay somewhere
       *[other] { $item } lay in { $room }
    }
fact-confiscate = { $agent } confiscated { $item } from { $target }{ in-room }
fact-interrogate = { $agent } questioned { $target }{ in-room }
fact-thank = { $agent } thanked { $target }{ in-room }{ because }
fact-promote =
    { IS($quantity) ->
        [other] { $agent } promoted { $target } to { -rank } { $quantity }{ in-room }
       *[unknown] { $agent } promoted { $target } to { $quantity }{ in-room }
    }
fact-dispose = { $agent } got rid of { $item } for good{ in-room }
fact-trysteal = { $agent } tried to rob { $target }{ in-room }
fact-tryassault = { $agent } tried to assault { $target }{ in-room }
fact-tryarrest = { $agent } tried in vain to arrest { $target }{ in-room }
fact-tryconfiscate = { $agent } searched { $target }{ in-room } and took nothing
fact-tryinterrogate = { $agent } tried in vain to question { $target }{ in-room }
fact-itemreclaimed =
    { -the-town } took back { $item }{ IS($target) ->
        [none] {""}
       *[other] {" "}from { $target }
    }{ in-room }, as it had been gone too long
fact-goldreclaimed = { -the-town } took back { MONEY($quantity) } from { $target }, as newcomers' purses cannot be pooled
# $outcome is a verb, such as "did well". Par is a puzzle's best known score.
fact-played =
    { $agent } { $outcome } at { $station }{ IS($level) ->
        [none] {""}
       *[other] {" "}({ $level })
    }{ IS($target) ->
        [none] {""}
       *[other] {" "}against { $target }
    }{ in-room }, { IS($score) ->
        [other] scoring { $score }
       *[unknown] with { $score }
    }{ IS($percent) ->
        [none] {""}
        [unknown] , or { $percent } of par
       *[other] , or { $percent }% of par
    }
fact-accuse =
    { IS($fact) ->
        [other] { $agent } called { $target } a liar{ in-room } for saying: { $fact }
       *[unknown] { $agent } called { $target } a liar{ in-room } for saying { $fact }
    }
fact-overturn =
    { $agent } overturned the arrest of { $target }{ IS($fact) ->
        [none] {""}
        [unknown] , on { $fact }
       *[other] , on the charge that { $fact }
    }

# $untrue is fact-untrue, which the page highlights.
fact-denied = { $untrue } that { $clause }
fact-untrue = it is untrue
# A fact inside another, on the page.
fact-quoted = “{ $clause }”

## Terms that are plain words. An extension's can have messages too, as value-TERM-WORD.

value-outcome-won = won
value-outcome-drew = drew
value-outcome-lost = lost
value-outcome-excelled = excelled
value-outcome-did-well = did well
value-outcome-did-poorly = did poorly
value-outcome-gave-up = gave up
value-level-easy = easy
value-level-middling = middling
value-level-medium = medium
value-level-hard = hard
value-at-least = at least { $number }

## Gaps, by the kind of term, or else by the predicate and the term.

gap-agent = someone
gap-room = some place
gap-time = some time
# Before the currency, as in "some gold".
gap-number = some
gap-quest = a quest
gap-question = a question
gap-other = something
gap-cleared = someone other than { $person }
gap-arrest-fact = some reason
gap-assault-fact = { gap-arrest-fact }
gap-thank-fact = { gap-arrest-fact }
gap-overturn-fact = some charge
gap-promote-quantity = a higher { -rank }
gap-played-outcome = had a go
gap-played-station = some game
gap-played-level = some level
gap-played-score = some score
gap-played-percent = some share

## Questions. Most are a fact's clause, with one of the "asked" words for each term that is wanted.

question = { $clause }?
question-news = any news?
question-news-of = any news of { $topics }?
question-more = what more is known of { $clause }?
# $where is asked-where.
question-where = { $where } can I find { $topics }?
# $agent is asked-agent.
fact-who-told =
    { $agent } told { IS($target) ->
        [none] anybody
       *[other] { $target }
    } that { $fact }
asked-agent = who
asked-room = which place
asked-where = where
asked-time = when
asked-number = how much
asked-other = what

## What a term is called when it is asked for, hidden or sold.

term-agent = who did it
term-target = to whom
term-item = which item
term-room = where
term-origin = from where
term-time = when
term-quantity = how much
term-fact = what was said
term-question = the question
term-quest = the quest
term-station = which game
term-level = the level
term-outcome = how it went
term-score = the score
term-percent = the share of par
term-other = the { $term }

## Time

# $time is such as "09:30".
clock = Day { $day }, { $time }
span-seconds = { $count } s
span-minutes = { $count } min
span-hours = { $count } hours

## A quest inside a fact, by its kind. A scenario's own kind can have a message too.

quest-of-kind = the quest "{ $kind }"
kind-arrest = an arrest quest
kind-challenge = a challenge quest
kind-corroborate = a corroborate quest
kind-deliver = a deliver quest
kind-discover = a discover quest
kind-gift = a gift quest
kind-impound = an impound quest
kind-investigate = an investigate quest
kind-locate = a locate quest
kind-patrol = a patrol quest
kind-perjury = a perjury quest
kind-plea = a plea quest
kind-recover = a recover quest
kind-retrieve = a retrieve quest
kind-revenge = a revenge quest
kind-silence = a silence quest
kind-a_friend_in_need = the quest "a friend in need"
kind-the_favourite = the quest "the favourite"
kind-a_debt_of_thanks = the quest "a debt of thanks"
kind-my_property = the quest "my property"
kind-a_token = the quest "a token"
kind-curiosity = a curiosity quest
kind-something_in_my_line = the quest "something in my line"
kind-whodunit = a whodunit quest
kind-restitution = a restitution quest
kind-manhunt = a manhunt quest
kind-two_tales = the quest "two tales"
kind-beat = a beat quest
kind-old_friends = the quest "old friends"
kind-smugglers = a smugglers quest
kind-impounding = an impounding quest
kind-one_of_ours = the quest "one of ours"
kind-shield_the_witness = the quest "shield the witness"
kind-heist = a heist quest
kind-light_fingers = the quest "light fingers"
kind-short_measure = the quest "short measure"
kind-hot_goods = the quest "hot goods"
kind-cover_up = the quest "cover up"
kind-the_bystander = the quest "the bystander"
kind-informer_hunt = the quest "informer hunt"
kind-bad_blood = the quest "bad blood"
kind-staying_bought = the quest "staying bought"
kind-payback = a payback quest
kind-making_good = the quest "making good"
kind-bad_name = the quest "bad name"
kind-grievance = a grievance quest
kind-empty_pockets = the quest "empty pockets"
kind-calling_in = the quest "calling in"
kind-making_amends = the quest "making amends"
kind-on_the_take = the quest "on the take"
kind-dossier = a dossier quest
