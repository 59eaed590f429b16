### What bots say. An id is say-KEY, or say-KEY-VOICE where a voice has its own way of saying it.
###
### A line may have any number of versions, and may use the variables of any version of say-KEY.
### $you is the listener's name. $person and $source are people, $item an item, $room a room, $game
### a game, and $gold a number. $deed and $claim are clauses, such as "Sly robbed you". $when is
### such as "a minute ago". A line's first letter is made a capital.

## Talk

say-greeting = Good day, { $you }.
    .v2 = Hello, { $you }.
    .v3 = { $you }. I have a moment.
say-greeting_friend = { $you }! Always a pleasure.
    .v2 = There you are, { $you }. Good to see you.
say-greeting_foe = Make it quick, { $you }.
    .v2 = Oh. It is you.
# To somebody against whom it has a grudge.
say-snub = I have nothing to say to you, { $you }. I know that { $deed }.
    .v2 = No, { $you }. Not since { $deed }.
say-snub_plain = I have nothing to say to you, { $you }.
# To a caller who has taken too much of its time.
say-no_time = I really must get on, { $you }.
    .v2 = Not now, { $you }. I have things to do.
# A leader has no quest to give.
say-no_work = I have nothing for you just now, { $you }. Bring me news, or come back in a minute.
# A leader will pay a member no more for a while.
say-rest = You have earned all that I can pay for now, { $you }. Come back in a minute.
# To words that it does not understand.
say-small_talk = Ask me about somebody or something, and I will tell you what I know.
    .v2 = I hear all sorts. Ask, and see.
# These answer "why". $person may be the listener.
say-because_good = I think well of { $person }, because { $deed }.
    .v2 = I have not forgotten that { $deed }.
say-because_bad = I have no love for { $person }, because { $deed }.
    .v2 = It is simple: { $deed }.
say-because_ally = I count { $person } as one of our own, and that is reason enough.
say-because_enemy = I hold nothing against { $person } but a poor choice of friends.
say-because_quest = Because { $deed }.
    .v2 = As I said: { $deed }.
say-because_private = What I think of { $person } is my own affair. If it is news you want, ask, and pay.
say-because_nothing = I have no reason to think well or ill of { $person }.
say-price_of_news = I might know something. It costs { MONEY($gold) }.
    .v2 = For { MONEY($gold) }, I could remember.
# A merchant shows an item.
say-wares = For you, { $item } is { MONEY($gold) }. Offer me a trade.
    .v2 = Have a look at { $item }. Yours in trade for { MONEY($gold) }.
# A merchant, to the room.
say-hawking = Fine goods, honestly come by!
    .v2 = Come and see, no charge for looking!
say-robbed = Thief! Somebody has taken { $item }!
    .v2 = Stop, thief! I had { $item } a moment ago!
# Before it tells some news.
say-gossip = You did not hear this from me.
    .v2 = Wait until you hear this.
    .v3 = I should not repeat it, but here goes.
# A leader asks a member to wait.
say-expecting = Stay a moment, { $you }. I am expecting word from the { -streets }.
say-paid = Well done, { $you }. Here is your pay.
    .v2 = Good work, { $you }.
# A leader calls a quest off.
say-withdrawn = Leave that job, { $you }. I have learnt that { $deed }.

## Why it takes one branch of a choice. The room hears these, so they name nobody.

say-chose_greed = Well, I am not in this for my health.
    .v2 = When in doubt, count it.
    .v3 = One of these pays better, and I have rent to find.
    .v4 = Sentiment never bought a dinner.
say-chose_mercy = There is no call to be hard on anybody.
    .v2 = Gently does it, I think.
    .v3 = I have to live in this { -town } afterwards.
    .v4 = A kindness costs less in the end.
say-chose_severity = Go soft once, and they all expect it.
    .v2 = Nobody ever thanked me for being nice.
    .v3 = Some people only learn the hard way.
    .v4 = I am not here to be liked.
say-chose_fondness = Anybody else, and I might have done otherwise.
    .v2 = One looks after one's friends.
    .v3 = I have a soft spot, and there it is.
say-chose_spite = I have been waiting for an excuse.
    .v2 = This one is personal.
    .v3 = I know who will get no favours from me.
say-chose_nerve = No sense in tiptoeing.
    .v2 = Let them complain afterwards.
    .v3 = The straight way, then, and never mind who sees.
