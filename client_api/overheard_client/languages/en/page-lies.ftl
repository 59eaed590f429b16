### Weighing accounts, accusing a liar, and making things up.

## Notices of an account that has just come. $name told it, in these $words.

page-lies-blames = { $name } blames you: “{ $words }”
page-lies-changed = { $name } has changed their story: “{ $words }”
page-lies-contradicts-story = { $name } contradicts your story: “{ $words }”
page-lies-contradicts-seen = { $name } contradicts what you saw: “{ $words }”
page-lies-contradicts = { $name } contradicts { $rival }: “{ $words }”
# $alibi is one of the four below.
page-lies-despite-alibi = { $name } says: “{ $words }” But { $alibi }
page-lies-alibi-claimed = { $person } claims to have been in { $room } at the time.
page-lies-alibi-told = { $teller } puts { $person } in { $room } at the time.
page-lies-alibi-own = you were in { $room } at the time.
page-lies-alibi-seen = you saw { $person } in { $room } at the time.

## How a fact's accounts stand, in a few words

page-lies-standing-framed = You are blamed
page-lies-standing-changed = A story has changed
page-lies-standing-rivals = { $count } rival accounts
# Whoever is said to have done it was seen somewhere else.
page-lies-standing-alibi = Seen elsewhere
page-lies-standing-also = Also told by { $count }
page-lies-standing-agree = { $count } tellers agree
page-lies-standing-one = One teller’s word

## The accounts, side by side

page-lies-tellers =
    { $tellers } { $tellers ->
        [one] teller
       *[other] tellers
    }
page-lies-tellers-sources =
    { $tellers } { $tellers ->
        [one] teller
       *[other] tellers
    }, from { $sources ->
        [one] one source
       *[other] { $sources } sources
    }
# $support is one of the two above.
page-lies-backed = backed by { $support }
page-lies-accounts = Accounts
page-lies-undoubted = Nothing that you know speaks against it. That does not make it so.
page-lies-framed = You know that you did no such thing.
page-lies-two-ways = { $name } has told it two ways.
# $count is the number of $names.
page-lies-silent-on-dispute = { $names } told of it too, but left out what is in dispute.
# There are $count names.
page-lies-silent-on-doer = { $names } told of it too, but left out who did it.
page-lies-ask-another = Ask another witness…
page-lies-your-story = Your story
page-lies-you-saw = You saw
page-lies-saw-otherwise = You saw otherwise.
page-lies-go-by = You go by this
page-lies-believe = Believe this
page-lies-believe-fact = Believe this: { $fact }
# These three follow a teller's name.
page-lies-quoted-by = , as quoted by { $person }
page-lies-had-from = , who had it from { $person }
page-lies-unbacked-by = , whose source, { $person }, did not say this
page-lies-source-of = Who told you that, { $name }?
page-lies-accuse = Accuse…
page-lies-accuse-or-arrest = Accuse or arrest…
page-lies-accuse-name = Accuse { $name }
page-lies-accuse-or-arrest-name = Accuse or arrest { $name }
page-lies-arrested = You arrested { $target } over this.
page-lies-arrested-doubted = You arrested { $target } over this. Believe another account, and you can overturn that.
page-lies-arrested-wrongly = You arrested { $target } on a charge that you no longer believe.
page-lies-overturn = Overturn the arrest

## Confronting a teller

page-lies-source-help = You repeat the story, and ask { $target } where it came from. A trail can end at its author.
page-lies-which-story = Which of { $name }’s stories?
page-lies-no-story = { $name } has told you nothing.
# A tag on a fact.
page-lies-disputed = disputed
page-lies-room-will-hear = The whole room will hear
page-lies-accusation = { $name } calls { $target } a liar for saying: “{ $words }”
page-lies-evidence = Evidence, for all to hear
page-lies-no-evidence = Nothing in your journal speaks against it.
page-lies-add-evidence = Add from your journal
page-lies-call-liar = Call { $target } a liar
page-lies-arrest-liar = Arrest { $target } for false witness
page-lies-not-here = { $name } is not here.
page-lies-not-found = { $name } is not here, and you do not know where they are.
page-lies-look-in = Look in { $room }

## Denying

page-lies-deny-me = It wasn’t me
page-lies-deny-event = That never happened
# One of those two, as a button.
page-lies-denial = “{ $words }”
page-lies-denial-untrue = Not what you believe: you were there.
page-lies-denial-unprompted = Nobody has told you of it. Each detail shows how much you know.

## Making something up

page-lies-invent = Make something up…
page-lies-invent-steal = A theft
page-lies-invent-assault = An assault
page-lies-invent-move = An alibi
page-lies-invent-locatedin = Where something lies
page-lies-invent-pickup = Something picked up
page-lies-invent-gave = A handover
page-lies-invent-pay = A bribe
page-lies-invent-arrest = An arrest
page-lies-invent-kind = What kind of story
# $event is a fact's sentence with a list to choose from in each gap, and $time is one more list.
page-lies-invention = { $event }, { $time }.
page-lies-just-now = just now
page-lies-invent-help = Nothing happens in { -the-town }, and nobody hears of it until you tell them. What you leave blank will be a gap. Whoever was there, or was with you then, will know better.
page-lies-make-up = Make it up

## Turning a quest in with a story of one's own

page-lies-quest-over = That quest is over.
page-lies-turn-in = Turn in to { $giver }
