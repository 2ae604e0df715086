//! Tells players of events at tables that they may not be watching.

use outflank_protocol::event::{Entry, Event};
use outflank_protocol::letter::Letter;
use outflank_protocol::subject;
use outflank_protocol::view::View;
use outflank_runtime::Bus;

pub(crate) async fn send(bus: &Bus, Entry { event, table }: &Entry) {
    if let Event::Sat { player, .. } = event {
        bus.tell(subject::letter(player.id), &Letter::Sat).await;
    }
    let Some(challenged) = table.setup.challenged else { return };
    let view = || Box::new(View::of(table, table.changed_at));
    match event {
        Event::Opened(_) => bus.tell(subject::letter(challenged), &Letter::Challenge(view())).await,
        Event::Sat { seat: 1, .. } | Event::Cancelled { .. } => {
            let closed = Letter::ChallengeClosed(view());
            for to in table.player_at(0).map(|opener| opener.id).into_iter().chain([challenged]) {
                bus.tell(subject::letter(to), &closed).await;
            }
        }
        _ => {}
    }
}
