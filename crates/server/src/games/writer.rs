//! The one thread that writes. Changes that arrive together share a sync, which is the slow part.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};
use std::{io, iter};

use rusqlite::{Connection, Transaction, TransactionBehavior};

use crate::error::ApiError;

/// It gives `false`, having written nothing, if it no longer applies.
type Change = Box<dyn Fn(&Transaction) -> rusqlite::Result<bool> + Send>;
type Job = (Change, Sender<Result<bool, ApiError>>);

#[derive(Debug)]
pub(super) struct Writer {
    /// Fields drop in order: this one ends the thread, and the next waits for it.
    jobs: Sender<Job>,
    _thread: Joined,
}

#[derive(Debug)]
struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}

impl Writer {
    pub(super) fn start(connection: Connection) -> io::Result<Self> {
        let (jobs, queue) = channel();
        let thread = thread::Builder::new().spawn(move || work(connection, &queue))?;
        Ok(Self { jobs, _thread: Joined(Some(thread)) })
    }

    /// Waits until `change` is on disk, and says whether it applied.
    pub(super) fn commit(
        &self,
        change: impl Fn(&Transaction) -> rusqlite::Result<bool> + Send + 'static,
    ) -> Result<bool, ApiError> {
        let (reply, result) = channel();
        self.jobs.send((Box::new(change), reply)).map_err(ApiError::internal)?;
        result.recv().map_err(ApiError::internal)?
    }
}

fn work(mut connection: Connection, queue: &Receiver<Job>) {
    for first in queue {
        let batch: Vec<_> = iter::once(first).chain(queue.try_iter()).collect();
        settle(&mut connection, &batch);
    }
}

fn settle(connection: &mut Connection, batch: &[Job]) {
    let answer = |(_, reply): &Job, result| reply.send(result).unwrap_or_default();
    match (commit(connection, batch), batch) {
        (Ok(applied), _) => iter::zip(batch, applied).for_each(|(job, it)| answer(job, Ok(it))),
        (Err(cause), [only]) => answer(only, Err(cause.into())),
        // All were rolled back, and only some may be at fault.
        (Err(_), _) => batch.chunks(1).for_each(|alone| settle(connection, alone)),
    }
}

fn commit(connection: &mut Connection, batch: &[Job]) -> rusqlite::Result<Vec<bool>> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let applied = batch.iter().map(|(change, _)| change(&transaction)).collect::<Result<_, _>>()?;
    transaction.commit()?;
    Ok(applied)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_change_takes_no_other_of_its_batch_with_it() {
        let mut connection = Connection::open_in_memory().unwrap();
        connection.execute("CREATE TABLE coins (value CHECK (value > 0))", []).unwrap();
        let (reply, results) = channel();
        let insert = |value: i32| -> Job {
            let change =
                move |it: &Transaction| it.execute("INSERT INTO coins VALUES (?)", [value]);
            (Box::new(move |transaction| Ok(change(transaction)? == 1)), reply.clone())
        };
        settle(&mut connection, &[1, -10, 100].map(insert));
        let results: Vec<_> = results.try_iter().map(Result::ok).collect();
        assert_eq!(results, [Some(true), None, Some(true)]);
        let sum = connection.query_row("SELECT sum(value) FROM coins", [], |row| row.get(0));
        assert_eq!(sum, Ok(101));
    }
}
