//! What the pages under a person's link share.

use crate::app::{App, people};
use crate::domain::people::{Person, PersonGrant};
use crate::domain::refusal::Refusal;
use crate::server::pages::shared::frame::Frame;

/// The person of the page's link, and a frame in their language.
pub async fn open(app: &App, grant: PersonGrant, frame: Frame) -> Result<(Person, Frame), Refusal> {
    let person = people::open(app, grant).await?;
    let frame = frame.for_owner(&app.links.home_path(person.grant()), person.language.as_ref());
    Ok((person, frame))
}
