## Formats

system-round-robin = Round-robin
system-double-round-robin = Double round-robin
system-swiss = Swiss
system-swiss-of = Swiss, { $count ->
    [one] one round
   *[other] { $count } rounds
}
system-team-match = Team match
system-match = Match
system-match-of = Match of { $count ->
    [one] one game
   *[other] { $count } games
}
tournament-format = { $variant } · { $system } · { $clock }
tiebreak-name = { $id ->
    [wins] Wins
    [sonneborn_berger] Sonneborn-Berger
    [direct_encounter] Direct encounter
    [koya] Koya
    [buchholz] Buchholz
   *[buchholz_cut1] Buchholz Cut-1
}
tiebreak-short-name = { $id ->
    [wins] Wins
    [sonneborn_berger] SB
    [koya] Koya
    [buchholz] BH
   *[buchholz_cut1] BH-1
}
tiebreak-explanation = { $id ->
    [wins] counts the games that were won, also by forfeit.
    [sonneborn_berger] (SB) adds up each opponent’s points, weighed by the score against them.
    [direct_encounter] counts the games among those who are still level.
    [koya] counts the points against those who have scored at least half.
    [buchholz] (BH) adds up all opponents’ points.
   *[buchholz_cut1] (BH-1) adds up all opponents’ points but the lowest.
}

## Refusals

entry-needs-name = A name is needed.
entry-needs-team = In a team match, each player needs a team.
entry-third-team = A team match has two teams, and these are “{ $first }” and “{ $second }”.
entry-rating-range = A rating can be { $most } at most.
entry-twice = Somebody with this name and address is listed already.
entry-name-taken = Somebody of this name has entered already. If that is you, “My games” has your link. If not, add an initial.
entry-own-token = Only somebody who signs up themselves can give a player’s token.
entry-refused = Player { $number }: { $why }
tournament-gone = This tournament has been deleted.
tournament-is-over = The tournament is over.
tournament-link-replaced = This link no longer works. If the place is still yours, “My games” can email you its new link.
tournament-link-removed = You are not in this tournament any more, so this link has stopped working.
tournament-invitation-used = This invitation has been used. If that was you, go on through “My games” in the same browser. If not, ask the organiser for a new one.
tournament-needs-organiser = Only the organiser’s link can do this.
tournament-needs-own-link = This needs your own link to the tournament.
tournament-needs-signup = Entering needs the sign-up link, or the organiser’s.
tournament-needs-clock = A tournament needs a clock, so that its games end by themselves.
tournament-clock-must-end = In a tournament, running out of time loses at once, so that no game waits for a claim.
tournament-needs-two-teams = A team match needs two teams.
tournament-teams-unequal = The teams must be of one size, but “{ $first }” has { $first_count } and “{ $second }” has { $second_count }.
tournament-too-few = A tournament needs at least two players.
tournament-too-many-players = That makes { $count } players, and the most is { $most }. A Swiss takes the most.
tournament-too-many-rounds = With { $count } players, the rounds of a Swiss can be { $most } at most. Choose fewer, or a round-robin.
tournament-too-many-entries = A tournament can have had { $most } entrants at most, with those who have left.
tournament-full = The tournament is full, with { $most } players.
tournament-entries-closed = Entries are closed.
tournament-unknown-choice = “{ $text }” is not one of these: { $known }.
tournament-tiebreak-unknown = “{ $text }” is named twice, or is no tie-break of this system, which has: { $known }.
tournament-field-unused = The system “{ $system }” has no use for “{ $field }”.
tournament-count-range = “{ $field }” must be a number from 1 to { $most }.
tournament-limit-range = The limit must be from 2 to { $most } players.
tournament-delay-range = Games can be shown { $most } moves behind at most.
tournament-closing-past = The closing date has passed. Set a later one, or none.
tournament-player-unknown = Give a player’s number, from 1 to { $most }.
tournament-game-unknown = There is no game with this number. The tournament has { $count }.
tournament-applicant-unknown = Nobody with this number is waiting for approval.
tournament-no-abort = A tournament’s game cannot be aborted. You can resign it, or withdraw from the tournament.
tournament-no-takebacks = This tournament allows no takebacks.
tournament-no-gifts = This tournament allows no gifts of time.
tournament-no-renaming = In a tournament you play under the name that you were entered with. The organiser can correct it.
tournament-no-annulling = Games cannot be annulled where later ones are paired from them: in a Swiss, in groups or in a knock-out.
tournament-no-bye = A bye is for a player of a Swiss that has a round still to pair.
tournament-no-return = Only somebody who was left out of a Swiss after a forfeit can return.
tournament-no-deleting = A tournament that has started is deleted only after its players have had seven days’ notice.
tournament-log-full = The log is full, with { $most } entries.
tournament-announcements-full = A tournament can have { $most } announcements at most.
reissue-tournament = In a tournament, only the organiser can give a player a new link.
form-not-a-date = “{ $text }” is not a date. Write it as 2027-06-30.

