### Words in the picture of a room, and on the map.

## For screen readers. $room is a room's name as a heading, with no article.

art-view-of = View of { $room }
art-go-to = Go to { $room }
art-walk-to = Walk to { $room }

## In the room

# Of an exit.
art-locked = Locked
art-you = You
# A tiny tag beside the player's own figure.
art-you-tag = you
# A flag over a minigame.
art-play = Play
art-watch-or-play = Watch or play
art-rival-wanted = Rival wanted!
# In a bubble over whoever does it.
art-wants-a-word = wants a word
art-gesture =
    { $gesture ->
        [nod] nods
        [shrug] shrugs
        [laugh] laughs
        [frown] frowns
        [bow] bows
       *[wave] waves
    }

## Captions that show for a moment where something happens. About 16 letters fit.

art-deed-steal = Theft!
art-deed-try-steal = A fumbled theft!
art-deed-assault = Assault!
art-deed-arrest = Arrest!
art-deed-accuse = Liar!
art-deed-confiscate = Seized!
art-deed-gave = Handed over
art-deed-pay = Paid
art-deed-tell = psst…
art-deed-quest = A quest
art-deed-promote = Promoted!
art-deed-quest-done = Quest done!

## After a room's name on the map, as in "Gatehouse, locked, your goal".

art-site-locked = locked
art-site-unexplored = unexplored
art-site-goal = your goal
