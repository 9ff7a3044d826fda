## The state of a game, in pages and mail

player-name = { $name }
status-your-move = It is your move.
status-their-move = { $side } is to move.
status-in-check = You are in check.
status-last-move = Last move: { $played }
draw-offered = { $opponent } offers a draw.
draw-claimable = { $reason ->
    [repetition] The position has come three times, so you may claim a draw.
   *[move-limit] Fifty moves have passed with no capture or pawn move, so you may claim a draw.
}
status-losing-moves = Careful: { $moves } would lose by repetition.
status-pocket = { $side } holds: { $pieces }.
status-checks-to-give = { $side } needs { $count ->
    [one] one more check.
   *[other] { $count } more checks.
}
pocket-empty = nothing
pocket-piece = { $count } { $pieces }
pocket-more = { $first }, { $rest }
board-description = The board from { $side }’s side. In FEN: { $fen }

## Links

link-unknown = This link is not one of this server’s. Check that it was copied whole.
link-replaced = This link has been replaced by a newer one. Look for the latest email about the game.
link-invitation-used = This invitation has been accepted, and works only once. Whoever accepted it has a link of their own.
link-invitation-replaced = This invitation has been withdrawn. Ask for a new one.
link-half-open = The second half of this link, for the other side, is cut short or has been replaced. Only one side can be played from here.
link-only-invites = This link is an invitation. Accept it first, and you get a link that can play.
link-only-watches = This link is for watching. Only a player’s own link can do that.
game-gone = This server no longer has that game.

## Refused commands

game-stale = The game has changed since you last saw it. Look again, then decide.
game-revision-unknown = Revision { $cited } is ahead of the game, which is at { $revision }. Look at the game again.
game-is-over = The game is over. { $outcome }
game-not-your-turn = It is not your turn: { $side } is to move.
abort-too-late = Both sides have moved, so the game can no longer be aborted. You can resign or offer a draw.
draw-not-offered = Your opponent has no draw offer standing.
draw-not-claimable = There is no draw to claim in this position. You can offer one.
draw-claim-off-turn = Only the player to move can claim a draw.
join-needs-invitation = Only an invitation can be accepted, and this link is not one.
invite-needs-creator = Only the player who started the game can invite.
seat-is-taken = Somebody has already taken that seat.

## Refused fields

name-too-long = A name can have { $most } characters, and this one has { $length }.
name-unprintable = A name must be one line, without control characters.
comment-too-long = This text can have { $most } characters, and it has { $length }.
comment-unprintable = This text cannot hold control characters.
comments-full = This game has reached its limit of { $most } messages or 1 MiB. You can still move, without a message.
message-empty = The message is empty.
email-unreadable = “{ $text }” is not an email address. Give one address, like bo@example.org, with no name around it.
email-not-ascii = The part of an address before the @ must be in ASCII: many mail servers take nothing else.
language-unreadable = “{ $text }” is not a language tag such as en or zh-Hant.
time-zone-unknown = “{ $text }” is not a time zone such as Europe/Berlin.
side-unknown = “{ $text }” is not a side. Choose one of: { $known }.
moves-too-many = A game can have { $most } plies, and this list has { $count }.
moves-refused = Move { $number } of the list, “{ $text }”: { $why }
moves-space-hint = { $why } Separate moves with commas, and write “+” as %2B in a URL.
key-length = An Idempotency-Key must have { $least } to { $most } characters. A random UUID is a good one.
key-reused = This Idempotency-Key was used for a different request. Use a new key for each.

## Refused requests

request-field = { $field }: { $why }
request-field-unreadable = { $cause }.
request-not-json = The body is not valid JSON: { $cause }.
request-not-object = The body must be a JSON object, in braces.
request-not-text = The body is not UTF-8 text.
request-broken = The body did not arrive whole.
request-no-field = The body has no “{ $field }”, which must hold the raw message.
request-no-message = The body is not an email message. Send the raw message, with its headers. Mailgun and Postmark have routes of their own.
request-too-large = The body is larger than { $size }.
request-has-query = This request takes its fields in the JSON body, not in the URL.
request-no-route = There is nothing at this address.
request-wrong-method = This address answers only to { $methods }.
rate-wrong-links = Too many wrong links have come from your network. Try again in { $seconds } s.
rate-work = Your network has asked for too many long games and pictures. Try again in { $seconds } s.
rate-messages = Too many messages have come from your network. Try again in { $seconds } s.
rate-waiting = Too many requests from your network are waiting. Try again in a moment.
rate-unread = Your network has not read the earlier answers yet. Try again in a moment.
rate-stored = Your network has stored too much in notebooks, tournaments and clubs for now. Try again in { $seconds } s.
rate-new-games = Too many new games and links have been asked for from your network. Try again in { $seconds } s.
server-unavailable = The server cannot do that right now. Try again in a moment.

