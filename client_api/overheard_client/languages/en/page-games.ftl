### The minigames' boards, and the panel around them. Par is a puzzle's best known score.

## The panel

match-panel = Game
match-call-off = Call it off
match-forfeit = Forfeit
match-stop-playing = Stop playing
match-stop-watching = Stop watching
match-close = Close
match-watching = Watching { $players }
match-score-of-par = { $score } of par { $par }
match-pays = pays { MONEY($prize) }
match-quest-needs-score = Your quest needs { $score }.
match-seconds = { $seconds } s
match-your-step = Your step
match-their-step = Their step
# Under the player's own figure, and beside their score.
match-you-tag = you
match-you = You

## Waiting for a rival

match-waiting-for = Waiting for { $rival }…
match-waiting-for-anybody = Waiting for a rival…
match-invited-only = Nobody else can take this race.
match-open-to-all = Anybody here can take you on, though some leave it to the last seconds.
match-stake-kept = If there is no race, you keep your stake.

## How it ended. $who is a name, or the player.

match-won = { CAPITAL($who) } won!
match-drew = { CAPITAL($who) } drew.
match-lost = { CAPITAL($who) } lost.
match-excelled = { CAPITAL($who) } excelled!
match-did-well = { CAPITAL($who) } did well.
match-fell-short = { CAPITAL($who) } fell short.
match-gave-up = { CAPITAL($who) } gave up.
match-called-off = Called off.
match-not-joined = { CAPITAL($who) } had not joined.
match-no-rival = No rival had come.
match-timed-out = { CAPITAL($who) } ran out of time.
match-quit = { CAPITAL($who) } left the game.
match-interrupted = The game was interrupted.
match-score-against = { $score } to { $other }, against { $rival }.
match-points =
    { $count ->
        [one] { $score } point
       *[other] { $score } points
    }
# $points is match-points.
match-final-score = { $points }.
match-final-share = { $points }, { $percent }% of par.
match-stake-returned = Your stake of { MONEY($stake) } came back
match-stakes-returned = The stakes went back
match-both-stakes = { MONEY($sum) }: both stakes
match-own-stake = { MONEY($sum) }: the stake comes back
match-stake-lost = { MONEY($sum) } lost
match-wage = { MONEY($sum) } earned
match-no-wage = No wage
match-play-again = Play again
match-have-a-go = Have a go
# $wait is a time, such as "9 min".
match-play-again-in = Play again in { $wait }
match-have-a-go-in = Have a go in { $wait }
match-done = Done
match-rematch = { $rival } wants another race.

## Leaving a game that has begun

match-leaving-arcade = The game will end, and pay nothing.
match-leaving-puzzle = The game will end, and pay only for your points so far.
match-leaving-race = You will lose the race.
match-leaving-stake = You will lose the race, and your stake of { MONEY($stake) }.

## A quest's order to play. $feats is a list of the five messages that follow.

match-order = { CAPITAL($feats) } at { $game }.
match-order-against = { CAPITAL($feats) } at { $game } against { $rival }.
match-feat-any = have a go
match-feat-win = win
match-feat-par = reach par
match-feat-percent = score { $percent }% of par or more
match-feat-score = score { $score } or more
match-any-game = any game
match-game-at-level = { $game } ({ $level })

## Every board

board-left = Left
board-right = Right
board-up = Up
board-down = Down
# The space bar.
board-space = Space
# Above the pieces that are still to come.
board-next = Next
board-none-next = Nothing more to come
# A game that has no drawing of its own.
board-plain = The board
board-moves = Moves

## Crates, which is Tetris

board-hold = The hold
# $piece is a letter, and $turn is which way round it is.
board-hold-playing = The hold. Piece { $piece }, turn { $turn }, column { $column }
board-rows =
    { $count ->
        [1] A full row
       *[other] { $count } at once
    }
board-turn = Turn
board-drop = Drop
board-hold-mouse = Or point, right-click to turn, and click to drop. Fill whole rows.
board-hold-touch = Fill whole rows. Drag, tap to turn, swipe down to drop.

