### Stages that find something out.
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

## The player learns who committed a crime, starting with its victim.
## Person: $victim, $culprit.

story-ask_the_victim-preface = { $victim } may know more by now, but is tired of being asked.
    .v2 = You will need { $victim } on your side.
    .v3 = { $victim } is sulking, and has to be brought round.
story-ask_the_victim-text = { $victim } was nearest, and may have seen more than they have said. So may whoever came running.
    .v2 = Begin with { $victim }. Victims remember things later, and hear things sooner than anybody.
    .v3 = Somebody has surely told { $victim } by now who it was. People love to bring that sort of news.
    .v4 = Go over it again with { $victim }, and with anybody who has been comforting them.
    .v5 = { $victim } has been making inquiries too. Compare notes.
    .v6 = { $victim } has had time to think about whose elbow that was. Ask, and then ask whoever was near.
story-ask_the_victim-task = Find out who wronged { $victim }
story-ask_the_victim-outcome = The name, when it comes, is { $culprit }.
    .v2 = It was { $culprit }, or so you are told.
    .v3 = Somebody lowers their voice, and says { $culprit }.
    .v4 = You hear it from the side of a mouth: { $culprit }.

## The player learns who committed a crime, starting with a witness.
## Person: $witness, $culprit. Room: $scene.

story-ask_a_bystander-preface = { $witness } must have seen who it was.
    .v2 = The name could be had from { $witness }, on terms.
    .v3 = Your best hope is { $witness }, who was in { $scene }.
story-ask_a_bystander-text = { $witness } was in { $scene } just before it happened, and has been very quiet since.
    .v2 = It happened in { $scene }, and so did { $witness }. That is your witness, willing or not.
    .v3 = Somebody in { $scene } had a clear view, and { $witness } is the likeliest.
    .v4 = Ask { $witness } who it was, and then anybody else who will stand still.
    .v5 = Start with { $witness }, who has no reason to protect anybody that you know of.
    .v6 = Nobody crosses { $scene } with their eyes shut. Ask { $witness } what there was to see.
story-ask_a_bystander-task = Find out who did it, starting with { $witness }
story-ask_a_bystander-outcome = You come away with a name, and it is { $culprit }.
    .v2 = It takes some getting, but the name is { $culprit }.
    .v3 = { $culprit }. You might have guessed, but now you have been told.
    .v4 = The face belonged to { $culprit }.
    .v5 = At last somebody says it aloud: { $culprit }.
    .v6 = You are given { $culprit }, with some reluctance.

## The player learns who committed a crime, from a dealer in news.
## Person: $seller, $culprit.

story-buy_the_name-preface = { $seller } will know, and is cheaper to friends.
    .v2 = It would pay to be in with { $seller }.
    .v3 = If anybody has the name, it is { $seller }.
story-buy_the_name-text = Whoever did it will have boasted to { $seller }, who sells such things. Friends get them cheaper.
    .v2 = Every crime ends up with { $seller }, as a story if not as a parcel. Ask, and expect a price.
    .v3 = { $seller } keeps names in stock. See whether this one has come in.
    .v4 = If the witnesses fail you, there is always the trade. Try { $seller }.
    .v5 = Criminals cannot keep quiet, and { $seller } is whom they cannot keep quiet to.
    .v6 = There may be honest witnesses. Failing that, there is { $seller }.
story-buy_the_name-task = Find out who did it, from { $seller } if need be
story-buy_the_name-outcome = The name is { $culprit }, and no refunds.
    .v2 = So it was { $culprit }, who ought to boast less.
    .v3 = One way and another, it comes out that it was { $culprit }.
    .v4 = You are now the owner of a name: { $culprit }.
    .v5 = It is { $culprit }, if you have not been cheated.
    .v6 = { $culprit } is the name that is going about.

## The player learns who committed a crime, from anybody.
## Person: $culprit.

story-ask_around-text = Somebody saw who it was. Somebody always does.
    .v2 = There is nothing for it but to ask everybody.
story-ask_around-task = Find out who did it
story-ask_around-outcome = In the end somebody says { $culprit }.
    .v2 = The name that keeps coming up is { $culprit }.

## The player learns what was stolen.
## Person: $victim. Item: $loot.

story-what_was_taken-text = You cannot look for a thing until you know what it is. { $victim } will know to the last scratch.
    .v2 = Nobody has thought to ask { $victim } what is missing.
story-what_was_taken-task = Ask { $victim } what was taken
story-what_was_taken-outcome = It was { $loot }, and apparently priceless.
    .v2 = What is missing is { $loot }.