## Takebacks, rematches and conditional moves

takeback-offered = { $opponent } asks to take back their last move.
takeback-no-move = You have no move to take back.
takeback-answer-first = Your opponent has asked for a takeback. Answer that first.
takeback-not-offered = Your opponent has not asked to take back a move.
rematch-offered = { $opponent } offers a rematch, with the sides swapped.
rematch-not-offered = Your opponent has no offer of a rematch standing.
rematch-too-early = A rematch can be offered once this game is over.
rematch-no-opponent = There is nobody to play again with, so start a new game instead.
lines-on-own-turn = It is your turn, and a line starts with your opponent’s move. Send the lines with your move, or after it.
lines-too-many = You can have { $most } lines, and these are { $count }.
lines-disagree = Lines { $first } and { $second } answer { $asked } differently. Keep only one of them.
line-too-long = A line can have { $most } moves, and this one has { $count }.
line-without-reply = A line must start with your opponent’s move and end with your reply.

## Many games

email-needed = Give an email address.
link-expired = This link has expired. Ask for a new one under “My games”.
my-games-asked = If that address has games here, an email with a link to them is on its way. The link works for 24 hours.
my-games-no-mail = This server sends no email. If that address has games here, the link is in a file that whoever runs the server can pass on.
page-from-one = Pages are counted from 1.
cursor-unreadable = That is no cursor. Pass the `next` of an earlier answer as it is.
lookup-too-many = One request can ask for { $most } games, and this one asks for { $count }.
rate-streams = Your network already has { $most } event streams open. Close some first.
key-wrong = This needs the server’s key, which is missing or wrong.

## The computer

computer-name = Computer, level { $level }
computer-level = The computer’s level must be from 1 to 8.
computer-has-no-address = The computer reads no email, so leave its address out.
computer-seat = The computer plays this side. Its link can only resign or abort.
computer-too-many = { $most } games between two computers are running already. Try again when one has ended.
key-for-new-games = This server is private. A new game needs its key, which is missing or wrong.
tablebase-title = Claim by the tablebase
tablebase-help = If the tablebase shows that result under best play, the game ends at once. The fifty-move rule is left aside. A wrong claim costs nothing.
tablebase-claim-win = Claim the win
tablebase-option = With few pieces left, a player may claim the result that the tablebase shows
tablebase-allowed = Tablebase claims are allowed.
tablebase-reminder = Few pieces are left, so you may claim a win or a draw that the tablebase shows.
tablebase-none = This server has no tablebase. Whoever runs it can name one with PENPAWN_SYZYGY.
tablebase-only-chess = Tablebase claims are only for standard chess.
tablebase-not-agreed = This game was started without tablebase claims.
tablebase-off-turn = Only the player to move can claim by the tablebase.
tablebase-too-many = The tablebase has no position with more than { $most } pieces.
tablebase-castling = The tablebase has no position in which a side may still castle.
tablebase-missing = This server lacks the table { $ending }, so the claim cannot be decided. Play on.
tablebase-damaged = This server’s table for this ending is damaged, so the claim cannot be decided. Play on, and tell whoever runs the server.
tablebase-disagrees = The tablebase does not show that result, so the game goes on.
game-own-mail-delayed = Our email about your turn is delayed, because the mail server is down or refuses it. Your time does not run out meanwhile, for up to 14 days.
game-their-mail-delayed = Our email to { $opponent } about their turn is delayed, because the mail server is down or refuses it. Their time does not run out meanwhile, for up to 14 days.
form-too-large = A form holds at most { $most } fields, and 1 MiB besides its file.
sender-blocked = Whoever runs this site has blocked new games from this network or address. The page “About and privacy” says how to reach them.
operator-link-replaced = This link has been replaced. The command “penpawn admin” prints the present one.
chat-off = Messages are turned off in this game.
reply-chat-off = Messages are turned off in this game, so your words were not passed on.
rematch-no-chat = A game whose messages are turned off has no rematch.
game-corrected = Corrected: { $counted } On the board: { $played }
game-with-move-silent = Offer a draw with this move
game-show-up = Your opponent moves first. Say that you are here: if they never move, you then win by forfeit. Otherwise you both lose.
game-here = I’m here
ruling-reason = The organiser’s reason: { $text }
mail-resumed = The organiser has decided that this game goes on where it stood.
mail-subject-corrected = Result corrected: { $game }
mail-subject-resumed = The game goes on: { $game }
game-ruled-again = Corrected: { $counted }
line-numbered = Line { $number }: { $why }
line-answered = You have already armed { $answer } as your answer to { $asked }. Disarm that first.