say-chose_caution = I would sooner not make an enemy today.
    .v2 = Anything for a quiet life.
    .v3 = The way with the least shouting, I think.
say-chose_duty = I said that I would, and so I shall.
    .v2 = Orders are orders.
    .v3 = I could do better for myself, but I like to sleep at night.
    .v4 = A job is a job, and I finish mine.
say-chose_evidence = I go by what I can prove.
    .v2 = I know which story I believe.
    .v3 = I will not act on a guess.

## What comes of a choice.

say-thanks_for_gift = For me, { $you }? Well! Ask me whatever you like.
    .v2 = That is handsome of you, { $you }. I shall not forget it.
    .v3 = You should not have, { $you }. But I am glad that you did.
say-thanks_for_gold = I understand you perfectly, { $you }.
    .v2 = Say no more, { $you }. I certainly shall not.
    .v3 = Much obliged, { $you }. I remember only what my friends want remembered.
# A dealer pays for what it was handed.
say-fence_pays = I take no presents, { $you }. That is { MONEY($gold) }, and we are square.
    .v2 = { MONEY($gold) }, { $you }, and I never saw it.
# A culprit buys the listener's silence.
say-hush_money = Not so loud, { $you }. Here, for your trouble.
    .v2 = You have dropped something, { $you }. It looks like { MONEY($gold) }.
    .v3 = Let us be reasonable, { $you }. I am sure that you were mistaken.
# Before it tells whom it has bribed.
say-boast_of_bribe = Guess who is in my pocket.
    .v2 = They are not so hard to deal with, if you have the change.
    .v3 = I have just made a very good investment.
# One of the townsfolk, whose quest has been accepted.
say-find_me_here = Bless you, { $you }. I shall wait here, in { $room }.
    .v2 = You will find me in { $room }, { $you }. I shall not stir.

## Doubt.

# It calls the listener a liar, on each of several grounds. $claim is what the listener said.
say-accuse_seen = That is a lie, { $you }. You say that { $claim }, but I was there, and I have eyes.
    .v2 = You say that { $claim }, { $you }? I stood not three yards off, and it is false.
    .v3 = Shame on you, { $you }! I saw it myself, and it is not true that { $claim }.
say-accuse_elsewhere = You say that { $claim }, { $you }. Odd, since I know very well where { $person } was, and it was not there.
    .v2 = So { $claim }, { $you }? Then { $person } can be in two places at once.
say-accuse_two_stories = First it was that { $claim }, { $you }, and then another tale. Which shall we have tomorrow?
    .v2 = You have two stories, { $you }, and one is that { $claim }. A liar needs a better memory.
say-accuse_outnumbered = You put it about that { $claim }, { $you }. { $person } tells it otherwise, and I know whom I believe.
    .v2 = I have asked around, { $you }. You say that { $claim }, and { $person } gives you the lie.
say-accuse_cheated = I paid you good { -currency } to hear that { $claim }, { $you }, and it was moonshine.
    .v2 = You took my money, { $you }, and told me that { $claim }. I shall remember that on pay day.
say-accuse_me = So { $claim }, { $you }? Say it to my face, in front of these good people.
    .v2 = You go about saying that { $claim }, { $you }. I think I would remember!
    .v3 = I hear from your own mouth that { $claim }, { $you }. What did I ever do to you?
say-accuse_alibi = You say that { $claim }, { $you }. You did not. I was looking right at you.
    .v2 = A pretty alibi, { $you }, but you were standing next to me at the time.
say-warn = There is a false story going round, { $you }. Here is how it really was.
    .v2 = If you hear this told another way, { $you }, do not believe it.
    .v3 = Somebody has been telling tales, { $you }. This is the truth of it.
say-contradict = That is not how it was, { $you }.
    .v2 = No, no. Somebody has been spinning you a yarn, { $you }.
    .v3 = You have that wrong, { $you }. Listen.
# It gives $person an alibi.
say-vouch = It cannot have been { $person }. I know where { $person } was.
    .v2 = { $person }? Never. I would swear to it.
say-retract = I told you wrong, { $you }, and I am sorry for it.
    .v2 = Forget what I said before, { $you }. I was taken in.
    .v3 = I owe you a correction, { $you }.
# It is called a liar, and blames its own source.
say-name_source = Do not look at me, { $you }! I had it from { $person }.
    .v2 = I only said what { $person } told me, { $you }. Take it up with them.
