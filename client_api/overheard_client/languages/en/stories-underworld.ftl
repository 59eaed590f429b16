### Gaining things, keeping secrets, and settling scores.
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

## The giver wants a valuable thing taken from where it lies. Twist: an officer stops the player.
## Item: $prize. Room: $place. Person: $constable.

story-heist-title = A better home for { $prize }
    .v2 = The job in { $place }
    .v3 = Going begging
story-heist-offer = It is wasted on the people there. Fetch it, and try not to be remembered.
    .v2 = I know somebody who has always wanted one, and it is me. Go and get it.
    .v3 = Things that are left lying about come to harm. Let us rescue it.
    .v4 = It will not be there tomorrow, one way or another. I prefer our way.
story-heist-offer-sly = I have cleared a space for it already, dear. Do not leave me looking at a space.
story-heist-twist1-text = { $constable } has you by the collar, and that is the end of that job.
    .v2 = You cannot very well go on with it now that { $constable } has taken an interest.

## The giver wants a pocket picked. Twist: an officer stops the player.
## Person: $mark, $constable.

story-light_fingers-title = Too heavy for { $mark }
    .v2 = What { $mark } is carrying
    .v3 = A weight off { $mark }
story-light_fingers-offer = By my latest word { $mark } has it, and does not appreciate it as we would. Relieve them of it.
    .v2 = It has ended up with { $mark }, and is a great responsibility. Let us take it on.
    .v3 = { $mark } has it now, but I saw it first. I regard it as mine.
story-light_fingers-twist1-text = After what { $constable } has just done to you, nobody will let you near a pocket today.
    .v2 = Thanks to { $constable }, everybody now knows your face and your trade.
    .v3 = { $constable } has spoilt it, probably without even knowing.

## The player holds loot, and brings it home, sells it or gives it away.
## Item: $prize. Person: $giver, $agent, $fence, $friend, $target.

story-share_out-text = { $prize } is yours, in the sense that you are the one holding it.
    .v2 = That is the hard part done. Now everybody who hears about { $prize } will have a suggestion.
    .v3 = You have { $prize } under your coat, and a little while before anybody asks.
    .v4 = { $giver } is expecting { $prize }. But then { $giver } does not know yet that you have it.
    .v5 = It is even nicer close to. You could do several things with { $prize }, and only one of them was ordered.
    .v6 = { $prize } knocks against your ribs as you walk, like a second conscience.
    .v7 = Getting { $prize } was a matter of fingers. What to do with it is a matter of character.
story-share_out-brought-means = You are trusted a little further.
story-share_out-brought-task = Bring { $prize } to { $giver }
story-share_out-brought-outcome = { $giver } looks at { $prize } for some time, and almost smiles.
    .v2 = { $giver } finds a flaw in { $prize } at once, from habit.
    .v3 = { $prize } goes under the table, where { $giver } keeps the good things.
    .v4 = { $giver } asks whether anybody saw, and does not wait to be lied to.
story-share_out-brought-recall = { $agent } could have sold it behind my back, and brought it home instead.
    .v2 = Some would have kept that for themselves, but not { $agent }.
    .v3 = { $agent } had other offers for it, I dare say, and still it came to me.
story-share_out-sold-means = { $fence } pays on the spot, but gives no { -rank }. { $giver } has ears everywhere.
story-share_out-sold-task = Sell { $prize } to { $fence }, and keep the money
story-share_out-sold-outcome = { $fence } names a price with a sigh, and { $prize } is gone.
    .v2 = You will tell { $giver } that somebody got there first.
    .v3 = { $fence } wraps { $prize } in a cloth without looking at it, or at you.
story-share_out-sold-recall = That was meant for me, and { $agent } knew it.
    .v2 = I sent { $agent } for that, and I am still waiting.
    .v3 = I do not mind theft, but { $agent } might have picked somebody else.
story-share_out-given-means = { $giver } pays less for a friend than for a prize, but { $friend } would be in your debt.
story-share_out-given-task = Make a present of { $prize } to { $friend }
story-share_out-given-outcome = { $friend } asks where you got { $prize }, and then asks you not to say.
    .v2 = Nobody has ever given { $friend } anything like { $prize }.
    .v3 = { $friend } goes pink, and hides { $prize } very quickly for an honest person.
