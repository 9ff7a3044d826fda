//! The domain's enums as they go over the wire. Each has a twin here, so that renaming one cannot change the API.

use crate::domain::game::{ClockVerb, Consent, DrawAction, Notifications, OnTimeout};
use crate::rules::Side;

/// Declares the twin of a domain enum, with conversions both ways. A variant that either lacks fails to compile.
macro_rules! wire_enum {
    ($(#[$attribute:meta])* $name:ident for $domain:ident { $($(#[$own:meta])* $variant:ident),* $(,)? }) => {
        #[derive(Clone, Copy, serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        #[serde(rename_all = "kebab-case")]
        $(#[$attribute])*
        pub enum $name {
            $($(#[$own])* $variant),*
        }

        impl From<$domain> for $name {
            fn from(value: $domain) -> Self {
                match value {
                    $($domain::$variant => Self::$variant),*
                }
            }
        }

        impl From<$name> for $domain {
            fn from(value: $name) -> Self {
                match value {
                    $($name::$variant => Self::$variant),*
                }
            }
        }
    };
}
pub(crate) use wire_enum;

wire_enum! {
    /// In Xiangqi, `white` is Red.
    #[schema(as = Side)]
    SideView for Side { White, Black }
}

wire_enum! {
    /// With `claim`, the game goes on until the opponent claims it or the late player moves.
    #[schema(as = OnTimeout)]
    OnTimeoutView for OnTimeout { Lose, Claim }
}

wire_enum! {
    /// How often a seat gets mail about play. `digest` is one mail for all such games, at 06:00 UTC.
    #[schema(as = Notifications)]
    NotificationsView for Notifications { EveryMove, Digest, None }
}

wire_enum! { ConsentView for Consent { Offer, Accept, Decline } }
wire_enum! { DrawActionView for DrawAction { Offer, Accept, Decline, Claim } }
wire_enum! { ClockVerbView for ClockVerb { Claim, Give, Leave, Return } }
