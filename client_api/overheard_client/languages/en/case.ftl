### A whodunit: its brief, what suspects say, and its solution.

## What the culprit did. $times and $rooms are lists with "or".

case-deed-took = At { $times } the culprit took { $item } from { $room }, with nobody else there.
# $item is what was hidden.
case-deed-theft = Later, again alone, they hid it in { $rooms }.
# $item is what was used.
case-deed-tampering = Later, again alone, they used it in { $rooms }.
case-deed-assault = At { $time } they slipped into { $rooms }, and struck { $host }.

## Who lies

case-rule-culprit = The culprit may lie about anything.
case-rule-secret = One innocent guest has a secret. They slipped off alone for one half-hour, and claim to have been alone somewhere else. Searching them proves it.
case-rule-accomplice = A third guest is covering for the culprit, and may say that the culprit was with them. That is their only lie.
case-rule-honest = Everybody else tells the truth, and names all who were in the room.
case-rule-rumours = Rumours prove nothing. Anybody may have started one.

case-friends = Friendly with { $names }.
case-rivals = Cannot abide { $names }.

## Answers. The words must not depend on whether they are true.

case-alone = I was in { $room }, alone.
    .v2 = In { $room }, by myself.
    .v3 = I had { $room } to myself.
    .v4 = In { $room }. Nobody else was there.
case-with = I was in { $room } with { $company }.
    .v2 = In { $room }, with { $company }.
    .v3 = I was with { $company }, in { $room }.
case-item-there = { CAPITAL($item) } was still there.
    .v2 = I saw { $item } there.
case-item-gone = { CAPITAL($item) } was already gone.
    .v2 = { CAPITAL($item) } was not there.
case-rumour = { $source } tells me that { $suspect } was in { $room } then.
    .v2 = According to { $source }, { $suspect } was in { $room } at that time.
    .v3 = I hear from { $source } that { $suspect } was in { $room } just then.

## Searches

case-found = It was done here, in { $room }, at { $time }.
case-not-found = Nothing. It was not done in { $room }.
case-secret = So { $suspect } is the one with a secret, and is innocent.
case-no-secret = Nothing. { $suspect } is not the one with a secret.

## The evening, replayed

case-event-took = { $suspect } takes { $item } from { $room }.
case-event-theft = { $suspect } hides { $item } in { $room }.
case-event-tampering = { $suspect } uses { $item } in { $room }.
case-event-assault = { $suspect } strikes { $host } with { $item }.
case-event-cover = { $suspect } is in { $room }, and will say that { $culprit } was there too.
case-event-secret = { $suspect } slips off to { $room } on a private errand.

## The proof. $names is a list.

# A step's $detail is this clash, or a list of such places.
case-clash = { $names } cannot both be right about { $time }.
case-place = in { $room } at { $time }
# There are $count names.
case-step-alibi = { $names } { $count ->
        [one] was
       *[other] were
    } seen { $detail }.
# There are $count names.
case-step-no-chance = { $names } never had the chance to be alone in both places.
# There are $count names.
case-step-lies = { $detail } To blame { $names } would take more lies than there are liars to tell them.
case-step-secret = { $names } was hiding something else.

## `overheard case solve`

case-solve-lie = { $statement } [a lie]
case-solve-proved = { $detective } accuses { $suspect }, and proves it.
case-solve-guessed = { $detective } accuses { $suspect }, with no proof.
case-solve-culprit = The culprit is { $suspect }. The shortest proof has { $count } clues:

## Refusals

case-unknown-case = There is no such case here. Check the link.
case-unknown-game = There is no such game here. Check the link.
case-full = This game already has { $most } detectives.
case-closed = This case is closed.
case-no-questions = You have no questions left.
case-no-searches = You have no searches left.
case-unknown-subject = There is nothing to learn of that.
case-no-contradiction = Those two can both be true.
case-unknown-clue = You can cite only what you have found.
case-many-cases = You have asked for many new cases. Try today's, or wait a few minutes.
case-many-requests = That is too much at once. Wait a moment.
case-busy = Many cases are being made. Try again in a minute.
case-none-fair = No fair case could be made. Try another, or another difficulty.

cli-case-open = { $name } is open at { $url }
cli-case-stopped = Stopped. Cases in progress are kept in { $folder }.