## The player learns who committed a crime that has only just happened.
## Person: $culprit.

story-trace_the_culprit-text = It is your case now, and still warm. Somebody must have seen a face.
    .v2 = The crowd has not scattered yet. Ask who did it while they still agree.
    .v3 = All that you lack is the culprit.
    .v4 = Now for the name, before everybody has had time to improve it.
story-trace_the_culprit-task = Find out who did it
story-trace_the_culprit-outcome = The finger points at { $culprit }.
    .v2 = It has { $culprit } written all over it.
    .v3 = { $culprit }, and hardly troubling to run.
    .v4 = You need look no further than { $culprit }.

## The player hears a story from a second person. Twist: nobody will talk.
## Person: $crime-source, $witness.

story-second_witness-text = So far it rests on the word of { $crime-source }, and people have been wrong before. Find somebody else who will say what happened.
    .v2 = One witness is a rumour, and two are a case. Ask about it until somebody new speaks up.
    .v3 = It may be just as { $crime-source } says. It would be as well to hear it from somebody who has not been asked yet.
    .v4 = Before anything is done that cannot be undone, get a second account.
    .v5 = { $crime-source } might have a grudge, or bad eyes. See whether anybody else tells it the same way.
    .v6 = A story gains something from each teller. Get another, and see what they have in common.
story-second_witness-twist1-text = Nobody else will own to knowing anything. One word will have to do.
    .v2 = Everybody seems to have been looking the other way. You go on with what you have.
story-second_witness-task = Hear it from a second witness
story-second_witness-outcome = { $witness } has a version too, and is glad to be asked.
    .v2 = { $witness } tells it with gestures.
    .v3 = You get it from { $witness }, along with a good deal else.
    .v4 = { $witness } had been wondering when somebody would come.
    .v5 = { $witness } goes through it once, and will not be hurried.

## The player asks a teller who told them. Twist: they name nobody.
## Person: $teller, $origin.

story-who_told_you-text = The story came by way of { $teller }, but did it start there? Ask who told them.
    .v2 = News is like water, and is cleanest near the spring. Ask { $teller } where they drew it.
    .v3 = Before you build on what { $teller } said, find out whom { $teller } had it from.
    .v4 = Somebody told { $teller }, unless they were there. Ask which.
    .v5 = Go back up the line. Who told { $teller }?
    .v6 = It would be worth knowing how many mouths this has been through. Begin with { $teller }.
    .v7 = { $teller } spoke very confidently for somebody who may only have been told. Ask by whom.
    .v8 = Every rumour has a parent. See whether { $teller } will name this one's.
story-who_told_you-twist1-text = It goes no further back than { $teller }, or no further that you will be shown.
    .v2 = { $teller } names nobody, and may simply have eyes.
    .v3 = The line stops at { $teller }.
    .v4 = If { $teller } has a source, it is being protected.
    .v5 = You can find nobody behind { $teller }.
    .v6 = { $teller } seems to be the spring itself.
story-who_told_you-task = Ask { $teller } who told them
story-who_told_you-outcome = It came from { $origin }.
    .v2 = { $teller } had it from { $origin }, and had not thought to say so.
    .v3 = One step back stands { $origin }.
    .v4 = So { $origin } has been telling it too.
    .v5 = After some thought, { $teller } blames { $origin }.
    .v6 = The trail leads to { $origin }.
    .v7 = { $origin } said so, apparently.
    .v8 = Behind { $teller } there is { $origin }.

## The player hears a story from the teller's own source.
## Person: $origin, $teller.

story-nearer_the_spring-text = Now hear it from { $origin }, and see what { $teller } added.
    .v2 = Ask { $origin } for the original.
    .v3 = { $origin } may tell it quite differently. Go and compare.
    .v4 = You have had the copy. { $origin } has the fair draft.
    .v5 = Put it to { $origin }, without letting on what { $teller } said.
    .v6 = Find out whether { $origin } will say it to your face.
story-nearer_the_spring-task = Ask { $origin } what happened
story-nearer_the_spring-outcome = You lay the two versions side by side in your head.
    .v2 = { $origin } is surprised at how far it has travelled.
    .v3 = { $origin } stands by it.
    .v4 = It is shorter the way { $origin } tells it.
    .v5 = { $origin } never meant it to be repeated, and repeats it.
    .v6 = { $origin } would like to know who has been quoting them.

## The player hears a story from the person to whom it happened. Twist: they will not talk.
## Person: $person.

