//! Games as files and pictures.

pub mod exports;
pub mod imports;
