### Laws, and those who enforce them.

## The default laws' names.

law-name-theft = Theft
law-name-assault = Assault
law-name-contraband = Contraband
law-name-false_witness = False witness
law-name-disorder = Disorder

## A law, sentence by sentence. $deeds, $goods, $rooms, $factions and $penalties are lists.

law-forbids = It is forbidden to { $deeds }.
law-forbids-entry = It is forbidden to enter { $rooms }.
law-only-goods = This applies only to { $goods }.
law-only-rooms = This applies only in { $rooms }.
# Each is a time such as "22:00".
law-only-hours = This applies only from { $from } until { $until }.
# The other party is whoever is robbed, paid, talked to and so on.
law-only-against = It is a crime only if the other party is one of these: { $factions }.
law-except-to = It is lawful if the other party is one of these: { $factions }.
law-exempt = Exempt: { $factions }.
law-enforced-by = Enforced by: { $factions }.
law-unenforced = No faction enforces it.
law-no-faction = those of no faction
law-goods-contraband = contraband
law-goods-stolen = stolen goods

law-penalty = Penalty: { $penalties }.
law-no-penalty = There is no penalty but the disgrace.
law-penalty-held =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    } in { $place }
law-penalty-stopped =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    } of standing still
law-penalty-taken = a trip to { $place }
law-cells = { -cells }
law-penalty-fine = a fine of { MONEY($gold) }
law-penalty-rank = { -rank } lowered by { $ranks }
law-seizes = The officer takes { $goods }.

## Deeds, as they read after "It is forbidden to". An extension's can have a message too.

law-deed-move = move about
law-deed-pickup = pick things up
law-deed-drop = drop things
law-deed-gave = hand things over
law-deed-showpossession = show things
law-deed-dispose = get rid of things
law-deed-steal = steal
law-deed-trysteal = try to steal
law-deed-assault = assault anybody
law-deed-tryassault = try to assault anybody
law-deed-pay = pay anybody
law-deed-converse = start a conversation
law-deed-ask = ask questions
law-deed-thank = thank anybody
law-deed-played = play games
law-deed-promote = promote anybody
law-deed-assignquest = give quests
law-deed-completequest = accept a finished quest
law-deed-confiscate = confiscate goods
law-deed-tryconfiscate = search anybody in vain
law-deed-interrogate = hold anybody for questioning
law-deed-tryinterrogate = try to question anybody
law-deed-tryarrest = try in vain to arrest anybody
law-deed-falsewitness = give a false account of a crime
# $example is such as "someone bribed someone in some place".
law-deed-other = do this: “{ $example }”

## What a title brings.

law-unlocks-room = You may enter { $room }.
law-unlocks-disguise = Witnesses often fail to recognise you.

## Refusals

law-cannot-arrest = Only an officer can make an arrest.
law-cannot-search = Only an officer can search people.
law-cannot-question = Only an officer can hold people for questioning.
law-cannot-overturn = Only an officer can overturn an arrest.
law-cannot-steal = You do not have a thief's fingers.
law-cannot-assault = You are not the sort to attack anybody.
law-fellow-officer = Officers do not turn on one another.
law-target-exempt = No law that you enforce applies to { $who }.
law-not-yours = That is against no law that you enforce.
law-no-evidence = That does not show { $who } doing wrong.
law-being-questioned = { CAPITAL($who) } is in the middle of a questioning.
law-unknown-arrest = You made no such arrest, or it is overturned already.
law-still-believed = You still believe that { $who } did it.

## Routines

# Said by a bot as it goes to bed.
duty-falls-asleep = That is me done. Wake me only if it matters.