story-their_own_account-text = You have had it at second hand. Ask { $person } about it, and listen to what is left out.
    .v2 = Nobody has yet let { $person } tell it from the beginning.
    .v3 = Ask { $person } about it, as though it had only just crossed your mind.
    .v4 = What you need now is how { $person } tells it.
    .v5 = { $person } has a side to this, and will have been polishing it. Ask to hear.
    .v6 = What matters is less what happened than what { $person } is saying happened.
    .v7 = Bring the matter up with { $person }, and look sympathetic.
    .v8 = It would be rash to go further without hearing { $person }.
    .v9 = Let { $person } tell you what happened, and do not help.
    .v10 = { $person } was on the receiving end, and is the authority on it.
story-their_own_account-twist1-text = You get nothing out of { $person }, which tells you something.
    .v2 = { $person } is not to be drawn. You will have to manage without.
    .v3 = You have spent long enough on { $person }.
story-their_own_account-task = Ask { $person } what happened
story-their_own_account-outcome = { $person } tells it with feeling.
    .v2 = You hear { $person } out, and nod in the right places.
    .v3 = { $person } has clearly told it before.
    .v4 = It is a longer story the way { $person } tells it.
    .v5 = { $person } looks both ways, and then tells you.
    .v6 = It is not a short story.
    .v7 = You let { $person } get to the end, which few have.
    .v8 = You are shown the exact spot.
    .v9 = It has grown a little since the morning.
    .v10 = You are spared nothing.

## The player, an officer, questions and searches somebody. Twist: they cannot be found.
## Person: $person.

story-turn_out_pockets-text = It is time that { $person } was asked some questions, with the pockets turned out.
    .v2 = Stop { $person } where people can see, and take your time about it.
    .v3 = Whatever is going on, { $person } is in it.
    .v4 = You would like a few minutes of the time of { $person }.
    .v5 = Let { $person } explain, officially.
    .v6 = Out comes the notebook, for { $person }.
    .v7 = { $person } has had it easy so far. See what a questioning shakes loose.
story-turn_out_pockets-twist1-text = { $person } has made a point of being elsewhere.
story-turn_out_pockets-task = Question { $person }
story-turn_out_pockets-outcome = { $person } has never been so insulted, or not since last time.
    .v2 = You go through the pockets of { $person }, who watches the sky.
    .v3 = { $person } wants your number.
    .v4 = It is all a misunderstanding, according to { $person }.
    .v5 = { $person } sweats a little, but that may be the weather.
    .v6 = Word will get round that { $person } has been asked.
    .v7 = { $person } answers everything and says nothing.

## The player follows somebody, to see whom they confide in. Twist: the player is noticed.
## Person: $person, $friend.

story-shadowing-text = Keep { $person } in sight, and see whom they tell things to. You need not hear what is said.
    .v2 = Sooner or later { $person } will tell somebody something. Be across the room when it happens.
    .v3 = Follow { $person } at a distance, looking interested in windows.
    .v4 = Nobody can keep news in for long. Stay near { $person }, and mark who gets it.
    .v5 = You become a person who happens to be wherever { $person } is.
    .v6 = { $person } has a confidant, like everybody. Watch until you see two heads together.
    .v7 = You can tell a lot about { $person } from who gets the whispers.
    .v8 = Dawdle along behind { $person }, and wait for the voice to drop.
    .v9 = It would help to know whom { $person } trusts. Stay close, and you will be shown.
    .v10 = Make { $person } your hobby for a while.
    .v11 = Wherever { $person } takes their news, go too.
story-shadowing-twist1-text = { $person } has spotted you, and will say nothing to anybody while you are about.
    .v2 = { $person } gives you a little wave. So much for that.
    .v3 = You have followed { $person } round in a complete circle, and learnt only that they know it.
story-shadowing-task = See whom { $person } tells things to
story-shadowing-outcome = { $person } draws { $friend } aside, and talks behind a hand.
    .v2 = It is { $friend }. You would not have put those two together.
    .v3 = { $person } has a quiet word with { $friend }, and neither looks your way.
    .v4 = The ear that { $person } bends belongs to { $friend }.
    .v5 = There: { $person } and { $friend }, thick as porridge.
    .v6 = { $friend } is told something, and looks grave.
    .v7 = { $person } unburdens to { $friend }.
    .v8 = So { $friend } is the one.
    .v9 = It is { $friend } who is trusted with it.
    .v10 = { $friend } leans in, and you have your answer.
    .v11 = You note down { $friend }.

## The player follows a suspect, to see whom they meet. Twist: the player is noticed.
## Person: $suspect, $friend.

