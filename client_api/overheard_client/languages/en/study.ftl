### What a study's server says to participants.

## The scale of a question that has no `choices`, from 1 to 5

study-agreement-1 = Strongly disagree
study-agreement-2 = Disagree
study-agreement-3 = Neither
study-agreement-4 = Agree
study-agreement-5 = Strongly agree

## A participant's character gets one name from each list. They should suit any gender.

study-first-names = Alder, Briar, Corin, Dell, Ember, Fenn, Garnet, Hollis, Indigo, Juniper, Kestrel, Linden, Marlow, Nye, Oakley, Perrin, Quince, Robin, Sorrel, Tamsin
study-last-names = Ashby, Bellows, Cobb, Dray, Fallow, Harrow, Larch, Mallory, Penny, Reeve, Tarn, Wicks

## Before the page has started

study-tab-unstarted = A study
study-unstarted = Opening the study… If nothing happens, turn on JavaScript, or open your link in an up-to-date browser.

## Getting in

study-use-link = Open the study from the link that you were given.
study-link-incomplete = This link is incomplete. Open it from your invitation.
study-link-unknown = This link is not one of this study's. Is it all there?
study-link-expired = This link has expired.
study-link-unsigned = Prolific has not signed this link for this study.
study-link-unchecked = Prolific's signature on this link could not be checked just now.
study-only-prolific = This study takes people from Prolific alone.
study-only-links = This study needs the personal link that you were sent.
study-no-places = Thank you for coming, but this study is full.
study-network-joined = Too many people have joined this study from your network.
study-was-rehearsal = This was a rehearsal by bots, and takes no participants.

## Play and answers

study-play-ended = The game is over.
study-page-sent = That page has already been sent.
study-answer-needed = Please answer: { $question }
# $question and $other are two questions, and $limit is the answer to the other.
study-answer-above = Your answer to “{ $question }” cannot be more than { $limit }, your answer to “{ $other }”
study-answer-not-option = Choose from the options given.
study-answer-not-point = Choose a point on the scale.
study-answer-not-number = Give a number from { $least } to { $most }.
study-answer-too-long = Write at most { $count } characters.