# A leader checks a story with somebody who was in it.
say-check_proof = While you are here, { $you }: I am told that { $claim }. Is it so?
    .v2 = Settle something for me, { $you }. Is it true that { $claim }?
say-ask_source = And who told you that, { $you }?
    .v2 = Did you see that yourself, { $you }, or only hear it?
say-ask_witness = I should like a second witness to this, { $you }. What do you know?
    .v2 = Something in this does not sit right, { $you }. Who did it, by your account?
say-question_suspect = Your name has come up, { $you }. Turn out your pockets, and tell me your side.
    .v2 = A word, { $you }. No, it was not a request.
# An officer arrests a liar.
say-false_witness = You swore that { $claim }, { $you }. That is false witness, and you are coming with me.
    .v2 = Tell it to the cell wall, { $you }. It may believe that { $claim }.
# An officer takes back an arrest.
say-overturn = I took the wrong one. { $person } is cleared, and I will say so to anybody.
    .v2 = The charge against { $person } will not stand. Strike it from the book.
say-open_cheated = The last proof you sold me was false, { $you }, so this pays less.
    .v2 = I have not forgotten that story I paid you for, { $you }.

## Naming a culprit, and being named. The true and the false are said in the same words.

say-denounce_seen = I saw it with my own eyes, { $you }: { $deed }.
    .v2 = I was as near as I am to you, { $you }, and { $deed }.
    .v3 = Somebody has to say it, { $you }. I was there, and { $deed }.
    .v4 = Bold as brass, { $you }, and right under my nose: { $deed }.
    .v5 = I am still shaking, { $you }. I saw it happen: { $deed }.
say-denounce_heard = I have it on good authority, { $you }, that { $deed }.
    .v2 = You ought to know, { $you }, that { $deed }. I cannot say that I am surprised.
    .v3 = It is all over { -town }, { $you }: { $deed }.
    .v4 = It gives me no pleasure, { $you }, but I am told that { $deed }.
say-deny = Me? That is a wicked thing to say, { $you }, and it is not true.
    .v2 = Whoever told you that, { $you }, has a grudge or bad eyes. It was not me.
    .v3 = I did no such thing, { $you }, and I will say so to anybody.
say-plead = They are saying that { $deed }. It was not me, { $you }, I swear it.
    .v2 = Hear me out, { $you }. The story is that { $deed }, and I never did.
    .v3 = Somebody wants me hanged, { $you }. It is not true that { $deed }.
    .v4 = Write this down, { $you }. It is false that { $deed }.
say-alibi = I was in { $room } at the time. Ask anybody.
    .v2 = How could I have? I had just gone into { $room }.
say-blame = If you want who did it, { $you }, go and find { $person }.
    .v2 = Ask { $person } about it, { $you }, and watch that face.
# It is called a liar, and keeps to its story.
say-stand_by = I said what I said, { $you }, and I would say it again.
    .v2 = A liar, am I? I shall remember that, { $you }.
    .v3 = Prove it, { $you }, or hold your tongue.

## Owning up.

say-confess_guilt = All right, { $you }. All right! The truth is that { $deed }.
    .v2 = I cannot keep it straight any longer, { $you }: { $deed }.
# It had blamed $person.
say-confess_name = Leave { $person } be, { $you }. The truth is that { $deed }.
    .v2 = I am ashamed of it, { $you }. { $person } had no part in it: { $deed }.
say-confess_guess = I never saw who it was, { $you }. I said { $person } because it suited me.
    .v2 = You wanted a name, { $you }, and { $person } came to mind. I have no idea who it was.
say-confess_invention = It never happened, { $you }. I made it up, every word.
    .v2 = There was nothing in it, { $you }. Once I had begun, I could not see how to stop.

## At a station.

say-mid_game = Let me finish this game first, { $you }.
    .v2 = Not in the middle of a game, { $you }.
say-game_start = A little { $game }, I think.
    .v2 = Stand back. I have been practising my { $game }.
    .v3 = How hard can { $game } be?
say-game_excelled = Could not have gone better.
    .v2 = I hope somebody saw that.
    .v3 = And that is how it is done.
say-game_did_well = Not bad. Not bad at all.
    .v2 = That will do.
    .v3 = Nearly had the lot.
say-game_did_poorly = The light is bad here.
    .v2 = Nobody saw that.
    .v3 = My hand slipped.
# It offers a race for a stake.
say-race_open = Who is for { $game }? { MONEY($gold) } says I win.
    .v2 = I have { MONEY($gold) } and two good legs. Any takers?
