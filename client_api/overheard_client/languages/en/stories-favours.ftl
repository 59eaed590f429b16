### Stages that get hold of a thing, or of somebody's goodwill.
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

## The player fetches a thing that is lying somewhere. Twist: a rival takes it first.
## Item: $thing. Room: $place. Person: $rival.

story-pick_it_up-text = { $thing } was last seen in { $place }, with nobody paying it much attention.
    .v2 = You can only hope that { $thing } has had the patience to wait in { $place }.
    .v3 = { $thing } should be lying in { $place }. You will not be the only one who knows that.
    .v4 = There is { $thing } in { $place }, if the news has kept.
    .v5 = Nothing stands between you and { $thing } now, unless somebody else is quicker.
    .v6 = In { $place } lies { $thing }, looking as though it belonged to nobody.
    .v7 = { $place } is where to look for { $thing }. Pick it up as if you had dropped it.
    .v8 = Somebody has left { $thing } in { $place }, which was careless of them.
    .v9 = You could do worse than look in { $place } for { $thing }.
    .v10 = Your next call is { $place }, for { $thing }.
    .v11 = They say that { $thing } can be had in { $place } for the trouble of bending.
    .v12 = By the last report, { $thing } is there for the taking in { $place }.
story-pick_it_up-twist1-text = Too late: { $rival } has got to { $thing } first.
    .v2 = Somebody else has had the same idea, and it is { $rival }.
story-pick_it_up-task = Get { $thing } from { $place }
story-pick_it_up-outcome = You have it, and nobody shouts.
    .v2 = It is heavier than it looked.
    .v3 = It goes into your coat as if made for it.
    .v4 = That was the work of a moment.
    .v5 = You stoop to see to a bootlace, and rise a little richer.
    .v6 = It comes away without a fuss.
    .v7 = Nobody had been guarding it after all.
    .v8 = It might have been waiting for you.
    .v9 = One more thing to carry.
    .v10 = You look both ways, and then it is not there.
    .v11 = So far, so good.
    .v12 = You dust it off, and look as though you had always had it.

## The player picks a pocket. Twists: the thing is destroyed, or is passed to a buyer.
## Person: $holder, $buyer. Item: $thing.

story-lift_it-text = { $holder } has { $thing }, and only two eyes, both at the front.
    .v2 = { $thing } is in the pocket of { $holder }. A crowd would help.
    .v3 = { $holder } will hardly miss { $thing }, or not until you are round the corner.
    .v4 = Time to bump into { $holder }, and apologise.
    .v5 = Get close to { $holder }, admire the weather, and come away with { $thing }.
    .v6 = { $holder } keeps patting one pocket, which saves you wondering where { $thing } is.
story-lift_it-twist1-text = { $thing } has been done away with, and there is no stealing that.
story-lift_it-twist2-text = { $holder } has been quick, and has passed it to { $buyer }.
    .v2 = It has changed hands already. { $buyer } has it now.
story-lift_it-task = Get { $thing } from { $holder }
story-lift_it-outcome = { $thing } has changed hands, and the world goes on.
    .v2 = You have { $thing }, and an urge to run which you resist.
    .v3 = One way or another, { $thing } is now with you.

## The player searches somebody for a thing. Twists: it is destroyed, or passed to a buyer.
## Person: $holder, $buyer. Item: $thing.

story-seize_it-text = { $holder } had { $thing }, and may have been too lazy to sell it yet. Search them.
    .v2 = If { $thing } is anywhere, it is on { $holder }. A search would settle it.
    .v3 = Find { $holder } before { $thing } finds a buyer.
    .v4 = { $holder } will say that { $thing } was a present. Search them anyway.
story-seize_it-twist1-text = { $thing } has been done away with. There is nothing left to recover.
story-seize_it-twist2-text = { $holder } has been quick, and has passed it to { $buyer }.
    .v2 = It has changed hands already. { $buyer } has it now.
story-seize_it-task = Get { $thing } from { $holder }
story-seize_it-outcome = And there it is, which nobody can explain.
    .v2 = It has come to light at last.
    .v3 = You have it, and it is none the worse.

## The player goes after a thing that has been sold on. Twist: it is destroyed.
## Person: $buyer. Item: $thing.

story-one_step_behind-text = { $buyer } will not keep { $thing } for long, so this is your last chance at it.
    .v2 = You are one pocket behind. Get to { $buyer } before it is two.
story-one_step_behind-twist1-text = { $thing } has gone where nobody can follow it.
story-one_step_behind-task = Get { $thing } from { $buyer }
story-one_step_behind-outcome = You have caught up with it at last.
    .v2 = It has had a busy day, and now it is with you.