story-share_out-given-recall = { $agent } could have brought that to me, and thought that { $target } was the better investment.
    .v2 = I had not meant it for { $target }, but { $agent } saw further.

## The player brings loot to the giver.
## Item: $prize. Person: $giver.

story-straight_home-text = Nobody else would know what to do with { $prize }. Take it home.
    .v2 = All that remains is to walk back slowly.
    .v3 = { $giver } will be listening for your step.
story-straight_home-task = Bring { $prize } to { $giver }
story-straight_home-outcome = { $giver } turns it to the light.
    .v2 = It is put away before you have let go of it.

## Somebody sold what was meant for the giver, who wants another thing in its place.
## Item: $other. Person: $fence, $giver.

story-short_measure-title = One owing
    .v2 = Making up the loss
    .v3 = An eye for an eye, and { $other }
story-short_measure-offer = Let { $fence } know that I know, and then fetch me { $other } in its place. Do not expect much for it.
    .v2 = We shall say no more about it, once { $fence } has been told that I heard and I have { $other } instead.
story-short_measure-text = It would be unwise to sell this one.
    .v2 = This time { $giver } is counting the minutes.
    .v3 = You walk past { $fence } with your eyes on the ground.
story-short_measure-task = Bring { $other } to { $giver }
story-short_measure-outcome = { $giver } takes { $other }, and the matter is closed, though not forgotten.
    .v2 = { $giver } says that it is not the same, and keeps it.

## The giver wants loot given to either of two people, to buy their friendship.
## Item: $goods. Person: $friend, $rival, $agent, $target.

story-hot_goods-title = A use for { $goods }
    .v2 = Too well known to keep
    .v3 = Casting bread on the waters
story-hot_goods-offer = It is too well known to keep here, so let it buy us a friend. I had { $friend } in mind, or perhaps { $rival }.
    .v2 = I have enjoyed it long enough. Take it to { $friend } or to { $rival }, whichever has the better ears.
    .v3 = A thing is only a thing, but an obligation grows. Give it to { $friend }, or else to { $rival }.
story-hot_goods-text = There are two of them and only one present, and whoever goes without will hear of it.
    .v2 = { $friend } would be useful and { $rival } would be surprised. { $goods } cannot go to both.
    .v3 = You have seldom had so much to give away, or so little idea who deserves it.
story-hot_goods-to_a_friend-means = { $friend } will be expected to have something to say in return.
story-hot_goods-to_a_friend-task = Give { $goods } to { $friend }
story-hot_goods-to_a_friend-outcome = { $friend } says that you should not have, and takes it.
    .v2 = { $friend } knows quite well that { $goods } is not free.
story-hot_goods-to_a_friend-recall = There were two who might have had it, and { $agent } chose { $target }.
story-hot_goods-to_a_stranger-means = { $rival } has less reason to love us, and so more room for it.
story-hot_goods-to_a_stranger-task = Give { $goods } to { $rival }
story-hot_goods-to_a_stranger-outcome = { $rival } looks behind, to see whom you meant.
    .v2 = { $rival } will lie awake wondering what you want.
story-hot_goods-to_a_stranger-recall = There were two who might have had it, and { $agent } chose { $target }.

## The giver wants the victim of an ally's theft kept quiet. Twist: the ally is arrested.
## Person: $victim, $officer, $doer.

story-cover_up-title = What { $victim } saw
    .v2 = Loose ends
    .v3 = Least said
story-cover_up-offer = That was careless, and { $victim } has a tongue. Find out how much was seen, and see that it goes no further.
    .v2 = By now { $victim } will be rehearsing it for the law. Hear the story first, and then spoil it.
    .v3 = I do not mind what was done, only who is told. Go and sound out { $victim }.
    .v4 = It need never have happened, if { $victim } can be brought to agree.
