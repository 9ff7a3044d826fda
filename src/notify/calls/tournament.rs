//! What a tournament's webhook is sent.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::chat::Sentence;
use super::client::Post;
use super::webhook;
use crate::app::{App, tournaments, unavailable};
use crate::domain::channel::{Channel, ChannelForm, WebhookFormat};
use crate::domain::refusal::Refusal;
use crate::domain::tournament::{News, Score, Tournament, TournamentGrant, TournamentRole};
use crate::notify::email::inert;
use crate::store::CallRow;
use crate::store::format::channel::tournament_news;
use crate::text::{Phrase, phrase};

fn game(tournament: &Tournament, index: usize) -> Value {
    let pairing = &tournament.pairings[index];
    let [white, black] = pairing.players.map(|player| player + 1);
    let result = pairing.result().map(Score::id);
    json!({"number": index + 1, "game_id": pairing.game, "round": pairing.round, "white": white, "black": black, "result": result})
}

fn sentence(tournament: &Tournament, news: News) -> Phrase {
    match news {
        News::Started => phrase!("log-started"),
        News::Paired => phrase!("hook-paired"),
        News::Result(index) => {
            let pairing = &tournament.pairings[index];
            let [white, black] =
                tournament.contestants_of(pairing).map(|id| inert(tournament.entrant(id).name().unwrap_or("?")));
            phrase!("hook-result", white = white, black = black, result = pairing.result().map_or("*", Score::id))
        }
        News::Finished => tournament.describe_winners(inert),
        News::Changed => phrase!("hook-changed"),
    }
}

/// Returns `None` if the link through which the webhook was made has ended.
pub async fn post(
    app: &App,
    call: &CallRow,
    channel: &Channel,
    grant: TournamentGrant,
) -> Result<Option<Post>, Refusal> {
    let Some(cached) = tournaments::by_id(app, grant.tournament).await? else { return Ok(None) };
    let tournament = &cached.tournament;
    let (Ok(_), &ChannelForm::Webhook(format)) = (tournament.viewer(grant), &channel.form) else { return Ok(None) };
    let news = tournament_news(call).filter(|news| news.game().is_none_or(|index| index < tournament.pairings.len()));
    let news = news.unwrap_or(News::Changed);
    let link = channel.include_link.then(|| app.links.tournament(tournament.grant(TournamentRole::Spectator)));
    let text = tournament.organiser.language().cloned().unwrap_or_default().say(&sentence(tournament, news));
    let sentence = Sentence { title: inert(tournament.name.as_str()), text, link };
    Ok(Some(match format {
        WebhookFormat::Slack => sentence.slack(),
        WebhookFormat::Discord => sentence.discord(),
        WebhookFormat::Ntfy => sentence.ntfy(),
        WebhookFormat::Standard => webhook::json(&json!({
            "type": news.id(),
            "timestamp": Timestamp::from_millisecond(call.created_at).map_err(unavailable)?,
            "data": {
                "tournament": {"id": tournament.id, "name": tournament.name.as_str(), "round": tournament.round()},
                "game": news.game().map(|index| game(tournament, index)),
                "link": sentence.link,
            },
        })),
    }))
}
