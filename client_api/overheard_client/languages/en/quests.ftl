### Quests with a single goal. A leader says an opening, the news, the order, a lead and the pay,
### of which speech.ftl has all but the order.
###
### say-title_KIND is the quest's name. say-order_KIND follows the news that is its reason, and
### say-whim_KIND stands in its place where there is none. $person is whom the quest is about, $item
### what, and $subject either of those. Versions and voices are as in speech.ftl.

## Arrest somebody for a crime that has gone unpunished.

say-title_arrest = Arrest { $person }
    .v2 = Bring { $person } to justice
say-order_arrest = That is evidence enough. Find { $person } and make the arrest.
    .v2 = That cannot go unanswered. Track { $person } down and arrest them.
say-whim_arrest = { $person } is surely up to no good. Find evidence of a crime, and make the arrest.
    .v2 = It is time we saw { $person } in { -cells }. Find out what they have done, and arrest them.

## Bring in an illegal item.

say-title_impound = Impound { $item }
    .v2 = Seize { $item }
say-order_impound = It is contraband. Get it off the { -streets } and bring it to me.
    .v2 = It is against the law. Bring it to me before somebody uses it.
say-whim_impound = I want { $item } off the { -streets }. Bring it to me.
    .v2 = We are cracking down on contraband, beginning with { $item }. Bring it to me.

## Find out who committed a crime, or else what was taken.
## $person is the victim, but in say-lead_informer a seller of news.

say-title_investigate = Look into the wrong done to { $person }
    .v2 = The case of { $person }
say-order_investigate = I want a name. Ask witnesses about it until one gives you the culprit, and report to me.
    .v2 = Somebody saw who it was. Ask around about it, and bring me the name.
say-order_investigate_item = I do not know what was taken. Ask witnesses about it, and report to me.
    .v2 = We cannot recover what we cannot name. Ask around for what was taken, and tell me.
say-lead_witness = Begin with { $person }, who was in { $room } { $when }.
say-lead_informer = If nobody saw, thieves boast to { $person } before long, and that tongue can be bought.
    .v2 = Failing that, give it a few minutes and try { $person }, who hears from thieves and sells it.

## Return a stolen item to its owner.

say-title_recover = Return { $item } to { $person }
    .v2 = Restore { $item }
say-order_recover = Search the thief to get it back, and give it to { $person }.
    .v2 = Its owner wants it back. Search whoever has it, and give it to { $person }.
say-order_recover_held = We have it back now. Give it to { $person }.
    .v2 = It is safe in our hands. Find { $person } and give it back.

## Assault an enemy who has harmed the receiver.

say-title_revenge = Settle the score with { $person }
    .v2 = Pay { $person } back
say-order_revenge = Nobody treats one of ours like that. Find { $person } and assault them.
    .v2 = That wants answering. Track { $person } down and assault them.
say-whim_revenge = { $person } has been too comfortable lately. Find them and assault them.
    .v2 = I do not care for the look of { $person }. Track them down and assault them.

## Take a present to somebody who has pleased the leader.

say-title_gift = Take { $item } to { $person }
    .v2 = A present for { $person }
say-order_gift = We remember our friends. Give { $item } to { $person }, with my compliments.
    .v2 = One good turn deserves another. Find { $person } and give them { $item }.
say-whim_gift = It never hurts to have friends. Give { $item } to { $person }, with my compliments.
    .v2 = I am feeling generous. Find { $person } and give them { $item }.

## Bring in a valuable item.

say-title_retrieve = Fetch { $item }
    .v2 = Bring in { $item }
say-order_retrieve = It would look better here. Bring it to me.
    .v2 = It is wasted out there. Get it, and bring it to me.
say-whim_retrieve = I have taken a fancy to { $item }. Bring it to me.
    .v2 = There is a buyer for { $item }. Get it, and bring it to me.

## Bring fresh word of where an enemy or an item is.

say-title_locate = Track down { $subject }
    .v2 = Pick up the trail of { $subject }
say-order_locate = Since then the trail has gone cold. Bring me fresh word of where { $subject } is.
    .v2 = I have heard nothing since. Find out where { $subject } is now, and tell me.

## Take news to somebody whom it concerns.

say-title_deliver = Take word to { $person }
    .v2 = Carry the news to { $person }
say-order_deliver = { $person } needs to hear that. Find them and tell them.
    .v2 = That will matter to { $person }. Go and tell them yourself.

## Reach a share of par at a puzzle, or win a race or an arcade game.
## $game is the station, and $level a word such as "easy" or the name of an arcade's game.

say-title_challenge = Prove yourself at { $game }
    .v2 = Make your name at { $game }
say-order_challenge = You have more in you than that. Reach { $percent }% of par at { $level } { $game }.
    .v2 = I want to see better. Go back to { $level } { $game }, and score { $percent }% of par.
say-order_challenge_again = Once may be luck. Reach { $percent }% of par at { $level } { $game }, and I will call it skill.
    .v2 = Show me that it was no fluke: { $percent }% of par at { $level } { $game }.
say-order_challenge_level = You have outgrown that. Try { $level } { $game }, and reach { $percent }% of par.
    .v2 = Then you are ready for { $level } { $game }. Bring me { $percent }% of par.
say-order_challenge_race = I like a winner. Go and win again at { $game }.
    .v2 = Keep it up, and people will talk. Win once more at { $game }.
say-order_challenge_rematch = That does us no credit. Go back and win at { $game }.
    .v2 = I will not have it said that we are slow. Win at { $game }, against anybody you like.
