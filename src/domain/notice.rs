//! The kinds of thing that a player is told of, by mail or through a channel.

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
    Corrected "corrected",
    Resumed "resumed",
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
    ForOperator "for-operator",
    // The rest are only for the channels besides mail.
    Started "started",
    Joined "joined",
    Moved "moved",
    ReissueAsked "reissue-asked",
}

impl NoticeKind {
    /// Whether a mail of this kind can be how a player learns that it is their turn.
    pub fn tells_of_turn(self) -> bool {
        matches!(
            self,
            Self::Turn
                | Self::Link
                | Self::Invitation
                | Self::Rematch
                | Self::Challenged
                | Self::TakenBack
                | Self::Resumed
        )
    }

    pub fn is_mailed(self) -> bool {
        !matches!(self, Self::Started | Self::Joined | Self::Moved | Self::ReissueAsked)
    }
}
