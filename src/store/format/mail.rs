//! What a row of `outbox` or `calls` is about: its `kind` and its `detail`.

use serde::{Deserialize, Serialize};

use super::{from_json, to_json};
use crate::store::OutboxRow;

/// Gives each kind its name in the database and the log.
macro_rules! notice_kinds {
    ($($kind:ident $id:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum NoticeKind {
            $($kind,)*
        }

        impl NoticeKind {
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$kind => $id,)*
                }
            }

            pub fn from_id(id: &str) -> Option<Self> {
                [$(Self::$kind),*].into_iter().find(|kind| kind.id() == id)
            }
        }
    };
}

notice_kinds! {
    Link "link",
    NewLink "new-link",
    Invitation "invitation",
    Turn "turn",
    Conditional "conditional",
    DrawOffer "draw-offer",
    DrawDeclined "draw-declined",
    End "end",
    Message "message",
    TakebackOffer "takeback-offer",
    TakebackDeclined "takeback-declined",
    TakenBack "taken-back",
    RematchOffer "rematch-offer",
    Rematch "rematch",
    Reminder "reminder",
    Reprieve "reprieve",
    OutOfTime "out-of-time",
    TimeGiven "time-given",
    Leave "leave",
    AddressChanged "address-changed",
    InvitationFailed "invitation-failed",
    MyGames "my-games",
    PersonMoved "person-moved",
    Answer "answer",
    Challenged "challenged",
    Abandoned "abandoned",
    AlertsEnded "alerts-ended",
    PassedOn "passed-on",
    // The rest are only for the channels besides mail.
    Started "started",
    Joined "joined",
    Moved "moved",
    ReissueAsked "reissue-asked",
}

impl NoticeKind {
    /// Whether a mail of this kind can be how a player learns that it is their turn.
    pub fn tells_of_turn(self) -> bool {
        matches!(self, Self::Turn | Self::Link | Self::Invitation | Self::Rematch | Self::Challenged | Self::TakenBack)
    }

    pub fn is_mailed(self) -> bool {
        !matches!(self, Self::Started | Self::Joined | Self::Moved | Self::ReissueAsked)
    }
}

/// What a mail needs that no game can tell.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct MailDetail {
    pub language: Option<String>,
    /// Why a reply did nothing.
    pub answer: Option<String>,
    /// What else its writer must know.
    pub remark: Option<String>,
    /// Whether the answer asks to confirm a proposal.
    pub is_question: bool,
    /// How much time was given.
    pub seconds: Option<u32>,
    /// Whether the move declined the reader's offer of a draw.
    pub declines_draw: bool,
    /// The client that typed the address, where no seat has that address.
    pub client: Option<[u8; 8]>,
    /// The person whom a mail to an address is about.
    pub asker: Option<[u8; 16]>,
    /// Whether the mail tells an address that one of its people has replaced their links.
    pub is_rotation: bool,
    /// A mail to the server's own address, for the operator.
    pub passed_on: Option<PassedOn>,
    /// When the address is forgotten, in milliseconds.
    pub forget_at: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PassedOn {
    pub from: Option<String>,
    pub subject: String,
    pub text: String,
}

impl MailDetail {
    pub fn to_json(&self) -> String {
        to_json(self)
    }

    pub fn of(mail: &OutboxRow) -> Self {
        mail.detail.as_deref().and_then(|json| from_json("mail detail", json).ok()).unwrap_or_default()
    }
}