story-cover_up-twist1-text = It is too late for hushing: { $officer } has arrested { $doer }. Somebody has talked already, and had better not do it again.
    .v2 = While you were about it, { $officer } laid hands on { $doer }. So the law has a source, and that matters more than { $victim }.

## The giver wants the witness of an ally's crime kept quiet. Twist: the ally is arrested.
## Person: $witness, $officer, $doer. Room: $scene.

story-the_bystander-title = { $witness } was there
    .v2 = One pair of eyes too many
    .v3 = The witness in { $scene }
story-the_bystander-offer = Unhappily { $witness } was in { $scene } just then, and the law will work that out too. Get there first.
    .v2 = What nobody noticed was { $witness }, standing by. Learn what they made of it, and make it worth forgetting.
    .v3 = It would have been perfect but for { $witness }. See what they know before somebody in a uniform does.
story-the_bystander-twist1-text = { $officer } has arrested { $doer }, so there is nothing left for { $witness } to give away.

## The giver wants an informer found and silenced. Twist: an officer stops the player.
## Person: $officer, $constable.

story-informer_hunt-title = Who talked?
    .v2 = A leak
    .v3 = Somebody has the ear of { $officer }
story-informer_hunt-offer = { $officer } is not clever enough to have managed that unaided. Find out who has been whispering, and stop it.
    .v2 = Somebody talked. Keep an eye on { $officer }, and see who comes sidling up.
    .v3 = I do not blame { $officer }, who is paid to. I blame whoever supplied the name, and I want theirs.
    .v4 = We are being sold, and cheaply. Find who feeds { $officer }.
story-informer_hunt-twist1-text = { $constable } knew just where to find you. The informer has been quicker than you.
    .v2 = It seems that somebody has informed on you too, for here is { $constable }.

## The player silences somebody, with a beating or a bribe.
## Person: $person, $giver, $agent, $target.

story-keep_quiet-text = { $person } could do us a good deal of harm by simply chatting. There is a cheap way to stop that, and a dear one.
    .v2 = Everybody has a price, and everybody has a nose. { $person } has both.
    .v3 = It comes down to whether { $person } should be grateful or afraid.
    .v4 = { $giver } did not say how { $person } was to be kept quiet, and will not ask.
    .v5 = Money wears off, and so do bruises. One of them will have to do for { $person }.
    .v6 = You have nothing against { $person }, which makes this harder than it might be.
    .v7 = { $person } is going about the day as though nothing were being decided.
    .v8 = { $person } knows too much, and has done nothing to deserve it.
    .v9 = You weigh your purse in one hand, and make a fist of the other. { $person } gets one of them.
    .v10 = Something has to be done about { $person }, and you are the only one here.
    .v11 = It is a pity about { $person }, who was only standing there.
story-keep_quiet-beaten-means = It is a crime, { $person } will hate you, and { $giver } does not like noise.
story-keep_quiet-beaten-task = Frighten { $person } with a beating
story-keep_quiet-beaten-outcome = { $person } will think twice about talking, and then very likely talk.
    .v2 = It is over quickly. { $person } looks more astonished than hurt.
    .v3 = You leave { $person } sitting on the ground, learning your face by heart.
    .v4 = { $person } takes the point, along with several others.
    .v5 = It is not a fair fight, but it was not meant to be.
    .v6 = { $person } will be walking carefully for a day or two.
    .v7 = You do not enjoy it as much as you feared.
story-keep_quiet-beaten-recall = { $agent } could have paid { $target }, and preferred to use fists.
    .v2 = { MONEY(3) } would have done it, but { $agent } chose the other way.
    .v3 = I left the method to { $agent }, and now I have the bill.
story-keep_quiet-paid-means = It is your own money, and nobody is hurt. Those who are bought once can be bought again.
story-keep_quiet-paid-task = Pay { $person } { MONEY(3) } to forget
story-keep_quiet-paid-outcome = { $person } finds that it was all rather a blur.
    .v2 = { $person } pockets it, and cannot think what you are referring to.
    .v3 = It is remarkable what { MONEY(3) } can do to the memory of { $person }.
    .v4 = { $person } counts it twice, and wishes you a very good day.
