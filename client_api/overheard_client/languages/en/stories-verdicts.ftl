### What to do with a culprit, and what comes of it.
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

## The player arrests, cautions or blackmails a culprit. Twist: a colleague makes the arrest.
## Person: $culprit, $colleague, $agent, $target.

story-verdict-text = That is enough to hang a hat on, and perhaps { $culprit } too. What happens next is up to you.
    .v2 = You have { $culprit } where you want them. It remains to decide where that is.
    .v3 = The case is made. { $culprit } could be a prisoner, an informer, or a source of income.
    .v4 = Nobody is looking over your shoulder now. It is between you and { $culprit }.
    .v5 = { $culprit } does not know yet how much you know, and that is worth something.
    .v6 = The book says to arrest { $culprit }. The book has never had to live here.
    .v7 = All that is left is to find { $culprit }, and to choose your first words.
    .v8 = You could recite the charge against { $culprit } in your sleep. There are other things to say.
story-verdict-twist1-text = { $colleague } has taken { $culprit } already, and the decision with them.
    .v2 = You have made an excellent case against somebody whom { $colleague } has just locked up.
story-verdict-arrested-means = { $culprit } has friends, who will want to know who talked.
story-verdict-arrested-task = Arrest { $culprit }
story-verdict-arrested-outcome = { $culprit } comes quietly, apart from the language.
    .v2 = The door shuts on { $culprit }, who is already composing a grievance.
    .v3 = { $culprit } asks whether this is really necessary. It is.
    .v4 = You take { $culprit } in, and a number of people remember appointments elsewhere.
    .v5 = { $culprit } holds out both wrists with the ease of long practice.
story-verdict-arrested-recall = { $agent } could have let { $target } off, and chose { -cells }.
    .v2 = There were gentler ways with { $target }, and { $agent } took none of them.
    .v3 = { $agent } might have struck a bargain with { $target }, and did not.
    .v4 = It was for { $agent } to decide, and { $target } will not forget the decision.
story-verdict-cautioned-means = { $culprit } stays free and in your debt.
story-verdict-cautioned-task = Question { $culprit }, and let them off
story-verdict-cautioned-outcome = You describe { -cells } to { $culprit } in some detail, and then step aside.
    .v2 = { $culprit } cannot believe it, and does not stay to check.
    .v3 = You shut the notebook. { $culprit } understands that it can be opened again.
    .v4 = { $culprit } promises to be good, in the tone of somebody ordering lunch.
story-verdict-cautioned-recall = { $agent } could have made the arrest, and chose to let { $target } walk.
    .v2 = { $agent } spared { $target } { -cells }, and that is a debt.
    .v3 = { $target } is at large because { $agent } thought it best.
story-verdict-hushed-means = { $culprit } may pay for your silence. But the guilty boast.
story-verdict-hushed-task = Tell { $culprit } what you know, and hold out your hand
story-verdict-hushed-outcome = { $culprit } listens carefully. The case is never heard of again.
    .v2 = You and { $culprit } agree that the evidence is very thin.
    .v3 = It turns out that you and { $culprit } understand each other perfectly.

## The player alone knows a culprit, and arrests, names or blackmails them, or blames another.
## Twist: a colleague makes the arrest.
## Person: $giver, $culprit, $colleague, $agent, $target.

story-the_name-text = { $giver } is waiting for a name, and has no way to tell whether it is the right one.
    .v2 = For the moment, { $culprit } is a secret between you and your notebook.
    .v3 = A name is a valuable thing. This one is worth something to { $giver }, and rather more to { $culprit }.
    .v4 = You know something that { $giver } does not. It is a pleasant feeling, and it need not end yet.
    .v5 = { $culprit } is somewhere near, thinking that it has all blown over.
    .v6 = Now that you have the name, you find that there is more than one thing to do with it.
story-the_name-twist1-text = The name is no news now, for { $colleague } has arrested { $culprit }.
    .v2 = { $colleague } got to { $culprit } first, by what looks very like luck.
story-the_name-arrested-means = { $culprit } will know whom to blame.
story-the_name-arrested-task = Arrest { $culprit } yourself
story-the_name-arrested-outcome = { $culprit } wants to know how you found out. You say that it is your job.
    .v2 = { $culprit } had been so sure that nobody saw.
    .v3 = You put a hand on the shoulder of { $culprit }, and feel it sink.
story-the_name-arrested-recall = { $agent } need only have brought me the name, and chose to bring { $target } too.
    .v2 = { $agent } found that name, and did not wait for my leave to use it.
story-the_name-named-means = Somebody else makes the enemy.
story-the_name-named-task = Give { $giver } the name of { $culprit }
story-the_name-named-outcome = { $giver } writes down { $culprit }, and underlines it.
    .v2 = { $giver } hears the name of { $culprit } without the least surprise.
story-the_name-hushed-means = { $culprit } may pay for your silence. But the guilty boast.
story-the_name-hushed-task = Tell { $culprit } what you know, and name nobody
story-the_name-hushed-outcome = { $culprit } goes very still, and then very friendly.
    .v2 = The name of { $culprit } slips your mind, and stays slipped.
story-the_name-framed-means = It is a lie, and pays as well as the truth. Somebody innocent may be arrested, and lies get traced.
story-the_name-framed-task = Give { $giver } somebody else's name
story-the_name-framed-outcome = { $giver } writes it down. { $culprit } will never know what you did for them.
    .v2 = The name comes out quite easily, considering that it is the wrong one.

## The giver wants somebody who was let off followed to their friends.
## Person: $debtor.

story-calling_in-title = What { $debtor } owes us
    .v2 = On a long leash
    .v3 = Where { $debtor } runs
story-calling_in-offer = Somebody who has just had a fright runs straight to a friend. Follow { $debtor }, make that friend ours, and be ready for the next slip.
    .v2 = Let us have some good of it. See whom { $debtor } tells, and win them over.
    .v3 = A fish that is thrown back can still lead us to the shoal. Watch { $debtor }.

## An officer sold evidence, and the giver wants its buyer harassed.
## Person: $fence.

story-making_amends-title = A blot on the uniform
    .v2 = What { $fence } bought
    .v3 = Putting it right
story-making_amends-offer = Now { $fence } thinks that we can be bought. Go and correct that impression, in public.
    .v2 = I cannot undo it, but I can see that { $fence } gets no pleasure from it. Go and be a nuisance.
    .v3 = The whole { -town } will have it by supper. Let them also hear that we came down on { $fence }.

## An officer was bribed, and the giver wants to know what it was to hide.
## Person: $briber, $officer.

story-on_the_take-title = What was the money for?
    .v2 = The generosity of { $briber }
    .v3 = Bought and paid for
story-on_the_take-offer = { $briber } does not give { -currency } away. Find out what it was meant to bury, and dig it up.
    .v2 = I should like to think that it was a birthday. Learn what { $briber } has done that is worth paying for.
    .v3 = I will come to { $officer } later. First I want to know what { $briber } is hiding.

## The giver wants a crime found, by an enemy who has only done something lawful.
## Person: $mark.

story-dossier-title = Too good to be true
    .v2 = The file on { $mark }
    .v3 = What has { $mark } been up to?
story-dossier-offer = That is perfectly lawful, which is not like { $mark } at all. Find out what else has been going on.
    .v2 = I never trust { $mark } less than when there is nothing to report. Dig.
    .v3 = My file on { $mark } has been getting thin. Go and feed it.
