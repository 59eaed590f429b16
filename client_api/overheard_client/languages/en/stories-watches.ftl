### Stages that wait on what others do. Each goes one way if it happens, and another if it does not.
###
### An id is story-KIND-PART, story-KIND-BRANCH-PART or story-KIND-twistN-text. The parts are:
###   title    the quest's name
###   offer    what the giver says to the player; offer-VOICE is a further version in one voice
###   preface  narration before the stages that lead up to this one
###   text     narration when the stage opens, or when a twist happens
###   task     the goal, as an order
###   means    what would come of taking a branch
###   outcome  narration once the goal is met
###   recall   what the giver says of that choice in a later quest, where $agent made it
### Narration calls the player "you", and the giver $giver. A person can be the player ("you"), or
### the giver in what the giver says ("me"). A message may have any number of versions, and one is
### used only when all of its variables are known, so keep a version that needs few. The first
### letter of each sentence is made a capital.

## The player waits to see who comes for some contraband. Twist: nobody does.
## Room: $place. Person: $prowler.

story-stakeout-text = Somebody left it there to be collected. Wait in { $place }, and see who comes.
    .v2 = Bait is better than evidence. Find a dark corner of { $place }, and keep still.
    .v3 = You could simply pick it up. But then you would never know who was coming to { $place } for it.
    .v4 = Leave it lying a little longer, and watch the door of { $place }.
story-stakeout-twist1-text = Nobody comes. Either they have seen you, or it was simply lost.
    .v2 = Your foot has gone to sleep, and so has the case.
    .v3 = Whoever it was meant for has thought better of it.
    .v4 = You have watched it long enough to be sure that it will not move by itself.
story-stakeout-task = Wait in { $place }, and see who comes
story-stakeout-outcome = In strolls { $prowler }, whistling.
    .v2 = Here is { $prowler }, looking at everything but the floor.
    .v3 = A step, a pause, and { $prowler }.
    .v4 = { $prowler } has business here, it seems.

## Before a theft, the player waits to see who patrols the place. Twist: nobody does.
## Room: $place. Person: $officer.

story-timing_the_round-text = Amateurs walk straight in. Loiter in { $place } first, and see whether the law comes by.
    .v2 = It looks too easy. Stand about in { $place } for a minute, and find out why.
    .v3 = Somebody's beat may run through { $place }. It is better to learn whose while your pockets are empty.
    .v4 = First see who patrols { $place }. You have every right to lean on a wall.
    .v5 = A job is nine parts waiting. Do the waiting in { $place }.
story-timing_the_round-twist1-text = Not a uniform in sight. It really is that easy.
    .v2 = The law has other places to be.
    .v3 = Nobody comes but a cat.
    .v4 = If there is a patrol, it is at lunch.
    .v5 = You could have had it three times over by now.
story-timing_the_round-task = Wait in { $place }, and see who patrols it
story-timing_the_round-outcome = Boots. It is { $officer }, in no hurry at all.
    .v2 = And here comes { $officer }, who would have caught you nicely.
    .v3 = { $officer } walks in, and gives you a long look.
    .v4 = Just as well that you waited, for there is { $officer }.

## The player distracts an officer with some news.
## Person: $officer.

story-a_diversion-text = { $officer } must be given something else to think about. Any news will do, true or not.
    .v2 = Be a good citizen, and report something to { $officer }, preferably a long way off.
    .v3 = Nothing moves an officer like a tip. Give { $officer } one.
    .v4 = Go and bother { $officer } with some news, until leaving seems attractive.
story-a_diversion-task = Give { $officer } some news to chew on
story-a_diversion-outcome = { $officer } makes a note, and thanks you for your public spirit.
    .v2 = { $officer } frowns into the distance, which is where you wanted the attention.
    .v3 = You are told that it will be looked into.
    .v4 = It is the first time that you have helped with inquiries.

## After a theft, the player waits to see who slips away to tell. Twist: nobody does.
## Room: $place. Person: $witness.

story-seen_leaving-text = You have the feeling of having been watched. Linger in { $place }, and see who slips away to tell.
    .v2 = Only a fool runs. Stay in { $place }, and notice who leaves it in a hurry.
    .v3 = Somebody will miss it, and somebody will remember you. Wait in { $place } to learn who that is.
    .v4 = It went too smoothly. Stand in { $place } a moment, and count heads.
story-seen_leaving-twist1-text = It was only your conscience.
    .v2 = Nobody stirs. You have got away with it.
    .v3 = If anybody saw, they approve.
