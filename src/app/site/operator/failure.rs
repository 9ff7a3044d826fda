//! Why an operator's act did nothing.

use std::fmt;

use crate::app::unavailable;
use crate::domain::refusal::Refusal;
use crate::store::StoreError;
use crate::text::Language;

pub enum Failure {
    /// What was asked for cannot be done. The text says why.
    Mistake(String),
    Refused(Refusal),
}

impl Failure {
    pub fn mistake(why: impl Into<String>) -> Self {
        Self::Mistake(why.into())
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Refused(unavailable(error))
    }
}

impl From<Failure> for String {
    fn from(failure: Failure) -> Self {
        failure.to_string()
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mistake(why) => f.write_str(why),
            Self::Refused(refusal) => f.write_str(&Language::default().say(&refusal.why)),
        }
    }
}
