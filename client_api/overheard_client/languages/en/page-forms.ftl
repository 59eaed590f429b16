### The forms in which a player fills in any action, a question or a quest.

page-form-do-it = Do it
page-form-none = None
page-form-add = Add one
page-form-remove-last = Remove the last
page-form-remove = Remove
page-form-as-json = { $label } (as JSON)

## A question, or what a quest asks for

page-form-what-happened = What happened
page-form-anything = Anything
page-form-about = About
page-form-any-topic = Anybody or anything
page-form-say-where = It must say where
page-form-any = Any
page-form-wanted = I want to know
page-form-must = They must
page-form-proof-item = Bring me an item
page-form-proof-deed = Do something
page-form-proof-news = Bring me news
page-form-which-item = Which item

## The name of each action

page-action-move = Move
page-action-pickup = Pickup
page-action-drop = Drop
page-action-give = Give
page-action-pay = Pay
page-action-show = Show
page-action-dispose = Dispose
page-action-converse = Converse
page-action-decline = Decline
page-action-leave = Leave
page-action-tell = Tell
page-action-ask = Ask
page-action-invent = Invent
page-action-deny = Deny
page-action-believe = Believe
page-action-accuse = Accuse
page-action-pass_question = Pass question
page-action-thank = Thank
page-action-say = Say
page-action-emote = Emote
page-action-trade = Trade
page-action-trade_offer = Trade offer
page-action-trade_request = Trade request
page-action-trade_ready = Trade ready
page-action-trade_cancel = Trade cancel
page-action-steal = Steal
page-action-assault = Assault
page-action-arrest = Arrest
page-action-overturn = Overturn
page-action-confiscate = Confiscate
page-action-interrogate = Interrogate
page-action-offer_quest = Offer quest
page-action-accept_quest = Accept quest
page-action-decline_quest = Decline quest
page-action-abandon_quest = Abandon quest
page-action-withdraw_quest = Withdraw quest
page-action-turn_in = Turn in
page-action-promote = Promote
page-action-play = Play
page-action-quit_game = Quit game
page-action-remember = Remember

## The name of each field of an action

page-field-accept_less = Accept less
page-field-answers = Answers
page-field-arrest = Arrest
page-field-doubt = Doubt
page-field-emote = Emote
page-field-evidence = Evidence
page-field-fact = Fact
page-field-goal = Goal
page-field-gold = { CAPITAL(-currency) }
page-field-item = Item
page-field-items = Items
page-field-key = Key
page-field-leads = Leads
page-field-level = Level
page-field-pattern = Pattern
page-field-predicate = Predicate
page-field-price = Price
page-field-quest = Quest
page-field-question = Question
page-field-rank = { CAPITAL(-rank) }
page-field-ranks = { CAPITAL(-rank) } points
page-field-ready = Ready
page-field-reason = Reason
page-field-reward = Reward
page-field-rival = Rival
page-field-seconds = Seconds
page-field-station = Station
page-field-supplies = Supplies
page-field-target = Target
page-field-terms = Terms
page-field-text = Text
page-field-title = Title
page-field-to = To
page-field-unless_begun = Unless begun
page-field-value = Value
page-field-wait_for_key = Wait for key
page-field-what = What

## What is denied, or doubted

page-value-event = Event
page-value-me = Me
page-value-agent = Who did it

## Gestures

page-value-wave = Wave
page-value-nod = Nod
page-value-shrug = Shrug
page-value-laugh = Laugh
page-value-frown = Frown
page-value-bow = Bow
