### Playing by lists, as a language model or an MCP client does.

## The first list. $it is the subject, or dots where a list will follow.

choice-first = What do you do?
choice-verb-wait = Wait
choice-verb-move = Go to { $it }
choice-verb-converse = Talk to { $it }
choice-verb-decline = Turn down { $it }
choice-verb-leave = End the conversation
choice-verb-pickup = Pick up { $it }
choice-verb-drop = Drop { $it }
choice-verb-give = Give an item to { $it }
choice-verb-pay = Pay { $it }
choice-verb-show = Show { $it }
choice-verb-dispose = Get rid of { $it }
choice-verb-answer = Answer this: { $it }
choice-verb-pass_question = Give no answer to this: { $it }
choice-verb-tell = Tell a fact, truly or not { $it }
choice-verb-ask = Ask { $it }
choice-verb-deny = Deny { $it }
choice-verb-invent = Make up an event, to tell later { $it }
choice-verb-believe = Change what you believe about { $it }
choice-verb-accuse = Accuse { $it } of lying
choice-verb-thank = Thank { $it }
choice-verb-say = Say { $it }
choice-verb-emote = Gesture { $it }
choice-verb-remember = Replace your private note { $it }
choice-verb-trade = Trade with { $it }
choice-verb-trade_offer = Set what you offer { $it }
choice-verb-trade_request = Ask in the trade for { $it }
choice-verb-trade_ready = Trade: { $it }
choice-verb-trade_cancel = Call the trade off
choice-verb-accept_quest = Accept the quest { $it }
choice-verb-decline_quest = Decline the quest { $it }
choice-verb-turn_in = Turn in the quest { $it }
choice-verb-abandon_quest = Give up the quest { $it }
choice-verb-offer_quest = Offer a quest to { $it }
choice-verb-withdraw_quest = Withdraw the quest { $it }
choice-verb-promote = Promote { $it }
choice-verb-steal = Steal from { $it }
choice-verb-assault = Assault { $it }
choice-verb-confiscate = Search { $it }
choice-verb-interrogate = Question { $it }
choice-verb-arrest = Arrest { $it }
choice-verb-overturn = Overturn an arrest { $it }
choice-verb-play = Play { $it }
choice-verb-game_move = Make a move { $it }
choice-verb-quit_game = Stop playing

## The heading of a later list

choice-story = The story is now: { $story }
choice-pick-other = Which?
choice-pick-term = Choose { $term }.
choice-pick-target = Whom?
choice-pick-to = Where?
choice-pick-item = Which item?
choice-pick-amount = How much?
choice-pick-price = At what price?
choice-pick-reward = For what reward?
choice-pick-fact = Which fact?
choice-pick-answer = With which fact?
choice-pick-how = How?
choice-pick-account = Whose version?
choice-pick-withhold = Leave out what?
choice-pick-change = Change what?
choice-pick-topic = About what?
choice-pick-event = What sort of event?
choice-pick-lie = What did they lie about?
choice-pick-evidence = Cite what?
choice-pick-offer = Add what?
choice-pick-errand = To bring which item, or news of whom?
choice-pick-charge = For what?

## Entries

choice-more = More …
choice-back = Go back
choice-word-own-words = Your own words, given as text
choice-word-tell-it = Say it like that
choice-word-withhold = Leave a part out …
choice-word-change = Change a part, or fill a gap with a guess …
choice-word-account = Give somebody else's version …
choice-word-ask-fact = A fact that you know …
choice-word-ask-person = A person …
choice-word-ask-item = An item …
choice-word-ask-room = A place …
choice-word-ask-kind = A sort of event …
choice-word-ask-source = Who told them something …
choice-word-deny-event = It never happened
choice-word-deny-me = It was not me
choice-word-doubt-event = Doubt that it happened
choice-word-doubt-agent = Doubt who did it
choice-word-no-more = Nothing more
choice-word-money = { CAPITAL(-currency) } …
choice-word-an-answer = An answer …
choice-word-anything = Whatever they have
choice-word-agree = agree to it as it stands
choice-word-unagree = take back your agreement
choice-word-now = just now
choice-word-say-hello = Hello.
choice-word-say-yes = Yes.
choice-word-say-no = No.
choice-word-say-why = Why?
choice-word-say-thanks = Thank you.
choice-word-say-goodbye = Goodbye.
choice-account = { $person } says: { $story }
choice-question = { $person } asks: { $question }
choice-unexplored = { $room } (not yet visited)
choice-quest-item = Bring me { $item }
choice-quest-news = Bring me news of { $person }

## What came of a choice. $what is the entries that were chosen.

choice-done = Done: { $what }
choice-failed = Tried in vain: { $what }
choice-refused = Refused: { $what }. { $why }
choice-waited = You waited.
choice-nothing = There is nothing to choose for that: { $what }
choice-invalid = That was no choice. Give a number from 1 to { $most }.
choice-needs-text = That choice needs some text.

## The situation

choice-room = You are in { $room }.
choice-people = { $count ->
        [0] Nobody else is here.
       *[other] Here: { $people }{ $more ->
            [0] .
           *[other] , and { $more } more.
        }
    }
choice-note = Your note: { $note }
choice-wants-talk = { $person } wants to talk to you.
choice-wants-trade = { $person } wants to trade.
choice-invited = You are waiting for { $person } to talk to you.
choice-quest-from = Quest from { $person }: { $title } ({ $state }; it pays { $reward })
choice-quest-to = Quest that you gave { $person }: { $title } ({ $state }; it pays { $reward })
choice-either-task = One way to go on: { $task }
choice-turn-in = You have what it asks for. Talk to { $person }, and turn it in.
choice-playing = You are playing { $station }.
choice-heard = Lately said aloud, which anybody can say and which proves nothing:
choice-known = What you have seen, or been told:
choice-none-known = You know no fact that has all of those words.
choice-map = Where you have been, with the exits:

## A whodunit

choice-case-suspects = The suspects are { $names }. Questions left: { $questions }. Searches left: { $searches }.
choice-case-clues = What you have found:
choice-case-ask = Ask { $it } about { $time }
choice-case-search = Search { $it }
choice-case-accuse = End the case, and accuse { $it }
