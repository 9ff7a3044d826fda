//! Reading a row of either database into values, by the position of its columns. Names are not used, since in a join
//! two tables can have the same one.

use sqlx::Row as _;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;

pub enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

impl Row {
    pub fn read<T: Readable>(&self) -> sqlx::Result<T> {
        T::read(&mut Columns { row: self, next: 0 })
    }
}

/// The columns of a row that have not been read yet.
pub struct Columns<'a> {
    row: &'a Row,
    next: usize,
}

/// A value that takes one column or more.
pub trait Readable: Sized {
    fn read(columns: &mut Columns<'_>) -> sqlx::Result<Self>;
}

macro_rules! one_column {
    ($($type:ty),*) => {
        $(impl Readable for $type {
            fn read(columns: &mut Columns<'_>) -> sqlx::Result<Self> {
                let index = columns.next;
                columns.next += 1;
                match columns.row {
                    Row::Sqlite(row) => row.try_get(index),
                    Row::Postgres(row) => row.try_get(index),
                }
            }
        })*
    };
}

one_column!(bool, Option<bool>, i64, Option<i64>, String, Option<String>, Vec<u8>, Option<Vec<u8>>);

macro_rules! tuple {
    ($($part:ident),*) => {
        impl<$($part: Readable),*> Readable for ($($part,)*) {
            fn read(columns: &mut Columns<'_>) -> sqlx::Result<Self> {
                Ok(($($part::read(columns)?,)*))
            }
        }
    };
}

tuple!(A, B);
tuple!(A, B, C, D);