story-seen_leaving-task = Wait in { $place }, and see who slips away
story-seen_leaving-outcome = { $witness } leaves with great care, not looking at your coat.
    .v2 = There goes { $witness }, walking faster than usual.
    .v3 = { $witness } has seen enough, and makes for the door.
    .v4 = { $witness } remembers an appointment.

## After picking a pocket, the player must see whom the victim tells.
## Person: $mark.

story-hue_and_cry-preface = { $mark } will miss it soon, and tell somebody.
    .v2 = Any moment now { $mark } will feel in that pocket.
    .v3 = It is not over until you know who hears of it.

## The player has come to suspect somebody, and must find a crime of theirs.
## Person: $caller.

story-giving_them_rope-preface = You have your doubts about { $caller } now.
    .v2 = { $caller } has got your attention.
    .v3 = That is not enough to charge { $caller } with.

## The player arrests or cautions somebody whose crime came up by the way.
## Person: $culprit, $agent, $target.

story-caught_in_the_end-text = It is not what you came for, but { $culprit } has handed it to you.
    .v2 = Now you have { $culprit }, if you want them.
    .v3 = One thing has led to another, and the other is a case against { $culprit }.
    .v4 = You can take { $culprit } now, or save this for a rainy day.
story-caught_in_the_end-arrested-means = It is one fewer at large, and one more with a grudge.
story-caught_in_the_end-arrested-task = Arrest { $culprit }
story-caught_in_the_end-arrested-outcome = { $culprit } asks how long you have been there.
    .v2 = That will teach { $culprit } to be noticed.
    .v3 = { $culprit } feels that it is hardly sporting.
    .v4 = You add { $culprit } to the day's bag.
story-caught_in_the_end-arrested-recall = { $agent } was not sent after { $target }, and took them anyway.
    .v2 = { $agent } might have looked the other way, and did not.
story-caught_in_the_end-cautioned-means = { $culprit } stays free, and knows what you could do.
story-caught_in_the_end-cautioned-task = Question { $culprit }, and keep it in hand
story-caught_in_the_end-cautioned-outcome = You let { $culprit } see the page, and then turn it.
    .v2 = { $culprit } will be jumping at shadows for a week.
    .v3 = { $culprit } thanks you, through the teeth.
story-caught_in_the_end-cautioned-recall = { $agent } had { $target } cold, and chose to save it up.

## The player must find out who is behind somebody.
## Person: $caller.

story-who_sent_them-preface = { $caller } is not in this alone.
    .v2 = There is more to { $caller } than that.
    .v3 = Somebody is behind { $caller }.
    .v4 = You are not finished with { $caller }.
    .v5 = It would be worth knowing whom { $caller } answers to.

## The player sees who sells to a dealer in stolen goods. Twist: nobody does.
## Person: $fence, $seller.

story-watching_the_shop-text = It would hurt { $fence } more to lose a customer. Stay near, and see who comes to sell.
    .v2 = Stand where { $fence } does business, and be bad for it.
story-watching_the_shop-twist1-text = Trade is dead while you stand there, which is something.
    .v2 = { $fence } offers you a chair. Nobody else comes.
story-watching_the_shop-task = See who sells to { $fence }
story-watching_the_shop-outcome = A parcel passes from { $seller }, under a hat.
    .v2 = The next customer is { $seller }.

## The player questions somebody who has just sold to such a dealer.
## Person: $seller.

story-an_example-text = Stop { $seller } with the money still warm.
    .v2 = Ask { $seller } where that came from, loudly.
story-an_example-task = Question { $seller }
story-an_example-outcome = { $seller } found it, naturally.
    .v2 = { $seller } will shop elsewhere for a while.

## The player stays near somebody, in case they are threatened. Twist: nobody comes.
## Person: $person, $caller.

story-standing_guard-text = It is not over for { $person }. Stay close for a while, and see who comes calling.
    .v2 = { $person } keeps looking at the door. Stand by it for a bit.
    .v3 = If anybody means to lean on { $person }, it will be soon. Be there.
    .v4 = You promised { $person } that nothing would happen. Now you had better stay and see that it does not.
    .v5 = Walk a little way with { $person }, and notice who else wants to.
story-standing_guard-twist1-text = Nobody comes near. Perhaps you were seen.
    .v2 = The worst that happens to { $person } is your company.
    .v3 = It seems that { $person } has been forgotten, which is the best protection.
    .v4 = All quiet. You begin to feel a little foolish.
    .v5 = The shadows turn out to be shadows.
