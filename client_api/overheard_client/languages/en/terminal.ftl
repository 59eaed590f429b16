### The terminal client. What a player types is in typed.ftl, and views of the world are in text.ftl.
### $typed is the player's own words. $number is that of a fact or a quest.

## Joining

terminal-ask-name = Name (a new one makes a character):
terminal-ask-password = Password:
terminal-ask-faction = Faction, for a new character (Enter for any):
terminal-needs-login = Playing needs a name and a password.
terminal-welcome = Type `{ typed-command-help }` for the commands.
terminal-refused-disconnected = The connection to the server is gone.
terminal-refused-too_large = That is too long to send.

## Help. A usage- message has what follows the command, with capitals for what the player fills in.

terminal-usage-look = {"["}NAME]
terminal-usage-go = ROOM
terminal-usage-talk = {"["}PERSON]
terminal-usage-facts = {"["}COUNT] [TOPIC]
terminal-usage-quests = {"["}QUEST]
terminal-usage-answer = {"["}FACT]
terminal-usage-game = {"["}MOVE]
terminal-usage-options = {"["}NAME]
terminal-usage-do = NUMBER [VALUES]
terminal-usage-news = { typed-word-all }|{ typed-word-some }|{ typed-word-off }
terminal-usage-wait = {"["}SECONDS|{ typed-word-quest }]
terminal-usage-help = {"["}COMMAND]
terminal-usage-accounts = {"["}FACT]
terminal-usage-believe = ACCOUNT
terminal-usage-doubt = FACT [{ typed-word-who }]
terminal-usage-source = FACT
terminal-usage-accuse = PERSON [FACTS]
terminal-usage-deny = FACT [{ typed-word-me }]
terminal-usage-invent = KIND VALUES
terminal-usage-overturn = {"["}PERSON]
terminal-help-look = Describe the room, or a person or thing.
terminal-help-go = Walk to an exit, or to any room on your map.
terminal-help-talk = Ask somebody to talk, or accept when they have asked.
terminal-help-me = Show your { -rank }, your { -currency } and what you carry.
terminal-help-map = List the rooms that you have been in, with their exits.
terminal-help-laws = List the laws: what is a crime, who may punish it, and how.
terminal-help-facts = List your newest facts. A number lists more; a name, `{ typed-word-crimes }` or `{ typed-word-all }` picks which.
terminal-help-quests = List your quests, or show one with its story so far.
terminal-help-answer = List the facts that answer the open questions, or answer with one.
terminal-help-pass = Say that you have no answer to the open questions.
terminal-help-game = Make a move in your game, or show the games in this room.
terminal-help-options = List all that you can do now, or to one person or thing, for `{ typed-command-do }`.
terminal-help-do = Do one of the things that `{ typed-command-options }` listed.
terminal-help-news = Choose how much of what others do is printed as it happens.
terminal-help-wait = Let some seconds pass, or wait up to half a minute for an offer of a quest.
terminal-help-help = List the commands, or explain one.
terminal-help-quit = Leave the game. Your character is kept.
terminal-help-accounts = Show who said what about a fact, or about each disputed one.
terminal-help-believe = Go by one account of a fact: `{ typed-command-believe } {"12b"}`, or `{ typed-command-believe } 12 Bob`.
terminal-help-doubt = Stop going by what you were told, or with `{ typed-word-who }` only by who did it.
terminal-help-source = Ask the one who told you a fact, "Who told you?".
terminal-help-accuse = Call somebody a liar before the room: `{ typed-command-accuse } Tess 12`, then any evidence.
terminal-help-deny = Say that it never happened, or with `{ typed-word-me }` that it was not you.
terminal-help-invent = Make up an event: `{ typed-command-invent } { typed-kind-steal } Ann the hat from Bob in Market`.
terminal-help-overturn = Take back an arrest of yours, once you no longer believe the charge.
terminal-help-actions = Actions (`{ typed-command-help } ACTION` explains one):
terminal-help-tips = Tab completes, and the start of a name is enough. Facts go by number.
terminal-help-branch = At a choice, add the letter of the branch, as in `{ typed-command-turn_in } {"1b"}`.
terminal-help-lies = People here can lie, and so can you. Nothing will tell you what is true.
terminal-help-alter = To lie, add TERM=VALUE: `{ typed-command-tell } 12 { typed-field-agent }=Ann`, or `{ typed-field-room }=Market`, or `{ typed-field-time }=5{ typed-word-minutes }` (ago).
terminal-help-alter-more = It works with { typed-command-ask }, { typed-command-answer }, { typed-command-turn_in } and { typed-command-trade_offer } too. `{ typed-command-tell } {"12b"}` passes on one account.

