### An agent's room, character, facts, trade and quests, as the terminal shows them.
### $people, $items and other plurals are lists. $time is such as "5 s".

## The room and the map

text-people = People: { $list }
text-talking = Talking: { $list }
text-items = Items: { $list }
text-exits = Exits: { $list }
text-group = { $person } with { $others }
text-closed-exit = { $room } (closed to you)
text-leader = { $person } (leader, { $faction })
# $wages is such as "easy 4, hard 9".
text-puzzle = To `{ typed-command-play }`: { $station } ({ -currency } by level: { $wages }).
text-race = To `{ typed-command-play }`: { $station } (a stake of { MONEY($stake) }).
text-person = { $person }, of { -rank } { $rank } as far as you know.
text-item = { $item }, worth { MONEY($value) }.
text-illegal = It is illegal.
text-room = { $room }. { $description }
text-unexplored = { $room }. You have not been there.
text-here = { $room } (here)
text-where-leader-is = Your leader, { $leader }, gives quests at { $room }.
text-option-needs = { $label } (add { $fields })

## The character

text-you-are = You are { $person }, of { -rank } { $rank }, with { MONEY($gold) }.
text-you-carry = You carry: { $items }.
text-you-carry-nothing = You carry: nothing.
text-held = You are held for another { $time }.
text-cooldown = You cannot { $command } for another { $time }.
text-resting = You cannot play that game again for another { $time }.

## Asides, in brackets after a fact

text-from = from { $person }
text-own-doubt = your own doubt
text-ago = { $time } ago
text-invented = your invention
text-disputed = disputed

## A trade. $asks is "yes" if that side asks for $wanted, and $agreed if it has agreed.

text-trading-with = Trading with { $person }:
text-you-offer = You offer { $goods }{ text-side-terms }.
text-they-offer = They offer { $goods }{ text-side-terms }.
text-side-terms =
    { $asks ->
        [yes] , and ask for { $wanted }
       *[no] {""}
    }{ $agreed ->
        [yes] , and have agreed
       *[no] {""}
    }
# $terms is such as "who did it, where", or text-any-news.
text-answer = an answer ({ $terms })
text-priced-answer = { text-answer } at { MONEY($price) }
text-any-news = news

## A quest

text-quest-from = Quest { $number }, from { $person }: { $title } ({ $state })
text-quest-to = Quest { $number }, to { $person }: { $title } ({ $state })
text-state-offered = offered, { $time } left
text-state-active = active, { $time } left
text-state-proved = completed
text-state-walked_away = walked away
text-state-overtaken = overtaken by events
text-state-declined = declined
text-state-lapsed = lapsed
text-state-abandoned = abandoned
text-state-withdrawn = withdrawn
text-state-expired = expired
text-quoted = "{ $words }"
text-reason = Reason: { $fact }
text-lead = Lead: { $fact }
text-supplies = Supplies: { $items }
text-reward = Reward: { $reward }
text-stage = Stage { $stage }
text-withdrew = { $person } withdrew it: { text-quoted }

## A stage. $task is a whole sentence: its giver's, or else one of the first three here.

text-task-item = Get { $item }.
text-task-deed = Do what was asked.
text-task-news = Get word of it.
text-task-about = { $task } (Fact #{ $number }.)
text-to-do = To do: { $task }
text-must-choose = You must choose, by doing one of these:
text-branch-pays = { $task } Pays { $reward }.
text-branch-pays-later = { $task } Pays { $reward }, once the rest is done.
text-branch-unpaid = { $task } Ends the quest on the spot, unpaid.
text-chose = You chose: { $task } { $outcome }
text-done = Done: { $task } { $outcome }
text-twist = Twist: { $outcome }
text-moved-on = The world has moved on.
text-unfinished = Left unfinished.

## The last line of a game's board

text-to-come = To come: { $queue }.
text-race-score = 1 has { $one }, and 2 has { $two }.
