//! The one form behind all the buttons of the operator's page.

use askama::Template;

use super::desk::Desk;
use crate::app::site::operator::{self, Act, Done, Failure, MailFilter, Via};
use crate::domain::people::Pseudonym;
use crate::domain::topic::Topic;
use crate::server::http::{Answer, download};
use crate::server::pages::shared::form::Form;

#[derive(Template)]
#[template(path = "pages/operator/confirm.html")]
struct ConfirmPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    warning: String,
}

#[derive(Template)]
#[template(path = "pages/operator/done.html")]
struct DonePage<'a> {
    desk: &'a Desk,
    said: &'a str,
    link: Option<&'a str>,
}

fn read(form: &Form) -> Result<Act, Failure> {
    let topic = || {
        Topic::parse(form.text("topic")).ok_or_else(|| Failure::mistake("the form names no game, tournament or club"))
    };
    let address = || operator::read_address(form.text("email"));
    let sender = || form.text("sender").parse::<Pseudonym>().map_err(Failure::mistake);
    let link = |replaces| Ok::<_, Failure>(Act::Link { topic: topic()?, role: form.text("role").into(), replaces });
    Ok(match form.text("act") {
        "link" => link(false)?,
        "replace-link" => link(true)?,
        "export" => Act::Export(topic()?),
        "delete" => Act::Delete(topic()?),
        "address-link" => Act::AddressLink(address()?),
        "export-address" => Act::ExportAddress(address()?),
        "erase-address" => Act::EraseAddress(address()?),
        "block-address" => Act::BlockAddress(address()?),
        "unblock-address" => Act::UnblockAddress(address()?),
        "release" => Act::Release(sender()?),
        "trust" => Act::Trust(sender()?),
        "block" => Act::Block(sender()?),
        "delete-games" => Act::DeleteInvitations(sender()?),
        "reset" => Act::Reset(sender()?),
        "dismiss" => Act::Dismiss(form.has("sender").then(sender).transpose()?),
        "drop-about" => Act::DropMail(MailFilter::About(topic()?)),
        "drop-to" => Act::DropMail(MailFilter::To(address()?)),
        "drop-from" => Act::DropMail(MailFilter::AwaitingFrom(sender()?)),
        "drop-held" => Act::DropMail(MailFilter::Held),
        "drop-all" => Act::DropMail(MailFilter::All),
        "remove-challenge" => Act::RemoveChallenge(
            form.text("challenge").parse().map_err(|_| Failure::mistake("the form names no challenge"))?,
        ),
        "retry" => Act::RetryMail,
        _ => return Err(Failure::mistake("the form names no act")),
    })
}

pub async fn submit(desk: Desk, form: Form) -> Answer {
    desk.show(async {
        let (act, desk) = (read(&form)?, &desk);
        if let Some(warning) = act.warning(&desk.app).await?.filter(|_| !form.has("sure")) {
            return Ok(desk.frame.render(&ConfirmPage { desk, form: &form, warning }));
        }
        Ok(match operator::perform(&desk.app, Via::Page, &act).await? {
            Done::Said(said) => desk.frame.render(&DonePage { desk, said: &said, link: None }),
            Done::Link(link) => {
                let said = "Whoever has this link can use it, so give it only to the right person.";
                desk.frame.render(&DonePage { desk, said, link: Some(&link) })
            }
            Done::File(file) => Ok(download(&file.stem, file.extension, file.media_type).body(file.text)),
        })
    })
    .await
}
