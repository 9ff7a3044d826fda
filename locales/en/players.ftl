## Players

player-link-revoked = This link to a player’s games has been replaced, joined to another or erased. If the player has an address, “My games” emails a new one.
player-too-many-holders = A seat can be in the lists of { $most } players. Replace its link to take it off them all.
player-too-many-streams = This player already has { $most } event streams open. Close some first.
player-address-unknown = This address has no games here any more.
player-token-refused = Nothing was added. Token { $number }: { $why }
player-token-unknown = This is not a player’s token of this server. Check that it was copied whole.
player-join-has-address = The other player has an address that this one has not. Join this one into it instead, or give both the same address first.
player-mailed = An email is on its way. Its link works for 24 hours: open it on the device that should have your games.
opponent-not-invitable = That game has no opponent who can be invited again. Give their name and address instead.
opponent-earlier-alone = An earlier game can name only the opponent, and stands instead of the other fields.
opponent-earlier-one-screen = An earlier opponent is invited to their own seat. For a game on one screen, just give their name.
form-from-elsewhere = This form was sent from another site, so nothing was done.
start-earlier = Somebody you have played
start-somebody-new = Somebody new

## A home

home-waiting = Waiting for you
home-running = Going on
home-finished = Finished
home-one-screen = { $variant } on one screen: { $white } – { $black }
home-their-time = They have { $time }.
home-time-to-start = It must start within { $time }.
home-unread = { $count ->
    [one] One unread message
   *[other] { $count } unread messages
}
home-reissue = Your opponent thinks that you have lost your link. Open the game to keep your seat.
home-settings = Settings
home-back = Back to my games
home-keep = Keep my games in this browser
home-keep-help = Your own device can keep this list, and add new games to it.
home-other-open = Open that one
home-join = Join the two lists
home-join-warning = Join them only if this list is your own. Whoever else has its link could then play all your games.
home-add = Add to my games
home-make = Keep a list without an address
home-make-help = No email? This browser can keep a list of your games by itself.
home-time-zone = Time zone
home-time-zone-help = For the times in your email, such as Europe/Berlin.
home-devices = Your link and your devices
home-link-help = Open it on another device to have your games there. Keep it to yourself: it can play them all.
home-add-address-help = With an address, a lost link can be emailed to you.
home-forget = Forget my games in this browser
home-forget-help = On a shared device, make the browser forget your games. They go on, and your link still opens them.
home-forgotten = This browser has forgotten your games. Its history may still have their links.
home-rotate-help = If this link has reached somebody else, replace it. That also replaces the links to your games, tournaments and clubs. Your other devices and your alerts must then be set up again.
home-rotated = This is your new link. The old one no longer works.
home-all-games = In all your games

## Links that cannot play

continue-as = Continue as { $side }
continue-watching = This link only watches. Are you one of the players?
continue-help = If you play in this game, open it in the browser where you took your seat, or from an email about it. If you gave no address and have lost your link, your opponent can reissue your seat.
dead-invitation = The game has begun
dead-link = This link no longer works

## Reissuing a seat

reissue-title = Has your opponent lost their link?
reissue-help = They have no address to email it to. Give three days’ notice in the game, and you then get a new invitation to pass on. Anything that they do with their link ends the notice. Their notes and conditional moves are wiped, the clock runs on, and the game’s record says that the seat was reissued.
reissue-ask = Give notice
reissue-cancel = Withdraw the notice
reissue-complete = Reissue the seat
reissue-present = I still have my link
reissue-notice = The link of { $player } is said to be lost. Unless it is used, the seat can be reissued from:
reissue-notice-own = { $opponent } thinks that you have lost your link. Unless you move or answer, your seat can be given out again from:
reissue-warning = { $opponent } thinks that you have lost your link. Move or answer before { $at } to keep your seat.
reissue-record = The seat of { $side } was reissued:
reissue-seat-open = Nobody has that seat yet. Invite anew instead.
reissue-has-address = Your opponent has an address, and gets their link back under “My games”.
reissue-challenger = The owner of a challenge keeps their seat through their list of games, so it is not reissued.
reissue-computer = A game with the computer has no seat to reissue.
reissue-no-notice = No notice stands. Give notice first: any use of the old link ends it.
reissue-too-early = The notice runs until { $at }.

## Challenges

