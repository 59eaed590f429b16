### A study's pages. The consent form and the questions are in the study's own file.

## Every page

study-steps = Steps of the study
study-step-consent = Consent
study-step-instructions = Instructions
study-step-game = Game
study-step-questions = Questions
study-step-finish = Finish
study-opening = Opening the study
study-moment = One moment…
study-outage = The connection was lost. Nothing that you have answered is lost with it. Keep this page open, and it will carry on by itself.

## Consent

study-consent-title = Before you begin
study-consent-agree = I agree to take part
study-consent-decline = I do not agree

## Instructions and the waiting room

study-instructions-title = How it works
study-instructions-note = The game may begin as soon as you say that you are ready.
study-ready = I am ready
study-waiting-title = Waiting for the others
study-waiting-present =
    { $present ->
        [one] { $present } of { $needed } players is here.
       *[other] { $present } of { $needed } players are here.
    }
# $time is a countdown, such as 4:59.
study-waiting-time = You will wait at most { $time } more.
study-waiting-note = Keep this page open. When the game begins, a chime will sound and this tab's title will change. If no game can begin in time, you will be told how to finish and be free to go.

## Play

# The browser tab's title, while it is hidden and then in view. $study is the study's name.
study-tab-begun = ▶ The game has begun! · { $study }
study-tab-playing = Playing · { $study }
study-bar = Study
study-begun-title = The game has begun
study-begun = The game has begun.
study-entering = Entering the game…
study-left-title = You have left the game
study-banned = Whoever runs the study has taken you out of the game.
study-rejoin = Go back in
# $time is a countdown, such as 4:59.
study-time-left = { $time } left
# After the time, while the clock stands still.
study-time-stopped = (stopped)
study-quests-done =
    { $needed ->
        [one] { $done } of { $needed } quest
       *[other] { $done } of { $needed } quests
    }
study-game-over = The game is over. Thank you for playing!
study-dropped-out = You were away from the game for too long, so it went on without you. We would still like to hear what you made of it.

## Rating a quest

study-rating-open = Rate your quest
study-rating-due = A quest is ready to be rated.
study-rating-title = How was that quest?
# Said of the quest.
study-rating-completed = Completed
study-rating-not-completed = Not completed
study-rating-send = Send rating
study-rating-later = Later
study-rating-late = This quest has yet to be rated.

## Questions

study-page-number = Page { $page } of { $pages }
study-survey-note = Your answers here are saved as you give them, and can be changed until you leave their page.
study-next-page = Next page
study-finish-survey = Finish the survey
study-optional = (optional)
study-choose-several = Choose all that apply.
study-clear-answer = Clear this answer
study-characters-left = Characters left: { $count }
# $limits says which of $least and $most the question has.
study-number-hint =
    { $limits ->
        [both] A number from { $least } to { $most }.
        [least] A number, { $least } or more.
        [most] A number, { $most } or less.
       *[none] A number.
    }
study-number-fault =
    { $limits ->
        [both] Please give a number from { $least } to { $most }, in digits.
        [least] Please give a number, { $least } or more, in digits.
        [most] Please give a number, { $most } or less, in digits.
       *[none] Please give a number, in digits.
    }
# They typed "1,500", say. $whole is then "1500", and $decimal is "1.5".
study-number-ambiguous = Please give a number that can be read in only one way: { $whole } or { $decimal }.
study-unanswered = Please answer this question.
study-faults =
    { $count ->
        [one] One question needs another look.
       *[other] { $count } questions need another look.
    }
study-number-unsaved = A number is not saved
study-saving = Saving…
study-unsent = Not sent yet
study-saved = Answers saved

## The debriefing and the code

study-finishing = Finishing
study-debriefing-title = About this study
study-finish = Finish
study-show-code = Show my code
study-code = Your completion code
study-copy = Copy
study-copied = Copied.
study-code-selected = The code is selected. Copy it as you would any text.
study-give-code = Give this code to whoever invited you. Your link will show it again.
study-follow-link = To finish, follow the link below.
study-link-or-code = To finish, follow the link below, or enter this code on Prolific.
study-done-already = If you have done so already, there is nothing more to do.
# $site is a host, such as example.org.
study-finish-at = Finish at { $site }
study-no-code = Tell whoever invited you that you took part.

## Endings

study-completed-title = Thank you for taking part
study-completed = You have finished, and all your answers are saved.
study-released-title = No game could begin in time
study-released = Too few players were here at once, and we will not keep you any longer. It is no fault of yours. Thank you for waiting.
study-dropped-title = Thank you for your time
study-dropped = We are sorry that your game was cut short.
study-withdrawn-title = You have withdrawn
study-withdrawn = Your id, your answers and anything that you said in the game have been erased. Thank you for your time.
study-declined-title = Thank you for considering it
study-declined = You chose not to take part, and that is quite all right. Your id has not been kept.
study-close-page = You can close this page.
study-reread = Read about the study again
study-full-title = This study is full
study-full = Every place has been taken. Thank you for coming all the same.
study-full-next = Tell whoever invited you. You can close this page.
study-bad-link-title = This link does not work
study-bad-link-next = Whoever invited you can send it again.

## For those who came from Prolific. Leave "Cancel participation" and NOCODE as they are.

study-prolific-back = Back to Prolific
study-prolific-return = On Prolific, please return your submission with “Cancel participation”. That does not count against you.
study-prolific-no-code = This study has no completion code. On Prolific, enter NOCODE in its place.
study-prolific-claim = To be paid for your time, send the researcher a message on Prolific. Then return your submission with “Cancel participation”. That does not count against you.
study-prolific-bad-link = Open the study again from Prolific. If that does not help, tell the researcher there, and return your submission with “Cancel participation”. That does not count against you.

## Withdrawing

study-withdraw = Withdraw from the study
study-withdraw-short = Withdraw
study-withdraw-title = Withdraw from the study?
study-withdraw-right = You may leave at any time, and need give no reason.
study-withdraw-erases = Your id, your answers and anything that you said in the game will be erased. What your character did stays in the game's records, without your id or its name.
study-withdraw-final = This cannot be undone.
study-withdraw-payment = The next page says how to claim any payment or credit that you are due.
study-withdraw-stay = Stay in the study
study-withdraw-confirm = Withdraw and erase my answers
study-withdrawing-title = Withdrawing
study-withdrawing = You have asked to withdraw. Keep this page open until it says that you have.
study-withdrawing-check = If it closes before then, open your link again to check.
