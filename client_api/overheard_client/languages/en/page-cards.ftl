### The goal bar, the guide, and the cards of quests.

## The goal bar

page-card-goal-bar = Goal
page-card-find-work = Find some work
page-card-other-ways = Other ways…
page-card-stop = Stop
page-card-leader-says = { $name }: “{ $words }”

## The guide to a player's first minute

page-card-guide = Guide
page-card-guide-step = First steps · { $step } of { $steps }
page-card-guide-next = Next
page-card-guide-done = Got it
page-card-guide-skip = Skip guide
page-card-guide-welcome = Welcome to { $world }, where knowledge is the currency. Start by talking to { $leader }: press the bright button at the top.
page-card-guide-quest = Quests grow out of what people here have seen and heard. Read yours, and accept it.
page-card-guide-page = The bar at the top always shows your next step. Select people and things to act on them. All that you see or hear goes in your journal, to tell, sell or keep.
# $games is a list, which may end with the next message.
page-card-guide-games = There are games to play for { -currency }: { $games }. Look for a “Play” flag as you explore. Your map marks each one that you find.
page-card-guide-more-games = more

## The guide's lessons on lies: a title, a text and a button each

page-card-framed-title = Framed!
page-card-framed-text = You are blamed for a crime, and could be arrested. Deny it, ask “{ page-dialog-source }” to find where it began, and accuse the liar.
page-card-framed-button = Clear my name
page-card-differ-title = Stories differ
page-card-differ-text = Somebody is lying, or was lied to. The game will never say who. Compare what you have heard, and choose whom to believe.
page-card-differ-button = Compare
page-card-hearsay-title = Hearsay
page-card-hearsay-text = { $teller } has told you of a crime. It may be a lie, and you can lie too: when you tell a story, the pen beside a part changes it.
page-card-hearsay-button = Show me

## A quest's card

page-card-offered-by = Offered by { $giver }
page-card-for = For { $giver }
page-card-goal = Goal
page-card-reward = Reward
page-card-reward-depends = It depends on your choice
page-card-supplies = Supplies
page-card-time = Time
page-card-time-left = { $left } left
page-card-time-to-accept = { $left } to accept, then { $allowed } to finish
page-card-why = Why
page-card-leads = Leads
page-card-next = Next:
page-card-decline = Decline
page-card-follow = Make this my goal
page-card-own-report = Report it your own way…
page-card-proof = What counts as proof?
page-card-cannot = Cannot do it?
page-card-give-up = Give up the quest

## Stages

page-card-story = The story so far
# Each of these three is followed by the stage's task, or by the fourth.
page-card-stage-done = Done:
page-card-stage-chosen = You chose:
page-card-stage-not-done = Not done:
page-card-stage-unchosen = The choice.
page-card-twist = Twist
# The heading of the open stage, or of an offer's first. $branches is 1 unless it is a choice.
page-card-stage-now =
    { $branches ->
        [1] Now
       *[other] Now: a choice
    }
page-card-stage-first =
    { $branches ->
        [1] It begins
       *[other] It begins: a choice
    }
page-card-branches = Branches
page-card-guide-me = Guide me
page-card-guide-me-to = Guide me: { $task }
page-card-how-to-choose = You choose by doing one of them. Until then you can change your mind.
page-card-what-counts = What counts: { $goal }
page-card-choice-over = That choice is behind you.

## The rest of the tab

page-card-none = No quest in hand
page-card-ask-leader = Talk to { $leader } for work. Quests pay { -currency }, and earn you { -rank }.
page-card-ask-anybody = Anybody may offer you one. Quests pay { -currency }, and earn you { -rank }.
page-card-closed = Behind you
page-card-read-story = Read the story
page-card-given = Given by you
page-card-given-to =
    To { $receiver }: { $status ->
        [offered] offered
        [declined] declined
        [completed] completed
        [failed] failed
        [walked_away] walked away
        [overtaken] overtaken by events
       *[active] active
    }
page-card-given-stages =
    It has { $count ->
        [one] one stage
       *[other] { $count } stages
    }. You will not see how far they have come.
page-card-withdraw = Withdraw