say-race_open_free = Who is for { $game }? Only for the glory.
say-race_join = You are on, { $you }.
    .v2 = I will race you, { $you }.
    .v3 = Try to keep up, { $you }.
say-game_won = Well run, { $you }, but not well enough.
    .v2 = Mine, I think. Another time, { $you }?
    .v3 = Better luck next time, { $you }.
say-game_lost = You have the legs of me, { $you }.
    .v2 = Well run, { $you }. I shall want that back.
    .v3 = Next time, { $you }.
say-arcade_won = Put my name on that cabinet.
    .v2 = There is a knack to it.
    .v3 = And they say I waste my evenings.
say-arcade_lost = The buttons stick.
    .v2 = I was only looking around.
    .v3 = One more go, and I would have had it.
say-game_drew = Nothing in it, { $you }.
    .v2 = Honours even, { $you }.

## A quest is: an opening, the news, the order, a lead, and the pay. See quests.ftl.

say-open_trusted = I want you for this one, { $you }.
    .v2 = You have not let me down yet, { $you }.
    .v3 = This needs somebody I can trust, { $you }.
say-open_neutral = I have work for you, { $you }.
    .v2 = Listen, { $you }.
    .v3 = Here is a job, { $you }.
    .v4 = Good timing, { $you }.
say-open_doubted = Here is a chance to do better, { $you }.
    .v2 = Try not to make a mess of this one, { $you }.
say-open_own_chain = Your last job has led to another, { $you }.
    .v2 = One thing leads to another, { $you }, and you started it.
# $other did the quest that led to this one.
say-open_chain = This follows from what { $other } did for me, { $you }.
    .v2 = The last job I gave { $other } has stirred something up, { $you }.
say-news_seen = I saw for myself that { $deed }.
    .v2 = I was there when { $deed }.
say-news_sighted = I saw for myself that { $deed }.
# The listener brought the news.
say-news_yours = You told me that { $deed }.
    .v2 = By your own account, { $deed }.
say-news_told = { $source } tells me that { $deed }.
    .v2 = I have it from { $source } that { $deed }.
    .v3 = Word comes from { $source } that { $deed }.
# The teller is the one who did the deed.
say-news_doer = { $deed }, and came to tell me so.
    .v2 = { $deed }, and has told me so in person.
# $source is the one to whom it was done.
say-news_sufferer = { $deed }, and { $source } came straight to me.
    .v2 = { $source } brought me this in person: { $deed }.
say-lead_person = { $person } was last seen in { $room } { $when }.
    .v2 = Try { $room }: { $person } was there { $when }.
say-lead_item = It was lying in { $room } { $when }.
    .v2 = It was last seen in { $room }, { $when }.
# $person had the item.
say-lead_held = The last I heard, { $person } had it.
say-lead_none = I have no lead, so ask around.
    .v2 = You will have to ask around for a lead.
# Where to begin a patrol.
say-lead_streets = Start in { $room }.
    .v2 = I would try { $room } first.
say-pay_cut = You have drawn a good deal of pay lately, so this one pays less.
    .v2 = You work faster than I can pay, so the rate is lower until you have had a rest.
# $pay is a sum of money, speech-points, or both.
say-pay = It pays { $pay }.
    .v2 = There is { $pay } in it for you.
    .v3 = Come back when it is done, for { $pay }.

## Quests with stages. $news-deed is the reason, as a clause.

say-arc_news_seen = I saw for myself that { $news-deed }.
    .v2 = I was there { $news-when } when { $news-deed }.
    .v3 = As I have good cause to know, { $news-deed }.
    .v4 = It is fresh in my mind that { $news-deed }.
    .v5 = I need nobody to tell me that { $news-deed }.
say-arc_news_sighted = I noticed that { $news-deed }.
    .v2 = When I last looked, { $news-deed }.
say-arc_news_yours = You told me that { $news-deed }.
    .v2 = By your own account, { $news-deed }.
    .v3 = I have been thinking over what you said, that { $news-deed }.
    .v4 = You brought me the news yourself that { $news-deed }.
    .v5 = If I understood you, { $news-deed }.
    .v6 = So { $news-deed }, you say.
    .v7 = I have only your word for it, but { $news-deed }.
    .v8 = It was you who let me know that { $news-deed }.
