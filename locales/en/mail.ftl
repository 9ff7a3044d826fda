## Mail

mail-subject = { $variant } with { $opponent } (game { $tag })
mail-subject-unnamed = { $variant } (game { $tag })
mail-subject-out-of-time = Out of time: { $game }
mail-subject-reminder = Reminder: { $game }
mail-subject-end = { $result ->
    [won] You won
    [lost] You lost
    [drawn] Drawn
   *[aborted] Aborted
}: { $game }
mail-unnamed = { $side }

mail-link = Here is your link to your { $variant } game.
mail-invitation = { $opponent } invites you to a game of { $variant }.
mail-turn = Your move: { $opponent } played { $played }
mail-result = { $result ->
    [won] You won. { $ending }
    [lost] You lost. { $ending }
   *[other] { $ending }
}
mail-address-changed = This game no longer writes to your address.
mail-invitation-failed = Your invitation could not be delivered.
mail-conditional = Your conditional move was played: { $played }
mail-message = { $opponent } has sent you a message.
mail-draw-declined = { $opponent } has declined your offer of a draw.
mail-message-start = { $opponent } says: “{ $text }”
mail-takeback-declined = { $opponent } does not agree to take back your move.
mail-taken-back = { $opponent } has agreed, and your move is taken back.
mail-rematch = Your rematch with { $opponent } has begun.
mail-reminder-clock = Reminder: you have { $time } left to move against { $opponent }.
mail-reminder-start = Reminder: this game has not started.
mail-reminder-silence = Reminder: { $opponent } has waited two weeks for your move.
mail-reprieve = The server was unavailable for a while, so you have more time.
mail-time-given = { $opponent } has given you { $time } more.
mail-some-time-given = { $opponent } has given you more time.
mail-leave = { $opponent } is on vacation until { $at }, with their clock stopped.
mail-back = { $opponent } is back from vacation.
mail-my-games = Your games
mail-digest = News in { $count ->
    [one] one of your games
   *[other] { $count } of your games
}

mail-status = You play { $side }. { $status }
mail-end = Your game as { $side } against { $opponent } is over.
mail-bundle = This is more email than we send one by one to an address that has not confirmed its games. If a game is yours, move through its link or say so under “My games”, and it will write to you at once again. If not, ignore this email.
mail-rules = The rules of { $variant }
mail-welcome = Welcome! This is a slow game: you move when it suits you, and an email tells you when it is your turn. There is nothing to sign up for.
mail-how-it-works = There is no account: the link is your seat.
mail-address-changed-detail = Somebody with your link has changed or removed the address of your seat, and the links that were emailed here have stopped working. If that was not you, your link has reached somebody else: tell your opponent.
mail-invitation-failed-detail = The mail server did not take the email to your opponent. Open the game to see why and to correct the address, or to get a link that you can pass on yourself.
mail-comment = { $opponent } says:
mail-comment-waits = Open the game to read the message.
mail-legend = Capitals are { $first }’s pieces. Brackets mark the last move.
mail-legend-characters = Red has 帥仕相傌俥炮兵. Brackets mark the last move.
mail-legend-shogi = Capitals are Sente’s pieces, and + marks promoted ones. The hands stand after @. Brackets mark the last move.
mail-legend-kanji = A v marks Gote’s pieces. The hands stand after @. Brackets mark the last move.
mail-recent-moves = Latest moves: { $moves }
mail-button-move = Make move { $number }
mail-button-open = Open the game
mail-button-confirm = Confirm my games
mail-button-play = Play { $played }
mail-button-answer = Answer on the game’s page
mail-button-play-always = Play { $played }, and always play my first line
mail-button-my-games = Open all my games
mail-my-games-asked = Somebody has asked for the games of this address. If that was not you, ignore this email: they have learnt nothing.
mail-my-games-expires = The link to all your games works for 24 hours. You can always ask for a new one.
mail-prepared = After { $asked }, conditional moves were played: { $moves }
mail-deadline = { $count ->
    [1] You have { $time }: move by { $at }.
   *[other] You have { $time } for your next { $count } moves: make them by { $at }.
}
mail-own-leave = You are on vacation until { $at }, so your clock is stopped. A move ends your vacation.
mail-time-left = { $count ->
    [1] You have { $time }.
   *[other] You have { $time } for { $count } moves.
}
mail-abort-at = The clocks start once each side has moved. With no move by { $at }, the game is aborted.
mail-do-not-forward = Do not forward this email: anybody who has its link can play as you.
mail-stop = Stop email about this game, or all email from this server

