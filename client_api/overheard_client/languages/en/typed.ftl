### What a player types at the terminal. Each is one word, in which case and accents are optional.
### The English words work in every language. A scenario's own action, field, value or kind of fact
### can have a message of the same form, such as typed-command-wish.

## Commands

typed-command-look = look
typed-command-go = go
typed-command-talk = talk
typed-command-me = me
typed-command-map = map
typed-command-laws = laws
typed-command-facts = facts
typed-command-quests = quests
typed-command-answer = answer
typed-command-pass = pass
typed-command-game = game
typed-command-options = options
typed-command-do = do
typed-command-news = news
typed-command-wait = wait
typed-command-help = help
typed-command-quit = quit
typed-command-accounts = accounts
typed-command-doubt = doubt
typed-command-source = source

## The protocol's actions, which are commands too

typed-command-move = move
typed-command-pickup = take
typed-command-drop = drop
typed-command-give = give
typed-command-pay = pay
typed-command-show = show
typed-command-dispose = dispose
typed-command-converse = converse
typed-command-decline = decline
typed-command-leave = bye
typed-command-tell = tell
typed-command-ask = ask
typed-command-invent = invent
typed-command-deny = deny
typed-command-believe = believe
typed-command-accuse = accuse
typed-command-pass_question = pass_question
typed-command-thank = thank
typed-command-say = say
typed-command-emote = emote
typed-command-trade = trade
typed-command-trade_offer = offer
typed-command-trade_request = want
typed-command-trade_ready = agree
typed-command-trade_cancel = cancel
typed-command-steal = steal
typed-command-assault = assault
typed-command-arrest = arrest
typed-command-overturn = overturn
typed-command-confiscate = confiscate
typed-command-interrogate = interrogate
typed-command-offer_quest = offer_quest
typed-command-accept_quest = accept
typed-command-decline_quest = refuse
typed-command-abandon_quest = abandon
typed-command-withdraw_quest = withdraw_quest
typed-command-turn_in = turnin
typed-command-promote = promote
typed-command-play = play
typed-command-quit_game = quit_game
typed-command-remember = remember

## Actions' fields and facts' terms, as in `tell 12 hide=agent`

typed-field-accept_less = accept_less
typed-field-account = account
typed-field-agent = agent
typed-field-alter = alter
typed-field-answers = answers
typed-field-arrest = arrest
typed-field-cleared = cleared
typed-field-denied = denied
typed-field-doubt = doubt
typed-field-emote = emote
typed-field-evidence = evidence
typed-field-fact = fact
typed-field-generator = generator
typed-field-goal = goal
typed-field-gold = { -currency }
typed-field-hide = hide
typed-field-item = item
typed-field-items = items
typed-field-key = key
typed-field-kind = kind
typed-field-leads = leads
typed-field-level = level
typed-field-origin = origin
typed-field-outcome = outcome
typed-field-pattern = pattern
typed-field-percent = percent
typed-field-predicate = predicate
typed-field-quantity = quantity
typed-field-quest = quest
typed-field-question = question
typed-field-ranks = ranks
typed-field-ready = ready
typed-field-reason = reason
typed-field-reward = reward
typed-field-rival = rival
typed-field-room = room
typed-field-said = said
typed-field-score = score
typed-field-seconds = seconds
typed-field-seen = seen
typed-field-stages = stages
typed-field-station = station
typed-field-supplies = supplies
typed-field-target = target
typed-field-terms = terms
typed-field-text = text
typed-field-time = time
typed-field-title = title
typed-field-to = to
typed-field-unless_begun = unless_begun
typed-field-value = value
typed-field-wait_for_key = wait_for_key
typed-field-what = what

## Values

typed-word-yes = yes
typed-word-no = no
typed-word-me = me
typed-word-event = event
typed-word-agent = agent
typed-word-who = who
typed-word-all = all
typed-word-some = some
typed-word-off = off
typed-word-crimes = crimes
typed-word-disputed = disputed
typed-word-lies = lies
typed-word-news = news
typed-word-quest = quest
# Gestures.
typed-word-wave = wave
typed-word-nod = nod
typed-word-shrug = shrug
typed-word-laugh = laugh
typed-word-frown = frown
typed-word-bow = bow
# Moves in games.
typed-word-up = up
typed-word-down = down
typed-word-left = left
typed-word-right = right
typed-word-swap = swap
# A time, as in `5m ago`, whichever side of it `ago` goes on.
typed-word-now = now
typed-word-ago = ago
typed-word-seconds = s
typed-word-minutes = m
typed-word-hours = h

## Kinds of event, as in `ask Steal` and `invent Steal`

typed-kind-move = Move
typed-kind-pickup = Pickup
typed-kind-drop = Drop
typed-kind-steal = Steal
typed-kind-pay = Pay
typed-kind-arrest = Arrest
typed-kind-assault = Assault
typed-kind-converse = Converse
typed-kind-gave = Gave
typed-kind-ask = Ask
typed-kind-tell = Tell
typed-kind-assignquest = AssignQuest
typed-kind-failquest = FailQuest
typed-kind-completequest = CompleteQuest
typed-kind-showpossession = ShowPossession
typed-kind-locatedin = LocatedIn
typed-kind-confiscate = Confiscate
typed-kind-interrogate = Interrogate
typed-kind-thank = Thank
typed-kind-promote = Promote
typed-kind-dispose = Dispose
typed-kind-trysteal = TrySteal
typed-kind-tryassault = TryAssault
typed-kind-tryarrest = TryArrest
typed-kind-tryconfiscate = TryConfiscate
typed-kind-tryinterrogate = TryInterrogate
typed-kind-itemreclaimed = ItemReclaimed
typed-kind-goldreclaimed = FundsReclaimed
typed-kind-played = Played
typed-kind-accuse = Accuse
typed-kind-overturn = Overturn
typed-kind-fine = Fine

## Little words

# Those that are skipped between values, as in `give the spoon to Bob`.
typed-fillers = to from with for the and up about because
# Those that are skipped only where a place is wanted, and after `go` and `look`.
typed-place-fillers = in at
# Other ways to type any word of this file. A language can have as many as it likes.
typed-synonyms =
    l={ typed-command-look },
    i={ typed-command-me },
    inventory={ typed-command-me },
    quest={ typed-command-quests },
    ?={ typed-command-help },
    exit={ typed-command-quit },
    true={ typed-word-yes },
    false={ typed-word-no },
    sec={ typed-word-seconds },
    secs={ typed-word-seconds },
    second={ typed-word-seconds },
    min={ typed-word-minutes },
    mins={ typed-word-minutes },
    minute={ typed-word-minutes },
    hour={ typed-word-hours }
