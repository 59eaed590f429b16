### Keeping order.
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

## The giver wants an unknown culprit found. Twist: a colleague makes the arrest.
## Person: $victim, $colleague.

story-whodunit-title = Who wronged { $victim }?
    .v2 = A crime without a face
    .v3 = The case of { $victim }
    .v4 = Nobody saw a thing
story-whodunit-offer = A crime with no name on it makes everybody a suspect. Find me the name, and then use your judgement.
    .v2 = { $victim } will be asking what we are for. Find out who did it, so that I have an answer.
    .v3 = Somebody is walking about very pleased with themselves. I want to know who.
    .v4 = I have a victim and an empty space where the culprit should be. Fill it.
story-whodunit-offer-stern = I do not close a file with a blank in it. Get me a name.
story-whodunit-twist1-text = { $colleague } has solved it, made the arrest, and told everybody.

## The giver wants stolen goods found. The player returns, hands in or sells them.
## Person: $victim, $agent, $target, $giver, $fence. Item: $loot.

story-restitution-title = What { $victim } lost
    .v2 = The way home for { $loot }
    .v3 = Stolen goods
story-restitution-offer = An arrest is cold comfort to somebody with an empty pocket. Get it back before it is sold.
    .v2 = Stolen things keep for about an afternoon, and then they are nobody's. Recover it.
    .v3 = { $victim } would sooner have it back than see anybody hang for it. Go after the goods.
    .v4 = People forgive us for missing the thief, but never for losing the loot. Find it.
story-restitution-text = So this is { $loot }, and all that fuss. Nobody but you knows yet that it has been found.
    .v2 = You have { $loot }. It belongs to { $victim }, it would convict somebody, and it is worth money.
    .v3 = { $loot } is in your pocket, where it feels surprisingly at home.
    .v4 = It is a small thing to have caused so much walking. The question is whose hand { $loot } goes into next.
story-restitution-returned-means = { $victim } will not forget it, and grateful people talk.
story-restitution-returned-task = Give { $loot } back to { $victim }
story-restitution-returned-outcome = { $victim } turns { $loot } over twice, looking for scratches.
    .v2 = { $victim } had given { $loot } up for lost.
    .v3 = { $victim } takes { $loot } back, and does not let go of it.
story-restitution-returned-recall = { $agent } could have made more by keeping it from { $target }, and did not.
    .v2 = Not everybody would have handed it back, as { $agent } did.
story-restitution-impounded-means = The law has its exhibit, and { $victim } will not see it again.
story-restitution-impounded-task = Hand { $loot } in to { $giver } as evidence
story-restitution-impounded-outcome = { $loot } is given a label and a shelf. { $victim } is given nothing.
    .v2 = { $giver } signs for { $loot }, and the law is satisfied, if nobody else is.
story-restitution-impounded-recall = { $agent } chose to bring it here, when its owner was waiting for it.
    .v2 = It could have gone back to its owner, and { $agent } thought otherwise.
story-restitution-sold-means = { $fence } pays on the spot. { $giver } may come to hear of it.
story-restitution-sold-task = Sell { $loot } to { $fence }
story-restitution-sold-outcome = { $fence } makes { $loot } vanish. As far as you know, it was never found.
    .v2 = { $fence } does not ask where { $loot } came from, and you do not say.
story-restitution-sold-recall = I sent { $agent } to recover that, and not to sell it.
    .v2 = That was stolen property, and { $agent } knew whose.

## The giver wants a case built against a culprit. Twist: a colleague makes the arrest.
## Person: $culprit, $victim, $colleague.

story-manhunt-title = The case against { $culprit }
    .v2 = { $culprit } has gone too far
    .v3 = Justice for { $victim }
story-manhunt-offer = I have had { $culprit } walk free on less. Build me a case that will stand, and then finish it.
    .v2 = { $victim } has a right to expect better of us. See that { $culprit } answers for it.
    .v3 = If { $culprit } can do that and stroll away, others will try. Make sure of it, and then act.
    .v4 = I am tired of hearing that name. Go and deal with { $culprit }, and do it properly.
story-manhunt-twist1-text = { $colleague } has arrested { $culprit }, and will get the credit for it.
    .v2 = While you were building your case, { $colleague } simply walked up and took { $culprit }.

## Two people are blamed for one crime. The player arrests either, or neither.
## Person: $accused, $other, $doubter, $giver, $agent, $target.

story-two_tales-title = { $accused } or { $other }?
    .v2 = Two names, one crime
    .v3 = Somebody is lying
story-two_tales-offer = Yet to hear { $doubter } tell it, it was { $other }. One of them is lying to me, and I want the right neck in the collar.
    .v2 = But I have it from { $doubter } that it was { $other }. Weigh the two, for I will not draw lots.
    .v3 = I should be content with that, had I not heard from { $doubter } that it was { $other }. Settle it.