story-the_accomplice-text = { $suspect } will be careful for a minute or so. Stay close until it wears off, and see who is taken aside.
    .v2 = Be where { $suspect } is, without seeming to have followed. You want the next person that they go up to.
    .v3 = You pick up { $suspect } at a corner, and settle down to a slow walk.
    .v4 = Watch { $suspect } for as long as it takes. Nobody is solitary for ever.
    .v5 = Let { $suspect } go, and go the same way.
    .v6 = { $suspect } is only the hand. Follow it up the arm.
    .v7 = Give { $suspect } a good start, and see whose door it leads to.
    .v8 = Somebody will be wanting a report from { $suspect }. Be near when it is made.
    .v9 = You would learn more from the next conversation that { $suspect } has than from any of your own.
    .v10 = Turn up your collar, and become part of the scenery behind { $suspect }.
story-the_accomplice-twist1-text = { $suspect } has been leading you a dance, and enjoying it.
    .v2 = { $suspect } stops, turns, and asks whether you have lost something.
    .v3 = Either { $suspect } has no friends, or has known about you all along.
story-the_accomplice-task = See whom { $suspect } goes to talk to
story-the_accomplice-outcome = { $suspect } falls in with { $friend }, rather too casually.
    .v2 = It is { $friend }, and this is plainly not the first time.
    .v3 = { $friend } and { $suspect } have something to discuss.
    .v4 = The meeting, when it comes, is with { $friend }.
    .v5 = { $suspect } makes a beeline for { $friend }.
    .v6 = The trail ends at { $friend }.
    .v7 = { $friend } seems to have been expecting { $suspect }.
    .v8 = A nod, a corner, and { $friend }.
    .v9 = You had not had { $friend } on your list.
    .v10 = { $suspect } has a use for { $friend }, evidently.

## The player watches an officer, to spot an informer. Twist: the player is noticed.
## Person: $officer, $informer.

story-watching_the_law-text = Stay near { $officer }, and see who comes up to whisper.
    .v2 = Informers are creatures of habit. Wherever { $officer } goes, yours will turn up.
    .v3 = You need only watch { $officer }, and wait for somebody to look helpful.
    .v4 = Somebody brings { $officer } little presents of news. Be there for the next delivery.
story-watching_the_law-twist1-text = { $officer } has begun to wonder why you are always there. The informer will have been warned off.
    .v2 = Whoever it is has seen you first, and is keeping well away from { $officer }.
story-watching_the_law-task = See who tells things to { $officer }
story-watching_the_law-outcome = It is { $informer }, murmuring away as if butter would not melt.
    .v2 = { $informer } has plenty to say to { $officer }.
    .v3 = Of all people, it is { $informer }.
    .v4 = { $informer } leans in, and { $officer } listens.

## The player looks for a crime by somebody. Twist: there is none.
## Person: $person, $victim.

story-digging-text = Nobody like { $person } stays out of trouble for long. Ask what they have done lately, or watch until they do it.
    .v2 = There is something to be found on { $person }. Gossips are the place to dig.
    .v3 = Ask about { $person }, and notice who winces.
    .v4 = You cannot lock { $person } up on suspicion. Stay on them until they give you a reason.
    .v5 = Give { $person } enough rope.
    .v6 = { $person } has not been caught at anything for nearly a quarter of an hour, and must be getting restless.
    .v7 = What you lack against { $person } is a crime. It should not be long in coming.
    .v8 = Keep your ears open for the name of { $person }. It seldom comes up in a good connection.
story-digging-twist1-text = { $person } has been blameless, purely to annoy you.
    .v2 = There is nothing on { $person }, or nothing that anybody will say.
    .v3 = Somebody has warned { $person }, who has taken up good works.
story-digging-task = Learn of a crime by { $person }
story-digging-outcome = There it is: { $person } has been preying on { $victim }.
    .v2 = { $victim } could tell a tale about { $person }, it seems.
    .v3 = You turn up what { $person } did to { $victim }.
    .v4 = { $person } could not resist { $victim }.
    .v5 = Your patience is rewarded, at the expense of { $victim }.
    .v6 = Now you have something: { $person } has gone for { $victim }.
    .v7 = It is hard on { $victim }, but it is what you were waiting for.

## The player looks for the crime that a bribe was meant to hide.
## Person: $person, $victim.

story-what_was_buried-text = Hush money is always for something. Ask what { $person } has been doing lately.
    .v2 = Whatever { $person } paid to hide, somebody else saw it for nothing.
    .v3 = Work backwards from the { -currency } to whatever { $person } did.