## Rosters

roster-line = Line { $line }: { $why }
roster-none = No player was found in this list.
roster-none-because = No player could be read. { $why }
roster-workbook = This workbook has a password, or is in Excel’s older format. Save it as .xlsx with no password, or paste its cells.
roster-not-text = This file is not plain text. Copy the list from it, and paste that.
roster-too-long = A list can have { $most } rows at most.
roster-unclosed = A quotation mark is never closed, so this row and those that it swallows were not read.
roster-nobody = “{ $text }” has no name and no address where the other rows have theirs.
roster-no-address = { $name } has no email address. Add one, or pass their link on yourself.
roster-no-name = This address has no name. Add one.
roster-odd-name = “{ $name }” may be more than a name. Please check.
roster-twice = This repeats line { $first }, and was left out.
roster-skipped = “{ $text }” was not taken for a player.
roster-rating = “{ $text }” is not a rating, and was left out.
roster-count = { $count ->
    [one] One player
   *[other] { $count } players
}, { $addresses } with email
roster-paste = Paste the players
roster-example = Ada Brook, ada@example.org
roster-help = Cells from a spreadsheet, the recipients of an email, or one name to a line. You see the list before anything is sent.
roster-file = Or choose a file (.xlsx, .ods, CSV, text or contact cards)
roster-preview = Check the list
roster-more = Add more players
roster-drop = Leave out

## Setting up

setup-title = New tournament
setup-introduction = Paste your players, look the list over, and start. Nobody needs an account.
setup-name = Name of the tournament
setup-format = How it is played
setup-round-robin-help = Everybody meets once, all at the same time. Up to 40.
setup-double-help = Everybody meets twice, once with each side.
setup-swiss-help = One game at a time, against equal scores. Up to 500.
setup-team-help = Two teams, with two games on each board.
setup-match-help = Two players, with several games at once.
setup-rounds = Rounds (usually 5 in a Swiss, and 2 in a match)
setup-more = Closing date, vacation and other rules
setup-closes = Closing date
setup-round-days = Days for each round
setup-delay = Show games to the public so many moves behind
setup-takebacks = Allow takebacks
setup-gifts = Allow gifts of time
setup-encounter = Break ties by the direct encounter first
setup-organiser = You, the organiser
setup-organiser-help = Your address gets your link, and can get it back if it is lost.
setup-organiser-plays = To play too, put yourself on the list.
setup-start = Start the tournament
setup-open = Start later, and let people sign up
setup-start-help = Starting sends each player one email, with their games and their link.
setup-no-mail = This server sends no email. You get a link for each player, to pass on yourself.

## A tournament's page

