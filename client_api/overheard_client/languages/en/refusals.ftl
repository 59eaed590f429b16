### Why something cannot be done, and why a session or a game ended.

## Anywhere

refusal-not-yourself = You cannot do that to yourself.
refusal-person-not-here = They are not here.
refusal-not-talking = You need to be talking to somebody first.
refusal-talk-first = Talk to { $person } first.
refusal-item-not-here = That is not lying here.
refusal-not-carried = You are not carrying that.
refusal-item-locked = You have offered { $item } in a trade.
refusal-cannot-afford = You have only { MONEY($gold) }.
refusal-money-locked = You have offered that sum in a trade.
refusal-unknown-fact = You do not know of that.
refusal-never-heard = You have never heard of that { $kind ->
        [agent] agent
        [item] item
        [room] room
       *[other] name
    }.
refusal-being-questioned = { $officer } is questioning you.
refusal-held = You are in { -cells } for another { wait }.
refusal-too-soon = Too soon. Try again in { wait }.
wait = { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }
refusal-protected = Nobody would dare lay a hand on { $person }.

## Places and things

refusal-no-exit = There is no way there from here.
refusal-private-room = You are not allowed into { $room }.
refusal-room-full = It is crowded in { $room }. You can squeeze in after { wait }.
refusal-floor-full = The floor here is already covered in { -currency }.
refusal-cannot-dispose = You have no way to make things disappear.
refusal-kept-for-quests = These have been vanishing, so this one is kept a while for anybody on a quest.

## Talking

refusal-already-talking = You are already talking to { $person }.
refusal-in-questioning = { $person } is in the middle of a questioning.
refusal-conversation-full = That conversation has no room for another.
refusal-no-invitation = There is no invitation between the two of you.
refusal-speech-off = Free speech and gestures are switched off in this { -town }.
refusal-no-predicate = There is no predicate called '{ $name }'.
refusal-no-term = Such a fact has no term called '{ $term }'.
refusal-pattern-value = A pattern cannot give '{ $term }' that value.
refusal-pattern-fact = A pattern may refer only to a fact that is told with it.
refusal-unknown-question = Nobody here is asking you that.
refusal-no-answer = Told like that, it does not answer the question.
refusal-nothing-to-withhold = Only a question about one fact has terms to withhold.
refusal-change-inner = Tell that story itself, to change it.
refusal-unknown-account = You were told no such account of it.
refusal-lies-off = Nobody can lie in this { -town }.
refusal-change-and-withhold = You cannot both change and withhold '{ $term }'.
refusal-no-term-to-withhold = There is no term called '{ $term }' to withhold.
refusal-no-term-to-change = There is no term called '{ $term }' to change.
refusal-too-deep = That is too many retellings. Tell the story itself.

## Lies

refusal-story-value = A story cannot give '{ $term }' that value.
refusal-not-a-time = A time is a number of seconds on the world's clock.
refusal-future = That time has not come yet.
refusal-story-quest = A story can name only a quest of yours that was taken on.
refusal-unknown-word = There is no such { $term ->
        [station] station
        [level] level
       *[outcome] outcome
    } in this { -town }.
refusal-enough-stories = That is enough stories for now. Try again in { wait }.
refusal-nobody-blamed = Nobody is said to have done that.
refusal-account-or-doubt = Give an account or a doubt, and not both.
refusal-cannot-doubt = You can doubt only what you go by on somebody's word.
refusal-not-heard = You have not heard what { $person } says.

## Trade

refusal-no-trade = You are not trading with anybody.
refusal-already-trading = Finish your trade, or call it off, first.
refusal-not-the-asker = You can sell an answer only to whoever asked.
refusal-offered-twice = The same fact is on offer twice.
refusal-trade-changed = The trade has just changed. Look at it again.
refusal-price-not-met = Your price is { MONEY($price) }, and they offer { $offered ->
        [0] no { -currency }
       *[other] { MONEY($offered) }
    }.

## Quests

refusal-not-leader = Only a leader grants { -rank }, and only in their own faction.
refusal-too-many-given = You have too many quests out. Withdraw one first.
refusal-reward-and-supply = An item cannot be both a reward and a supply.
refusal-ends-away = Only a leader's quest can end far from its giver.
refusal-unknown-quest = You have no such quest.
refusal-not-accepted = You have not accepted it yet.
refusal-already-taken = You have already taken it.
refusal-quest-over = That quest is over.
refusal-too-many-taken = You have too many quests. Finish one, or give one up, first.
refusal-find-giver = Find { $giver } to take the quest.
refusal-wrong-item = That is not what the quest asks for.
refusal-no-proof = Told like that, it does not prove the quest done.
refusal-done-before = You did that before it was asked of you.
refusal-already-paid = You have already been paid for that.
refusal-return-to-giver = Go back to { $giver } to turn it in.
refusal-more-to-do = There is more to do before you can turn it in.
refusal-goal-form = A goal has an item if that is its proof, and else patterns.

## Games

refusal-racing-them = Finish your race with them first.
refusal-no-station = There is nothing like that to play here.
refusal-already-playing = Finish the game that you are playing first.
refusal-one-player = That game is for one player.
refusal-rival-playing = { $person } is in another game.
refusal-unknown-level = The levels here are: { $levels }.
refusal-not-playing = You are not playing anything.
refusal-game-begun = Too late to call it off: the game has begun.
refusal-game-over = That game is over.
refusal-game-not-begun = The game has not begun.
refusal-illegal-move = You cannot make that move.
refusal-not-your-turn = It is not your move.
refusal-time-up = Your time is up.
refusal-game-missed = The game ended while the connection was down.

## In a menu

