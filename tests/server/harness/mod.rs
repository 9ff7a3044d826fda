mod browser;
mod events;
mod http;
mod mailbox;
mod postgres;
mod receiver;
mod server;
mod tournament;

use std::time::{Duration, Instant};

pub use browser::Browser;
pub use events::Events;
pub use http::Answer;
pub use http::send;
pub use mailbox::{Mail, Mailbox, Manner};
pub use postgres::Postgres;
pub use receiver::Receiver;
pub use server::{Server, Tokens, command};
pub use tournament::{named, text};

pub const ADA: &str = "ada@example.org";
pub const BO: &str = "bo@example.org";

/// Polls until the probe finds something. The deadline only keeps a broken test from hanging.
#[track_caller]
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(Instant::now() < deadline, "no {what} within a minute");
        std::thread::sleep(Duration::from_millis(15));
    }
}

fn block_on<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work)
}

/// Runs the jobs on a thread each, released together.
pub fn at_once<T: Send>(count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let start = std::sync::Barrier::new(count);
    std::thread::scope(|scope| {
        let (start, job) = (&start, &job);
        let threads: Vec<_> = (0..count).map(|index| scope.spawn(move || (start.wait(), job(index)).1)).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}
