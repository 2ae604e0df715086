//! Turns format 1's games and tickets into the batches of a log.

use std::collections::BTreeMap;

use anyhow::Context;
use outflank_messages::command::Ticket;
use outflank_messages::stored;
use outflank_table::{Table, TableId, Timestamp};
use outflank_tables::{Compactor, TICKET_LIFETIME};
use serde::Deserialize;

use super::state::{State, Uptime};

#[derive(Deserialize)]
struct Entry {
    table: State,
}

#[derive(Deserialize)]
struct Claim {
    table: TableId,
    named_at: Timestamp,
}

/// The same messages always give the same number of batches, with the same tables in each. By
/// default there is no record of uptime, as in a backup, and every wait gets its whole time back.
#[derive(Default)]
pub(crate) struct Conversion {
    uptime: Uptime,
    log: Compactor,
    /// These come last, and are all that the first owner has to read.
    live: BTreeMap<TableId, Table>,
    tickets: BTreeMap<Ticket, Claim>,
}

impl Conversion {
    pub(super) fn with_uptime(uptime: Uptime) -> Self {
        Self { uptime, ..Self::default() }
    }

    /// Other subjects' messages stay as they are.
    pub(crate) fn takes(subject: &str) -> bool {
        subject.starts_with("game.") || subject.starts_with("pairing.")
    }

    /// A subject may come again, newer. Gives a batch when one is full.
    pub(crate) fn take(
        &mut self,
        subject: &str,
        message: &[u8],
    ) -> anyhow::Result<Option<Vec<u8>>> {
        let context = || format!("cannot convert {subject}");
        if let Some(ticket) = subject.strip_prefix("pairing.ticket.") {
            let ticket = Ticket(hex::FromHex::from_hex(ticket).with_context(context)?);
            self.tickets.insert(ticket, stored::decode(message).with_context(context)?);
        } else if subject.starts_with("game.") {
            let Entry { table } = stored::decode(message).with_context(context)?;
            let table = table.convert(&self.uptime);
            if table.has_ended() && table.wait.is_none() {
                self.live.remove(&table.id);
                return Ok(self.log.table(table));
            }
            self.live.insert(table.id, table);
        }
        Ok(None)
    }

    /// The remaining batches. There is at least one.
    pub(crate) fn finish(mut self) -> Vec<Vec<u8>> {
        let mut batches = Vec::from_iter(self.log.park_so_far());
        batches.extend(self.live.into_values().filter_map(|table| self.log.table(table)));
        for (ticket, Claim { table, named_at }) in self.tickets {
            let left = self.uptime.left(named_at, named_at + TICKET_LIFETIME);
            batches.extend(self.log.ticket(ticket, table, left));
        }
        batches.push(self.log.flush());
        batches
    }
}
