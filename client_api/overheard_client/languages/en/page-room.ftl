### The room, whoever or whatever is selected in it, and the map.

page-room-panel = Room
page-room-latest = Latest in your journal

## Somebody who waits for an answer

page-room-wants-word = { $name } wants a word.
page-room-listen = Listen
page-room-not-now = Not now
page-room-wants-trade = { $name } proposes a trade.
page-room-see-offer = See the offer
page-room-no-thanks = No, thanks
page-room-challenges =
    { $stake ->
        [0] { $name } challenges you at { $game }.
       *[other] { $name } challenges you at { $game }, for { MONEY($stake) }.
    }
page-room-wants-rival =
    { $stake ->
        [0] { $name } wants a rival at { $game }.
       *[other] { $name } wants a rival at { $game }, for { MONEY($stake) }.
    }
page-room-take-on = Take them on

## A person or an item

page-room-selected = Selected
page-room-no-faction = Of no faction
page-room-worth = Worth { MONEY($gold) }.
page-room-gone = { CAPITAL($item) } is gone.
page-room-left = { $name } has left.
page-room-left-for = { $name } has left for { $room }.
page-room-follow = Follow
page-room-talk = Talk
page-room-call-liar = Call them a liar…
page-room-impossible = Not possible now, and why

## A station, where there is a game to play

page-room-playing =
    { $names } { $count ->
        [one] is
       *[other] are
    } playing.
page-room-watch = Watch
page-room-arcade-terms = Pick a game. A win pays { MONEY($gold) }.
page-room-wage-terms = Reach par for the whole wage, or earn a share of it.
page-room-stake-terms = Each puts up { MONEY($gold) }, and the winner takes both.
page-room-move-time = { $seconds }{"\u00A0"}s a move.
page-room-resting = Catch your breath: ready again in { $wait }.
page-room-play = Play
page-room-play-level = Play { $level }
# In small letters, under "Play".
page-room-rival-waits = a rival is waiting
page-room-wait-for-rival = and wait for them
page-room-rival = Rival
page-room-any-rival = Anybody
page-room-setting-up = Setting up…
page-room-no-board = The board could not be loaded. Refresh the page to go on.

## The map

# A small badge on the home of the player's faction.
page-room-headquarters = HQ
page-room-map-help =
    Choose a place to walk there. The map fills in as you explore: you have been to { $count ->
        [one] one place
       *[other] { $count } places
    }.
page-room-game-in = { $game }: { $room }
