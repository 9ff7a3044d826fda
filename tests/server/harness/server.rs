use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;

use serde_json::{Value, json};
use sqlx::{ConnectOptions, Connection};
use tempfile::TempDir;

use super::{Answer, Mail, Mailbox, Postgres, block_on, send, wait_for};

/// A running `penpawn`, in a folder of its own. With `TEST_POSTGRES_URL` set, its database is there.
pub struct Server {
    pub home: TempDir,
    pub url: String,
    pub settings: Vec<(String, String)>,
    pub postgres: Option<Arc<Postgres>>,
    process: Option<Child>,
}

/// The tokens that a request handed out. Those it did not are empty.
pub struct Tokens {
    pub white: String,
    pub black: String,
    pub invitation: String,
    pub spectator: String,
}

impl From<Value> for Tokens {
    fn from(handout: Value) -> Self {
        let token = |role| handout["tokens"][role].as_str().unwrap_or_default().to_owned();
        Self {
            white: token("white"),
            black: token("black"),
            invitation: token("invitation"),
            spectator: token("spectator"),
        }
    }
}

/// The binary, with none of the developer's own settings.
pub fn command(home: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_penpawn"));
    for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("PENPAWN_")) {
        command.env_remove(name);
    }
    // What is installed on this machine must not decide a test.
    command.current_dir(home).env("PENPAWN_LISTEN", "127.0.0.1:0").env("PENPAWN_ENGINES", "off");
    command
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    /// `("SECRET", ..)` sets `PENPAWN_SECRET`.
    pub fn with(settings: &[(&str, &str)]) -> Self {
        let mut server = Self::unstarted(settings);
        server.restart();
        server
    }

    pub fn unstarted(settings: &[(&str, &str)]) -> Self {
        // Several tests hold hundreds of connections.
        rlimit::increase_nofile_limit(4096).unwrap();
        let postgres = settings.iter().all(|(name, _)| *name != "DATABASE_URL").then(Postgres::if_wanted).flatten();
        let database = postgres.as_ref().map(|postgres| ("DATABASE_URL", &*postgres.url));
        let settings =
            settings.iter().chain(&database).map(|(name, value)| (format!("PENPAWN_{name}"), (*value).into()));
        let (settings, postgres) = (settings.collect(), postgres.map(Arc::new));
        Self { home: tempfile::tempdir().unwrap(), url: String::new(), settings, postgres, process: None }
    }

    /// For what holds of SQLite alone.
    pub fn on_sqlite() -> Self {
        Self::with(&[("DATABASE_URL", "")])
    }

    /// Another server with the same settings and database.
    pub fn replica(&self) -> Self {
        assert!(self.postgres.is_some(), "TEST_POSTGRES_URL is not set: use tools/with-postgres");
        let mut replica = Self::unstarted(&[("DATABASE_URL", "")]);
        (replica.settings, replica.postgres) = (self.settings.clone(), self.postgres.clone());
        replica.restart();
        replica
    }

    /// Takes effect at the next start or command.
    pub fn set(&mut self, name: &str, value: &str) {
        self.settings.push((format!("PENPAWN_{name}"), value.into()));
    }

    /// Runs a command with the server's settings, and gives all that it printed.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> String {
        self.run_expecting(0, arguments)
    }

    #[track_caller]
    pub fn run_in_vain(&self, arguments: &[&str]) -> String {
        self.run_expecting(1, arguments)
    }

    #[track_caller]
    fn run_expecting(&self, code: i32, arguments: &[&str]) -> String {
        let mut process = self.command().args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let status = wait_for("exit", || process.try_wait().unwrap());
        let output = process.wait_with_output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(status.code(), Some(code), "{arguments:?}: {said}");
        said
    }

    pub fn command(&self) -> Command {
        let mut command = command(self.home.path());
        command.envs(self.settings.clone());
        command
    }

    pub fn mailing(mailbox: &Mailbox, more: &[(&str, &str)]) -> Self {
        let relay = format!("smtp://{}", mailbox.address);
        let settings =
            [("SMTP_URL", &*relay), ("MAIL_FROM", "chess@example.org"), ("PUBLIC_URL", "https://chess.example.org")];
        Self::with(&[&settings, more].concat())
    }

    /// Kills the server if it runs, and starts it on the same data.
    pub fn restart(&mut self) {
        self.kill();
        let log = File::options().create(true).append(true).open(self.log_path()).unwrap();
        let seen = self.log().len();
        let mut process = self.command().stderr(log).spawn().unwrap();
        let port = wait_for("ready line", || {
            let log = self.log().split_off(seen);
            assert!(process.try_wait().unwrap().is_none(), "the server stopped: {log}");
            let ready = log.split_inclusive('\n').find(|line| line.contains("is ready") && line.ends_with('\n'))?;
            Some(
                ready
                    .split_once("listen")?
                    .1
                    .split_once("127.0.0.1:")?
                    .1
                    .chars()
                    .take_while(char::is_ascii_digit)
                    .collect::<String>(),
            )
        });
        (self.process, self.url) = (Some(process), format!("http://127.0.0.1:{port}"));
    }

    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    pub fn pid(&self) -> u32 {
        self.process.as_ref().unwrap().id()
    }

    pub fn wait(&mut self) -> ExitStatus {
        wait_for("exit", || self.process.as_mut().unwrap().try_wait().unwrap())
    }

    /// Stops the server and changes its database, which is how tests let days pass.
    pub fn tamper(&mut self, sql: &'static str) {
        self.kill();
        if let Some(postgres) = &self.postgres {
            return assert!(postgres.execute(sql) > 0, "{sql}");
        }
        let options = sqlx::sqlite::SqliteConnectOptions::new().filename(self.home.path().join("data/penpawn.db"));
        block_on(async {
            let mut connection = options.connect().await.unwrap();
            assert!(sqlx::raw_sql(sql).execute(&mut connection).await.unwrap().rows_affected() > 0, "{sql}");
            connection.close().await.unwrap();
        });
    }

    fn log_path(&self) -> PathBuf {
        self.home.path().join("log")
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&std::fs::read(self.log_path()).unwrap_or_default()).into_owned()
    }

    pub fn request(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Answer {
        send(method, &format!("{}{path}", self.url), headers, body).unwrap()
    }

    pub fn page(&self, path: &str) -> Answer {
        self.request("GET", path, &[], b"")
    }

    pub fn get(&self, path: &str) -> Answer {
        self.page(&format!("/api/v1{path}"))
    }

    pub fn post(&self, path: &str, body: Value) -> Answer {
        self.request("POST", &format!("/api/v1{path}"), &[], body.to_string().as_bytes())
    }

    pub fn create(&self, body: Value) -> Tokens {
        self.post("/games", body).ok().into()
    }

    /// A game of chess with both seats in hand.
    pub fn both(&self) -> Tokens {
        self.create(json!({"side": "both"}))
    }

    pub fn game(&self, token: &str) -> Value {
        self.get(&format!("/games/{token}")).ok()
    }

    pub fn seat(&self, token: &str) -> Value {
        self.get(&format!("/games/{token}/seat")).ok()
    }

    pub fn change_seat(&self, token: &str, body: Value) -> Answer {
        self.request("PATCH", &format!("/api/v1/games/{token}/seat"), &[], body.to_string().as_bytes())
    }

    pub fn act(&self, token: &str, route: &str, body: Value) -> Answer {
        self.post(&format!("/games/{token}/{route}"), body)
    }

    #[track_caller]
    pub fn moves(&self, token: &str, text: &str) -> Value {
        self.act(token, "moves", json!({"move": text})).ok()
    }

    /// Plays moves for whichever side is to move.
    pub fn play(&self, tokens: &Tokens, moves: &str) -> Value {
        moves.split_whitespace().fold(self.game(&tokens.spectator), |game, text| {
            self.moves(if game["turn"] == "white" { &tokens.white } else { &tokens.black }, text)
        })
    }

    /// The token of a new player with no address.
    pub fn player(&self, name: &str) -> String {
        self.post("/players", json!({"name": name})).token()
    }

    pub fn challenge(&self, player: &str, terms: Value) -> String {
        self.post(&format!("/players/{player}/challenges"), terms).token()
    }

    pub fn games_of(&self, player: &str) -> Vec<Value> {
        self.get(&format!("/players/{player}")).ok()["games"].as_array().unwrap().clone()
    }

    /// Asks for an address's games, and gives the token that comes by mail.
    pub fn my_games_token(&self, mailbox: &Mailbox, address: &str) -> String {
        let seen = mailbox.to(address).len();
        assert_eq!(self.post("/my-games", json!({"email": address})).status, 202);
        let is_answer = |mail: &Mail| mail.text().contains("Somebody has asked");
        wait_for("link to the games", || mailbox.to(address).into_iter().skip(seen).find(is_answer)).my_games_token()
    }

    /// The token of an address's first player.
    pub fn home_at(&self, mailbox: &Mailbox, address: &str) -> String {
        self.post(&format!("/my-games/{}/player", self.my_games_token(mailbox, address)), json!({})).token()
    }

    pub fn delete(&self, path: &str) -> Answer {
        self.request("DELETE", &format!("/api/v1{path}"), &[], b"")
    }

    pub fn patch(&self, path: &str, body: Value) -> Answer {
        self.request("PATCH", &format!("/api/v1{path}"), &[], body.to_string().as_bytes())
    }

    /// Waits until the seat's queued mail has been sent or dropped.
    pub fn drain_mail(&self, token: &str) {
        wait_for("empty outbox", || (self.seat(token)["mail"]["state"] != "waiting").then_some(()));
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        let log = self.log();
        if std::thread::panicking() {
            eprintln!("{}", log.lines().filter(|line| !line.contains("answered")).collect::<Vec<_>>().join("\n"));
        } else {
            // Holds for whatever any test does.
            let has_token = log.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| word.len() >= 60);
            assert!(!has_token && !log.contains('@') && !log.contains("panicked"), "{log}");
        }
    }
}