say-arc_news_told = { $source } tells me that { $news-deed }.
    .v2 = I have it from { $source } that { $news-deed } { $news-when }.
    .v3 = Word comes from { $source } that { $news-deed }.
    .v4 = If { $source } is to be believed, { $news-deed }.
    .v5 = { $source } has been in to say that { $news-deed }.
    .v6 = It seems that { $news-deed }, or so says { $source }.
    .v7 = From { $source } I learn that { $news-deed }.
    .v8 = You may have heard, as I have from { $source }, that { $news-deed }.
    .v9 = The story, as { $source } tells it, is that { $news-deed }.
    .v10 = My news is from { $source }, and it is that { $news-deed }.
    .v11 = According to { $source }, { $news-deed } { $news-when }.
    .v12 = I am obliged to { $source } for the news that { $news-deed }.
say-arc_news_doer = { $news-deed }, and came to tell me so.
    .v2 = { $news-deed }, and has told me so in person.
    .v3 = I have it at first hand that { $news-deed }.
    .v4 = { $news-deed } { $news-when }, and makes no secret of it to me.
say-arc_news_sufferer = { $news-deed }, and { $source } came straight to me.
    .v2 = { $source } brought me this in person: { $news-deed }.
    .v3 = { $source } has been here, and not in a good temper, because { $news-deed }.
    .v4 = I have just had { $source } in, complaining that { $news-deed }.
    .v5 = { $source } wishes me to know that { $news-deed }.
    .v6 = There has been a complaint from { $source } that { $news-deed }.
# Of a choice that $agent made in an earlier quest.
say-arc_recall = That was a choice, and { $agent } made it.
    .v2 = { $agent } could have done otherwise, and did not.
say-arc_cheated = The last proof you sold me was false, so this pays less.
    .v2 = I have not forgotten that story I paid you for.
    .v3 = This time I should like it to have happened.
    .v4 = I shall be checking what you bring me, after last time.
# The rest is narration. The quest has run out of time.
say-arc_cold = Too long has gone by, and the trail is cold.
    .v2 = The moment has passed, and everybody is talking of something else.
    .v3 = It is stale news by now. There is nothing more to be done.
    .v4 = You have run out of people to ask, and of time.
# An optional stage has run out of time.
say-arc_skip = This is getting you nowhere, and you decide to manage without.
    .v2 = There is such a thing as being too thorough. You move on.
    .v3 = It was a good idea, but the day is going.
    .v4 = You cut the corner, and hope that it will not matter.
    .v5 = Nothing is coming of it, so back to the main business.
    .v6 = Somebody more patient might have got further.
    .v7 = You strike that off the list, undone.
    .v8 = It will have to be done the plain way after all.
    .v9 = You have given that as long as it deserves.
    .v10 = Some things are not meant to be, and that was one.
    .v11 = You let it go, with a private word or two.
    .v12 = No luck, and no time to wait for any.
    .v13 = That was a blind alley, and you back out of it.
    .v14 = You resolve to mention this part to nobody.
    .v15 = It seemed more important when you began it.
    .v16 = Enough of that.
# The last stage, when what follows the main work has failed.
say-arc_report = The main thing was done, whatever came after. { $giver } will want to hear.
    .v2 = You have done what you were sent for, and may as well be paid for it.
    .v3 = It is not the ending that you had in mind, but { $giver } need not know that.
    .v4 = There is nothing left but to give { $giver } the short version.
    .v5 = Loose ends can stay loose. { $giver } is waiting.
    .v6 = You rehearse it on the way, leaving out the last part.
say-arc_report_task = Report to { $giver }
# The player has learnt a name without earning it.
say-arc_short_cut = As it turns out there is no need, for the answer has come to you unasked.
    .v2 = You can spare yourself the trouble: somebody has let it slip.
say-arc_doubted = You are no longer so sure that it was { $person }.
    .v2 = The case against { $person } has come apart in your hands.

## The voice "stern": a commanding officer.

say-greeting-stern = Report, { $you }.
    .v2 = At ease, { $you }.
say-greeting_friend-stern = { $you }. Good. Report.
say-small_talk-stern = Bring me facts, and I will give you orders. If you have finished a job, turn it in.
say-expecting-stern = Stand by, { $you }. A report is due any moment.
say-paid-stern = Noted, { $you }, and paid in full.
    .v2 = By the book, { $you }. Well done.
    .v3 = { CAPITAL(-the-town) } sleeps a little better. Your pay, { $you }.
say-open_trusted-stern = I want my best on this, { $you }.
    .v2 = Your record is good, { $you }. Keep it so.
    .v3 = I would not give this to just anybody, { $you }.
