//! Games in memory. The writer replaces an entry before it answers, so a read never shows less than a write.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use data_encoding::HEXLOWER;
use serde::Serialize;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::work::LONG_GAME;
use crate::app::view::{BriefView, GameView, ViewOptions};
use crate::app::{App, unavailable};
use crate::domain::game::{Game, Viewer};
use crate::domain::refusal::{Code, Refusal};
use crate::domain::tournament::TournamentGrant;
use crate::rules::History;
use crate::rules::described::is_pasted_id;
use crate::store::StoreError;
use crate::store::format::game as stored;
use crate::text::{Language, phrase};

const CACHE_BYTES: u64 = 96 << 20;

pub(in crate::app) type Cache = quick_cache::sync::Cache<i64, Arc<CachedGame>, CacheWeight>;

pub(in crate::app) fn cache() -> Cache {
    // Few shards, so that the largest game fits in one.
    let options = quick_cache::OptionsBuilder::new()
        .estimated_items_capacity(4096)
        .weight_capacity(CACHE_BYTES)
        .shards(4)
        .build();
    match options {
        Ok(options) => Cache::with_options(options, CacheWeight, Default::default(), Default::default()),
        Err(_) => Cache::with_weighter(4096, CACHE_BYTES, CacheWeight),
    }
}

#[derive(Clone)]
pub(in crate::app) struct CacheWeight;

impl quick_cache::Weighter<i64, Arc<CachedGame>> for CacheWeight {
    fn weight(&self, _: &i64, cached: &Arc<CachedGame>) -> u64 {
        // Comments are held once in the game and once in each player's view.
        let said: usize = cached.game.messages.iter().map(|message| message.text.as_str().len()).sum();
        let seats = cached
            .game
            .seats
            .iter()
            .map(|seat| 512 * seat.lines.len() + seat.notes.as_ref().map_or(0, |notes| notes.as_str().len()));
        let variant = cached.game.history.variant();
        let tables = variant.pasted().map_or(0, |game| game.rules.table_bytes());
        let past = cached.game.history.position().past_bytes() + tables;
        (8192 + past + 640 * cached.game.ply() + 3 * said + 64 * cached.game.messages.len() + seats.sum::<usize>())
            as u64
    }
}

/// One stored version of a game.
pub struct CachedGame {
    pub game: Game,
    pub version: i64,
    views: [OnceLock<Rendered>; 4],
    briefs: [OnceLock<Rendered>; 4],
}

/// One role's view as JSON.
#[derive(Clone)]
pub struct Rendered {
    pub json: Arc<[u8]>,
    /// A hash of the view, so that nothing outside it can show in the tag.
    pub tag: Arc<str>,
}

impl Rendered {
    pub fn new(game: &Game, shown: &History, viewer: Viewer, options: &ViewOptions) -> Self {
        Self::of(&GameView::new(game, shown, viewer, options), 2048 + 160 * shown.plies().len())
    }

    /// Renders any view. `size` is a guess at its length in bytes.
    pub fn of(view: &impl Serialize, size: usize) -> Self {
        let mut json = Vec::with_capacity(size);
        // Nothing in a view can fail to be written.
        let _ = serde_json::to_writer(&mut json, view);
        Self { tag: HEXLOWER.encode(&Sha256::digest(&json)[..12]).into(), json: json.into() }
    }

    /// Returns the view for putting inside other JSON.
    /// This parses it, which is not needed when the view is the whole answer.
    pub fn raw(&self) -> &RawValue {
        serde_json::from_slice(&self.json).unwrap_or(RawValue::NULL)
    }
}

impl CachedGame {
    pub fn new(game: Game, version: i64) -> Self {
        Self { game, version, views: Default::default(), briefs: Default::default() }
    }

    pub fn view(&self, viewer: Viewer) -> &Rendered {
        let render = || Rendered::new(&self.game, &self.game.history, viewer, &ViewOptions::default());
        self.views[slot(viewer)].get_or_init(render)
    }

    pub fn brief(&self, viewer: Viewer) -> &Rendered {
        self.briefs[slot(viewer)].get_or_init(|| Rendered::of(&BriefView::new(&self.game, viewer, None), 1024))
    }