say-order_challenge_arcade = Quick wits are worth having. Go back to { $game } and win { $level } again.
    .v2 = Once may be luck. Win { $level } at { $game } for me.
say-order_challenge_arcade_lost = Beaten by a cabinet? Go back to { $game } and win { $level }.
    .v2 = I will not have it said that a machine is cleverer than we are. Win { $level } at { $game }.
say-whim_challenge_arcade = I want to know how quick you are. Win { $level } at { $game }.
    .v2 = We could do with a champion. Win { $level } at { $game }.
say-whim_challenge = I want to know what you are made of. Reach { $percent }% of par at { $level } { $game }.
    .v2 = It does no harm to keep your hand in. Score { $percent }% of par at { $level } { $game }.
say-whim_challenge_race = I want to know what you are made of. Go and win at { $game }.
    .v2 = We could do with a champion. Win at { $game }, against anybody you like.
say-lead_station = They play it in { $room }.
    .v2 = You will find it in { $room }.
say-order_challenge-stern = That is below the standard. Drill at { $level } { $game } until you reach { $percent }% of par.
    .v2 = Room for improvement. The mark is { $percent }% of par at { $level } { $game }.
say-order_challenge_again-stern = One result is not a record. Repeat it: { $percent }% of par at { $level } { $game }.
say-order_challenge_level-stern = Then you move up a grade. The mark is { $percent }% of par at { $level } { $game }.
say-order_challenge_race-stern = It does the uniform good. Win at { $game } again.
say-order_challenge_rematch-stern = An officer who cannot win a race cannot catch a thief. Win at { $game }.
say-order_challenge-sly = Those fingers can do better, dear. { $percent }% of par at { $level } { $game }, to please me.
    .v2 = I have a wager on you, so make it { $percent }% of par at { $level } { $game }.
say-order_challenge_again-sly = Anybody can be lucky once, dear. Let me see { $percent }% of par at { $level } { $game }.
say-order_challenge_level-sly = Child's play, for you. Try { $level } { $game }, and bring me { $percent }% of par.
say-order_challenge_race-sly = Quick feet are such a comfort in our trade. Win at { $game } again.
say-order_challenge_rematch-sly = Slow thieves make short careers, dear. Go and win at { $game }.

## Find a further witness to a crime of which the leader has two versions.
## $person is the victim. $witness says that it was $other. Either may be the listener.

say-title_corroborate = Two tales about { $person }
    .v2 = Who really wronged { $person }?
say-order_corroborate = Yet I have it from { $witness } that it was { $other }. They cannot both be right. Ask somebody else who did it, and bring me their very words.
    .v2 = But to hear { $witness } tell it, it was { $other }, so somebody is lying to me. Find a fresh witness, put no name in their mouth, and report what they tell you.
say-order_corroborate_denied = Yet I have it from { $witness } that this is a slander. Ask somebody else who did it, and bring me their very words.
    .v2 = But to hear { $witness } tell it, that is false, and I will not act on a toss-up. Find a fresh witness, and report what they tell you.

## Check the story of a suspect who pleads not guilty.

say-title_plea = Test the word of { $person }
    .v2 = The plea of { $person }
say-order_plea = { $person } swears to having been in { $room } at the time. Ask who saw that, or who saw the crime, and bring me what they tell you.
    .v2 = { $person } denies it, and claims to have been in { $room }. Alibis are cheap. Find somebody who can bear it out or break it, and report their words.
say-order_plea_none = { $person } denies it, but cannot say where else they were. Hold them for questioning, and see what is in their pockets.
    .v2 = { $person } pleads innocence, with nothing to show for it. Find them and question them.

## Arrest somebody who has been caught giving a false account of a crime.
## $truth is a clause.

say-title_perjury = Bring in { $person } for false witness
    .v2 = The lying tongue of { $person }
say-order_perjury = That was a lie, for the truth is that { $truth }. Arrest { $person } for false witness.
    .v2 = Not a word of it holds: { $truth }. Bring { $person } in, and cite those very words.
say-order_perjury_unknown = That was a lie, and it might have put the wrong neck in the noose. Arrest { $person } for false witness.
say-order_perjury_paid = I paid for that story, and it was false. Arrest { $person } for false witness.

## Assault somebody who has been caught lying to the leader, or about one of its own.
## $truth is a clause.

say-title_silence = Teach { $person } to hold their tongue
    .v2 = A word with { $person }
say-order_silence = A lie, and a clumsy one: { $truth }. Find { $person } and assault them.
    .v2 = I happen to know that { $truth }. Assault { $person }, and let them know what it is for.
say-order_silence_unknown = That was a lie, and lying is our trade, not theirs. Find { $person } and assault them.
say-order_silence_paid = I paid for that story, and there was nothing in it. Find { $person } and assault them, so that nobody tries it twice.

## Bring word of any fresh crime or contraband.

say-title_patrol = Patrol { -the-town }
    .v2 = Walk the beat
say-whim_patrol = It is too quiet. Walk { -the-town }, and report any theft, violence or contraband that you come across.
    .v2 = I need eyes on the { -streets }. Come back when you have seen or heard of a fresh crime, or of contraband.

## Find an item that the leader has had no word of lately.

say-title_discover = Find something new
    .v2 = Scout { -the-town }
say-whim_discover = I know too little of what is out there. Find an item that I have had no word of lately, and come and tell me.
    .v2 = I need fresh prospects. Walk { -the-town } until you spot an item that is news to me, and report it.