## The player wins somebody over with a present.
## Person: $person. Item: $present.

story-a_present-preface = A present would work wonders on { $person }.
    .v2 = You think you know what { $person } would like.
    .v3 = It is no use going to { $person } with nothing.
    .v4 = { $person } has a weakness for other people's things.
story-a_present-text = { $person } does nothing for nothing, but might do something for { $present }.
    .v2 = Nobody has given { $person } anything in a long while. { $present } should come as a shock.
    .v3 = It is hard to be short with somebody who has just handed you { $present }. Try it on { $person }.
    .v4 = { $present } is not a bribe. It is merely something for { $person } to hold while thinking.
    .v5 = Now to find { $person }, and to have been reminded of them by { $present }.
story-a_present-task = Give { $present } to { $person }
story-a_present-outcome = { $person } has always wanted { $present }, as of now.
    .v2 = { $person } thaws by several degrees.
    .v3 = { $person } asks what you want, but kindly.
    .v4 = { $person } tries not to look pleased with { $present }.
    .v5 = { $present } disappears, and { $person } finds time for you.

## The player wins a victim over by telling them who wronged them.
## Person: $person, $offender. Clause: $wrong-deed.

story-a_name_for_a_name-text = { $person } has a grievance of their own, and may not know whom to have it against. You do: { $wrong-deed }.
    .v2 = News is paid for in news. { $person } would like to hear it confirmed that { $wrong-deed }.
    .v3 = You have something that { $person } wants, namely that { $wrong-deed }.
story-a_name_for_a_name-task = Tell { $person } what { $offender } did
story-a_name_for_a_name-outcome = { $person } says the name of { $offender } once, and files it away.
    .v2 = { $person } knew it all along, and is obliged to you.
    .v3 = { $person } will have something to say to { $offender }, and now has time for you.

## The player wins a victim over by returning what was stolen.
## Person: $person. Item: $keepsake.

story-their_own_back-preface = { $person } has been robbed of { $keepsake }, and can think of nothing else.
    .v2 = You will get no sense out of { $person } until { $keepsake } is found.
    .v3 = What { $person } wants is { $keepsake } back.
story-their_own_back-text = { $person } can talk of nothing but { $keepsake }, and will not until it is back.
    .v2 = This is what { $person } has been mourning. Hand { $keepsake } over, and ask your favour while the eyes are still wet.
story-their_own_back-task = Give { $keepsake } back to { $person }
story-their_own_back-outcome = { $person } holds { $keepsake } in both hands, and would tell you anything.
    .v2 = { $person } had never thought to see { $keepsake } again.

## The player wins somebody over with a small bribe.
## Person: $person.

story-a_consideration-text = { $person } is much too busy to help, and would be less busy for a small consideration.
    .v2 = There is a way to the heart of { $person }, and it goes through the palm.
    .v3 = { $person } has expenses, like everybody.
    .v4 = A little money would put { $person } in a helpful frame of mind.
story-a_consideration-task = Pay { $person } { MONEY(2) }
story-a_consideration-outcome = { $person } is insulted, and keeps it.
    .v2 = The money goes somewhere about { $person } without a sound.
    .v3 = { $person } remembers that you are old friends.
    .v4 = { $person } supposes that there is no harm in being civil.

## The player picks up any lawful thing, to give as a present.
## Person: $person. Item: $present.

story-window_shopping-text = One does not call on { $person } with empty hands. Find something lawful lying about, and pick it up.
    .v2 = { $person } likes presents, and is not particular. Anything honest will do.
    .v3 = You will need a gift for { $person }. People leave the most suitable things lying around.
    .v4 = { $person } is always more forthcoming on a birthday. Find something, and make it one.
    .v5 = A small attention would soften { $person }. See what you can pick up.
    .v6 = It is said that { $person } has never refused a present or a question that came with one.
    .v7 = Go scavenging on behalf of { $person }, who must never know where it came from.
    .v8 = Some trifle for { $person } would smooth the way, so long as it is not against the law.
story-window_shopping-task = Pick up something lawful for { $person }
story-window_shopping-outcome = You settle on { $present }.
    .v2 = { $present } will have to do.
    .v3 = Who would not want { $present }?
    .v4 = With a wipe, { $present } might pass for new.
    .v5 = Fate has provided { $present }.
    .v6 = It is { $present } or nothing.
    .v7 = You have given worse than { $present }.
    .v8 = Somebody has kindly left { $present }.

## The player hands that present over.
## Person: $person. Item: $present.