    /// The brief view for a reader who has asked for a language.
    pub fn brief_in(&self, viewer: Viewer, language: Option<&Language>) -> Cow<'_, Rendered> {
        match language.filter(|language| self.has_words_for(language)) {
            None => Cow::Borrowed(self.brief(viewer)),
            language => Cow::Owned(Rendered::of(&BriefView::new(&self.game, viewer, language), 1024)),
        }
    }

    pub fn view_with(&self, viewer: Viewer, options: &ViewOptions) -> Cow<'_, Rendered> {
        if options.fens || options.legal_notation || options.language.as_ref().is_some_and(|it| self.has_words_for(it))
        {
            return Cow::Owned(Rendered::new(&self.game, &self.game.history, viewer, options));
        }
        Cow::Borrowed(self.view(viewer))
    }

    /// Whether a view in this language may differ from the cached one. Only a game's ending is put into words.
    fn has_words_for(&self, language: &Language) -> bool {
        self.game.end.is_some() && language.texts_tag() != Language::default().texts_tag()
    }
}

fn slot(viewer: Viewer) -> usize {
    match viewer {
        Viewer::Player(side) => side.index(),
        Viewer::Spectator => 2,
        Viewer::Invitation => 3,
    }
}

impl App {
    pub(in crate::app) async fn load(&self, id: Uuid) -> Result<Arc<CachedGame>, Refusal> {
        let found = self.load_by_key(stored::key(id)).await?.filter(|cached| cached.game.id == id);
        found.ok_or_else(|| Code::NotFound.because(phrase!("game-gone")))
    }

    pub(in crate::app) async fn load_by_key(&self, key: i64) -> Result<Option<Arc<CachedGame>>, Refusal> {
        // The queries are boxed, so that a request which finds its game here need not carry their state.
        if self.store.is_shared() {
            return Box::pin(self.load_checked(key)).await;
        }
        let vacancy = match self.cache.get_value_or_guard_async(&key).await {
            Ok(cached) => return Ok(Some(cached)),
            Err(vacancy) => vacancy,
        };
        let Some(cached) = Box::pin(self.read(key)).await? else { return Ok(None) };
        // This fails if the writer has cached a newer version meanwhile, which must not be overwritten.
        let _ = vacancy.insert(cached.clone());
        Ok(Some(cached))
    }

    /// Loads a game whose version has just been read, which spares asking for the version again.
    pub(in crate::app) async fn load_since(&self, key: i64, version: i64) -> Result<Option<Arc<CachedGame>>, Refusal> {
        match self.cache.get(&key).filter(|cached| cached.version == version) {
            Some(cached) => Ok(Some(cached)),
            None => self.load_by_key(key).await,
        }
    }

    /// On PostgreSQL the version is checked on every read, since another replica's NOTIFY comes after its 2xx.
    async fn load_checked(&self, key: i64) -> Result<Option<Arc<CachedGame>>, Refusal> {
        if let Some(cached) = self.cache.get(&key)
            && self.store.version(key).await.map_err(|error| self.unreadable(error))? == Some(cached.version)
        {
            return Ok(Some(cached));
        }
        // This read does not join a query that is already running:
        // that one may have started before the write, and be stale.
        let Some(cached) = self.read(key).await? else { return Ok(None) };
        self.cache.insert(key, cached.clone());
        Ok(Some(cached))
    }

    fn unreadable(&self, error: StoreError) -> Refusal {
        self.note_lost_database();
        unavailable(error)
    }

    /// Loads a game without adding it to the cache, for a reader of very many. A damaged game counts as missing.
    pub(in crate::app) async fn peek(&self, key: i64, version: i64) -> Result<Option<Arc<CachedGame>>, Refusal> {
        if let Some(cached) = self.cache.peek(&key).filter(|cached| cached.version == version) {
            return Ok(Some(cached));
        }
        Ok(self.read_unless_damaged(key).await?.and_then(Result::ok))
    }

    async fn read(&self, key: i64) -> Result<Option<Arc<CachedGame>>, Refusal> {
        self.read_unless_damaged(key).await?.transpose()
    }

    async fn read_unless_damaged(&self, key: i64) -> Result<Option<Result<Arc<CachedGame>, Refusal>>, Refusal> {
        let Some(rows) = self.store.game(key).await.map_err(|error| self.unreadable(error))? else { return Ok(None) };
        let version = rows.game.version;
        let is_long = rows.game.moves.len() > LONG_GAME * "e2e4 ".len() || is_pasted_id(&rows.game.variant);
        let read = self.run_blocking_if(is_long, || stored::read(rows)).await?;
        let mut game = match read {
            Ok(game) => game,
            Err(error) => return Ok(Some(Err(unavailable(format!("game {key} has {error}"))))),
        };
        if let Some(fixture) = game.fixture_mut() {
            fixture.link = self.links.tournament(TournamentGrant::public(fixture.tournament, fixture.public)).into();
        }
        Ok(Some(Ok(Arc::new(CachedGame::new(game, version)))))
    }
}