## The state of a seat's mail

warning-no-mail = This server sends no email, because no mail server is set up. Keep your link, and pass on invitations and moves yourself.
warning-invitation-held = The email to your opponent will be held for a while, because of the daily limits on email to unconfirmed addresses. To start now, pass the invitation link on yourself.
mail-state-ok = No email is waiting, and none was refused.
mail-state-waiting = Email is waiting to be sent.
mail-state-deferred = Email is waiting to be tried again. The last attempt gave: { $reply }
mail-state-held = Email to you is held until { $at }, because your address is not confirmed in this game. To release it, confirm your games under “My games”, or move through a link from one of this game’s emails.
mail-state-no-address = There is no address, so no email is sent.
mail-state-off = Email about this game is turned off. If that was done from an email, the link at its foot turns it back on.
mail-state-stopped = This address has stopped all email from this server. The link at the foot of any earlier email turns it back on.
mail-state-blocked = The address was refused, so no more email goes to it. The mail server said: { $reply }
mail-state-failed = The latest email could not be delivered. The mail server said: { $reply }

## Playing by reply

reply-hint-move = Or reply with your move. { $how } To add a message, start a line with “say:”. You get an answer only if the move was not played.
reply-hint-short = Or reply with your move.
reply-hint-other = You can reply to this email with a message for your opponent, or with “board” or “help”.
reply-hint-offer = To answer the offer, reply “accept” or “decline”. { $more }
reply-hint-tablebase = Or reply with your move, with “claim win” or with “claim draw”.
reply-answer = { $text }
reply-board = Here is the game as it stands.
reply-help = Here is how to play by email.
reply-proposal-detail = Nothing has been done yet, because not every word of your reply was understood. “No” drops it. Next time, put “say:” before a message, and you will not be asked.
reply-deed-command = { $command ->
    [resign] resign
    [offer-draw] offer a draw
    [claim] make your claim
    [claim-win] claim the win
    [accept-draw] accept the draw
    [decline-draw] decline the draw
    [accept-takeback] allow the takeback
    [decline-takeback] refuse the takeback
    [accept-rematch] accept the rematch
    [decline-rematch] decline the rematch
    [takeback] ask to take your move back
    [rematch] offer a rematch
    [prepare] set your conditional moves
    [accept] accept the invitation
   *[other] go on
}
reply-first-line = Play the move on the first line of my replies without asking, whatever follows
reply-no-win = There is no win for you to claim. For a message alone, start with “say:”.
reply-line-needs-move = A line that starts with “if” needs one move of yours before it.
reply-line-unread = “{ $text }” is not the next move of a line. Write each line by itself, as in “If 6. Re1 b5 7. Bb3 d6”.
reply-lines-left-out = Your conditional moves were left out. { $why }
reply-played-in-time = Your time ran out, so the move of your reply was played: { $played }
reply-played-unless = If your time runs out before you answer, the move is played, so that you do not lose.
reply-with-lines = With these conditional moves: { $lines }
reply-with-message = This goes to your opponent with it: “{ $text }”
reply-unanswered = Your reply has not been carried out yet. { $question }
reply-waits = Your reply by email has not been carried out yet. Did you mean this?
reply-also-first-line = From now on, your first line is played without asking.
reply-also-rest = The rest of your reply, shown below, goes with it.
reply-nothing-yet = Nothing has been done yet, because your reply could be read in another way. “No” drops it.
reply-neither = That was not understood as “yes”, “no” or a move. Nothing was done, and nothing was passed on.
reply-drop = No, drop it
reply-yes = Yes, { $deed }
reply-propose = Reply “yes”, or press the button, to { $deed }
reply-deed-move = play { $with ->
    [offer-draw] { $played } and offer a draw
    [claim] { $played } and claim a draw
   *[nothing] { $played }
}
reply-dropped = Nothing was played, and nothing was passed on.
reply-passed-on = No move was played. Your words went to your opponent as a message.
reply-refused = Your reply did nothing. { $why }
reply-last-answer = { $why } Further replies that do nothing get no answer today.
reply-empty = No text was found besides the quote. Write at the very top.
reply-unmarked-quote = Your words could not be told from the email that you quoted. Put your move alone on the first line.
reply-several-moves = Your reply may mean more than one move. Reply with the one that you mean, or press its button.
reply-old = It answers an email that is out of date, or one whose link has been replaced. Reply to this one instead.
reply-no-offer = Your opponent has no offer standing.
reply-two-offers = Two offers stand. Write “accept draw” or “accept takeback”, or the same with “decline”.
reply-too-large = It is larger than 10 MiB. Send it without attachments.
reply-too-deep = Its parts are nested more than { $most } deep. Send it as plain text.
reply-legal-moves = Legal moves: { $moves }
reply-commands = Start your reply with one of these: a move, “resign”, “offer draw” (also after a move), “accept”, “decline”, “claim”, “takeback”, “rematch”, “board”, “help” or “unsubscribe”. A line that starts with “if” holds conditional moves, and one that starts with “say:” a message. About any other words you are asked first.
mail-new-link = Whoever runs the server has replaced the links to your { $variant } game. The earlier ones no longer work, and here is your new one.
forget-game = This game will be deleted on { $at }, because nobody plays it. A move or a message keeps it.
forget-address-subject = Your address will be forgotten
forget-address = You have not played here for a long time, so this site will forget your email address on { $at }. Your finished games stay, but your list of them and the links that were emailed to you will stop working.
forget-address-how = To keep it, open your games and press “Keep my address”, or start a game. You can download your games there too. Otherwise, do nothing.
forget-keep = Keep my address
mail-subject-for = For { $name }: { $subject }
mail-moved = { $who } plays at another address now
mail-moved-detail = They have confirmed a new address, so the links to their games that were emailed here no longer work. Nothing changes for anybody else at this address. If you did not expect this, tell whoever runs this server.
mail-somebody = Somebody
mail-confirm = Confirm your address
mail-confirm-how = { $who } wants to get the email about their games at this address. To confirm it, go back to the page that asked, and type this code there: { $code }
mail-confirm-not-you = If that was not you, ignore this email. Give the code to nobody: it leads to your games.
mail-rotated = The links to your games have been replaced
mail-rotated-detail = The links in earlier emails no longer work. This one leads to the new ones.
mail-alerts-ended = Your alerts have ended
mail-alerts-ended-detail = { $who } has turned email about their games off, and the browser or chat that was told instead no longer takes alerts. So nothing says when it is their turn. Open the games, and turn alerts or email on again.
mail-passed-on = Mail to your server: { $subject }
mail-passed-on-detail = This came to the server’s own address, and answers no game. Its quotes and attachments are left out, and its sender has not been checked. A reply goes to that sender.
report-title = This is not for me
report-help = Somebody typed your address on this site, by mistake or without asking you. You can stop their email, and tell whoever runs the site. The sender is not told.
report-button = Stop it and report it
report-done = Thank you. You get no more email from this sender, and whoever runs the site can see your report.
report-undo = It was for me after all
mail-subject-from = From { $name }: { $subject }
mail-for-operator = Mail on your server needs your word
mail-for-operator-detail = Open your operator’s page to decide. The command “penpawn admin” prints its link.
mail-state-awaiting = Email to you waits until whoever runs this site allows it, because many new addresses were typed from the same place in one day. You can play here meanwhile.
mail-for-operator-waiting = A sender wants to write to more new addresses than one day allows.
mail-for-operator-reported = A reader has reported a mail.
