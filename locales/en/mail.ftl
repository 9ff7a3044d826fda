## Mail

mail-subject = { $variant } with { $opponent } (game { $tag })
mail-subject-unnamed = { $variant } (game { $tag })
mail-unnamed = { $side }

mail-link = Here is your link to your { $variant } game.
mail-invitation = { $opponent } invites you to a game of { $variant }.
mail-turn = Your move: { $opponent } played { $played }
mail-address-changed = This game no longer writes to your address.
mail-invitation-failed = Your invitation could not be delivered.
mail-conditional = Your conditional move was played: { $played }
mail-message = { $opponent } has sent you a message.
mail-takeback-declined = { $opponent } does not agree to take back your move.
mail-taken-back = { $opponent } has agreed, and your move is taken back.
mail-rematch = Your rematch with { $opponent } has begun.
mail-reminder-clock = Reminder: it is your move, and your clock is running.
mail-reminder-start = Reminder: this game has not started.
mail-reminder-silence = Reminder: { $opponent } has waited two weeks for your move.
mail-reprieve = The server was unavailable for a while, so you have more time.
mail-time-given = { $opponent } has given you more time.
mail-leave = { $opponent } is on leave until { $at }, with their clock stopped.
mail-back = { $opponent } is back from leave.
mail-my-games = Your games
mail-digest = News in { $count ->
    [one] one of your games
   *[other] { $count } of your games
}

mail-status = You play { $side }. { $status }
mail-end = Your game as { $side } against { $opponent } is over.
mail-how-it-works = There is no account: the link is your seat.
mail-address-changed-detail = Somebody with your link has changed or removed the address of your seat, and the links that were mailed here have stopped working. If that was not you, your link has reached somebody else: tell your opponent.
mail-invitation-failed-detail = The mail server did not take the mail to your opponent. Open the game to see why and to correct the address, or to get a link that you can pass on yourself.
mail-comment = { $opponent } says:
mail-comment-waits = Open the game to read the message.
mail-legend = Capitals are { $first }’s pieces. Brackets mark the last move.
mail-recent-moves = Latest moves: { $moves }
mail-button-move = Make your move
mail-button-open = Open the game
mail-button-my-games = Open all my games
mail-my-games-asked = Somebody has asked for the games of this address. If that was not you, ignore this mail: they have learnt nothing.
mail-my-games-expires = The link to all your games works for 24 hours. You can always ask for a new one.
mail-prepared = After { $asked }, conditional moves were played: { $moves }
mail-deadline = { $count ->
    [1] You have { $time }: move by { $at }.
   *[other] You have { $time } for your next { $count } moves: make them by { $at }.
}
mail-own-leave = You are on leave until { $at }, so your clock is stopped. A move ends your leave.
mail-time-left = { $count ->
    [1] You have { $time }.
   *[other] You have { $time } for { $count } moves.
}
mail-abort-at = The clocks start once each side has moved. With no move by { $at }, the game is aborted.
mail-do-not-forward = Do not forward this mail: anybody who has its link can play as you.
mail-stop = Stop mail about this game, or all mail from this server

## The state of a seat's mail

warning-no-mail = This server sends no mail, because no mail server is set up. Keep your link, and pass on invitations and moves yourself.
mail-state-ok = No mail is waiting, and none was refused.
mail-state-waiting = Mail is waiting to be sent.
mail-state-no-address = There is no address, so no mail is sent.
mail-state-off = Mail about this game is turned off. If that was done from a mail, the link at its foot turns it back on.
mail-state-stopped = This address has stopped all mail from this server. The link at the foot of any earlier mail turns it back on.
mail-state-blocked = The address was refused, so no more mail goes to it. The mail server said: { $reply }
mail-state-failed = The latest mail could not be delivered. The mail server said: { $reply }

## Playing by reply

reply-hint-move = Or reply with your move on a line of its own. { $how } Any other words go to your opponent. You get an answer only if the move could not be played.
reply-hint-other = You can reply to this mail with “board” or “help”, or with “say:” and a message.
reply-hint-offer = To answer the offer, reply “accept” or “decline”. { $more }
reply-answer = { $text }
reply-board = Here is the game as it stands.
reply-help = Here is how to play by mail.
reply-refused = Your reply did nothing. { $why }
reply-last-answer = { $why } Further replies that do nothing get no answer today.
reply-empty = No text was found besides the quote. Write at the very top.
reply-no-order = It starts with “{ $text }”, and no line of it is only a move or a command.
reply-doubt = It is not certain that you meant “{ $text }”. Send one move or command, and nothing else.
reply-doubt-because = With “{ $cause }” beside it, it is not certain that you meant “{ $text }”. Send one move or command, and nothing else.
reply-old = It answers a mail from an earlier turn, or one whose link has been replaced. Reply to this one instead.
reply-no-offer = Your opponent has no offer standing.
reply-two-offers = Two offers stand. Write “accept draw” or “accept takeback”, or the same with “decline”.
reply-too-large = It is larger than 10 MiB. Send it without attachments.
reply-too-deep = Its parts are nested more than { $most } deep. Send it as plain text.
reply-legal-moves = Legal moves: { $moves }
reply-commands = Put one of these on a line of its own: a move, “resign”, “offer draw” (also after a move), “accept”, “decline”, “claim”, “takeback”, “rematch”, “board”, “help” or “unsubscribe”. Whatever else you write goes to your opponent. For a message alone, start with “say:”.
mail-new-link = Whoever runs the server has replaced the links to your { $variant } game. The earlier ones no longer work, and here is your new one.
