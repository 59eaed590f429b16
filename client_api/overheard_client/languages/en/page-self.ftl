### The player's bag, standing and record.

page-self-bag-empty = Your bag is empty
page-self-bag-help = Pick things up, or trade for them.
page-self-drop-money = Drop some { -currency }
page-self-drop = Drop
page-self-to-next-title = { $count } more { -rank } to become { $title }
# These two follow a title on the faction's ladder.
page-self-earned = earned
page-self-at-rank = at { -rank } { $rank }
page-self-notices = Past notices
page-self-muted = Muted
page-self-unmute = Unmute { $target }
page-self-actions = Every action…

## What the player has done

page-self-mark = Your mark
page-self-mark-on = Your mark on { $world }
page-self-deeds = What you did
page-self-echoes = What came of it
page-self-caused = What you did or reported led { $giver } to the quest “{ $title }”.

## Each stands under its number, $count.

page-self-quests =
    { $count ->
        [one] quest done
       *[other] quests done
    }
page-self-earnings =
    { $count ->
        [one] { -currency-one } earned
       *[other] { -currency } earned
    }
page-self-places =
    { $count ->
        [one] place explored
       *[other] places explored
    }
page-self-stories =
    { $count ->
        [one] story passed on
       *[other] stories passed on
    }
page-self-listeners =
    { $count ->
        [one] person informed
       *[other] people informed
    }
page-self-arrests =
    { $count ->
        [one] arrest made
       *[other] arrests made
    }
page-self-accusations =
    { $count ->
        [one] accusation made
       *[other] accusations made
    }
page-self-seizures =
    { $count ->
        [one] item seized
       *[other] items seized
    }
page-self-thefts =
    { $count ->
        [one] theft
       *[other] thefts
    }
page-self-assaults =
    { $count ->
        [one] assault
       *[other] assaults
    }
page-self-games =
    { $count ->
        [one] game played
       *[other] games played
    }
page-self-handovers =
    { $count ->
        [one] thing handed over
       *[other] things handed over
    }