story-what_was_buried-task = Learn of a recent crime by { $person }
story-what_was_buried-outcome = So that was it: { $person } had been at { $victim }.
    .v2 = It was { $victim } who was meant to be forgotten.
    .v3 = The money was to cover what happened to { $victim }.

## The player learns whom an officer has arrested or questioned. Twist: nobody.
## Person: $rival, $sufferer.

story-caught_throwing_weight-text = { $rival } cannot go long without collaring somebody. Ask around for the latest.
    .v2 = What you need is { $rival } being heavy-handed in public. Somebody will have seen it.
    .v3 = Let { $rival } supply the evidence. Find out who has been stopped lately.
    .v4 = Every uniform itches. Learn whom { $rival } has been scratching it on.
    .v5 = Inquire into the career of { $rival }, and look for somebody that it has run over.
    .v6 = Somebody has had a bad day at the hands of { $rival }, or is about to. Find out who.
story-caught_throwing_weight-twist1-text = { $rival } has been courteous to everybody, which is no use at all.
    .v2 = For once { $rival } is leaving people alone.
story-caught_throwing_weight-task = Learn whom { $rival } has arrested or questioned
story-caught_throwing_weight-outcome = { $rival } has made a public show of { $sufferer }.
    .v2 = This time it is { $sufferer } who gets the hand on the shoulder.
    .v3 = { $sufferer } has been stopped by { $rival }, and is not taking it well.
    .v4 = { $rival } obliges, by picking on { $sufferer }.
    .v5 = There it is: { $sufferer }, with pockets inside out.
    .v6 = { $sufferer } was only walking along, until { $rival }.

## The player gets any news out of somebody.
## Person: $person, $giver.

story-getting_them_talking-text = Now is the moment to ask { $person } what is new. Anything will do, so long as it becomes a habit.
    .v2 = { $person } hears things. Ask about somebody, and see what comes out.
    .v3 = Get { $person } talking. It hardly matters about whom.
    .v4 = There will never be a better time to put a question to { $person }.
    .v5 = { $giver } will want something out of { $person } to show for all this. Ask for news.
    .v6 = Ask { $person } about the neighbours, and then keep quiet.
    .v7 = All that you need from { $person } is one piece of news, freely given.
    .v8 = See whether { $person } will trust you with something.
story-getting_them_talking-task = Get some news out of { $person }
story-getting_them_talking-outcome = { $person } has been longing to tell somebody.
    .v2 = { $person } says that it is probably nothing, and tells you.
    .v3 = It is not much, but it is from { $person }.
    .v4 = { $person } starts slowly, and is then hard to stop.
    .v5 = You did not hear it from { $person }, naturally.
    .v6 = { $person } parts with it like a loose tooth.
    .v7 = { $person } tells you, and watches to see what you will do with it.

## The player gets an account from a witness who has not come forward.
## Person: $witness. Room: $scene.

story-a_reluctant_witness-preface = { $witness } was there, but is not the sort to volunteer.
    .v2 = You have a witness in { $witness }, if they can be brought to talk.
    .v3 = { $witness } saw something, and knows what it is worth.
    .v4 = The one to ask is { $witness }.
    .v5 = { $witness } was in { $scene } at the time, and needs coaxing.
story-a_reluctant_witness-text = { $witness } was in { $scene } at about that time, and has not come forward. Ask what they saw.
    .v2 = Now for what you came about. { $witness } was there, and must have seen something.
    .v3 = There was one more pair of eyes in { $scene }, and they belong to { $witness }. Put it to them.
    .v4 = Bring the talk round to what happened in { $scene }, and let { $witness } run.
    .v5 = Nobody has taken down what { $witness } saw, and memories spoil. Ask now.
    .v6 = You want it from somebody who was in { $scene } and has nothing to gain. That is { $witness }, more or less.
    .v7 = { $witness } had as good a view as anybody. See whether their story squares with yours.
    .v8 = It is time that { $witness } said what it looked like from where they stood.
story-a_reluctant_witness-task = Ask { $witness } what they saw
story-a_reluctant_witness-outcome = It comes out in pieces, with apologies.
    .v2 = You get the story, and are asked to leave their name out of it.
    .v3 = It is told with a good deal of pointing.
    .v4 = They did not like to say anything before.
    .v5 = You are given a full account, chiefly of how it made them feel.
    .v6 = They have to shut their eyes to remember, but it comes.
    .v7 = You write it down, which makes them stand up straighter.
    .v8 = They would not swear to it, but they say it twice.