## The lock, in which pins are shot at others of their kind

board-lock = The lock
board-lock-playing = The lock. A { $pin }, at angle { $angle } of 100
board-pin-red = red heart
board-pin-green = green triangle
board-pin-blue = blue square
board-pin-yellow = yellow star
board-pin-purple = purple moon
board-pin-orange = orange cross
board-alike = { $count } alike
board-swap = Swap
board-shoot = Shoot
board-lock-mouse = Or point and click. Join three alike to pop them; shots bounce off the walls.
board-lock-touch = Join three alike. Drag to aim, and let go to shoot.

## The orchard, where two race for pears

board-orchard = The orchard
board-orchard-playing = The orchard. You are at column { $column }, row { $row }
board-pears = Pears
board-first-to = First to { $count } wins, a step each in turn.
board-pears-to-fall = The pears fall when both racers are ready.
board-steps-left = Steps left: { $count }.
board-stepped-for-you = A step was taken for you. Be late again, and you lose.
board-orchard-mouse = Or click a pear to run to it.
board-orchard-touch = Tap a pear to run to it, or swipe to take a step.

## The arcade

arcade-warming-title = Winding up the cabinet…
arcade-warming = It takes a moment, or up to a minute for a very large game. The clock has not started.
arcade-pays = a win pays { MONEY($prize) }
arcade-quest-needs-win = Your quest needs a win.
arcade-quest-needs-score = Your quest needs { $points }.
arcade-quest-needs-both = Your quest needs a win with { $points }.
arcade-seconds-left = { $seconds } s left
arcade-hold-out = { $seconds } s to hold out
arcade-first-move = Your first move starts the game
arcade-about-to-start = About to start…
arcade-health = Health: { $health }
arcade-legend = Legend
arcade-screen = The screen. The player is at column { $column }, row { $row }
arcade-fire = Fire
arcade-keys = Tap or hold the arrow keys. Or hold the mouse where you want to go.
arcade-keys-firing = Tap or hold the arrow keys; Space fires. Or hold the mouse where you want to go, and right-click to fire.

## Arcade games' own words. An aim's id has the words of the comment that opens its game's file.

value-level-granary-rats = granary rats
arcade-aim-keep-a-sack-of-grain-safe-until-dawn-throw-boots-at-the-rats-and-nudge-the-cat-awake-whenever-she-nods-off = Keep a sack of grain safe until dawn. Throw boots at the rats, and nudge the cat awake whenever she nods off.
value-level-keg-cellar = keg cellar
arcade-aim-roll-a-keg-down-every-hatch-a-pushed-keg-rolls-until-something-stops-it-stuck-ring-the-bell-for-fresh-kegs = Roll a keg down every hatch. A pushed keg rolls until something stops it. Stuck? Ring the bell for fresh kegs.
value-level-pear-cannon = pear cannon
arcade-aim-sink-the-smugglers-black-sails-with-pears-but-hit-the-ferry-and-you-lose-reload-at-a-basket-and-dodge-the-bottles = Sink the smugglers' black sails with pears, but hit the ferry and you lose. Reload at a basket, and dodge the bottles.
value-level-silver-heist = silver heist
arcade-aim-steal-five-cups-and-escape-to-the-boat-dodging-the-watch-keys-open-doors-and-the-lever-lifts-gates = Steal five cups and escape to the boat, dodging the watch. Keys open doors, and the lever lifts gates.
value-level-stop-thief = stop thief
arcade-aim-catch-the-thieves-and-march-them-to-the-gaol-one-at-a-time-their-geese-go-for-you-while-you-hold-one = Catch the thieves and march them to the gaol, one at a time. Their geese go for you while you hold one.
value-level-washing-day = washing day
arcade-aim-catch-every-shirt-that-the-gale-tears-loose-keep-moving-a-roof-tile-lands-wherever-a-shadow-falls = Catch every shirt that the gale tears loose. Keep moving: a roof tile lands wherever a shadow falls.
arcade-sprite-pears = pears
arcade-sprite-silver = silver
arcade-sprite-keys = keys
