use serde_json::{Value, json};

use super::{Answer, Server, Tokens};

pub fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

/// Players with no address.
pub fn named(count: usize) -> Value {
    (1..=count).map(|number| json!({"name": format!("P{number}")})).collect()
}

impl Server {
    /// Gives the organiser's token.
    #[track_caller]
    pub fn organise(&self, mut body: Value) -> String {
        body["name"] = json!("Winter league");
        text(&self.post("/tournaments", body).ok()["tokens"]["organiser"])
    }

    #[track_caller]
    pub fn tournament(&self, token: &str) -> Value {
        self.get(&format!("/tournaments/{token}")).ok()
    }

    pub fn order(&self, token: &str, route: &str, body: Value) -> Answer {
        self.post(&format!("/tournaments/{token}/{route}"), body)
    }

    /// Starts a tournament and accepts each invitation. Gives the entrants' tokens.
    pub fn start_and_join(&self, organiser: &str) -> Vec<String> {
        let started = self.order(organiser, "start", json!({})).ok();
        let join = |player: &Value| self.order(&text(&player["invitation"]), "join", json!({})).token();
        started["players"].as_array().unwrap().iter().map(join).collect()
    }

    /// Starts a tournament of one game. Gives the organiser's token, and the game's.
    pub fn tournament_game(&self) -> (String, Tokens) {
        let organiser = self.organise(json!({"players": named(2)}));
        let seats = self.table(&self.start_and_join(&organiser), 0);
        (organiser, seats)
    }

    /// The seats of the game at an index.
    pub fn table(&self, entrants: &[String], index: usize) -> Tokens {
        let game = self.tournament(&entrants[0])["games"][index].take();
        let own =
            |side: &str| self.tournament(&entrants[game[side].as_u64().unwrap() as usize - 1])["games"][index].take();
        let (white, black) = (own("white"), own("black"));
        Tokens {
            white: text(&white["token"]),
            black: text(&black["token"]),
            invitation: String::new(),
            spectator: text(&white["spectator"]),
        }
    }
}
