//! Queued work that meets a commit which is still under way.

use std::sync::mpsc;
use std::time::Duration;

use futures_util::future::join_all;

use super::*;
use crate::app::mail::reports;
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

#[tokio::test]
async fn the_operators_mail_is_not_put_off_by_others_who_ask_for_it_at_the_same_time() {
    let about = SiteInfo { contact: "mailto:operator@example.org".parse().ok(), ..SiteInfo::default() };
    let world = World::new().await.restart_as(about, 0).await;
    // The callers start one after another, so that some are between their reads when the first one commits.
    let ask = async |turn: u64| {
        tokio::time::sleep(Duration::from_millis(turn / 4)).await;
        reports::tell_operator(&world.app).await.unwrap();
    };
    for _ in 0..20 {
        join_all((0..64).map(ask)).await;
        let mail = world.app.store.next_mail(&[], true).await.unwrap().unwrap();
        assert_eq!(mail.due_at, world.app.now().as_millisecond());
        world.forget_mail().await;
        world.jump(SignedDuration::from_hours(2));
    }
}
