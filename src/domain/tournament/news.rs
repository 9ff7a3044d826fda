//! What a tournament's webhooks are told.

use super::{Status, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Started,
    /// Further games have begun.
    Paired,
    /// The game at this index of the pairings has a result, another one, or none again.
    Result(usize),
    Finished,
    /// The players or the log have changed in some other way.
    Changed,
}

impl News {
    /// Its name for programs, and in the database.
    pub fn id(self) -> &'static str {
        match self {
            Self::Started => "tournament.started",
            Self::Paired => "tournament.paired",
            Self::Result(_) => "tournament.result",
            Self::Finished => "tournament.finished",
            Self::Changed => "tournament.changed",
        }
    }

    pub fn game(self) -> Option<usize> {
        if let Self::Result(index) = self { Some(index) } else { None }
    }

    pub fn from_id(id: &str, game: Option<usize>) -> Option<Self> {
        let others = [Self::Started, Self::Paired, Self::Finished, Self::Changed];
        others.into_iter().chain(game.map(Self::Result)).find(|news| news.id() == id)
    }
}

impl Tournament {
    pub fn news_since(&self, before: &Self) -> Vec<News> {
        let pairs = self.pairings.iter().zip(&before.pairings).enumerate();
        let results =
            pairs.filter(|(_, (new, old))| new.result() != old.result()).map(|(index, _)| News::Result(index));
        let others = [
            (before.status() == Status::Open && self.status() != Status::Open, News::Started),
            (before.status() != Status::Open && self.pairings.len() > before.pairings.len(), News::Paired),
            (self.finished_at.is_some() && self.finished_at != before.finished_at, News::Finished),
        ];
        let news: Vec<_> =
            results.chain(others.into_iter().filter_map(|(is_so, news)| is_so.then_some(news))).collect();
        let has_changed = self.log.len() != before.log.len() || self.field != before.field;
        if news.is_empty() && has_changed { vec![News::Changed] } else { news }
    }
}