say-open_neutral-stern = Orders, { $you }.
    .v2 = Attention, { $you }.
    .v3 = You are on duty, { $you }.
    .v4 = One for your notebook, { $you }.
say-open_doubted-stern = Your record needs mending, { $you }.
    .v2 = I expect better this time, { $you }.
say-news_told-stern = { $source } reports that { $deed }.
    .v2 = According to { $source }, { $deed }.
    .v3 = I have a statement from { $source } that { $deed }.
say-news_yours-stern = You reported that { $deed }.
    .v2 = According to your own report, { $deed }.
say-pay-stern = The rate is { $pay }.
    .v2 = Report back for { $pay }.
    .v3 = { CAPITAL(-the-town) } will owe you { $pay }.
say-accuse_cheated-stern = You reported that { $claim }, { $you }, and drew pay for it. That goes on your record.
say-accuse_outnumbered-stern = Your statement was that { $claim }, { $you }. I have one from { $person } that says you lie.

## The voice "sly": a motherly old criminal.

say-greeting-sly = Come in, { $you }, and wipe your feet.
    .v2 = Sit, { $you }. Not that chair.
say-greeting_friend-sly = { $you }, my treasure. Come and sit by me.
say-small_talk-sly = I trade in news, dear. Tell me something, or turn in what you owe me.
say-expecting-sly = Warm your hands a moment, { $you }. One of my birds is due.
say-paid-sly = Lovely, { $you }. Count it outside, there's a dear.
    .v2 = Neatly done, { $you }. Here is your share.
    .v3 = I never doubted you, { $you }. Much.
say-open_trusted-sly = I have saved this one for you, { $you }.
    .v2 = Only for my favourites, { $you }.
    .v3 = You have such clever hands, { $you }.
say-open_neutral-sly = A small favour, { $you }.
    .v2 = Come closer, { $you }.
    .v3 = Idle hands, { $you }. I have just the thing.
    .v4 = Now then, { $you }.
say-open_doubted-sly = You have disappointed me, { $you }, but I am forgiving.
    .v2 = Something simple, { $you }, since we know how you are.
say-news_told-sly = { $source } whispers that { $deed }.
    .v2 = A little bird, by which I mean { $source }, says that { $deed }.
    .v3 = I hear from { $source } that { $deed }.
say-news_yours-sly = You said yourself that { $deed }.
    .v2 = You were good enough to tell me that { $deed }.
say-pay-sly = Your share is { $pay }.
    .v2 = There is { $pay } in it, dear.
    .v3 = Shall we say { $pay }. We shall.
say-accuse_cheated-sly = You told me that { $claim }, { $you }, and I paid. Lie to the law, dear. Never to me.
say-accuse_outnumbered-sly = So { $claim }, { $you }? { $person } sings it differently, dear, and in better tune.

## Parts of lines

# What a player says to ask a bot for its reasons: any of these, in any case.
speech-why = why, think of, think about
speech-moments-ago = moments ago
speech-minutes-ago =
    { $count ->
        [one] a minute ago
       *[other] { $count } minutes ago
    }
speech-points =
    { $count } { -rank } { $count ->
        [one] point
       *[other] points
    }

## Clauses in which a bot retells a fact, where they differ from those of facts.ftl.

speech-lay =
    { IS($room) ->
        [other] { $item } was lying in { $room }
       *[unknown] { $item } was lying somewhere
    }
# After "in", for where something happened, if the bot does not know.
speech-unknown-room = { -the-town }
speech-dated = { $deed } { $when }
speech-cleared = it was not { $person }
speech-denied = it is all a tale how { $deed }
# $result is won, lost, drew, excelled, did-well, did-poorly or gave-up. $outcome is the same, in
# the words of value-outcome-RESULT. In an arcade, $level is the name of a game.
speech-arcade =
    { $agent } { $result ->
        [gave-up] gave up on
       *[other] { $outcome }
    } { $level } at { $station }
speech-race =
    { $agent } { $result ->
        [won] beat
        [lost] lost to
       *[drew] drew with
    } { $target } at { $station }
# $result is the outcome as an id, such as did-well.
speech-puzzle =
    { $agent } { $outcome } at { IS($level) ->
        [none] { $station }
       *[other] { $level } { $station }
    }{ IS($percent) ->
        [none] {""}
       *[other] {" "}({ $percent }% of par)
    }
