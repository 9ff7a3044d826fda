//! What whoever runs the server can put right, by a command or from their page. It is all worded in English, like the
//! log, and none of it shows a message or a notebook.

mod acts;
mod exports;
mod failure;
mod finding;
mod links;
mod overview;
mod removal;

pub use acts::{Act, Done, Via, perform};
pub use exports::{AddressRecord, address_record};
pub use failure::Failure;
pub use finding::{Card, Occupant, card, find, find_addresses, find_one, read_address};
pub(super) use links::LINK_SETTING;
pub use links::{check_grant, page_grant, roles};
pub use overview::{LogLine, Report, Sender, activity, listed_challenges, log, reports, senders};
pub(super) use removal::delete;

pub use crate::store::{Activity, MailFilter};