challenges-title = Challenge links
challenges-help = Anybody who opens a challenge link can start a game with you, again and again. Put one on a club’s notice board, or in your signature.
challenge-new = A new challenge link
challenge-link = Link to share
challenge-at-once = Most games at once
challenge-make = Make the link
challenge-end = End this challenge
challenge-running = Games going on: { $count } of { $most }.
challenge-side = { $variant }, and you play { $side }.
challenge-side-random = { $variant }, with sides at random.
challenge-set-up = It starts from a set position.
challenge-headline = { $name } challenges you to { $variant }.
challenge-headline-unnamed = You are challenged to { $variant }.
challenge-own = This is your own challenge. Pass its link on.
challenge-accept = Accept and play
challenge-max-games = A challenge can have from 1 to { $most } games at once.
challenge-full = This challenge has all the games that it takes at once ({ $count }). Try again when one has ended.
challenge-gone = This challenge has been ended.
challenge-one-side = In a challenge you play one side: white, black or random.
challenge-too-many = A player can have { $most } challenges. End one first.
challenge-unknown = This player has no such challenge.

## Webhooks and push

channels-title = Alerts
channel-end = Remove
channel-webhook = { $format }, at { $host }
channel-push = A browser, through { $host }
channel-unknown = This link has no such webhook or subscription.
channel-url-unreadable = It must be a URL of at most { $most } characters that starts with https:// or http://.
channel-off = This server has turned that off, with { $setting }.
channel-failed-status = The latest call was answered with status { $status }.
channel-unreachable = The latest call got no answer, or the host’s address may not be called.
webhook-title = To a chat or a program
webhook-help = Paste the webhook URL of a Slack or Discord channel, an ntfy topic’s URL, or your own program’s. It hears of all your games.
webhook-format = Form
webhook-include-link = Send my link to the game along. Whoever reads it can play as me.
webhook-add = Add the webhook
webhook-added = The webhook is added.
webhook-secret = Its secret
webhook-secret-help = Your program checks each call’s signature with it.
webhook-too-many = This link can have { $most } webhooks. Remove one first.
webhook-not-public = Only public addresses are called. Whoever runs this server can allow others with PENPAWN_WEBHOOK_ALLOW.
push-help = This device can tell you when it is your move.
push-needs = A browser can show alerts by itself. That needs scripts and HTTPS, and on an iPhone, that “My games” is added to the Home Screen.
push-button = Turn on alerts
push-done = Alerts are on for this device.
push-failed = The browser did not allow alerts. Check its settings for this site.
push-key-unreadable = It must be { $bytes } bytes in base64url.
push-service-unknown = This browser’s push service is not known here. Whoever runs this server can allow it with PENPAWN_PUSH_ALLOW.
hook-title = { $variant }: { $white } – { $black }
hook-started = The game has begun.
mail-challenged = { $opponent } has taken up your challenge to { $variant }.
mail-started = Your { $variant } game is set up.
mail-joined = { $opponent } has accepted your invitation.
who-title = Who is there?
who-kept = { $named ->
    [yes] This browser remembers { $name }.
   *[no] This browser remembers somebody who gave no name.
}
who-new = { $named ->
    [yes] I am { $name }: switch to me
   *[no] I am somebody else: switch to me
}
who-new-help = The browser then remembers you in their place. Their games go on.
who-once = { $named ->
    [yes] Go on as { $name }, just this once
   *[no] Go on as a guest, just this once
}
who-once-help = { $named ->
    [yes] For a device that you borrow and give back. It goes on remembering { $name }, and not you, so keep your link.
   *[no] For a device that you borrow and give back. It goes on remembering its owner, and not you, so keep your link.
}
who-same = { $named ->
    [yes] I am { $name }
   *[no] That is me
}
who-same-help = This joins the games that the browser remembers. Whoever has those can open it too.
who-nobody = Make the browser forget them
who-only-way-back = No email can bring that list of games back, so its owner should first save its link, in the settings of “My games”.
home-leave = { $named ->
    [yes] Not { $name }? Leave this browser
   *[no] Leave this browser
}
home-offered = It was set up under your address.
home-mine = This game is mine
home-vacation = Vacation
home-vacation-help = It also covers games that begin while you are away. A move ends it in that game.
home-away-until = You are on vacation until:
home-away-in-some = You are on vacation in some of your games.
people-open = { $named ->
    [yes] Open the games of { $name }
   *[no] Open my games
}
people-several = Several people play at this address. Each has their own games, settings and link.
people-changed = The people at this address have just changed. Choose again.
people-confirm-help = { $named ->
    [yes] { $name } has asked in this browser to get all their games’ email here.
   *[no] You have asked in this browser to get all your games’ email here.
}
addressee-question = { $named ->
    [yes] This game is for “{ $name }”, which is a new name at this address. Who is that?
   *[no] Who is this game for?
}
addressee-held = { $named ->
    [yes] This game is played as “{ $name }”. If that is somebody else at your address, it can be in a list of their own.
   *[no] This game can be in another person’s list.
}
addressee-me = It is me
addressee-another = { $named ->
    [yes] { $name } is somebody else at this address
   *[no] Somebody else at this address
}
address-title = Your address
address-add = Add an address
address-change = Change your address
address-help = We email a code to the address. Once you confirm it, all your games, tournaments and clubs write there, and the links that went to an earlier address stop working.
address-question = Is { $address } your address? Confirm it once, and all your email reaches you. Until then we send only a few each day.
address-send = Email me a code
address-decline = No, thanks
address-sent = An email is on its way to { $address }. Type its code here.
address-code = Code from the email
address-confirm = Confirm this address
address-confirmed = Your address is confirmed, for all your games.
address-not-asked = No address is waiting to be confirmed. Ask for a code first.
address-code-wrong = That is not the code of the latest email, or it has run out. Check it, or ask for a new one.
join-own-invitation = This is your own invitation. Pass it on to your opponent.
game-move-ends-leave = You are on vacation. A move ends it in this game, and the clocks run again.
game-pgn-messages = PGN with our messages
my-games-erased-some = Your name and settings are erased. Some games in your list belong to another list, and still show a name. If they are yours, erase that list too: in the browser where you started them, or through an email with your games.
leave-only-offered = It was set up under your address from elsewhere. Say that it is yours, and then take the vacation again.
address-offers-help = Games and tournaments that you have not yet said are yours stay in your list, but go on writing to the old address.
who-nobody-help = It then remembers nobody. This page goes on working.
home-back-from-leave = Welcome back. Your clocks run again.
address-other = Use another address
address-partial = This list has only what you have opened here. Confirm { $address } once, and it has all your games and tournaments, also later ones.
address-confirmed-some = Your address is confirmed. Some games in this list still write to { $address }. To move them, have “My games” emailed there, and change the address in that list.
my-games-erase-partial = This list is only a part of what is kept about you. To erase it all, first confirm your address.
people-none = This address has no games yet. To confirm it, type the email’s code on the page where you asked for it.
address-moved = Have you played through a link in an email? Then the game is kept under your address. Confirm it once, and your games are in this browser too.
alerts-ended = Your alerts have ended: the browser or chat that got them no longer takes them. You may not be told when it is your turn.
alerts-dismiss = I need none
webhook-ntfy-limit = ntfy.sh takes 250 messages a day from this whole server, and refuses any more.
address-needs-game = This site is private, so it writes only to people who have a game here. Open an invitation first, and then add your address.
address-too-many = Too many new addresses have been typed from here today, so no email was sent. Try again tomorrow, or use a link from an email that you already have.
challenge-one-game = A challenge in a club gives one game.
challenge-rated-start = A game with a handicap or a set position cannot be for rating.
challenge-not-yours = This challenge is your own, or is for another member.
challenge-cursor = This is not the “next” of an earlier page.
challenge-list-off = This server has no list of challenges. You can still share a challenge’s link.
challenge-list-full = You can have { $most } challenges in the list. Take one out first.
challenge-needs-club = Only a challenge in a club can name an opponent, or be for rating.
challenge-withdraw = Withdraw
challenge-is-rated = For rating.
challenge-is-unrated = Not for rating.
challenge-rated = For rating, and the ladder
challenge-you-play = You play { $side }.
challenge-somebody = Somebody
challenges-open = Who wants a game
challenges-open-help = Choose one, and the game starts.
challenges-any-game = Any game
challenges-show = Show
challenges-none = Nobody is waiting just now.
challenges-offer = Offer a game to anybody
challenges-offer-help = It is shown with your name for 14 days, to one opponent at a time. No address is shown.
challenges-all = See all, or offer a game
challenges-no-opponent = Nobody to play with?
challenge-list = Put it in the list
challenge-listed = Show it to everybody, with my name, for 14 days
challenge-listed-until = It is in the list until:
challenge-in-club-until = It is on your club’s page until:
challenge-relist = Keep it for 14 days more
challenge-unlist = Take it out of the list
challenge-no-address = Without your address, no email tells you when somebody accepts, and your clock may run out.
blocks-title = Whom you have blocked
block-too-many = You can block { $most } players. Lift a block first.
block-nobody = This game has no opponent to block.
block-unknown = This player has no such block.
block-refused = You cannot start a game with this player.
block-short = Block
block-button = Block my opponent
block-lift = Lift the block
block-holds = You have blocked your opponent.
block-help = A block ends this game’s messages and rematch, and the game goes on. If you both use “My games”, neither can take up the other’s challenges. Nobody signs up here, so they could come back under another name.
webhook-tournament-help = It is told of the start, each round, each result and the end.
webhook-public-link = Send the link to the public page along
hook-paired = New games have begun.
hook-result = { $white } – { $black }: { $result }
hook-changed = The players or the log have changed.
challenge-game = { $variant }.