tournament-unnamed = A former player
tournament-game = { $white } – { $black }, round { $round }
tournament-round = { $name }, round { $round }
tournament-open = Not started, with { $count ->
    [one] one player
   *[other] { $count } players
} so far
tournament-in-round = Round { $round } is being played
tournament-running = Games finished: { $done } of { $all }
tournament-winners = { $count ->
    [one] Won by { $names }
   *[other] Shared by { $names }
}
tournament-place = Place { $rank } of { $players }. Points: { $points }.
tournament-as-player = You play as { $player }
tournament-as-organiser = You organise it
tournament-past = Past tournaments
tournament-table = Table
tournament-boards = Running games
tournament-earlier-games = Earlier games
tournament-rules = Rules
tournament-tiebreaks = Players with equal points are ranked by these, in order:
tournament-log = Log
tournament-whole-log = The whole log
tournament-pgn = All games (PGN)
tournament-csv = Table (CSV)
tournament-trf = FIDE report (TRF)
tournament-public-link = The public page
tournament-public-link-help = Anybody can follow with this link. It shows no address, and can change nothing.
tournament-overdue = The closing date has passed, and games are still running.
tournament-overdue-help = Adjudicate each of these, or set a later date. Until then they go on.
tournament-watch = Go through the game
tournament-you-play = You play as { $name }.
tournament-applying = You have signed up, and the organiser has yet to approve that.
tournament-you-left = You have withdrawn from this tournament.
tournament-absent-help = You forfeited your last game, so you are not paired again unless you ask to stay.
tournament-return = Stay in the tournament
tournament-confirm-help = Say that you are in, and each game writes to you when it is your turn.
tournament-confirm = I’m in
tournament-decline = Decline
tournament-invited = The organiser has a place for you in this tournament.
tournament-sign-up = Sign up
tournament-own-rating = Your rating, if you have one
tournament-email-help = With an address, you are told when it is your turn. Only the organiser sees it.
tournament-keep-link = No email will bring you back here, so bookmark this page.
tournament-own-settings = Your link and address
tournament-own-link-help = Keep it to yourself: anybody who has it can act as you.
tournament-rotate-help = For a link that has reached somebody else. The old one stops working.
tournament-withdraw = Withdraw from the tournament
tournament-withdraw-help = Finished games stand, and all others are lost by forfeit. Only the organiser can undo that.
tournament-withdraw-button = Withdraw
home-tournaments = Tournaments and clubs
game-forfeit-at = Clocks start once each side has moved. With no move, { $player } forfeits on:
rules-no-show = Whoever does not make their first move within { $time } forfeits that game. If neither player has come, both do.
rules-courtesies = Takebacks are { $takebacks ->
    [yes] allowed
   *[no] not allowed
}. Gifts of time are { $gifts ->
    [yes] allowed
   *[no] not allowed
}.
rules-delay = Running games are shown { $count ->
    [one] one move
   *[other] { $count } moves
} behind.
rules-organiser = { $name } organises it, and cannot read or play the games of anybody who has a link of their own.
rules-closing = Games that still run can be adjudicated after:
table-rank = Place
table-number = No.
table-name = Name
table-email = Email
table-rating = Rating
table-team = Team
table-points = Points
table-round = R{ $round }
table-board = Board
table-opponent = Opponent
table-deviation = Deviation
table-games = Games
table-withdrawn = (withdrawn)
table-legend = A win is { $win }, and a draw { $draw }. F marks a forfeit, and * a running game. Each result leads to its game.
table-legend-rounds = { $scores } Before it stand the opponent’s number and the player’s side, or a dash for a bye.
log-started = The tournament started.
log-announced = The organiser announced:
log-adjudicated = The organiser decided { $game }: { $result }.
log-corrected = The organiser corrected { $game } from { $earlier } to { $result }.
log-entered-late = { $player } entered late.
log-renamed = An invitation was accepted under another name: { $player }.
log-left = { $player } withdrew.
log-withdrawn = The organiser withdrew { $player }.
log-annulled = The organiser withdrew { $player }, and annulled all their games.
log-absent = { $player } forfeited, and is not paired again unless they ask.
log-returned = { $player } is paired again.
log-replayed = { $player } plays the games anew that were forfeited in that place.
log-bye = The organiser gave { $player } a bye for the next round, worth a draw.
log-new-link = The organiser replaced the link of { $player }.
log-substituted = The organiser put { $player } in the place of { $former }.
log-closing-moved = The organiser set the closing date to { $at }.
log-closing-lifted = The organiser removed the closing date.
log-ended-early = The tournament ended early, since it had closed or no further round could be paired.

## Organising

