//! What a reply by mail probably meant, on the game's page.

use actix_web::web::Data;
use data_encoding::HEXLOWER;

use super::GamePage;
use crate::app::games::seats;
use crate::app::mail::replies;
use crate::app::{App, people};
use crate::domain::game::{Command, Intent, Order, SeatPatch, TurnId};
use crate::domain::people::PersonPatch;
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Move;
use crate::server::http::Answer;
use crate::server::pages::games::table::Table;
use crate::server::pages::shared::browser::Browser;
use crate::server::pages::shared::form::Form;
use crate::server::pages::shared::href::go_to;
use crate::text::phrase;

/// A proposal, in words.
pub struct Asked<'a> {
    pub question: String,
    /// Each button's value and label.
    pub choices: Vec<(String, String)>,
    pub message: Option<&'a str>,
    pub lines: Option<String>,
    pub is_played_in_time: bool,
}

impl GamePage<'_> {
    pub(super) fn asked(&self) -> Option<Asked<'_>> {
        let (game, language) = (self.game, &self.frame.language);
        let side = self.seat.as_ref()?.side;
        let proposal = game.proposal(side)?;
        let intent = &proposal.intent;
        let label = |order| self.frame.say(&phrase!("reply-yes", deed = game.deed(order, language)));
        let choices = match intent.order {
            Order::Move(_, with) => {
                intent.moves().into_iter().map(|it| (it.to_string(), label(Order::Move(it, with)))).collect()
            }
            command => vec![(String::new(), label(command))],
        };
        let lines = game.written_lines(intent, language);
        Some(Asked {
            question: HEXLOWER.encode(&proposal.question.0),
            choices,
            message: intent.message.as_ref().map(|message| message.as_str()),
            lines: (!lines.is_empty()).then(|| self.frame.say(&phrase!("reply-with-lines", lines = lines.join("; ")))),
            is_played_in_time: game.is_proposal_played_in_time(side),
        })
    }

    /// What the reply held besides the move that waits to be confirmed, if it named that move.
    fn rest_of_reply(&self) -> Option<&Intent> {
        let asked = &self.game.proposal(self.side()?).filter(|_| !self.form.has("revision"))?.intent;
        self.proposal.as_ref().is_some_and(|(chosen, _)| asked.moves().contains(chosen)).then_some(asked)
    }

    pub(super) fn asked_about_this_move(&self) -> Option<Asked<'_>> {
        self.rest_of_reply().and(self.asked())
    }

    /// What the button that confirms a move will do besides, if anything. The form below it has the details.
    pub(super) fn also_confirmed(&self) -> Option<String> {
        let asked = self.rest_of_reply()?;
        let has_more =
            asked.message.is_some() || !asked.lines.is_empty() || matches!(asked.order, Order::Move(_, Some(_)));
        let said = [
            has_more.then_some("reply-also-rest"),
            self.table.query.has("first_line").then_some("reply-also-first-line"),
        ];
        let said: Vec<_> = said.into_iter().flatten().map(|id| self.frame.word(id)).collect();
        (!said.is_empty()).then(|| said.join(" "))
    }

    pub(super) fn comment(&self) -> &str {
        let said = self.rest_of_reply().and_then(|asked| asked.message.as_ref());
        said.map_or(self.form.text("comment"), |message| message.as_str())
    }

    fn reply_holds(&self, command: Command) -> bool {
        self.rest_of_reply().is_some_and(|asked| matches!(asked.order, Order::Move(_, Some(with)) if with == command))
    }

    pub(super) fn offers_draw(&self) -> bool {
        self.form.has("offer_draw") || self.reply_holds(Command::OfferDraw)
    }

    pub(super) fn claims_draw(&self) -> bool {
        self.form.has("claim_draw") || self.reply_holds(Command::Claim)
    }
}

pub async fn answer(app: Data<App>, table: Table, form: Form) -> Answer {
    let question = HEXLOWER.decode(form.text("question").as_bytes()).ok().and_then(|bytes| bytes.try_into().ok());
    let question = TurnId(question.ok_or_else(|| Code::Stale.because(phrase!("game-stale")))?);
    match form.get("yes") {
        Some(chosen) => replies::confirm(&app, table.grant, question, Move::from_uci(chosen)).await?,
        None => replies::turn_down(&app, table.grant, question).await?,
    }
    go_to(table.href.to_string())
}

/// The conditional lines of the reply, if the form that confirms its move keeps them.
pub fn kept_lines(table: &Table, form: &Form, played: &str) -> Vec<Vec<String>> {
    if form.get("reply_lines") != Some(played) {
        return Vec::new();
    }
    let asked = table.visit.viewer.side().and_then(|side| table.visit.cached.game.proposal(side)).map(|it| &it.intent);
    let asked = asked.filter(|asked| Move::from_uci(played).is_some_and(|played| asked.moves() == [played]));
    asked.into_iter().flat_map(|asked| &asked.lines).map(|line| line.iter().map(Move::to_string).collect()).collect()
}

/// Turns on playing a reply's first line: for all of the holder's games if this browser remembers the holder, or else
/// for this seat.
pub async fn play_first_lines(browser: &Browser, table: &Table) -> Result<(), Refusal> {
    let app = &browser.app;
    // The move may have given the seat its holder.
    let table = Table::open(app, table.own, table.query.clone()).await?;
    let place = &table.visit.cached.game.seat(table.visit.cached.game.player(table.grant)?).place;
    if let Some(holder) = browser.kept().await?.filter(|kept| place.is_held_by(kept.id)) {
        return people::patch(
            app,
            holder.grant(),
            &PersonPatch { reply_first_line: Some(true), ..PersonPatch::default() },
        )
        .await;
    }
    let patch = SeatPatch { reply_first_line: Some(Some(true)), ..SeatPatch::default() };
    seats::change(app, browser.client, table.grant, patch, None).await.map(drop)
}