## Mistakes in typing

terminal-no-command = There is no command '{ $typed }'. Type `{ typed-command-help }`.
terminal-near-command = There is no command '{ $typed }'. Did you mean `{ $command }`?
terminal-usage = Usage: { $usage }
terminal-which-name = Which do you mean: { $names }?
terminal-which-option = Which one? { $options }.
terminal-not-heard-of = You have not heard of '{ $typed }'.
terminal-no-fact = There is no fact '{ $typed }'. `{ typed-command-facts }` lists their numbers.
terminal-no-quest = There is no quest '{ $typed }'. `{ typed-command-quests }` lists their numbers.
terminal-too-much = '{ $typed }' is more than this needs.
terminal-not-json = That is not JSON: { $typed }
terminal-too-long-ago = { CAPITAL(-the-town) } is only { $time } old.
# $wanted is one or more of the wanted- messages.
terminal-not-wanted = '{ $typed }' is not { $wanted }.
terminal-wanted-exit = an exit from here
terminal-wanted-person = somebody here
terminal-wanted-floor-item = something lying here
terminal-wanted-own-item = something that you carry
terminal-wanted-station = something to play here
terminal-wanted-quest = a quest's number
terminal-wanted-question = an open question's number
terminal-wanted-pattern = a name, a fact's number or a kind of event
terminal-wanted-known-person = somebody that you have heard of
terminal-wanted-known-item = an item that you have heard of
terminal-wanted-known-room = a room that you have heard of
terminal-wanted-past-time = how long ago, such as 90{ typed-word-seconds } or 5{ typed-word-minutes }
terminal-wanted-arrest = somebody whom you arrested, or the arrest's number
terminal-wanted-fact = a fact's number
terminal-wanted-number = a number
terminal-wanted-other = the { $field }

## Acting

terminal-done = Done.
terminal-failed = The attempt failed.
terminal-go-where = Go where? { terminal-exits }
terminal-no-way = You know no way to '{ $typed }'. { terminal-exits }
terminal-exits =
    { $count ->
        [0] Exits: none.
       *[other] Exits: { $list }.
    }
terminal-there-already = You are there already.
terminal-no-open-way = You know no open way to { $room }.
terminal-talk-to-whom = Talk to whom? { terminal-people }
terminal-nobody-called = Nobody here is called '{ $typed }'. { terminal-people }
terminal-people =
    { $count ->
        [0] Here: nobody else.
       *[other] Here: { $list }.
    }
terminal-no-reply-yet = You have asked { $person } to talk, and have had no reply yet.
terminal-question = Question { $number }, from { $person }: { $question }
terminal-how-to-answer = Type `{ typed-command-answer }` and a number, or `{ typed-command-pass }`.
terminal-only-pass = You can only `{ typed-command-pass }`.
terminal-passed = You pass.
terminal-no-question = Nobody is waiting for an answer from you.
terminal-answers-nothing = That answers no question that is open here.
terminal-terms-changed = The terms have just changed. Read them, and `{ typed-command-trade_ready }` again.
terminal-offered-less = You ask for { $wanted }, and they offer { $offered }. { terminal-accept-less }
terminal-offered-none = You ask for { $wanted }, and they offer none of it. { terminal-accept-less }
terminal-accept-less = Wait for more, or type `{ typed-command-trade_ready } { typed-field-accept_less }={ typed-word-yes }`.
terminal-option-chooses = { $label }. This chooses: { $task }
terminal-how-to-do = Type `{ typed-command-do }` and a number.
terminal-no-options = There is nothing to do there.
terminal-options-first = Type `{ typed-command-options }`, and then `{ typed-command-do }` with one of its numbers.
terminal-how-to-invent = Type `{ typed-command-invent }` and a kind of event. `{ typed-command-help } { typed-command-invent }` has an example.
terminal-do-needs = After `{ typed-command-do } { $number }`, add { $wanted }.
terminal-no-facts = You know of none.
terminal-no-laws = Nothing is a crime here.
terminal-news-set = News is set to { $level }.
terminal-news-levels = { terminal-news-set } Choose { typed-word-all }, { typed-word-some } or { typed-word-off }.

