//! Where the server's dice come from.

use std::cell::RefCell;

use delvekit_dice::Unpredictable;

use crate::error::ApiError;

thread_local! {
    /// One for each thread, so that a roll takes neither a lock nor a system call.
    static DICE: RefCell<Option<Unpredictable>> = const { RefCell::new(None) };
}

/// Lends this thread's dice, which the operating system keys on their first use.
pub(super) fn with_dice<T>(roll: impl FnOnce(&mut Unpredictable) -> T) -> Result<T, ApiError> {
    DICE.with_borrow_mut(|dice| {
        let dice = match dice {
            Some(dice) => dice,
            None => {
                let mut key = [0; 32];
                getrandom::fill(&mut key).map_err(ApiError::internal)?;
                dice.insert(Unpredictable::new(key))
            }
        };
        Ok(roll(dice))
    })
}