story-the_presentation-text = Now to find { $person }, and to have thought of them at once.
    .v2 = Carry it to { $person } as though it had cost something.
    .v3 = It only remains to persuade { $person } that this is what they wanted.
    .v4 = { $person } is about to be very surprised.
    .v5 = Hand it to { $person } before you say what you have come for.
    .v6 = You think of a few words to go with it, and look for { $person }.
    .v7 = Off to { $person }, holding it behind your back.
    .v8 = There is no time to wrap it for { $person }.
story-the_presentation-task = Give { $present } to { $person }
story-the_presentation-outcome = { $person } had one just like it, until this morning.
    .v2 = { $person } says that you should not have, and is right.
    .v3 = It is the thought that counts, and { $person } counts it.
    .v4 = { $person } does not know what to say, but is now willing to.
    .v5 = { $person } will find a place for it.
    .v6 = You are asked to sit down.
    .v7 = { $person } is touched, against their better judgement.
    .v8 = It goes down better than it deserved to.

## The player wins somebody over by passing on what another person said.
## Person: $person, $other.

story-go_between-text = Take it back to { $person }, word for word.
    .v2 = { $person } will pretend not to have been waiting for this.
    .v3 = So much for { $other }. Now see what { $person } makes of it.
    .v4 = You carry it to { $person } carefully, like a full cup.
    .v5 = That is your errand half done. { $person } has the other half.
    .v6 = It hardly seems worth a quarrel, but { $person } shall have it.
story-go_between-task = Pass on to { $person } what { $other } told you
story-go_between-outcome = { $person } sniffs, and says that it is just like { $other }.
    .v2 = { $person } asks how { $other } was looking.
    .v3 = { $person } had heard it already, but not from { $other }.
    .v4 = It may be the start of a thaw.
    .v5 = { $person } owes you one, and hates to owe.
    .v6 = { $person } is glad to know that { $other } is no better informed.

## The player gets news out of one person, on behalf of another.
## Person: $asker, $other.

story-not_on_speaking_terms-text = { $asker } would give a good deal to know what { $other } has heard lately, and is too proud to ask. You are not.
    .v2 = Do { $asker } a turn first. Get the latest from { $other }, without saying who wants it.
    .v3 = { $other } always has the news before { $asker } does, which rankles. Go and fetch some.
    .v4 = You could be useful to { $asker } by pumping { $other }.
    .v5 = What would please { $asker } most is something out of the mouth of { $other }.
    .v6 = To get anything from { $asker }, start by getting something from { $other }.
story-not_on_speaking_terms-task = Get some news out of { $other }
story-not_on_speaking_terms-outcome = { $other } is delighted to be asked.
    .v2 = { $other } wonders who put you up to it, and tells you anyway.
    .v3 = You get it on condition that it goes no further.
    .v4 = { $other } has a fresh one, as it happens.
    .v5 = It takes { $other } some time to come to the point.
    .v6 = { $other } hands it over like a hot pie.

## The player wins somebody over by reporting whom another person talked to.
## Person: $person, $other.

story-idle_curiosity-text = It is not much, but it is what { $person } wanted. Go and deliver it.
    .v2 = { $person } is waiting, and will want to know exactly how close they stood.
    .v3 = Now you have something to trade. Take it to { $person } while it is warm.
    .v4 = You could not hear a word, but { $person } will supply the words.
    .v5 = Back to { $person }, with your scrap of other people's business.
    .v6 = That should buy you a hearing with { $person }.
    .v7 = You would not cross the road for it yourself, but { $person } would.
    .v8 = Go and make { $person } happy.
    .v9 = You feel a little grubby, and look for { $person }.
story-idle_curiosity-task = Tell { $person } whom { $other } was talking to
story-idle_curiosity-outcome = { $person } knew it, and has always known it.
    .v2 = { $person } is shocked, and very much obliged.
    .v3 = { $person } draws several conclusions at once.
    .v4 = You have made the day for { $person }, and perhaps spoilt somebody else's.
    .v5 = { $person } will dine on that for a week.
    .v6 = { $person } says that it is none of their business, and asks for it again.
    .v7 = { $person } goes quite pink with pleasure.
    .v8 = It fits the theory, as anything would.
    .v9 = { $person } regards you with new respect.

## The player watches whom somebody talks to, on behalf of a gossip.
## Person: $asker, $other, $listener.

