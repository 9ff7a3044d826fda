club-new = Found a club
club-introduction = A club keeps its members, their ratings and its past winners. Its members enter events and challenge each other on its page.
club-name = Name of the club
club-create = Create the club
club-create-help = Its members get no email until you send them their links, or start a tournament.
club-page = The club
club-summary = A club of { $count }
club-members = Members
club-edit-members = Change the members
club-tournaments = Tournaments
club-ratings = Ratings: { $variant }
club-ratings-help = By Glicko-2, from the club’s games that were played. A rating with ? rests on fewer than five. The lower its deviation, the surer it is.
club-next = Start “{ $name }”
club-next-help = { $format }. It starts at once, and writes to all { $count } players.
club-gone = There is no such club on this server.
club-full = A club can have { $most } tournaments at most.
club-no-season = A next season can start once the event’s latest one is over.
club-has-tournament = This tournament belongs to a club already.
club-tournament-alone = A club that is made from a tournament takes its organiser and its members from there.
club-member-unknown = No member has this id, or it is given twice. Only a club’s organiser can enter members.
club-needs-successor = Only the link that was emailed to the successor can take the club over.
club-hand-over = Hand the club over
club-hand-over-help = Your successor gets an email. Once they accept, your links to the club and its tournaments stop working. So do the co-organisers’ links and the cards, which your successor prints anew.
club-handing-over = The club is offered to { $address }. It is yours until they accept. To withdraw the offer, replace your link.
club-accept = Take the club over
club-offered = { $named ->
    [yes] { $name } asks you to run this club from now on. Nothing changes until you accept. Then only you can change its members and start its tournaments.
   *[no] Its organiser asks you to run this club from now on. Nothing changes until you accept. Then only you can change its members and start its tournaments.
}
club-needs-member = Only a member can do this, with their own link to the club.
club-needs-mail = This needs email, and this server sends none.
club-too-many-terms = The club has { $most } lists of its members’ own games, which is the most. Its organiser can delete an old one.
club-chat-off = The club has turned messages off for all its games.
club-links-together = The club’s public page leads to this one. Replace the public links on the club’s page, which replaces these too.
club-member-link-ended = This link has been replaced, or is of somebody who has left the club. Ask the organiser, or look in “My games”.
club-post-unknown = The club has no such item of news.
club-going = The club will be deleted at { $at }, with all that belongs to it. Its organiser can call that off.
club-challenges = Challenges
club-challenges-you = { $name } challenges you
club-challenges-one = { $name } challenges { $opponent }
club-challenges-any = { $name } wants a game
club-challenge = Challenge a member
club-any-member = Whoever accepts first
club-send-challenge = Send the challenge
club-challenge-help = It stays on the club’s page for 14 days. Nobody is shown an address.
club-next-open = Open “{ $name }” for entry
club-next-open-help = { $format }. It waits for its players, and you start it.
club-other-seasons = The next season of another event
club-you-are = You are here as { $name }.
club-closed = This club shows its members, news and games only to its members. If you are one, use your own link or your card, or look here:
club-chores = Waiting for you
chore-appeals = Messages from players: { $count }
chore-applicants = Waiting for approval: { $count }
club-open-events = Open for entry
club-enter = Enter
club-news = News
club-post = Post news
club-post-help = It is emailed to the members who have used their link.
club-remove-post = Remove
club-older-news = Older news
club-own-link-help = Keep it to yourself: whoever has it can play as you in all of the club’s games.
club-ladder = Ladder: { $variant }
club-ladder-help = Beat somebody above you in a rated challenge, and you take their place.
club-manage = Links and settings
club-give-links = Give the members their links
club-links-help = Each member has one lasting link. It opens this club, and all their games in it. Their link to any of its tournaments leads there too.
club-invite = Email the members their links
club-uninvited = It goes to those who have an address and have not used a link yet: { $count }.
club-shows-members = Show the members, their ratings, the news and the tournaments to anybody who has a public link
club-delete = Delete the club
club-rotate-help = A new link or address also ends every co-organiser’s appointment, and a new link ends every card.
cards-title = Cards for members with no address
cards-help = A card has a member’s own link as a QR code. It lasts from one event to the next, so a child needs nothing else.
cards-truth = Whoever has a card is that member here. So you, who can print it, can move and resign in their games, write as them, and read their messages and notes. Nothing logs that. Tell the children and their parents.
cards-who = Only a member with no address, who has not yet used a link of their own, gets a card.
cards-print = Print this page, and cut along the lines.
cards-make = Make the cards ({ $count })
cards-none-for-member = This member has no card.
card-text = Scan it to play. Show it to nobody else. Your coach has a copy, and can read your messages and notes.
card-lost = Lost?
card-replace = End it, and make a new one
member-score = Won { $wins }, drawn { $draws }, lost { $losses }
member-your-score = Against them you have won { $wins }, drawn { $draws } and lost { $losses }.
member-challenge = Challenge
member-rating = { $variant }:
member-no-games = None yet.
member-result = { $result ->
    [won] Won
    [drawn] Drawn
    [lost] Lost
   *[running] Running
}
member-forfeit = { $result ->
    [won] Won by forfeit
   *[lost] Forfeited
}
club-no-such-member = This link shows no such member.
