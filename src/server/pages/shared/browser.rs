//! Whom a browser remembers. A cookie keeps one person's link, so that neither a script nor an account is needed.

use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse};

use super::cookies::{FORGOTTEN, GUEST, KEPT, Life, cookie, set_cookie};
use super::form::Form;
use crate::app::games::CreationPermit;
use crate::app::limits::Client;
use crate::app::people::home;
use crate::app::people::home::Habits;
use crate::app::{App, games, people};
use crate::domain::people::{Person, PersonGrant, Resident};
use crate::domain::refusal::{Code, Refusal};
use crate::server::http::{Authorization, app_of, client_of, ready_extractor};
use crate::text::phrase;

/// The browser that a request comes from.
pub struct Browser {
    pub app: Data<App>,
    pub client: Client,
    /// Whether a form was sent from one of our pages.
    pub is_own_form: bool,
    /// Whether somebody else has used the browser since it began to remember its person.
    pub has_had_guest: bool,
    kept: Option<PersonGrant>,
    authorization: Authorization,
}

ready_extractor!(Browser, |request| {
    let app = app_of(request)?;
    Ok(Self {
        client: client_of(request),
        is_own_form: is_own_form(app, request),
        has_had_guest: cookie(request, GUEST) == Some("1"),
        kept: cookie(request, KEPT).and_then(|token| app.links.signer.verify_player(token)),
        authorization: Authorization::of(request),
        app: app.clone(),
    })
});

/// Whether a form was sent from one of our pages. A request that names no origin passes: a text browser sends none, and
/// runs no other site's scripts.
fn is_own_form(app: &App, request: &HttpRequest) -> bool {
    let header = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    match (header("sec-fetch-site"), header("origin")) {
        (Some(site), _) => matches!(site, "same-origin" | "none"),
        (None, Some(origin)) => {
            app.links.base().strip_suffix(app.links.prefix()) == Some(origin)
                || origin.split_once("://").map(|(_, host)| host) == header("host")
        }
        (None, None) => true,
    }
}

impl Browser {
    pub fn check_own_form(&self) -> Result<(), Refusal> {
        self.is_own_form.then_some(()).ok_or_else(|| Code::NotAllowed.because(phrase!("form-from-elsewhere")))
    }

    /// A private server's key comes in the form, or in a header that a proxy has added.
    pub fn permit_creation(&self, form: &Form) -> Result<CreationPermit, Refusal> {
        games::permit_creation(&self.app, self.client, form.get("creation_key").unwrap_or(self.authorization.bearer()))
    }

    /// Returns the person whom the browser remembers, or `None` if there is none or their link no longer works.
    pub async fn kept(&self) -> Result<Option<Person>, Refusal> {
        let Some(grant) = self.kept else { return Ok(None) };
        Ok(people::by_id(&self.app, grant.person).await?.filter(|person| person.grant() == grant))
    }

    pub async fn resident(&self) -> Result<Option<Resident>, Refusal> {
        let Some(person) = self.kept().await? else { return Ok(None) };
        people::resident(&self.app, person).await.map(Some)
    }

    pub fn keeps(&self, grant: PersonGrant) -> bool {
        self.kept == Some(grant)
    }

    pub async fn habits(&self) -> Result<Habits, Refusal> {
        match self.resident().await? {
            Some(resident) => home::habits(&self.app, &resident).await,
            None => Ok(Habits::default()),
        }
    }

    /// Makes the browser remember this person, in place of any other.
    pub fn keep(&self, response: HttpResponse, grant: PersonGrant) -> HttpResponse {
        let app = &self.app;
        let response = match self.kept {
            Some(earlier) if earlier.person != grant.person => set_cookie(app, response, FORGOTTEN, "1", Life::Moment),
            _ => response,
        };
        let response = if self.has_had_guest { set_cookie(app, response, GUEST, "", Life::Over) } else { response };
        set_cookie(app, response, KEPT, &app.links.signer.sign_player(grant), Life::Lasting)
    }

    pub fn note_guest(&self, response: HttpResponse) -> HttpResponse {
        set_cookie(&self.app, response, GUEST, "1", Life::Lasting)
    }

    pub fn forget(&self, response: HttpResponse) -> HttpResponse {
        set_cookie(&self.app, set_cookie(&self.app, response, FORGOTTEN, "1", Life::Moment), KEPT, "", Life::Over)
    }
}