story-standing_guard-task = Stay near { $person }, and see who approaches
story-standing_guard-outcome = { $caller } appears at the elbow of { $person }, smiling.
    .v2 = Sure enough, { $caller } would like a word with { $person }.
    .v3 = It is { $caller }, and { $person } has gone rather white.

## The player questions somebody who has approached a witness, or outbids them.
## Person: $caller, $person, $agent, $target.

story-warning_off-text = { $caller } has done nothing yet but talk. { $person } is watching to see what you are good for.
    .v2 = You could see { $caller } off, or see to it that { $person } does not need them.
story-warning_off-leaned-means = { $caller } will resent it, and { $person } will see whose side you are on.
story-warning_off-leaned-task = Stop { $caller }, and ask what they wanted
story-warning_off-leaned-outcome = { $caller } was only asking the time.
    .v2 = { $caller } leaves with less swagger than they came with.
story-warning_off-leaned-recall = { $agent } might have let { $target } pass, and made a point of not.
story-warning_off-paid-means = It is your own money, but it makes no new enemy.
story-warning_off-paid-task = Outbid { $caller }: pay { $person } { MONEY(3) }
story-warning_off-paid-outcome = { $person } has never been so popular.
    .v2 = { $person } takes your money too.
story-warning_off-paid-recall = { $agent } chose to bid for { $target }, and not to fight.

## The player thanks somebody, and takes leave.
## Person: $person.

story-all_clear-text = There is no more to be done here, except to part on good terms with { $person }.
    .v2 = { $person } has borne it well, and might like to be told so.
    .v3 = Let { $person } get back to their day, with a civil word.
    .v4 = It costs nothing to thank { $person }, and it may be remembered.
    .v5 = You may need { $person } again. Say something gracious.
story-all_clear-task = Thank { $person }
story-all_clear-outcome = { $person } says that it was no trouble, which it was.
    .v2 = { $person } is a little sorry to see you go.
    .v3 = You shake hands, and both count your fingers.
    .v4 = { $person } will tell people that you are not as bad as they say.
    .v5 = { $person } was only doing what anybody would.

## The player sees whether somebody who was bribed talks to the other side. Twist: they do not.
## Person: $person, $rival.

story-staying_quiet-text = You have paid for some loyalty. Hang about near { $person }, and see whether it is delivered.
    .v2 = Now to learn what the word of { $person } is worth. Watch whom they go to next.
    .v3 = { $person } has been very understanding. Follow a little way, all the same.
    .v4 = Trust is a fine thing, and so is standing behind a barrel and watching { $person }.
    .v5 = It would be a pity if { $person } went straight to the other side. See that they do not.
story-staying_quiet-twist1-text = { $person } passes the time of day with all sorts, but not with them.
    .v2 = Not a word. It seems that { $person } stays bought.
    .v3 = You have misjudged { $person }, and are almost disappointed.
    .v4 = { $person } goes about their business with shut lips.
    .v5 = Either { $person } is honest or has seen you.
story-staying_quiet-task = Watch whether { $person } talks to the other side
story-staying_quiet-outcome = It takes no time at all. There is { $person }, deep in talk with { $rival }.
    .v2 = { $person } goes up to { $rival }, with your gift still in their pocket.
    .v3 = You cannot hear what { $person } is telling { $rival }. You can imagine.
    .v4 = So much for gratitude: { $person } is confiding in { $rival }.

## The player gets news out of somebody who has proved discreet.
## Person: $person.

story-good_faith-text = Somebody who can keep quiet is worth listening to. Ask { $person } what they have heard.
    .v2 = { $person } has passed the test, and may as well start being useful. Ask for news.
    .v3 = Step out from behind the barrel, and ask { $person } what is new.
    .v4 = What { $person } will not tell them, they might tell you.
    .v5 = You seem to have acquired an informer. Try { $person } out.
story-good_faith-task = Get some news out of { $person }
story-good_faith-outcome = It is the beginning of a profitable friendship.
    .v2 = They had saved it for you specially.
    .v3 = It is small beer, but it is yours alone.
    .v4 = They lower their voice, though there is nobody near.
    .v5 = You are told it as one of the family.

## Somebody who was bribed has talked. The player beats them, or bribes the listener.
## Person: $person, $rival, $agent, $target.