story-eavesdropping-text = { $asker } will not help for nothing, and the price is gossip. Find out whom { $other } has been whispering to.
    .v2 = The way to { $asker } is through { $other }, whose affairs are a great interest. See who gets told things.
    .v3 = Before you ask { $asker } for anything, bring something. Whom { $other } talks to would do nicely.
    .v4 = { $asker } deals only in news. Watch { $other } until you have some.
    .v5 = You will get nowhere with { $asker } empty-handed. A glimpse of { $other } in somebody's ear would open the door.
    .v6 = Everybody would like to know what { $other } is up to, and { $asker } most of all.
    .v7 = { $asker } cannot attend to you for wondering about { $other }. Put them out of their misery.
    .v8 = There is a toll on the road to { $asker }, and it is paid in what { $other } gets up to.
    .v9 = It is a standing grief to { $asker } not to know who has the confidence of { $other }.
    .v10 = { $asker } has a theory about { $other }, and lacks only evidence. See who gets taken aside.
story-eavesdropping-task = See whom { $other } tells things to
story-eavesdropping-outcome = { $other } and { $listener }, heads together.
    .v2 = It is { $listener } who gets the news from { $other }.
    .v3 = { $other } has cornered { $listener }, and is making the most of it.
    .v4 = You catch { $other } murmuring to { $listener }.
    .v5 = { $listener } is hearing something from { $other }, and enjoying it.
    .v6 = Well, well: { $listener }.
    .v7 = The favoured ear is that of { $listener }.
    .v8 = { $listener } gets the whole of it, whatever it is.
    .v9 = You might have known that it would be { $listener }.

## The player wins a victim over by solving their case first.
## Person: $person, $offender.

story-their_own_case-preface = But { $person } has been wronged too, and wants that name first.
    .v2 = First, { $person } has a mystery of their own for you.
    .v3 = The price of help from { $person } is to solve their case as well.
story-their_own_case-text = { $person } would discuss nobody else's troubles until their own were solved, and now they are.
    .v2 = You have the one thing that { $person } cares about, which is who did it to them.
    .v3 = That was a case of its own, and { $person } is waiting for the verdict.
    .v4 = One name deserves another. Give { $person } theirs.
story-their_own_case-task = Tell { $person } that it was { $offender }
story-their_own_case-outcome = { $person } had a list, and { $offender } was on it.
    .v2 = { $person } is quiet for a moment, and then asks what it was that you wanted.

## The player wins a keen player over by scoring well at their game.
## Person: $person. Game: $game-station.

story-showing_willing-text = { $person } divides the world into those who are any good at { $game-station } and the rest. Get onto the right side.
    .v2 = There is one subject on which { $person } will talk to anybody, and it is { $game-station }. You had better have tried it.
    .v3 = To be taken seriously by { $person }, you will need a respectable score at { $game-station }.
story-showing_willing-task = Reach 40% of par at { $game-station }
story-showing_willing-outcome = That will give you something to talk about with { $person }.
    .v2 = It was not pretty, but you can look { $person } in the eye.
    .v3 = You begin to see what { $person } sees in it.

## The player wins somebody over by praising their win at a game.
## Clause: $feat-deed. Person: $person.

story-a_kind_word-text = Everybody is vain about something, and as it happens { $feat-deed }. A compliment would go a long way.
    .v2 = It has not been sufficiently noticed that { $feat-deed }. Go and notice it.
story-a_kind_word-task = Thank { $person } for the entertainment
story-a_kind_word-outcome = { $person } says that it was nothing, and describes it move by move.
    .v2 = { $person } glows, and decides that you are a person of judgement.

## The player breaks some news to the person whom it concerns.
## Person: $person.

story-a_word_of_warning-text = { $person } should hear about this from you, and not from somebody less polite.
    .v2 = Find { $person }, and mention what you have heard. They will see what follows.
    .v3 = { $person } is going about as if nobody knew. Put that right.
    .v4 = The first thing is to break it to { $person }.
story-a_word_of_warning-task = Tell { $person } what has happened
story-a_word_of_warning-outcome = { $person } takes it calmly, and then asks you to repeat it.
    .v2 = { $person } glances at the door.
    .v3 = { $person } thanks you, in a smaller voice than usual.
    .v4 = You watch it sink in.
    .v5 = { $person } would like to know who else has been told.

## Before a theft, the player bribes or beats somebody who might see it.
## Person: $local, $agent, $target. Room: $place.

story-a_blind_eye-text = The difficulty is { $local }, who is often in { $place } and misses nothing.
    .v2 = { $local } has been hanging about { $place }, and would make an excellent witness. That needs seeing to first.
    .v3 = You cannot work in { $place } with { $local } taking notes.
    .v4 = { $place } would be easy, were it not for the eyes of { $local }.
story-a_blind_eye-paid-means = It is your own money, and { $local } will think the better of you.
story-a_blind_eye-paid-task = Pay { $local } { MONEY(2) } to look elsewhere
story-a_blind_eye-paid-outcome = { $local } develops an interest in the clouds.
    .v2 = { $local } has been meaning to rest those eyes.
    .v3 = { $local } takes the money, and turns to face a wall.
