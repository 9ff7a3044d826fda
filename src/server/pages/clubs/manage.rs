//! The organiser's pages: the members' links and cards, the officials, and the settings.

use actix_web::web::Data;
use askama::Template;

use crate::app::App;
use crate::app::clubs::{self, ClubVisit};
use crate::domain::club::{ClubGrant, Member};
use crate::domain::people::Place;
use crate::domain::refusal::{Code, Refusal};
use crate::server::http::{Answer, Token};
use crate::server::pages::shared::form::Form;
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::share;
use crate::server::pages::tournaments::OfficialLine;
use crate::text::{Phrase, phrase};

#[derive(Template)]
#[template(path = "pages/club/manage.html")]
struct ManagePage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    visit: &'a ClubVisit,
    officials: Vec<OfficialLine>,
    path: String,
    action: String,
    own_link: String,
    public_link: String,
    sends_mail: bool,
}

impl ManagePage<'_> {
    fn handover(&self) -> Option<Phrase> {
        Some(phrase!("club-handing-over", address = self.visit.club.successor()?.address()?.as_str()))
    }

    fn address(&self) -> &str {
        let stored = self.visit.place().and_then(Place::address).map(|address| address.as_str());
        self.form.get("email").or(stored).unwrap_or_default()
    }

    /// Says how many members could be mailed their link, if there are any.
    fn uninvited(&self) -> Option<Phrase> {
        let count = self.visit.members().iter().filter(|it| !it.place.is_taken && it.place.address().is_some()).count();
        (count > 0 && self.sends_mail).then(|| phrase!("club-uninvited", count = count))
    }
}

async fn open(app: &App, grant: ClubGrant) -> Result<ClubVisit, Refusal> {
    let visit = clubs::open(app, grant).await?;
    visit.club.check_organiser(grant).map(|()| visit)
}

pub async fn show(app: Data<App>, Token(grant): Token<ClubGrant>, frame: Frame, form: Form) -> Answer {
    let (visit, path) = (open(&app, grant).await?, app.links.club_path(grant));
    let link = |index| visit.link_for_official(index).map(|grant| app.links.club(grant));
    frame.render(&ManagePage {
        frame: &frame,
        form: &form,
        visit: &visit,
        officials: visit
            .club
            .serving()
            .map(|(index, official)| OfficialLine::new(index, official, link(index)))
            .collect(),
        action: format!("{path}/manage"),
        path,
        own_link: app.links.club(grant),
        public_link: app.links.club(visit.club.public_link()),
        sends_mail: app.sends_mail,
    })
}

#[derive(Template)]
#[template(path = "pages/club/cards.html")]
struct CardsPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    visit: &'a ClubVisit,
    /// Each member who has a card, with its link and its QR code.
    cards: Vec<(&'a Member, String, String)>,
    /// Says how many members could get one, if there are any.
    wanting: Option<Phrase>,
    path: String,
}

pub async fn show_cards(app: Data<App>, Token(grant): Token<ClubGrant>, frame: Frame, form: Form) -> Answer {
    let visit = open(&app, grant).await?;
    if !visit.is_main_organiser() {
        return Err(Code::NotAllowed.because(phrase!("official-needs-organiser")));
    }
    let links: Vec<_> = visit.members().iter().map(|member| visit.card(member).map(|it| app.links.club(it))).collect();
    let draw = |link: String| Some((share::qr_code(&link)?, link));
    let codes = app.run_blocking(move || Vec::from_iter(links.into_iter().map(|link| link.and_then(draw)))).await?;
    let cards =
        visit.members().iter().zip(codes).filter_map(|(member, it)| it.map(|(code, link)| (member, link, code)));
    let count = visit.members().iter().filter(|member| member.can_get_card()).count();
    frame.render(&CardsPage {
        frame: &frame,
        form: &form,
        visit: &visit,
        cards: cards.collect(),
        wanting: (count > 0).then(|| phrase!("cards-make", count = count)),
        path: app.links.club_path(grant),
    })
}