story-turncoat-text = It may have been about the weather. Can you afford to think so?
    .v2 = Either { $person } has sold you, or you are about to be very unfair.
    .v3 = You can punish { $person } for what they may have said, or pay { $rival } to have misheard.
    .v4 = Whatever { $rival } has just been told cannot be untold. It might be outbid.
story-turncoat-beaten-means = It is a crime, and you do not know what was said.
story-turncoat-beaten-task = Show { $person } what happens to those who talk
story-turncoat-beaten-outcome = { $person } keeps asking what it is for. You never do find out.
    .v2 = You get your money's worth out of { $person } after all.
    .v3 = Next time { $person } will talk about the weather to nobody.
story-turncoat-beaten-recall = { $agent } could have given { $target } the benefit of the doubt.
    .v2 = { $agent } tried kindness on { $target } first, I grant.
story-turncoat-squared-means = Nobody is hurt, but it is your money again, and a bribe may be reported.
story-turncoat-squared-task = Pay { $rival } { MONEY(3) } to have heard nothing
story-turncoat-squared-outcome = { $rival } looks at the money, and then at you, and says nothing either way.
    .v2 = { $rival } does not give it back, which you take as a receipt.
    .v3 = This is becoming an expensive day.
story-turncoat-squared-recall = { $agent } might have taken it out on somebody, and chose to pay { $target } instead.

## The player follows a culprit whom they let off. Twist: the culprit behaves.
## Person: $culprit, $mark.

story-on_probation-text = Whatever { $culprit } does next will be your doing too. Keep them in sight for a while.
    .v2 = You have staked your name on the good behaviour of { $culprit }. It seems prudent to follow.
    .v3 = Mercy is all very well, but it needs supervising. Stay near { $culprit }.
story-on_probation-twist1-text = { $culprit } is a model of innocence, and keeps checking that you have noticed.
    .v2 = Not so much as an apple. Perhaps it took.
    .v3 = { $culprit } behaves, if only from having an audience.
story-on_probation-task = See whom { $culprit } goes up to
story-on_probation-outcome = You have hardly turned your back when { $culprit } is sidling up to { $mark }.
    .v2 = { $culprit } is being very friendly to { $mark }, and standing on the pocket side.
    .v3 = It may be innocent, but { $culprit } has got { $mark } into a corner.

## That culprit seems about to strike again. The player arrests them, or warns the next victim.
## Person: $mark, $culprit, $agent, $target.

story-old_habits-text = If { $mark } is next, it will be because you were soft. The old charge is still good.
    .v2 = You gave { $culprit } your word. You gave { $mark } nothing, and they are the one with the purse.
    .v3 = Nothing has happened yet, and you cannot arrest { $culprit } for what might. You can for what did.
story-old_habits-arrested-means = { $mark } is safe, and your word is worth nothing.
story-old_habits-arrested-task = Arrest { $culprit } after all
story-old_habits-arrested-outcome = { $culprit } says that you had an understanding. You say that you did.
    .v2 = { $culprit } was only asking the way, and will tell everybody so.
    .v3 = This time you do not shut the notebook.
story-old_habits-arrested-recall = { $agent } let { $target } off, and then thought better of it.
story-old_habits-warned-means = You keep your word, and the story gets about.
story-old_habits-warned-task = Warn { $mark } what { $culprit } has done before
story-old_habits-warned-outcome = { $mark } claps a hand to a pocket, and moves off.
    .v2 = { $mark } wants to know why, in that case, { $culprit } is not in { -cells }.
    .v3 = { $mark } had thought them so pleasant.
story-old_habits-warned-recall = { $agent } would sooner warn { $target } than go back on a promise.

## The player tells a victim that the culprit was let off.
## Person: $victim.

story-facing_the_victim-text = Somebody has to tell { $victim } who it was, and why they are still walking about.
    .v2 = That leaves { $victim }, who was hoping for a hanging.
    .v3 = { $victim } is owed an account of how it ended, and it should come from you.
story-facing_the_victim-task = Tell { $victim } about the case
story-facing_the_victim-outcome = { $victim } says that it must be nice to have friends.
    .v2 = { $victim } hears you out, and has views.
    .v3 = { $victim } supposes that you know your business.

## After an arrest, the player returns the loot to its owner.
## Person: $victim. Item: $loot.

story-giving_it_back-text = The law is satisfied, but { $victim } is still short of { $loot }.
    .v2 = One pleasant duty remains, and { $victim } is at the end of it.
    .v3 = { $loot } has been through enough. Take it home to { $victim }.
