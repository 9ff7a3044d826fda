//! What a player sets once for all their games, and for their link.

use askama::Template;

use super::{open, path};
use crate::app::home::{self, HomeLink, LeaveReport, MySeat};
use crate::app::view::NotificationsView;
use crate::app::{App, players};
use crate::domain::game::{Notifications, Occupant};
use crate::domain::player::{Player, PlayerPatch};
use crate::domain::refusal::Refusal;
use crate::server::pages::form::Form;
use crate::server::pages::frame::Frame;
use crate::server::pages::game::name;
use crate::server::pages::{Page, PageRequest, browser, go_to, share};
use crate::text::{Phrase, Zone, phrase};

#[derive(Template)]
#[template(path = "pages/home/settings.html")]
struct SettingsPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    player: &'a Player,
    notifications: Notifications,
    vacation: Vacation,
    home: String,
    action: String,
    own_link: String,
    sends_mail: bool,
    /// What the last form did.
    done: Vec<String>,
}

impl SettingsPage<'_> {
    fn name(&self) -> &str {
        self.form.get("name").or(self.player.name.as_ref().map(|name| name.as_str())).unwrap_or_default()
    }

    fn zone(&self) -> &str {
        self.form.get("zone").or(self.player.time_zone.as_ref().map(Zone::name)).unwrap_or_default()
    }
}

/// What can be done about vacation in a home's games.
pub struct Vacation {
    pub can_start: bool,
    pub can_end: bool,
}

impl Vacation {
    pub fn of(seats: &[MySeat]) -> Self {
        let running = || seats.iter().filter(|seat| seat.game().end.is_none() && seat.game().seat(seat.side).joined);
        let has_some =
            |seat: &MySeat| seat.game().clock.is_some_and(|clock| clock.dial(seat.side).leave_left.as_secs() > 0);
        Self {
            can_start: running().any(has_some),
            can_end: running().any(|seat| seat.game().leave_until(seat.side).is_some()),
        }
    }
}

async fn page(app: &App, request: &PageRequest, done: &[Phrase]) -> Page {
    let (player, frame) = open(app, request).await?;
    let home = path(app, player.grant());
    frame.render(&SettingsPage {
        frame: &frame,
        form: request.form(),
        player: &player,
        notifications: home::notifications_of(app, player.id).await?,
        vacation: Vacation::of(&home::first_seats(app, player.id, home::PAGE.into()).await?),
        action: format!("{home}/settings"),
        home,
        own_link: app.links.home(player.grant()),
        sends_mail: app.sends_mail,
        done: done.iter().map(|line| frame.say(line)).collect(),
    })
}

pub async fn show(app: &App, request: &PageRequest) -> Page {
    let query = Form::of_query(request);
    let flags = [("sent", "player-mailed"), ("rotated", "home-rotated")];
    let done: Vec<_> = flags.into_iter().filter(|(flag, _)| query.has(flag)).map(|(_, id)| phrase!(id)).collect();
    page(app, request, &done).await
}

pub async fn change(app: &App, request: &PageRequest) -> Page {
    let (grant, form) = (request.player_grant()?, request.form());
    let back = |grant, flag| go_to(format!("{}/settings?{flag}", path(app, HomeLink::Player(grant))));
    match form.text("action") {
        "save" => {
            let (player, frame) = open(app, request).await?;
            let patch = PlayerPatch::parse([form.get("name"), form.get("language"), form.get("zone")])?;
            // Saving a name must not overwrite what was chosen in single games.
            let language = patch.language.filter(|_| form.get("language") != Some(frame.language.texts_tag()));
            let time_zone =
                patch.time_zone.map(|zone| zone.or(form.time_zone())).filter(|zone| *zone != player.time_zone);
            players::patch(app, grant, &PlayerPatch { name: patch.name, language, time_zone }).await?;
            back(grant, "saved")
        }
        "send" => {
            let to = Occupant { language: Some(open(app, request).await?.1.language), ..form.player("")? };
            players::mail_link(app, request.client(), grant, &to).await?;
            back(grant, "sent")
        }
        "forget" => forget(app, request),
        "rotate" => {
            // By the cookie alone, since after a double click its link is dead already.
            let was_kept = browser::keeps(request, grant);
            let next =
                players::rotate(app, grant, form.get("key").filter(|key| key.len() >= 16).map(str::as_bytes)).await?;
            let response = back(next, "rotated")?;
            Ok(if was_kept { browser::keep(app, response, next) } else { response })
        }
        "erase" => erase(app, request, grant.into()).await,
        _ => page(app, request, &change_all_games(app, form, grant.into()).await?).await,
    }
}

pub fn forget(app: &App, request: &PageRequest) -> Page {
    browser::check_own_form(request)?;
    Ok(browser::forget(app, go_to(format!("{}/my-games?forgotten", app.links.prefix()))?))
}

pub async fn erase(app: &App, request: &PageRequest, link: HomeLink) -> Page {
    if !request.form().has("sure") {
        return Err(Refusal::invalid("sure", phrase!("my-games-not-sure")));
    }
    // A browser in which the address was typed has made a player of its own for the same person.
    let (id, _) = link.open(app).await?;
    if let Some(own) = browser::kept(app, request).await?.filter(|kept| kept.address.is_none()) {
        let seats = home::first_seats(app, own.id, home::PAGE.into()).await?;
        let typed_it =
            |seat: &MySeat| seat.game().is_occupant(own.id, seat.side) && seat.game().has_address_of(seat.side, id);
        if seats.iter().any(typed_it) {
            home::erase(app, own.grant()).await?;
        }
    }
    home::erase(app, link).await?;
    go_to(format!("{}/my-games?erased", app.links.prefix()))
}

/// Gives what came of it.
pub async fn change_all_games(app: &App, form: &Form, link: HomeLink) -> Result<Vec<Phrase>, Refusal> {
    Ok(match form.text("action") {
        "confirm" => {
            home::confirm(app, link).await?;
            vec![phrase!("my-games-confirmed")]
        }
        "mail" => {
            home::choose_notifications(app, link, form.choice::<NotificationsView>("notifications")?.into()).await?;
            vec![phrase!("seat-saved")]
        }
        _ => describe_leave(&home::take_leave(app, link, form.leave_action()?).await?),
    })
}

fn describe_leave(reports: &[LeaveReport]) -> Vec<Phrase> {
    let away = reports.iter().filter(|report| report.seat.game().leave_until(report.seat.side).is_some()).count();
    let mut lines = vec![phrase!("my-games-leave-done", count = away)];
    for LeaveReport { seat, refusal } in reports {
        if let Some(refusal) = refusal {
            let opponent = name(seat.game(), !seat.side);
            let why = refusal.why.clone();
            lines.push(phrase!("my-games-leave-refused", opponent = opponent, tag = seat.game().tag(), why = why));
        }
    }
    lines
}
