### Winning people over, and what townsfolk want for themselves.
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

## The giver wants a victim befriended, for what they can tell.
## Person: $person.

story-a_friend_in_need-title = A friend for { $person }
    .v2 = Sympathy, with interest
    .v3 = While { $person } is still sore
story-a_friend_in_need-offer = People remember who came round when things were bad. Let it be us, and then see what { $person } has to tell.
    .v2 = { $person } sees a great deal, and has never had a reason to share it with us. Go and be one.
    .v3 = That is hard on { $person }, and an opening for us. Be kind, and keep your ears open.

## The giver wants the winner of a game befriended.
## Person: $star.

story-the_favourite-title = Everybody's favourite
    .v2 = A friend of { $star }
    .v3 = Backing a winner
story-the_favourite-offer = Everybody talks to a winner. I should like { $star } to talk to us.
    .v2 = { $star } will be bought drinks and told secrets all day. Get in first.
    .v3 = People will be crowding round { $star } now, and saying all sorts. Make yourself welcome there.

## Before meeting somebody, the player asks their friends about them.
## Person: $person.

story-asking_the_neighbours-preface = It would be as well to know what { $person } has been saying to others first.
    .v2 = You do not go to { $person } unprepared.
    .v3 = There is the version that { $person } will give you, and the one that the friends get.
    .v4 = A little homework on { $person } would not be wasted.

## The giver calls in a favour, to learn whom a rival confides in.
## Person: $debtor, $rival.

story-a_debt_of_thanks-title = What { $debtor } owes
    .v2 = One good turn
    .v3 = Gratitude does not keep
story-a_debt_of_thanks-offer = Gratitude does not keep, so let us spend it. Hear what { $debtor } knows, and then find out who is close to { $rival }.
    .v2 = That gives us a friend in { $debtor }, and I have a use for one. I want to know whom { $rival } confides in.
    .v3 = { $debtor } can hardly refuse us now. Begin there, and work your way to whoever has the ear of { $rival }.

## The giver was robbed. The player finds the thief, and names them or warns them.
## Person: $giver, $thief.

story-my_property-title = Who robbed { $giver }?
    .v2 = A private inquiry
story-my_property-offer = I lie awake going through the faces. Find out which it was.
    .v2 = I should like to know whom to stop saying good morning to.
story-my_property-text = You know who it was. { $giver } wants only the name, but might sleep better for a little more.
    .v2 = It was { $thief }, whom { $giver } greets every day.
story-my_property-named-means = { $giver } will hold it against { $thief }, and pass it on.
story-my_property-named-task = Tell { $giver } that it was { $thief }
story-my_property-named-outcome = { $giver } says that it is always the ones you suspect.
    .v2 = { $giver } repeats the name of { $thief } quietly, to keep it warm.
story-my_property-warned-means = { $giver } learns less, but { $thief } may be grateful, in { -currency }.
story-my_property-warned-task = Have a quiet word with { $thief } instead
story-my_property-warned-outcome = { $thief } is shocked to hear of it, and asks how much you want.
    .v2 = { $thief } says that it will not happen again, or not to { $giver }.

## The giver, a shy admirer, sends a present to somebody.
## Person: $dear, $giver. Item: $token.

story-a_token-title = From an admirer
    .v2 = A token for { $dear }
story-a_token-offer = I have been meaning to say something to { $dear }, and I never shall. Take them { $token }, and tell me every word they say.
    .v2 = It is nothing, only I thought that { $dear } might like { $token }. You need not say who it is from, unless you are asked.
story-a_token-text = You have { $token }, and strict instructions to be casual.
    .v2 = It is not much, but { $giver } has been thinking about it for weeks.
story-a_token-task = Give { $token } to { $dear }
story-a_token-outcome = { $dear } looks at { $token }, and then over your shoulder.
    .v2 = { $dear } guesses at once, and pretends not to.

## The player sees whether an admirer has a rival.
## Person: $giver, $dear, $rival.

story-sizing_up_the_competition-text = { $giver } could not bear to be second. See first whether { $dear } is confiding in anybody.
    .v2 = Before anything is given, { $giver } must know whether there is somebody else. Watch { $dear }.
story-sizing_up_the_competition-task = See whom { $dear } tells things to
story-sizing_up_the_competition-outcome = { $dear } is very thick with { $rival }. You decide not to mention it.
    .v2 = It is only { $rival }, which surely means nothing.

## The player brings an admirer some word from their beloved.
## Person: $dear, $giver.

story-any_reply-text = You cannot go back without a message. Ask { $dear } something, anything.
    .v2 = { $giver } will ask what { $dear } said. See that there is something.
story-any_reply-task = Get { $dear } to tell you something
story-any_reply-outcome = It had nothing to do with love, but { $giver } finds a meaning in it.
    .v2 = { $giver } has you repeat it, and seems content.
    .v3 = { $giver } thinks that it was said in a significant way.

## The giver, a gossip, wants the rest of a story from the person to whom it happened.
## Person: $giver, $subject.

story-curiosity-title = The whole story
    .v2 = Not that { $giver } is curious
story-curiosity-offer = There is more to that than meets the eye, and I cannot be seen asking. Butter { $subject } up, and get the rest.
    .v2 = I have only half the story, and it is keeping me from my meals. { $subject } has the other half, but will want coaxing.
story-curiosity-text = Now ask { $subject }, and remember the exact words, because { $giver } will.
    .v2 = { $subject } is as ripe as they will ever be. Ask what really happened.
    .v3 = It is time to get { $giver } their money's worth out of { $subject }.
story-curiosity-task = Ask { $subject } what happened
story-curiosity-outcome = { $giver } had guessed as much, of course.
    .v2 = { $giver } has you go through it twice, with the voices.
    .v3 = It is duller than { $giver } hoped, but that can be mended.

## The giver, a shopkeeper, wants a thing that is lying about.
## Person: $giver. Item: $goods. Room: $goods-room.

story-something_in_my_line-title = { $giver } has a fancy
    .v2 = An eye on { $goods }
story-something_in_my_line-offer = I cannot leave my business, and somebody else will have it. Would you?
    .v2 = It is just what I have been looking for, and it is doing no good there.
story-something_in_my_line-text = { $goods } was lying in { $goods-room }, and belongs to nobody in particular.
    .v2 = With luck { $goods } is still in { $goods-room }.
story-something_in_my_line-task = Bring { $goods } to { $giver }
story-something_in_my_line-outcome = { $giver } has a customer in mind already.
    .v2 = { $giver } polishes { $goods } with a sleeve, and doubles the price.
