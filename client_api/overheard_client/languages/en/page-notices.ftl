### The notices that float over the game's page.

page-notice-waiting = { $count } more to come
page-notice-flood = There is more from { $name }: see “{ page-self-notices }”, under “{ page-tab-you }”.
page-notice-reported = Reported to whoever runs this { -town }. Thank you.
# $notice is another notice, of something that happened while the player was away.
page-notice-earlier = Earlier: { $notice }
page-notice-gap-filled = A gap is filled: { $fact }
page-notice-gap-filled-if = A gap is filled, if { $teller } is right: { $fact }
page-notice-wants-word = { $name } would like a word with you.
page-notice-wants-trade = { $name } would like to trade with you.
page-notice-trade-off = The trade with { $partner } is off.
page-notice-new-title = You are now { $title }!

## Quests

page-notice-offered = { $name } offers you a quest, for { $reward }: “{ $title }”.
# $outcome is a sentence that says how it ended.
page-notice-quest-ended = { $title }: { $outcome }
# What has become of a quest that the player gave to $name.
page-notice-given =
    { $ending ->
        [proved] { $name } completed your quest “{ $title }”, and got its reward.
        [walked_away] { $name } walked away from your quest “{ $title }”.
        [overtaken] Events overtook your quest “{ $title }”.
        [declined] { $name } declined your quest “{ $title }”.
        [lapsed] { $name } did not take your quest “{ $title }” in time.
        [abandoned] { $name } gave up your quest “{ $title }”.
        [expired] { $name } ran out of time for your quest “{ $title }”.
        [withdrawn] Your quest “{ $title }” is called off.
       *[accepted] { $name } accepted your quest “{ $title }”.
    }

## What is done to the player

page-notice-sent = You were sent to { $room }.
page-notice-demoted = Your { -rank } fell from { $before } to { $after }.
page-notice-lent = You can keep a few things for good, but none that { -the-town } cannot replace.
page-notice-questioned = { $who } held you for questioning, and saw all you carry.
page-notice-overturned = { $who } overturned your arrest, and has given back what they could.
page-notice-overturned-charge = The charge was: { $charge }
# An item in a list of what was confiscated, and why it could be.
page-notice-goods-illegal = { $item } (illegal)
page-notice-goods-stolen = { $item } (stolen)
page-notice-arrested = { $who } arrested you in { $room }.
page-notice-arrested-taking = { $who } arrested you in { $room }, and took { $goods }.
page-notice-assaulted = { $who } assaulted you in { $room }.
page-notice-assaulted-taking = { $who } assaulted you in { $room }, and took { $goods }.
page-notice-charge = The charge: { $reason }
page-notice-reason = The reason: { $reason }
page-notice-no-reason = No reason was given.
page-notice-framed = You did no such thing.
page-notice-confiscated = { $who } searched you, and confiscated { $goods }.
page-notice-robbed = { $who } stole { $goods } from you in { $room }.

## How the player's own attempt went. A scenario's own action gets the last version.

page-notice-succeeded =
    { $action ->
        [steal] You robbed { $target }.
        [assault] You assaulted { $target }.
        [arrest] You arrested { $target }.
        [confiscate] You seized goods from { $target }.
        [interrogate] You are questioning { $target }.
       *[other] It worked.
    }
page-notice-failed =
    { $action ->
        [steal] You tried to rob { $target }, and failed.
        [assault] You tried to assault { $target }, and failed.
        [arrest] You tried to arrest { $target }, and failed.
        [confiscate] You tried to seize goods from { $target }, and failed.
        [interrogate] You tried to question { $target }, and failed.
       *[other] You tried, and it failed.
    }

## Walking somewhere, and waiting for somebody

page-notice-already-sent = That had already been sent, and cannot be called back.
page-notice-no-way = You know no open way to { $room }.
page-notice-walking = Walking to { $room }…
page-notice-awaiting-answer = Waiting for { $target } to answer…
page-notice-no-answer = { $name } did not stop to talk.
page-notice-awaiting-trade = Waiting for { $target } to trade…
page-notice-no-trade = { $name } does not want to trade.

## A game that ended out of sight

page-notice-game-watched-over = The game that you watched is over.
# $outcome is a sentence.
page-notice-game-last-over = Your last game is over. { $outcome }
page-notice-game-last-called-off = It was called off.
page-notice-game-last-stake-back = It was called off, and your stake came back.
