//! Games against a bot that were played on a device. They go straight into SQL, and move no standing.

use outflank_api::error::Error;
use outflank_locale::message;
use outflank_messages::devices::HandInGame;
use outflank_table::{
    Action, Intent, Nonce, Opening, Opponent, Partition, Seed, Setup, Table, TableId, Timestamp,
    apply, first_state,
};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use sha2::{Digest, Sha256};

use super::{games, save};
use crate::sql::Connection;

pub(crate) async fn add(
    sql: &mut Connection,
    asked: HandInGame,
    now: Timestamp,
) -> anyhow::Result<TableId> {
    let table = replay(asked, now)?;
    let id = table.id;
    if games::progress(sql, &[id]).await?.is_empty() {
        let saving = save::with_people(sql, vec![table]).await?;
        games::save(sql, &saving, now).await?;
    }
    Ok(id)
}

/// By the rules of any table, so that it is a state that they could have made.
fn replay(asked: HandInGame, now: Timestamp) -> anyhow::Result<Table> {
    let HandInGame { by, key, line, level, colour, coach, resigned, ended_at } = asked;
    let (game, at) = (line.game()?, ended_at.min(now));
    if game.is_over() == resigned {
        return Err(Error::bad_request(message!("error-device-game-end")).into());
    }
    let digest = Sha256::digest(key);
    let id =
        TableId::random_in(Partition::FIRST, &mut Xoshiro256PlusPlus::from_seed(digest.into()));
    let (size, start, colour_asked) = (game.size(), game.unusual_start(), Some(colour));
    let setup = Setup {
        size,
        start,
        coach,
        level,
        colour: colour_asked,
        offline: true,
        ..Setup::against(Opponent::Computer)
    };
    let mut table = first_state(Opening {
        id,
        opener: by.person(),
        rival: None,
        avoid: Vec::new(),
        setup,
        seed: Seed::random(),
        at,
    });
    let act = |action| Intent::Person(by.person().into(), action);
    apply(&mut table, &act(Action::Sit { nonce: Nonce::from_person("offline".into())? }), at)
        .map_err(Error::from)?;
    for (ply, made) in game.moves().iter().enumerate() {
        let intent = match made.colour == colour {
            true => act(Action::Move { ply, square: made.square, undos: None }),
            false => Intent::BotMove { game: game.after(ply), square: made.square },
        };
        apply(&mut table, &intent, at).map_err(Error::from)?;
    }
    if resigned {
        apply(&mut table, &act(Action::Resign), at).map_err(Error::from)?;
    }
    Ok(table)
}