refusal-no-known-crime = You know of no unpunished crime of theirs.
refusal-no-proof-yet = You have no proof for it yet.
refusal-no-story-heard = You have heard no story of theirs lately.
refusal-no-rival-accounts = You have heard no rival accounts lately.
# As in "Overturn the arrest of Ann".
option-arrest-of = the arrest of { $person }
# As in "Drop gold".
option-money = { -currency }
option-emote-wave = wave
option-emote-nod = nod
option-emote-shrug = shrug
option-emote-laugh = laugh
option-emote-frown = frown
option-emote-bow = bow
option-deny-me = Say it was not you
option-deny-event = Say it never happened
option-doubt-agent = Doubt who did it
option-doubt-event = Doubt that it happened
option-believe = Believe { $person }
option-believe-doubt = Believe your own doubt
option-version = { $label } (version { $version })

## Joining, and the connection

refusal-unknown-faction = There is no such faction here. Choose { $count ->
        [0] none
       *[other] { $factions }
    }.
refusal-bad-token = You have been signed out. Enter your name and password.
refusal-bad-name = That name will not do: { $why }.
refusal-by-invitation = This world is part of a study. Use your own link.
refusal-similar-name = Nobody here is called “{ $name }”, but somebody has a name much like it.
refusal-many-joining = Too many people are joining from your network.
refusal-wrong-password = That name is taken, and this is not its password.
refusal-many-characters = Your network has made as many characters as it may. Play one of them.
refusal-closed = The connection has closed.
refusal-banned = The operator has banned this character.
refusal-many-lookups = Too many are looking for a world from your network. Wait a moment.
refusal-changing-servers = { CAPITAL(-the-town) } is changing servers. Try again in a moment.
refusal-unknown-world = This server has no such world.
refusal-not-joined = You are not playing that character here. Join first.
ended-logged-out = You have signed out.
refusal-many-reads = You are asking too much at once. Wait a moment.
refusal-many-moves = You are moving faster than the game allows.
refusal-many-reports = The operator has your reports. Wait a minute before the next.
refusal-many-guesses = Too many wrong passwords. Wait half a minute and try again.
refusal-many-guesses-in-all = Too many wrong passwords. Wait a little and try again.
refusal-many-actions = Slow down a little.
refusal-many-joins = Too many people are joining from your network. Try again in a moment.
refusal-report-yourself = You cannot report yourself.
refusal-report-stranger = You have not met anybody like that.
refusal-paused = { CAPITAL(-the-town) } is paused for a moment.
refusal-server-error = Something went wrong on the server.
refusal-unavailable = { CAPITAL(-the-town) } is closed for the moment. Try again later.
refusal-disconnected = The connection to the server is gone.
ended-taken-over = This character has just been opened somewhere else.
ended-password-reset = The operator reset your password.
ended-kicked = The operator has sent you out.
ended-banned = The operator has banned you.

## What is wrong with something that was typed

unfit-control = control characters are not allowed ({ $code })
unfit-either = give either { $one } or { $other }
unfit-twice = the same thing is listed twice
unfit-empty = it is empty
unfit-long-name = a name has at most { $most } characters
unfit-name = a name needs a letter or a digit
invalid-missing = The { $field } is missing.
invalid-string-too-long = The { $field } is too long: it can have at most { $limit } characters.
invalid-too-long = The { $field } is too long: it can have at most { $limit } entries.
invalid-extra-forbidden = The { $whole } has no field called { $field }.
# $why is one of the "unfit" messages.
invalid = The { $field } is wrong: { $why }.
unfit-string-type = it must be text
unfit-string-unicode = it must be text with no broken characters
unfit-int-type = it must be a whole number
unfit-float-type = it must be a number
unfit-finite-number = it must be an ordinary number
unfit-bool-type = it must be true or false
unfit-list-type = it must be a list
unfit-dict-type = it must be an object
unfit-greater-than-equal = it must be at least { $limit }
unfit-greater-than = it must be more than { $limit }
unfit-less-than-equal = it must be at most { $limit }
unfit-less-than = it must be less than { $limit }
unfit-literal-error = it must be { $limit }
unfit-string-too-short = it must have at least { $limit } characters
unfit-too-short = it must have at least { $limit } entries
unfit-string-pattern-mismatch = it has a space or another character that it cannot hold
unfit-blank = it cannot be empty
unfit-other = it is not of a kind that fits there
invalid-field-text = text
invalid-field-title = title
invalid-field-name = name
invalid-field-password = password
invalid-field-gold = { -currency }
invalid-field-ranks = { -rank }s
invalid-field-price = price
invalid-field-seconds = seconds
invalid-field-value = value
invalid-field-target = target
invalid-field-item = item
invalid-field-fact = fact
invalid-field-action = action
invalid-field-key = key
invalid-field-account = account
invalid-field-doubt = doubt
refusal-many-notes = You can keep { $most } notes. Delete one first.
refusal-long-notes = Your notes can hold { $most } characters in all, and { $more } more for each action that you take.

## Why a game ended. A game's own sentence has the id lost- and then its first six words.

ended-restart = The server was restarted.
ended-no-key = No key was pressed.
lost-a-shot-stuck-below-the-line = A shot stuck below the line, which ends the game.
lost-a-piece-stuck-out-above-the = A piece stuck out above the top, which ends the game.
lost-time-ran-out = Time ran out.
lost-the-player-was-knocked-out = The player was knocked out.
lost-the-rats-ate-the-last-sack = The rats ate the last sack.
lost-too-many-bottles-found-their-mark = Too many bottles found their mark.
lost-a-pear-hit-the-ferry = A pear hit the ferry.
lost-the-watch-made-one-catch-too = The watch made one catch too many.
lost-the-geese-bit-once-too-often = The geese bit once too often.
lost-too-many-roof-tiles-found-their = Too many roof tiles found their mark.
