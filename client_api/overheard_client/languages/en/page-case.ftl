### A whodunit's page. $time is as "20:30", and $room is as "the Hall".

## The lobby

page-case-tagline = A whodunit in ten minutes
page-case-today = Case of the day
page-case-today-help = The same case for everybody here on { $date }.
page-case-today-begun = Continue { $title }, with { $count ->
        [one] one question
       *[other] { $count } questions
    } left.
page-case-today-solved = You solved { $title }. There is a new case tomorrow.
page-case-today-failed = The culprit of { $title } got away. There is a new case tomorrow.
page-case-new = New case
page-case-level = { $level ->
        [easy] Easy
        [hard] Hard
       *[medium] Medium
    }
page-case-level-help = { $level ->
        [easy] Only the culprit lies.
        [hard] The culprit lies, an innocent hides a secret, and an accomplice gives an alibi.
       *[medium] The culprit lies, and so does an innocent with a secret.
    }
page-case-start-here = Start here
page-case-in-progress = Your cases in progress
page-case-questions-left = { $count ->
        [one] One question left
       *[other] { $count } questions left
    }
page-case-making = The guests are living out their evening. This takes a few seconds…
page-case-reconnecting = Reconnecting… Your case is safe.
page-case-all-cases = All cases

## Friends

page-case-invited = You are invited to solve a case
page-case-your-name = Your name (optional)
page-case-join = Join
page-case-share = Share
page-case-invite = Invite a friend
page-case-invite-help = Up to four detectives share one board, its questions and one accusation.
page-case-playing = Playing: { $names }.
page-case-detective = Detective { $number }
page-case-detectives = { $count } detectives
page-case-you = { $name } (you)
page-case-send = Send this case
page-case-send-help = A friend gets the same case, to solve from the start. The link gives nothing away.
page-case-copy = Copy link
page-case-copied = Copied.
page-case-copy-by-hand = The link is selected. Copy it from the box.

## The brief

page-case-brief = Brief
page-case-deeds = What the culprit did
page-case-who-lies = Who lies
page-case-how = Ask the guests where they were, and find who could have done both. You have { $count } questions and one accusation.
page-case-begin = Investigate

## The board

# $number is $count in bold.
page-case-budget-questions = { $number } { $count ->
        [one] question
       *[other] questions
    }
page-case-budget-searches = { $number } { $count ->
        [one] search
       *[other] searches
    }
page-case-search-room = Search { $room }
page-case-timeline = Timeline
page-case-timeline-help = Who is said to have been where. The arrow keys move between cells.
# These stand in a column or a cell, which has room for about eight letters.
page-case-deed-mark = { $kind ->
        [theft] hidden
        [assault] attack
       *[tampering] used
    }
page-case-item = { $state ->
        [there] there
        [gone] gone
       *[disputed] disputed
    }
# It may have been taken at any of $count times.
page-case-taken-mark = { $count ->
        [one] taken
       *[other] taken?
    }
page-case-ask = Ask
page-case-alone = alone
page-case-rumour = rumour
page-case-has-secret = innocent
page-case-no-secret = no secret
page-case-crossed-off = crossed off
page-case-source = { $source ->
        [own] their own word
        [others] not asked
        [rumour] only a rumour
       *[none] nothing known
    }
page-case-vouch = seen by { $count }
page-case-legend-others = seen by others
page-case-disputed = stories clash
page-case-ask-about = Ask { $name } about { $time }
page-case-who-when = { $name }, { $time }
# $name is a room's or a suspect's.
page-case-searched = Search: { $name }
page-case-detail = Selected
page-case-latest = Latest clue
page-case-others-say = What others say
page-case-no-questions = You have no questions left.
page-case-clash = { $one } and { $other } cannot both be right.
page-case-pin = Pin
page-case-unpin = Unpin
page-case-pins = Pinned contradictions
page-case-no-pins = When two stories clash, their cells are marked with a "!". Select one to pin it here.
page-case-motive = Motive:
page-case-cross-off = Cross off
page-case-restore = Suspect again
page-case-search-them = Search them
page-case-notebook = Notebook
page-case-no-clues = Every answer and search is written down here.

## What to do next

page-case-advice-search = Search a room first. Finding the place tells you when it was done.
page-case-advice-ask = The culprit was alone at { $time }. Press a cell in that column to ask who was where.
# $names is a list with "or".
page-case-advice-unplaced = Nobody has placed { $names } at { $time } yet. Ask them.
page-case-advice-third = { $names } disagree about { $time }. Ask { $name }, who should know.
page-case-advice-secret = Somebody is lying, but perhaps only to hide a secret. Press a name to search them.
# $times is a list with "or".
page-case-advice-earlier = The culprit was also alone in { $room } at { $times }. Ask who was where then.
page-case-advice-narrow = Press a name to cross off anybody with a sound alibi. Check the stories of the rest, and accuse.
page-case-advice-one-left = Only { $name } is left. Accuse when you are ready.
page-case-advice-spent = No questions are left. Weigh what you have heard, and accuse.

## Accusing

page-case-accuse = Accuse
page-case-who-did-it = Who did it?
page-case-evidence = Your evidence: { $count } of { $total }
page-case-evidence-help = It proves the case if it rules out everybody else. Citing more never weakens it.
page-case-cite-all = All
page-case-cite-pinned = Only pinned
page-case-cite-none = None
page-case-accuse-ends = { $count ->
        [one] This ends the case.
       *[other] This ends the case for all { $count } detectives.
    }
page-case-choose-suspect = Choose a suspect
page-case-accuse-name = Accuse { $name }

## The ending

page-case-verdict = { $outcome ->
        [proved] Solved and proved
        [guessed] Right, but not proved
       *[wrong] Wrongly accused
    }
page-case-culprit = It was { $name }.
page-case-proved = Your evidence rules out everybody else.
# $names is a list with "or".
page-case-unproved = By your evidence, it could also have been { $names }.
# $names is a list with "or".
page-case-wrong-open = You accused { $name }, but by your evidence it could also have been { $names }.
page-case-wrong-cleared = You accused { $name }, whom your own evidence rules out.
page-case-accomplice = { $name } was covering for the culprit.
page-case-secret-keeper = { $name } was only hiding a secret.
page-case-questions-used = questions used
page-case-clues-cited = clues you cited
page-case-shortest = in the shortest proof
page-case-replay = The evening, replayed
page-case-play = Play
page-case-pause = Pause
page-case-lies = { $count ->
        [one] 1 lie
       *[other] { $count } lies
    }
page-case-lie = Lie
page-case-false-rumour = False rumour
page-case-never-asked = You never asked
page-case-no-lies = Nobody lied about where they were in this half-hour.
page-case-really-alone = { $name } was really in { $room }, alone.
page-case-really-with = { $name } was really in { $room }, with { $names }.
page-case-proof = The shortest proof
page-case-proof-help = These { $count } clues are enough. You found { $found } of them.
page-case-found = You found this
page-case-missed = Not found
page-case-that-leaves = That leaves { $name }.
page-case-next = Next case
page-case-seed = { $level }, seed { $seed }
