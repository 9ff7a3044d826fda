//! What a job sees of a game when it finds a row that a commit has queued.

use std::sync::mpsc;
use std::time::Duration;

use super::*;
use crate::app::shared::commit::PendingCommit;

#[tokio::test]
async fn a_job_never_gets_a_game_that_is_older_than_the_database() {
    let world = World::new().await;
    let (app, links) = (world.app.clone(), world.start(None, "e4").await);
    let before = app.load(links.white.game).await.unwrap();
    let change = PendingCommit::new(Some(&before), before.game.clone(), &[], app.moment()).into_change();
    let (key, next) = (change.game.key, Arc::new(CachedGame::new(before.game.clone(), change.game.version)));

    let (answer, answered) = tokio::sync::oneshot::channel();
    // The job starts after the commit, and has time to finish before the writer gets to the cache.
    let on_finish = move |_| {
        let ((done, is_done), cache) = (mpsc::channel(), app.cache.clone());
        std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
            answer.send(runtime.block_on(games::by_key(&app, key)).unwrap().unwrap().version).unwrap();
            done.send(()).ok();
        });
        is_done.recv_timeout(Duration::from_millis(100)).ok();
        cache.insert(key, next);
    };
    world.app.store.commit(change, on_finish).await.unwrap();
    assert_eq!(answered.await.unwrap(), before.version + 1);
}
