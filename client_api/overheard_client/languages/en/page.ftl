### The game's page: its frame, and words that several of its panels share.

page-cancel = Cancel
page-close = Close
page-choose = Choose
# What a list shows until something is picked from it.
page-choose-one = Choose…
# A tag on an item.
page-illegal = illegal
page-one-moment = One moment…
# In place of a name that the page has not been sent.
page-unknown = unknown
# How somebody stands in a faction. $title is that of their place on its ladder.
page-standing-leader = { $faction } leader
page-standing-title = { $faction }, { $title }
# The tooltip of a gap in a fact. $term is such as "who did it".
page-gap = Unknown: ask { $term }

## Getting in

# The name of the game.
page-title = Overheard
page-connecting = Connecting…
page-elsewhere = Playing elsewhere
page-elsewhere-why = Your character was opened in another tab or on another device.
page-elsewhere-resume = Play here instead
# Stands above the name of the world.
page-join-above = Overheard in
page-join-name = Name
page-join-password = Password
page-join-new = New here? Make both up. Use them again to come back as the same person.
page-join-faction = Faction
page-join-play = Play
# $problem says that the name is much like somebody else's.
page-join-similar = { $problem } Are you new here?
page-join-similar-yes = Make a new character
page-join-similar-no = Correct my name
page-log-out = Log out

## The connection

page-unreachable = The server cannot be reached. Try again in a moment.
page-unanswered = The server did not answer, so that may not have happened.
page-lost = The connection was lost. Trying to get you back in…
page-stalled = The connection has stalled. Waiting for the server…

## The bar at the top

page-rank = { CAPITAL(-rank) } { $rank }
page-paused = { CAPITAL(-the-town) } is paused. Its clock, and your quests, will wait.
page-held = You are being held, and cannot leave yet.
page-announcement = Announcement:
page-dismiss = Dismiss

## The tabs. On a phone all six share one row, so each needs a short word.

page-tabs = Your notebook
page-tab-quests = Quests
page-tab-talk = Talk
page-tab-journal = Journal
page-tab-map = Map
page-tab-bag = Bag
page-tab-you = You

## The titles of dialogs

page-dialog-pick = What will you tell?
page-dialog-tell = Pass it on
page-dialog-witness = Ask a witness
page-dialog-gap = Ask about a gap
page-dialog-ask = Ask a question
page-dialog-choice = The choice is yours
page-dialog-accounts = Who says what
page-dialog-source = Who told you that?
page-dialog-accuse = Call out a liar
page-dialog-invent = Make something up
page-dialog-proof = What will you report?
page-dialog-actions = Every action
page-dialog-speaker = Mute or report

## Questions before something that cannot be undone, and the buttons that answer them

# $cost is a sentence that says what would be lost.
page-leave-game = Leave the game? { $cost }
page-leave-game-no = Keep playing
page-leave-game-yes = Leave the game
page-leave-game-walk = Walk away
page-abandon = Give up “{ $title }”? You lose its reward, and cannot take it up again.
page-abandon-yes = Give it up
page-withdraw = Call off “{ $title }”? { $name } is working on it.
page-withdraw-yes = Withdraw it
page-dispose = Get rid of { $item }? It leaves { -the-town } for good.
page-dispose-yes = Get rid of it
page-dispose-no = Keep it
page-keep-quest = Keep it
page-choice = This makes your choice in “{ $title }”: { $task }
page-choice-yes = Make this choice
page-choice-no = Not yet
page-assault = Assault { $target }? It is a crime, and the room will see it.
page-assault-yes = Assault

## Laws. $laws is a list of their names, and $count is how many they are.

page-laws = Laws
# A tag on a law.
page-law-enforced = yours to enforce
# Under a fact.
page-laws-broken = against the law: { $laws }
page-laws-charged =
    { $count ->
        [one] The law: { $laws }.
       *[other] The laws: { $laws }.
    }
page-laws-forbid-going = { $law }: it is a crime for you to go to { $rooms } now.
page-assault-lawful = Assault { $target }? The room will see it.
