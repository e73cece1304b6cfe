//! Exact odds.
//!
//! ```
//! use delvekit_dice::System;
//! use delvekit_dice::odds::Odds;
//!
//! let command = System::common().parse("2D6>=10")?.ok_or("not a command")?;
//! let odds = Odds::of(&command)?;
//! assert_eq!(odds.success().to_string(), "1/6");
//! assert_eq!(odds.mean().ok_or("no number")?.to_f64(), 7.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod add_dice;
mod budget;
mod counting;
mod denominator;
mod distribution;
mod enumerate;
mod error;
mod exact;
mod fraction;
mod json;
mod polynomial;
#[doc(hidden)]
pub mod pool;
mod reading;
mod sample;
mod subject;
mod summary;
mod table;

#[doc(hidden)]
pub use {
    budget::room_to_draw,
    denominator::Denominator,
    distribution::{Distribution, Found, is_negligible},
    enumerate::draws,
    reading::Reading,
};

pub use budget::Budget;
pub use enumerate::{Enumeration, enumerate};
pub use error::OddsError;
pub use fraction::Fraction;
pub use summary::{Odds, Row};