manage-title = Organise
manage-help = To adjudicate or correct a game, choose its result in the table. To withdraw or replace a player, choose their name.
manage-players = Players
manage-add = Add players
manage-unreached = No email has reached { $count ->
    [one] one player. Pass their link on yourself
   *[other] { $count } players. Pass each their own link
}, in private. It works once.
manage-invitation = Invitation for
manage-signup-link = The sign-up link
manage-signup-help = Anybody who has it can enter until you start.
manage-limits = Limits and approval
manage-max-players = The most players
manage-approval = Each who signs up needs my approval
manage-applicant = Wants to play:
manage-approve = Approve
manage-turn-down = Turn down
manage-announce = Announcement
manage-announce-button = Send to all players
manage-note = Reason, for everybody to read (optional)
manage-substitute = Substitute
manage-substitute-help = Whoever you name takes over the games and the results, but no notes or messages, and every earlier link stops working. Give the same name for a player whose link the wrong person has.
manage-withdraw = Withdraw this player
manage-annul = Annul all their games, so that nobody gets a point from them
manage-return = Pair them again
manage-bye = Bye
manage-bye-button = Let them sit out the next round, for a draw’s points
manage-has-bye = They sit out the next round.
manage-club = Make these players a club
manage-delete = Delete the tournament
manage-delete-button = Delete it for good
reach-appeared = Has come.
reach-not-yet = Is emailed at the start.
reach-waiting = Their email is being sent.
reach-sent = Was emailed, and has not come yet.
reach-held = Their email is held by the daily limit on email to unconfirmed addresses.
reach-refused = Their email could not be delivered: { $reply }
reach-no-address = Has no email address.
reach-no-mail-server = This server sends no email.
ruling-adjudicate = End this game
ruling-correct = Correct the score
ruling-win = { $player } wins
ruling-draw = Draw
ruling-forfeit = { $player } wins by forfeit
ruling-double-forfeit = Both forfeit, and nobody scores
ruling-button = Set the result
ruling-help = It goes on the log, which everybody can read, and both players are told.

## Mail