story-two_tales-text = You have heard all that you are going to. It was { $accused } or it was { $other }, and you must believe a story to arrest on it.
    .v2 = Two names, and room in { -cells } for one. Decide whose account you believe, and act on it.
    .v3 = Either { $accused } is a criminal or { $other } is, and whichever you take will swear that you are wrong.
story-two_tales-first-means = It is what { $giver } believes. If it is wrong, { $other } laughs last.
story-two_tales-first-task = Arrest { $accused }
story-two_tales-first-outcome = { $accused } goes to { -cells }, protesting. They all protest.
    .v2 = You take { $accused }. { $other } will sleep well tonight, one way or the other.
story-two_tales-first-recall = There were two names, and { $agent } chose { $target }.
story-two_tales-second-means = You would be taking the word of { $doubter } over the story that { $giver } goes by.
story-two_tales-second-task = Arrest { $other }
story-two_tales-second-outcome = { $other } had not been expecting you.
    .v2 = You take { $other }, and hope that { $doubter } has good eyes.
story-two_tales-second-recall = I had another name in mind, but { $agent } chose { $target }.
story-two_tales-neither-means = Nobody innocent is locked up, and nobody guilty either.
story-two_tales-neither-task = Question { $accused }, and charge nobody
story-two_tales-neither-outcome = { $accused } has an answer for everything. You close your notebook.
    .v2 = You let { $accused } go. Better ten thieves at large, as they say, and there nearly are.
story-two_tales-neither-recall = { $agent } could not choose between two names, and so charged nobody.

## The giver wants the next crime caught while it is fresh.
## Person: $victim.

story-beat-title = One step ahead
    .v2 = Whatever happens next
    .v3 = Ears to the ground
story-beat-offer = That one is cold, but it will not be the last. Be near the next, and see it through.
    .v2 = I am tired of hearing of these things afterwards. Walk about until there is another, and make it yours.
    .v3 = Where there was one there will be more. Go and catch one while it is warm.
story-beat-text = Somewhere a pocket is being picked. Keep to the crowds, and ask what is new.
    .v2 = You walk slowly and look at everybody's hands. Somebody will have a complaint before long.
    .v3 = Trouble does not send a card. Go where people gather, and listen for a shout.
story-beat-task = Hear of a fresh theft or assault
story-beat-outcome = There it is: somebody has set upon { $victim }.
    .v2 = There is a shout, and the victim is { $victim }.
    .v3 = This time the crime is against { $victim }.

## The giver wants a suspect's friend found. The player questions or pays them.
## Person: $suspect, $friend, $agent, $target.

story-old_friends-title = The company that { $suspect } keeps
    .v2 = Known associates
    .v3 = Who listens to { $suspect }?
story-old_friends-offer = Nobody does that sort of thing alone. Find out whom { $suspect } confides in, and get something out of them.
    .v2 = I can have { $suspect } any day. What I want is whoever { $suspect } runs to afterwards.
    .v3 = Leave { $suspect } at large for now, and watch. I want to know who gets the news first.
story-old_friends-text = { $friend } knows what { $suspect } knows. People can be frightened into talking, or coaxed.
    .v2 = It would be easy to take { $friend } by the collar. It might be wiser to take them by the arm.
    .v3 = Whatever { $suspect } is up to, { $friend } has heard about it, and has not come forward.
story-old_friends-leaned-means = It is quick, and { $friend } will not enjoy it.
story-old_friends-leaned-task = Question { $friend }, in front of everybody
story-old_friends-leaned-outcome = { $friend } turns out every pocket, slowly, looking at you throughout.
    .v2 = { $friend } has never heard of anybody, and resents being asked.
story-old_friends-leaned-recall = { $agent } could have been gentler with { $target }.
story-old_friends-paid-means = It is your own money, but { $friend } would owe you a word.
story-old_friends-paid-task = Pay { $friend } { MONEY(3) }, and ask nicely
story-old_friends-paid-outcome = The money is gone before you see { $friend } move.
    .v2 = { $friend } counts it, and becomes noticeably fonder of you.
story-old_friends-paid-recall = { $agent } chose to put { $target } in our pay.

## The giver wants contraband seized from whoever carries it.
## Person: $runner. Item: $goods.

story-smugglers-title = What { $runner } is carrying
    .v2 = The trail of { $goods }
    .v3 = Caught handling { $goods }
story-smugglers-offer = That is contraband, and it is on its way to somebody. Get it off the { -streets } first, and think about { $runner } second.
    .v2 = I doubt that { $runner } wants it for the mantelpiece. Seize it before it changes hands again.
    .v3 = Every one of those that gets through pays for two more. Stop this one.

## The giver wants contraband fetched from where it lies. Twist: the player is assaulted.
## Item: $goods. Room: $place.