story-keep_quiet-paid-recall = { $agent } might have used fists, and chose to trust { $target } with { -currency }.
    .v2 = { $agent } thought that { $target } could be bought, and we shall see.
    .v3 = It was soft of { $agent }, though it may have been wise.

## The player silences somebody, by quoting their friend, with a bribe or with a beating.
## Person: $person, $friend, $agent, $target.

story-leverage-text = Now you have a third way to shut the mouth of { $person }. You need only show that { $friend } tells you things.
    .v2 = { $person } thinks that { $friend } is safe. It would be a shock to learn otherwise, and cheaper for you than { -currency }.
    .v3 = You could pay { $person }, or hurt them, or merely quote { $friend } and smile.
    .v4 = What { $friend } said hardly matters. What matters is whether { $person } finds out who said it.
    .v5 = With { $friend } in your pocket, you can afford to be gentle with { $person }, if you call that gentle.
    .v6 = { $person } has one friend, and you are in a position to take that away.
story-leverage-blackmailed-means = It costs nothing and breaks no law. It may cost { $person } a friend.
story-leverage-blackmailed-task = Repeat to { $person } what { $friend } told you
story-leverage-blackmailed-outcome = { $person } works out where you had it from, and has nothing more to say.
    .v2 = You watch { $person } add it up, and come to { $friend }.
    .v3 = { $person } asks what else you have been told. You smile.
    .v4 = It is the quietest violence that you have ever done.
story-leverage-blackmailed-recall = { $agent } could have bought { $target }, and chose to frighten them with their own friends.
story-leverage-paid-means = It is your own money, and a friendship survives.
story-leverage-paid-task = Leave { $friend } out of it, and pay { $person } { MONEY(3) }
story-leverage-paid-outcome = { $person } will never know how much worse it could have been.
    .v2 = { $person } thinks that you are easily fleeced.
    .v3 = It is dearer than blackmail, but you will sleep.
story-leverage-paid-recall = { $agent } had a hold over { $target }, and chose to pay instead.
    .v2 = { $agent } need not have spent a penny on { $target }.
story-leverage-beaten-means = It is a crime, and wastes all that you have learnt.
story-leverage-beaten-task = Never mind subtlety: beat { $person }
story-leverage-beaten-outcome = All that listening, and it comes to this.
    .v2 = { $person } had expected something cleverer.
story-leverage-beaten-recall = { $agent } had every means of being clever with { $target }, and used fists.

## The player sees whom somebody confides in, to get a hold over them. Twist: the player is
## noticed.
## Person: $person, $friend.

story-finding_a_handle-text = Before you threaten anybody, learn what they have to lose. See whom { $person } confides in.
    .v2 = { $person } has to be kept quiet, and you would like a handle to do it by. Friends make the best.
    .v3 = There are cheaper things than bribes. Follow { $person }, and see who is trusted with the news.
    .v4 = Everybody has somebody whose good opinion matters. Watch { $person } until you see whose.
    .v5 = You could go straight up to { $person }. It is more professional to go round by the friends.
    .v6 = { $person } will be easier to talk to once you know whom they whisper to.
story-finding_a_handle-twist1-text = { $person } has noticed you, and from now on will be careful, and loud.
    .v2 = { $person } turns round at last, and asks whether you are following them. That is the end of that.
story-finding_a_handle-task = See whom { $person } tells things to
story-finding_a_handle-outcome = { $person } has no secrets from { $friend }, it seems.
    .v2 = So that is the soft spot: { $friend }.
    .v3 = { $friend } gets it all, poor thing.
    .v4 = { $person } lights up at the sight of { $friend }.
    .v5 = It is { $friend }, who looks approachable.
    .v6 = You have your handle, and it is called { $friend }.

## The giver wants amends made to somebody whom an ally has beaten.
## Person: $victim.

story-bad_blood-title = Making it up to { $victim }
    .v2 = Arnica
    .v3 = No hard feelings