mail-subject-fixture = { $name }, round { $round }
mail-forfeit-at = The clocks start once each side has moved. Make your first move by { $at }, or you forfeit the game.
bulletin-organiser = { $name }: your link as organiser
bulletin-organiser-lead = With it you can see who has been reached, announce things and decide games. If you lose it, “My games” brings it back.
bulletin-club-lead = With it you can change the members and start tournaments. If you lose it, “My games” brings it back.
bulletin-do-not-forward = Do not forward this email: anybody who has its link can act as you.
bulletin-applicants = { $name }: { $count ->
    [one] somebody waits
   *[other] { $count } people wait
} for your approval
bulletin-closing = { $name }: { $count ->
    [one] one game is
   *[other] { $count } games are
} still running at the closing date
bulletin-link = { $name }: your link
bulletin-started = { $name } has started
bulletin-round = { $name }: round { $round } has started
bulletin-reminder = { $name }: a reminder that your games are waiting
bulletin-announcement = { $name }: news from the organiser
bulletin-removed = { $name }: the organiser has taken you off the list
bulletin-absent = { $name }: do you want to stay?
bulletin-end = { $name } is over
bulletin-for = Hello { $player },
bulletin-entered = You have been entered in this tournament. You move when it suits you, and there is nothing to sign up for.
bulletin-entered-by = { $organiser } has entered you in this tournament. You move when it suits you, and there is nothing to sign up for.
bulletin-games = { $count ->
    [0] You have no game this time.
    [one] You have one game.
   *[other] You have { $count } games, all under this one link.
}
bulletin-game = Round { $round }: { $side } against { $opponent }
bulletin-forfeit = Where you move first, do so by { $at }, or you forfeit that game.
bulletin-closes = Games that still run at { $at } can be adjudicated.
bulletin-decline = If you do not want to play, open the link and decline, so that nobody waits for you. Only the organiser can undo that.
bulletin-no-moves-by-reply = A reply to this email plays no move. Open your games with the button.
bulletin-announcement-waits = Press the button to read it.
bulletin-quote = The organiser says:
bulletin-open = Open the tournament
bulletin-open-club = Open the club
bulletin-left = { $name }: a player has withdrawn
bulletin-left-detail = Their games are forfeited. If you know a substitute, choose the player’s name in the table. These have withdrawn so far:
bulletin-replaced = { $name }: the organiser has replaced your link
bulletin-replaced-detail = Your earlier links no longer work, and this address gets no more email about it. If you did not ask for that, ask the organiser.
tournament-other-entrant = That player is already another entrant in this tournament. Each entrant needs a player of their own.
correction-erased = This player has erased their name, so it cannot be corrected.
correction-has-come = This player has used their link, so only they can change their address. If the wrong person has the link, substitute the right one.
correction-needs-club = This player is a member of the club, so only the club’s organisers can correct their name or address, or end their link.
log-amended = The organiser corrected the name or address of { $player }.
manage-correct = Correct the name, address or rating
manage-correct-help = It is the same player, who loses nothing. The correction holds in all their games, and in the club.
roster-members-help = Each row is one person, with their rating. Edit a row only to correct it; for somebody new, add a row. Members who have played change their address themselves.
bulletin-handover = { $name }: you are asked to take the club over
tournament-address-elsewhere = This game is over. Change your address on the tournament’s page, or in the settings of “My games”.
reach-awaiting = Their email is waiting for permission.
bulletin-some-tournament = Your tournament
bulletin-some-club = Your club
log-game-deleted = Whoever runs this site deleted game { $number }. It counts for neither player, unless the organiser gives it a result.
manage-awaiting = You have written to many new addresses in one day, so the rest of the email waits until whoever runs this site allows it. Ask them, or pass the links on yourself.
roster-crowd = Your email reaches { $most } addresses a day that are new to this site. Any more wait until whoever runs the site allows them, and you get links to pass on.
reach-operator = How to reach them
roster-workbook-damaged = This is no .xlsx or .ods workbook, or it is damaged or has a password. Copy the list from it, and paste that.
roster-workbook-too-large = This workbook is too large once it is unpacked. A list can have 1 MiB of text and 2,000 rows. Copy the players’ cells, and paste them.
roster-sheet-unknown = The workbook has no sheet “{ $text }”. It has: { $known }.
roster-sheets-unread = Only the sheet “{ $sheet }” was read. The others are: { $others }.
roster-empty-card = This card has no name and no address, and was left out.
roster-column = column { $number } (“{ $text }”)
roster-two-columns = { $what }: { $taken } was taken, but { $other } could be meant too. Please check.
roster-column-guessed = { $what }: { $column } was taken, which is a guess. Please check.
roster-maybe-ratings = The numbers in { $column } were not taken for ratings. If they are, choose that column.
roster-years = The numbers after the names all look like years of birth, and were not taken for ratings.
roster-use-unknown = “{ $text }” is not a use for a column. Choose from: { $known }.
roster-too-many-uses = { $given } uses were given for columns, and the list has only { $found }.
roster-use = { $id ->
    [name] Name
    [given-name] First name
    [middle-name] Middle name
    [family-name] Family name
    [email] Email
    [rating] Rating
    [team] Team
   *[none] Not used
}
roster-reading = How the list was read
roster-column-number = Column { $number }
roster-sheet = Sheet
roster-read-again = Read it this way
roster-read-again-help = This replaces the rows that came from the list, so do it before you mend any.
roster-half-names = Only { $taken } was taken for the names. If { $other } has the rest of them, choose it too.
roster-bare-formula = A formula here was saved without its value, and was read as empty. There may be more. Open the workbook in a spreadsheet program, and save it again.
appeal-title = Write to the organiser
appeal-help = Only the organisers read it. Your opponent is not told.
appeal-report = Report
appeal-report-help = The organisers will see this one message, and no other. Your opponent is not told.
appeal-text = What you want to say
appeal-text-optional = Anything you want to add (optional)
appeal-send = Send to the organiser
appeal-own = What you have sent
appeal-waiting = Not answered yet. The answer will be shown here.
appeal-reported = The opponent’s message that is reported:
appeal-answer = Your answer
appeal-answered = The organiser has answered:
appeals-answered = Messages that have been answered
appeal-from = { $player } has written from the game { $game }.
appeal-no-organiser = This game belongs to no tournament or club, so it has no organiser.
appeal-no-message = Your opponent has sent no message with that number.
appeal-too-many = Wait until the organiser has answered. At most { $most } of your messages can wait.
appeal-unknown = No player’s message has that number.
reinstate-title = Reinstate the game
reinstate-help = It goes on where it stood, and both players are told.
reinstate-time = Time for the side to move (optional)
reinstate-played-out = This game was ended on the board or by its players, so it cannot go on. You can correct its score.
reinstate-running = This game is still running.
reinstate-withdrawn = { $player } has withdrawn. Undo that first.
reinstate-too-late = The next stage has been paired from this result, so the game cannot go on.
ruling-none = This game has no ruling to undo.
ruling-undo = Undo the ruling
ruling-undo-help = If it ended the game, the game goes on. Otherwise the game has its own result again.
bye-none = This player has been given no bye.
manage-undo-bye = Undo the bye
manage-restore = Undo the withdrawal
manage-restore-help = The games that it forfeited go on where they stood.
manage-no-shows = Neither player came to these games, so both have lost by forfeit. You can reinstate a game, or correct its score.
manage-chat = Players may write to each other
manage-back = Back to the organiser’s page
manage-webhooks = Tell a chat or a program of the results
manage-members-enter = The club’s members can enter from its page, with one press.
manage-open-to-members = Members can enter from the club’s page
reach-card = Has a card, which leads here.
draft-none = No round is waiting to be looked over.
draft-two-players = Choose two different players of this round.
draft-have-met = { $white } and { $black } have played each other already.
draft-title = Look over round { $round }
draft-waiting = Round { $round } is being looked over
draft-goes-out = The players have not been told. If you do nothing, the round goes out at { $at }.
draft-bye = Left over, for a point:
draft-publish = Send the round out
draft-swap = Swap two players
draft-swap-help = They change places. The two of one game change sides. It goes on the log. Swap last: a bye, an entry or a withdrawal pairs the round anew.
draft-one = This player
draft-other = With this one
officials-title = Co-organisers
officials-and-captains = Co-organisers and captains
officials-help = Each gets a link of their own, and the log says who has acted. A co-organiser can do all but appoint, delete and print cards. Replacing your own link or address ends every appointment.
official-captain = Captain of
official-dismiss = Dismiss
official-pass-on = They have not used a link yet. You can pass this one on:
official-team = For a captain: their team
official-appoint = Appoint
official-needs-organiser = Only the organiser can do this, and not a co-organiser.
official-too-many = There can be { $most } co-organisers and captains at once, and { $ever } in all.
official-name-taken = An organiser or a captain has this name already. The log must tell them apart.
official-unknown = No co-organiser or captain has that number.
official-link-ended = This appointment has ended. Ask the organiser.
official-unnamed = A former official
captain-help = As captain, you enter your team’s players and put them in order, until the match starts.
captain-own-team = A captain can only enter, drop and order their own team’s players, and only before the start.
captain-whole-team = Give the number of each of one team’s players, once.
tournament-as-captain = You are a captain
teams-title = Teams
teams-own = Your team
teams-help = The first of each team play each other, then the second, and so on. Both teams need as many players.
teams-raise = Move up
teams-drop = Drop
public-link-replaced = This link has been replaced. Ask the organiser for the new one.
public-links-title = Replace the public links
public-links-help = Every link for watching or signing up stops working, also those to single games, and in a club those of all its tournaments. The players’ own links stay.
deletion-notice = The organiser is deleting this, with all its games, at { $at }. Until then the games can be downloaded from their tournament’s page.
deletion-help = The players are told now. After seven days it is deleted for good, with all its games. Until then you can call that off.
deletion-plan = Delete it in seven days
deletion-keep = Do not delete it
tournament-terms-fixed = This can be changed only before the start.
tournament-no-winner = Nobody has won
friendly-no-tournament = These are games that a club’s members have arranged among themselves, and no tournament.
friendly-game = { $white } – { $black }
system-groups = Groups and a final
system-groups-of = Groups of { $size } and a final
system-knockout = Knock-out
system-rated-friendly = Rated challenge
system-friendly = Friendly
stage-group = Group { $number }
stage-final = Final
knockout-round = { $players ->
    [2] Final
    [4] Semi-finals
    [8] Quarter-finals
   *[other] Last { $players }
}
bracket-title = The bracket
bracket-bye = Bye
groups-size-range = A group has from 2 to { $most } players.
groups-qualifiers-range = From 1 to { $most } of each group can go on.
groups-only-one = { $count } players make only one group of { $size }. Enter more, or set up a round-robin or smaller groups.
groups-too-small = With { $count } players a group has only { $smallest }, and { $qualifiers } would go on from it. Enter more, or let fewer go on.
groups-final-too-large = { $groups } groups would make a final of more than { $most }. Make the groups larger, or let fewer go on.
opening-needs-start = This game has many start positions. Give one, for the opening to start from.
opening-too-long = An opening can have { $most } moves of the two sides together.
rules-engines = Engines are allowed.
rules-no-engines = Engines are not allowed.
rules-no-chat = Messages between players are turned off.
rules-opening = Every game starts with { $moves }.
rules-named-opening = Every game starts with { $moves } ({ $name }).
rules-groups = Everybody plays everybody in groups of up to { $size }. Each group sends its best { $qualifiers } to a final, which is played in the same way. Where no tie-break decides, the higher seed goes on.
rules-knockout = A match is two games at once. If they leave it level there are two more, and then the higher seed goes on.
setup-groups-help = Small round-robins, whose best meet. Up to 256.
setup-knockout-help = Two games a match, and the loser is out. Up to 256.
setup-group-size = Most players in a group
setup-qualifiers = How many of each go on
setup-opening = Moves that every game starts with
setup-first-move = Time for a first move
setup-no-chat = Turn messages between players off
setup-engines = Engines are allowed
setup-review = Let me look over each round before it goes out
setup-open-to-members = Let members enter by themselves
setup-open-to-members-help = If members enter by themselves, the list above is not used.
log-by-organiser = The organiser
log-restored = { $player } is back in, and the forfeited games go on.
log-reinstated = { $game } was reinstated.
log-ruling-undone = The ruling on { $game } was undone.
log-bye-undone = The bye of { $player } was undone.
log-rerated = The rating of { $player } was changed from { $earlier } to { $rating }.
log-swapped = { $player } and { $other } were swapped in the next round’s pairing.
log-chat-on = Messages between players were turned on.
log-chat-off = Messages between players were turned off.
log-captain = { $name } became captain of { $team }.
log-appointed = { $name } became a co-organiser.
log-dismissed = The appointment of { $name } was ended.
log-deletion = Notice was given that it will be deleted at { $at }.
log-deletion-off = The deletion was called off.
bulletin-member-lead = It opens the club’s page as you, with its news, its events and its challenges. It lasts, so keep this email.
bulletin-official = { $name }: your link as co-organiser
bulletin-official-lead = The organiser has asked you to help. With this link you can decide games and change things, and the log names you for what you do.
bulletin-captain = { $name }: your link as captain
bulletin-challenge = { $name }: a member challenges you
bulletin-challenge-lead = { $opponent } would like a game with you. Accept or decline on the club’s page.
bulletin-open-game = Open the game
bulletin-deletion = { $name } will be deleted
bulletin-no-shows = { $name }: games to which nobody came
bulletin-draft = { $name }: round { $round } waits for you to look it over
bulletin-appeal = { $name }: a player has written to you
bulletin-answer = { $name }: the organiser has answered you
bulletin-revised = { $name }: the final table has been corrected
bulletin-friendly = { $name }: your game has started
bulletin-next-games = { $name }: your next games have started
bulletin-friendly-game = { $side } against { $opponent }
bulletin-show-up = Open the link and say that you are in by { $at }. If you do not, and your opponent never moves, you both lose.
stage-waits = The next stage waits until { $at }, so that you can reinstate these games or correct their scores first.
stage-waits-rule = No later stage is paired until three days after such a game has ended. Once it is, the game cannot go on.
stage-pair-now = Go on now
ruling-too-late = The next stage has been paired. A correction changes this game’s score, but not who has gone on.
ruling-rated = For a game that was not played, choose a forfeit: only that is left out of the club’s ratings.
setup-handicap-help = Gote gives the handicap, and the players take turns at being Gote, whatever their ratings.
captain-no-members = Those you enter play as visitors. Only the organiser can enter the club’s members.
rules-cards = Some play with a card. The club’s organiser has printed it, and so can read and play their games.
bulletin-removed-detail = You will get no more games in it. If that is a mistake, the organiser can undo it.
stage-is-waiting = The next stage waits for the organiser, for three days at most