story-a_blind_eye-paid-recall = { $agent } could have run { $target } off, and chose to pay.
    .v2 = { $agent } preferred to buy { $target } than to hurt them.
story-a_blind_eye-beaten-means = It is free, and you get whatever they carry. It is also a crime, with a victim who can talk.
story-a_blind_eye-beaten-task = Run { $local } off
story-a_blind_eye-beaten-outcome = { $local } leaves at some speed, and will not be back soon.
    .v2 = That is one witness the fewer here, and one more elsewhere.
story-a_blind_eye-beaten-recall = { MONEY(2) } would have done for { $target }, but { $agent } chose otherwise.
    .v2 = { $agent } was in too much of a hurry to be nice to { $target }.

## Before a theft, the player recruits a lookout.
## Person: $helper.

story-a_second_pair_of_eyes-preface = You will want a lookout, and { $helper } has the right sort of face.
    .v2 = This needs a second pair of eyes, such as those of { $helper }.
    .v3 = No job without a lookout, and no lookout without a sweetener.
    .v4 = You have { $helper } in mind to watch the corner.
    .v5 = Somebody must keep watch, and { $helper } is not busy.
    .v6 = An accomplice would be a comfort.
story-a_second_pair_of_eyes-text = That should have bought you a lookout. Tell { $helper } what the job is.
    .v2 = Nobody would suspect { $helper }, which is the chief qualification. Let them in on it.
    .v3 = Now that { $helper } is feeling obliged, mention what you are after, and that a cough would be welcome.
    .v4 = It is a two-handed job, and { $helper } is about to be the other hand.
    .v5 = You will want somebody on the corner. Explain to { $helper } which corner.
    .v6 = { $helper } has always wondered what crime is like. Offer a small part.
story-a_second_pair_of_eyes-task = Tell { $helper } about the job
story-a_second_pair_of_eyes-outcome = { $helper } asks whether there will be a signal, and practises several.
    .v2 = { $helper } agrees, on the understanding that it is not really stealing.
    .v3 = { $helper } has never been an accomplice before, and is rather flattered.
    .v4 = { $helper } will be looking the other way, very hard.
    .v5 = { $helper } wants no part in it, and asks what time.
    .v6 = That is one more who knows, but at least on your side.

## The player chats to somebody before picking their pocket. Twist: they will not talk.
## Person: $mark.

story-small_talk-text = Nobody minds a pocket while giving an opinion. Ask { $mark } about somebody, and see where the hands go.
    .v2 = First get { $mark } used to having you near. A question or two will do it.
    .v3 = People trust whoever listens to them. Go and listen to { $mark }.
story-small_talk-twist1-text = { $mark } will not be chatted to. It will have to be done cold.
story-small_talk-task = Get { $mark } talking
story-small_talk-outcome = { $mark } talks, and you learn which pocket.
    .v2 = { $mark } thinks you a very good listener.
    .v3 = By the end of it, { $mark } has forgotten to keep a hand on anything.

## The player asks a friend about somebody.
## Person: $friend, $person.

story-sounding_out-text = Nobody knows a weakness like a friend. Ask { $friend } about { $person }.
    .v2 = Mention { $person } to { $friend }, and see what the face does.
    .v3 = { $friend } will know what { $person } has been doing, and may not see the harm in saying.
    .v4 = Let { $friend } think that you admire { $person }. People hurry to correct that.
    .v5 = Whatever there is to know about { $person }, { $friend } has been told it in confidence. Ask.
    .v6 = You wonder aloud to { $friend } how { $person } has been keeping.
    .v7 = See what { $friend } will let fall about { $person }.
    .v8 = { $friend } is the back door to { $person }. Knock.
    .v9 = A few idle questions to { $friend } should do it.
    .v10 = Now get { $friend } onto the subject of { $person }.
    .v11 = What { $person } would never tell you, { $friend } might.
story-sounding_out-task = Get { $friend } talking
story-sounding_out-outcome = With friends like that, nobody needs you.
    .v2 = You learn more than you asked, and some of it is true.
    .v3 = It is all said with great affection.
    .v4 = They do not mean to be indiscreet. It is a gift.
    .v5 = You come away feeling that you have been through somebody's drawers.
    .v6 = It is surprising what comes out when nobody is taking notes.
    .v7 = You file the answer away.
    .v8 = That may come in useful.
    .v9 = You say that you had no idea, and are told more.
    .v10 = It is not what you asked, but you keep it.
    .v11 = You promise that it will go no further.