story-giving_it_back-task = Give { $loot } back to { $victim }
story-giving_it_back-outcome = { $victim } will be telling this story for years, with you in it.
    .v2 = { $victim } had already bought a stronger pocket.
    .v3 = { $victim } asks whether it could have been done any quicker.

## After an arrest, the player must see what the culprit does on release.
## Person: $culprit.

story-out_again-preface = { $culprit } will be out again in no time.
    .v2 = Nobody stays in { -cells } for long here.
    .v3 = An arrest is only a way of stirring the pot.
    .v4 = Now see what { $culprit } does on release.

## Somebody who was beaten has told a friend, whom the player bribes or distracts.
## Person: $friend, $person, $agent, $giver.

story-damage_control-text = Now there are two who know, and { $friend } has not been hurt yet. This could go on all day.
    .v2 = { $friend } is looking round for somebody in authority. You have about a minute.
    .v3 = You cannot beat everybody that { $person } talks to. Or can you?
    .v4 = It is spreading, and { $friend } is the place to stop it.
story-damage_control-paid-means = It is what you saved on { $person }, and it ends here.
story-damage_control-paid-task = Pay { $friend } { MONEY(3) } to let it drop
story-damage_control-paid-outcome = So you have paid after all, and made an enemy as well.
    .v2 = { $friend } supposes that { $person } does exaggerate.
    .v3 = { $friend } takes it, without meeting your eye.
story-damage_control-paid-recall = { $agent } learnt in the end that money is quieter than fists.
story-damage_control-brazened-means = It costs nothing, but the story stays loose, and { $giver } pays less for that.
story-damage_control-brazened-task = Brazen it out: give { $friend } something else to talk about
story-damage_control-brazened-outcome = { $friend } listens politely, from just out of reach.
    .v2 = You talk very fast, and { $friend } may even be distracted.
    .v3 = { $friend } now has two stories to tell.

## The player gets an alibi, by thanking somebody in public for their company.
## Person: $patron, $victim.

story-an_alibi-preface = Now you need to have been somewhere else, and { $patron } might say so.
    .v2 = What you want next is an alibi.
    .v3 = It would be as well to have spent the day with { $patron }.
story-an_alibi-text = { $victim } will be naming you by now. Thank { $patron }, loudly, for your long afternoon together.
    .v2 = You have been with { $patron } all day, as { $patron } is about to remember. Thank them for the company.
    .v3 = Whatever { $victim } says, you were elsewhere. Let people see you taking leave of { $patron }.
story-an_alibi-task = Thank { $patron } for a pleasant afternoon
story-an_alibi-outcome = { $patron } does not recall it, but is sure that it was delightful.
    .v2 = { $patron } catches on at the second wink.
    .v3 = It would not fool a child, but it may fool the law.

## The player sees whom somebody who was beaten complains to.
## Person: $person, $friend.

story-running_to_tell-text = { $person } will be showing the bruises to somebody. Find out whom, for that is your next problem.
    .v2 = You have made a witness where there was only a nuisance. See who gets the story from { $person }.
    .v3 = Now { $person } has something really worth telling. Follow, and see where it goes.
    .v4 = It occurs to you, a little late, that { $person } has friends. Find out which.
    .v5 = Keep well back, and see on whose shoulder { $person } weeps.
story-running_to_tell-task = See whom { $person } runs to
story-running_to_tell-outcome = { $friend } is getting the whole thing, with actions.
    .v2 = It is { $friend }, who keeps glancing round for you.
    .v3 = { $person } has found a sympathetic ear in { $friend }.
    .v4 = { $friend } listens, and does not look pleased.
    .v5 = By the look of { $friend }, you have grown a foot in the telling.

## The player sees whether a rival keeps a truce. Twist: they do.
## Person: $rival, $colleague.

story-testing_the_truce-text = An understanding is only as good as the next minute. Stay where you can see { $rival }.
    .v2 = You have been reasonable. Now see whether { $rival } can be.
    .v3 = { $rival } has been given a chance to leave your people alone. Watch what is done with it.
story-testing_the_truce-twist1-text = { $rival } keeps it to themselves. It may even last.
    .v2 = Nothing happens, which in a feud is news.
story-testing_the_truce-task = Watch whether { $rival } passes word to a colleague
story-testing_the_truce-outcome = { $rival } goes straight to { $colleague }, and they both look your way.
    .v2 = The understanding has lasted until { $rival } met { $colleague }.