story-bad_blood-offer = Fear wears off and leaves spite. Do something nice for { $victim }, and see whether it takes.
    .v2 = I would sooner not have { $victim } for an enemy. Mend it, and make sure that it stays mended.
    .v3 = That has gone far enough. Go and be charming to { $victim }, however it feels.

## The player pays somebody to keep quiet.
## Person: $person.

story-a_quiet_word-text = There is only one thing that you can offer { $person }, and it jingles.
    .v2 = { $person } will want something for keeping quiet.
story-a_quiet_word-task = Pay { $person } { MONEY(3) } to forget
story-a_quiet_word-outcome = { $person } has forgotten already.
    .v2 = It is cheap at the price, if it holds.

## The giver wants to know whether somebody who was bribed is keeping quiet.
## Person: $bought.

story-staying_bought-title = Does { $bought } stay bought?
    .v2 = Value for money
    .v3 = Checking on { $bought }
story-staying_bought-offer = I like to know what I have got for my money. See whom { $bought } has been talking to, and stop it there.
    .v2 = Now let us learn whether { $bought } is honest enough to stay bribed. Follow, and listen.
    .v3 = Money in the pocket makes some people chatty. Find out who has the ear of { $bought }.

## The giver wants an ally avenged. The player beats the offender or their friend, or makes peace.
## Twist: the player is arrested.
## Person: $offender, $constable, $friend, $agent, $target, $crony.

story-payback-title = A score to settle
    .v2 = We look after our own
    .v3 = { $offender } has it coming
story-payback-offer = If that goes unanswered, it will become a habit. Answer it, as loudly or as softly as you think best.
    .v2 = We look after our own, or nobody would be ours. I leave the manner of it to you.
    .v3 = I am not vindictive, but I do keep accounts. Go and balance this one.
    .v4 = Everybody is waiting to see what we do about it. So am I.
story-payback-text = You could hurt { $offender }, and then they would hurt one of yours, and so on until somebody is sensible.
    .v2 = Somebody has to strike the last blow in a feud, or the last bargain. { $offender } is expecting a blow.
    .v3 = It would be very satisfying to knock { $offender } down. It is less clear what it would be after that.
    .v4 = All that remains is { $offender }, and what sort of enemy you want them to be.
story-payback-twist1-text = The other side has moved first, in the person of { $constable }. This round is theirs.
    .v2 = It is hard to avenge anybody from { -cells }, as { $constable } points out.
story-payback-beaten-means = The feud goes on.
story-payback-beaten-task = Give { $offender } a beating
story-payback-beaten-outcome = { $offender } goes home the short way, without a hat.
    .v2 = That is for { $friend }, you say, though { $offender } may have missed it.
    .v3 = { $offender } will be back, with friends.
story-payback-beaten-recall = { $agent } could have made peace with { $target }, and chose war.
    .v2 = I would have settled for a truce, but { $agent } wanted blood.
story-payback-proxy-means = { $crony } is an easier target, and has done nothing to you at all.
story-payback-proxy-task = Hurt { $offender } through { $crony }
story-payback-proxy-outcome = { $crony } is told whom to thank for it.
    .v2 = { $offender } will feel that one, and so does { $crony }.
story-payback-proxy-recall = { $agent } had a quarrel with one person, and chose to settle it with { $target }.
story-payback-forgiven-means = The feud cools.
story-payback-forgiven-task = Stand { $offender } a drink ({ MONEY(2) }), and call a truce
story-payback-forgiven-outcome = { $offender } looks for the trick, finds none, and is more alarmed than ever.
    .v2 = You and { $offender } agree that it was all a long time ago.
story-payback-forgiven-recall = { $agent } could have struck back, and chose to shake hands.

## The giver wants an ally consoled with a present for a loss.
## Person: $friend. Item: $lost, $comfort.

story-making_good-title = Something for { $friend }
    .v2 = Out of pocket
    .v3 = Nobody of ours goes short
story-making_good-offer = Nobody should be the poorer for being one of us. Find { $friend } something to make up for it.
    .v2 = { $friend } is sulking, and sulkers change sides. A present would be cheaper.