## What happens

terminal-wants-to-talk = { $person } wants to talk. Type `{ typed-command-talk } { $person }`.
terminal-no-conversation = No conversation with { $person } came of it.
terminal-talking-to = You are talking to { $people }.
terminal-questioned = { $person } is questioning you.
terminal-conversation-over = The conversation is over.
terminal-asks = { $person } asks: { $question } Type `{ typed-command-answer }` or `{ typed-command-pass }`.
terminal-no-answer = { $person } has no answer.
terminal-you-told = You told { $people }: { $fact }
terminal-told-you = { $person } told you: { $fact }
terminal-says = { $person } says: { text-quoted }
terminal-wants-to-trade = { $person } wants to trade. Type `{ typed-command-trade } { $person }`.
terminal-trade-over = The trade is over.

## Quests. $branch is such as "3b", and $task is a whole sentence.

terminal-no-quests = You have no open quest. Talk to your leader: `{ typed-command-map }` says where.
terminal-no-offer = Nobody has offered you a quest.
terminal-stage-opened = Quest { $number }, stage { $stage }
terminal-stage-ended = Quest { $number }. { $outcome }
terminal-how-to-accept = Type `{ typed-command-accept_quest } { $number }` or `{ typed-command-decline_quest } { $number }`.
terminal-have-proof = You have the proof of quest { $number }. Talk to { $person }, and `{ typed-command-turn_in } { $number }`.
terminal-story-goes-on = The story goes on once that is done, with no need to go back to { $person }.
terminal-bring-item = Bring { $item } to { $person }. { terminal-will-be-told }
terminal-bring-news = Bring word of it to { $person }. { terminal-will-be-told }
terminal-bring-deed = Do it yourself, and then bring word of it to { $person }. { terminal-will-be-told }
terminal-will-be-told = You will be told when you have the proof.
terminal-deed-chooses = A deed makes the choice as soon as you do it.
# $commands is such as "`turnin 1a` or `turnin 1b`".
terminal-turn-in-chooses = With { $person }, you can { $commands }.
terminal-at-choice = Quest { $number } is at a choice. Which will you do?
terminal-not-at-choice = Quest { $number } is not at a choice. Type `{ typed-command-turn_in } { $number }`.
terminal-branch-is-deed = You take { $branch } by doing it: { $task }
terminal-branch-unproved = You have nothing yet that would do for { $branch }: { $task }
terminal-branch-needs-lie = { terminal-branch-unproved } To tell it otherwise, add a term, as in `{ typed-command-turn_in } { $branch } { typed-field-agent }=NAME`.

## Lies. $account is such as "12b", and $points is a list such as "who did it and where".

