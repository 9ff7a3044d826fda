## Everywhere

refusal-title = That did not work
back-to-game = Back to the game
field-own-name = Your name
field-own-email = Your e-mail address
field-opponent-name = Your opponent’s name
field-opponent-email = Your opponent’s e-mail address
form-not-a-number = “{ $text }” is not a whole number.
form-no-such-choice = “{ $text }” is not one of the choices.
link-own = Your private link
link-own-help = Bookmark it and keep it to yourself: anybody who has it can play as you.
link-spectator = Link for spectators
link-spectator-help = Safe to share: it shows the board and the names, but not your messages.
link-invitation = Send this link to your opponent
link-invitation-help = The first person to accept it takes the seat.

## Starting

start-title = Start a game
start-introduction = Slow chess with a friend. There is no account: a private link is your seat, and a mail brings it when it is your turn.
start-variant = Game
start-side = You play
start-side-white = White (Red in Xiangqi)
start-side-random = By lot
start-optional = All four are optional. Without your opponent’s address, you get a link to pass on yourself.
start-more = More options
start-fen = Start from this position (FEN)
start-rules = The rules of each
start-number = Chess960: start position, from 0 to 959 (usually by lot)
start-move-limit = Xiangqi: plies without a capture that draw the game (usually 120)
start-button = Start the game
start-api = For programmers: the API

## The game

game-title = { $variant }: { $white } – { $black }
game-invited = { $opponent } invites you to play { $variant } as { $side }.
game-player = { $name } ({ $side })
game-player-invited = { $player }, invited
game-check = Check.
game-own-offer = You have offered a draw.
game-one-holder = The creator of this game was given both seats.
game-earlier = This is an earlier position.
game-to-present = Show the present one
game-join = Accept the invitation
game-move = Your move
game-with-move = Add a message, or a draw offer or claim
game-comment = Message to your opponent
game-play = Play the move
game-refresh = Look for a reply
game-offer = Offer a draw
game-accept = Accept the draw
game-decline = Decline
game-claim = Claim the draw
game-claim-with-move = Claim a draw with this move
game-resign = Resign
game-abort = Abort
game-messages = Messages
game-said = { $player }, with { $played }
game-moves = Moves
game-links = Links
game-pgn = Download PGN
confirm-resign = Resign, and lose this game?
confirm-abort = Abort this game, with no result?

invitation-title = Invitation
invitation-waiting = The mail to your opponent is waiting to be sent.
invitation-sent = Your opponent has been invited by mail, and has not played yet.
invitation-anew = Correct the address, or invite somebody else
invitation-anew-help = The earlier invitation stops working. Leave the address empty to get a link to pass on yourself.
invitation-button = Invite anew

## A seat's settings

seat-title = Your settings
seat-notifications = Mail about this game
seat-notifications-choice = { $choice ->
    [digest] Once a day, at 06:00 UTC
    [none] Never
   *[every-move] At every move
}
seat-save = Save
seat-saved = Saved.
seat-rotate = Replace my link
seat-rotate-help = If somebody else has seen your link, replace it. All your earlier links to this game stop working, also those in mail.
seat-rotated = Your link is replaced. Bookmark the new one below.

## Stopping mail

choices-title = Mail from this server
choices-game-on = You get mail about this game. Stopping it does not end the game, and your links go on working.
choices-game-off = Mail about this game is turned off.
choices-stop-game = Stop mail about this game
choices-resume-game = Send this game’s mail again
choices-stop-all-help = You can also stop all mail to your address, invitations included. This page can undo it, so keep the mail that led here.
choices-stop-all = Stop all mail from this server
choices-all-stopped = This server sends no mail to your address.
choices-resume-all = Allow mail again