story-making_good-text = It is not { $lost }, but it is the thought that counts.
    .v2 = You practise saying that { $comfort } is from all of us.
    .v3 = With luck { $friend } will not ask where { $comfort } came from.
story-making_good-task = Give { $comfort } to { $friend }
story-making_good-outcome = { $friend } says that it is not the same, but stands a little straighter.
    .v2 = { $friend } had not thought that anybody noticed.

## The giver wants a rival shamed. The player spreads a story, or lets the rival know of it.
## Person: $rival, $gossip, $agent, $target.

story-bad_name-title = The good name of { $rival }
    .v2 = A word in the right ear
    .v3 = What people will say
story-bad_name-offer = Told properly, that could cost { $rival } a good many friends. See that it is told properly.
    .v2 = I should hate that to get about. Start with { $gossip }, who cannot keep anything in.
    .v3 = { $rival } is much too well thought of. Let us see what the plain truth can do.
story-bad_name-text = You have the story by heart. { $gossip } would have it everywhere by supper, but { $rival } might rather it stayed with you.
    .v2 = A story like this can be spent only once: on { $gossip }, for the damage, or on { $rival }, for the look on their face.
    .v3 = One word to { $gossip } and it is out. Or you could let { $rival } know that you have not said it yet.
story-bad_name-spread-means = Whoever hears it will think what they think of { $rival }.
story-bad_name-spread-task = Tell { $gossip } all about it
story-bad_name-spread-outcome = { $gossip } promises not to breathe a word, and hurries off.
    .v2 = { $gossip } makes you say the best part twice.
story-bad_name-spread-recall = { $agent } could have kept that story in hand, and chose to give it to { $target }.
story-bad_name-warned-means = It spreads no further, but { $rival } will wonder what you want.
story-bad_name-warned-task = Let { $rival } know that you know
story-bad_name-warned-outcome = { $rival } says that there is nothing to be ashamed of, a little too loudly.
    .v2 = { $rival } hears you out, and asks who else knows.
story-bad_name-warned-recall = { $agent } could have told the whole { -town }, and chose to tell only { $target }.

## The giver wants an officer caught bullying. The player spreads the story, or lets the officer
## know of it.
## Person: $rival, $sufferer, $gossip, $agent, $target.

story-grievance-title = Brutality
    .v2 = Enough rope for { $rival }
    .v3 = A martyr wanted
story-grievance-offer = { $rival } is getting above themselves, and one good martyr would cure it. Find me one.
    .v2 = Once is zeal, but twice is a scandal. Catch { $rival } at it again, and get the victim's story.
    .v3 = People would turn against { $rival } if they only knew. See that there is something to know.
story-grievance-text = { $sufferer } makes a fine martyr. { $gossip } would spread it, or { $rival } might prefer to make friends.
    .v2 = You have { $rival } by the reputation. It could go to { $gossip } and everybody, or no further than { $rival }.
    .v3 = It is a sad story about { $sufferer }, and you must decide whom it is to sadden.
story-grievance-spread-means = It will be everywhere by nightfall, and { $rival } will guess how.
story-grievance-spread-task = Tell { $gossip } what { $rival } did to { $sufferer }
story-grievance-spread-outcome = By the time that { $gossip } passes it on, there will be dogs in it.
    .v2 = { $gossip } has always said that it would come to this.
story-grievance-spread-recall = { $agent } could have kept that story in hand, and chose to give it to { $target }.
story-grievance-warned-means = It goes no further, so long as { $rival } leaves your people be.
story-grievance-warned-task = Let { $rival } know how it looks
story-grievance-warned-outcome = { $rival } says that it was all by the book, and then asks what you want.
    .v2 = { $rival } had not thought that anybody was counting.
story-grievance-warned-recall = { $agent } could have told everybody, and chose to tell only { $target }.

## The giver wants a rival robbed of what they have just got.
## Person: $rival.

story-empty_pockets-title = Let { $rival } explain that
    .v2 = Lost property
    .v3 = Empty-handed
story-empty_pockets-offer = Think how it would look if { $rival } got home without it. I think of little else.
    .v2 = { $rival } is expecting to be praised for that. Let us arrange a disappointment.