terminal-point-event = whether it happened
terminal-who-says = Who says
terminal-your-story = Your story
terminal-you-saw = You saw
terminal-you-doubt = You doubt
terminal-you-doubt-all = You doubt it all
terminal-teller-denies = { $person } denies
terminal-teller-quoting = { $teller } (quoting)
terminal-not-person = not { $person }
terminal-they-differ = They differ on { $points }.
terminal-own-alibi = You were in { $room } at that time (#{ $number }).
terminal-alibi = { $person } was with you in { $room } at that time (#{ $number }).
# $rivals is a list of the rival- messages.
terminal-contradicts = That contradicts { $rivals }, on { $points }.
terminal-quote-contradicts = The story in it (#{ $number }) contradicts { $rivals }, on { $points }.
terminal-rival-story = your story
terminal-rival-seen = what you saw
terminal-rival-doubt = your own doubt
terminal-rival-person = { $person }
terminal-rival-earlier = what { $person } said before
terminal-how-to-compare = Somebody is lying or mistaken. `{ typed-command-accounts } { $number }` shows who said what.
terminal-how-to-settle = Then you can `{ typed-command-believe } { $account }`, ask for its `{ typed-command-source } { $account }`, or `{ typed-command-accuse }` a liar. `{ typed-command-help } { typed-word-lies }` has more.
terminal-names-you = That names you. You can `{ typed-command-deny } { $number } { typed-word-me }`.
terminal-can-overturn = You arrested { $person } for it. `{ typed-command-overturn } { $person }` undoes that.
terminal-gives-evidence = { $person } gives as evidence: { $fact }
terminal-not-me = { $person } says "It was not me": { $fact }
terminal-denies = { $person } denies that { $clause }.
terminal-no-disputes = Nobody has contradicted anything that you know. `{ typed-command-accounts } 12` shows any fact's.
terminal-more-disputes = `{ typed-command-facts } { typed-word-disputed }` lists the others.
terminal-no-accounts = Nobody has told you a version of #{ $number }.
terminal-no-account = There is no account '{ $typed }'. `{ typed-command-accounts } { $number }` lists them.
terminal-heard-only-from = You heard that only from { $people }.
terminal-how-to-believe = Usage: { typed-command-believe } ACCOUNT, as in `{ typed-command-believe } {"12b"}`
terminal-which-account = Which one? Type `{ typed-command-believe } { $account }`, say.
terminal-still-story = Where { $person } differs, you still go by your own story.
terminal-still-seen = Where { $person } differs, you still go by what you saw.
terminal-believed-already = That is what you go by.
terminal-how-to-source = Usage: { typed-command-source } FACT, while you talk to the one who told you
terminal-talk-first = Talk to { $people } first.
terminal-asked-source = You ask who told { $person } that.
terminal-which-kind = Begin with a kind of event, as in `{ typed-command-invent } { typed-kind-move }`. They are { $kinds }.
terminal-invent-values = Usage: { typed-command-invent } { $kind } { $values }. What you leave out is a gap.
terminal-invented = Nobody has heard it yet. Type `{ typed-command-tell } { $number }`.
terminal-not-here = { $person } is not here.
terminal-not-officer = Only an officer can overturn an arrest.
terminal-no-arrests = You have no arrest to overturn.
terminal-no-value = Give a value after `{ $term }=`, or withhold it with `{ typed-field-hide }={ $term }`.
terminal-no-term = There is no term called '{ $typed }'. `{ typed-command-accounts }` and a number shows them.
terminal-one-answer = Change one answer at a time, as in `{ typed-command-trade_offer } { typed-field-answers }=12 { typed-field-agent }=Ann`.

## Games

terminal-move-tetris = A move is a turning and a column: `{ typed-command-game } 0 3`.
terminal-move-bobble = A move is an angle from 0 (left) to 99 (right): `{ typed-command-game } 42`, or `{ typed-command-game } { typed-word-swap } 42`.
terminal-move-race = A move is { typed-word-up }, { typed-word-down }, { typed-word-left } or { typed-word-right }: `{ typed-command-game } { typed-word-up }`.
terminal-move-other = Type `{ typed-command-game }` and one of: { $moves }.
terminal-arcade = { $person } is playing { $level } at the arcade. It runs too fast to type: play it in the browser, or `{ typed-command-quit_game }`.
terminal-awaits-rival = { $person } waits for { $rival }, who must type `{ typed-command-play } { $station }`.
terminal-awaits-anybody = { $person } waits for a rival, who must type `{ typed-command-play } { $station }`.
terminal-racers = 1 is { $one }, 2 is { $two }.
terminal-score =
    { $person } has { $score } { $score ->
        [one] point
       *[other] points
    }, and par is { $par }.
terminal-turn =
    { $person } has { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    } to move.
terminal-game-timed-out = Time ran out.
terminal-game-called-off = The game is called off.
terminal-game-over = The game is over.
terminal-game-pays = You get { MONEY($gold) }.
terminal-no-games = There is nothing to play here.
terminal-not-playing = You are not playing anything. Begin with `{ typed-command-play }`.