story-impounding-title = Nobody owns { $goods }
    .v2 = Left lying in { $place }
    .v3 = Before somebody uses { $goods }
story-impounding-offer = It did not walk there, and it will not lie there long. Get to it before its owner does.
    .v2 = Nobody has claimed it, which is the first sensible thing that they have done. Bring it in.
    .v3 = Half { -the-town } has stepped over it, and the other half is thinking about it. Remove the temptation.
story-impounding-twist1-text = Somebody did not care for your interest, and has made the point with a fist. By the time you can see straight, the trail is gone.

## The player asks a local who left contraband in a place.
## Person: $local. Room: $place.

story-who_left_it-preface = Such things do not leave themselves, and { $local } gets about a good deal.
    .v2 = { $local } might know who uses { $place }, but does not talk to uniforms for nothing.
    .v3 = A word with { $local } could tell you whose it is.
    .v4 = You would like to know whose it is, and { $local } is the sort who notices.
story-who_left_it-text = Now ask { $local } who has been in { $place } lately.
    .v2 = See what { $local } can tell you about the comings and goings in { $place }.
    .v3 = Mention { $place } to { $local }, and wait.
    .v4 = { $local } owes you a little local knowledge. Ask about { $place }.
story-who_left_it-task = Ask { $local } about { $place }
story-who_left_it-outcome = It is not a name, but it is a start.
    .v2 = { $local } has noticed a great deal, none of it that.
    .v3 = You are told about everything else that has happened there.
    .v4 = { $local } advises you to go and watch.

## The player holds contraband, and hands it in, plants it on somebody or sells it.
## Item: $goods. Person: $giver, $suspect, $agent, $target, $fence.

story-temptation-text = You have { $goods }, and so far nobody has written that down.
    .v2 = In anybody else's pocket, { $goods } would be a crime. In yours it is evidence, for as long as you say so.
    .v3 = { $goods } is worth more than you will be paid for it. You try not to do the sum.
story-temptation-impounded-means = It is destroyed, and your record stays clean.
story-temptation-impounded-task = Hand { $goods } in to { $giver }
story-temptation-impounded-outcome = { $giver } holds { $goods } at arm's length, and calls for the tongs.
    .v2 = { $goods } is entered in the book, and will not be seen again.
story-temptation-planted-means = { $suspect } could then be found with it. { $giver } need not know how it got there.
story-temptation-planted-task = Plant { $goods } on { $suspect }
story-temptation-planted-outcome = You press it on { $suspect }, who is too surprised to drop it.
    .v2 = { $suspect } has never been given anything by the law before, and should be more suspicious.
story-temptation-planted-recall = I sent { $agent } to bring that in, and I prefer not to ask how { $target } came by it.
story-temptation-sold-means = { $fence } may pay more than { $giver } would, but gives no { -rank }. Whoever sees it will talk.
story-temptation-sold-task = Sell { $goods } to { $fence }
story-temptation-sold-outcome = { $fence } is always glad to help the law.
    .v2 = By nightfall { $goods } will be back where you found it.
story-temptation-sold-recall = I sent { $agent } to impound that, and not to find it a good home.
    .v2 = That was meant for my furnace, as { $agent } well knew.

## The player hands contraband in.
## Person: $giver. Item: $goods.

story-by_the_book-text = The rest is paperwork.
    .v2 = { $giver } will want { $goods } where it can do no harm.
    .v3 = You carry it back at arm's length.
story-by_the_book-task = Hand { $goods } in to { $giver }
story-by_the_book-outcome = That is one less.
    .v2 = It is signed for in three places.

## The giver wants a crime against an officer punished. Twist: a colleague does it first.
## Person: $officer, $colleague, $culprit.

story-one_of_ours-title = Hands off the uniform
    .v2 = An officer wronged
    .v3 = They must not think it easy
story-one_of_ours-offer = If they can do that to { $officer }, they can do it to anybody. I want it answered today.
    .v2 = That was aimed at all of us, and it merely landed on { $officer }. See to it.
    .v3 = People are laughing, and I do not care to be laughed at. Make an example.
story-one_of_ours-twist1-text = { $colleague } could not wait, and has dealt with { $culprit } already.

## The giver wants a witness protected from a prisoner's friends.
## Person: $witness, $prisoner.

story-shield_the_witness-title = Before they get to { $witness }
    .v2 = What { $witness } has to fear
    .v3 = The price of a complaint
story-shield_the_witness-offer = { $prisoner } has friends, and they will be asking who complained. Get to { $witness } before they do.
    .v2 = { CAPITAL(-cells) } will not hold { $prisoner } long, and { $witness } will be blamed. Nobody will ever come forward again unless we look after this one.
    .v3 = Now comes the reprisal, and it will fall on { $witness }. Let it be seen that we stand by our witnesses.
