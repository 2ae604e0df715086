//! Outflank beside its peers: each at the set rate, and then, warmed up by that, at full speed.

use std::path::Path;

use anyhow::{Context, ensure};

use crate::director;
use crate::local::Local;
use crate::report::Report;
use crate::servers::Server;
use crate::work::{Protocol, Work};

struct Results {
    steady: Report,
    full_speed: Report,
}

type Row = (String, fn(&Results) -> String);

pub(crate) async fn run(work: &Work, local: &Local, peers: &Path) -> anyhow::Result<()> {
    ensure!(
        work.rate > 0
            && work.watchers + work.rude == 0
            && !work.reconnect
            && !work.pings
            && local.halfway.is_none()
            && work.time_out_one_in.is_none(),
        "a comparison takes only games at a set rate"
    );
    ensure!(
        peers.join("colyseus.js").exists(),
        "the peers are not in {}; set --peers",
        peers.display()
    );
    if !peers.join("node_modules").exists() {
        let mut install = tokio::process::Command::new("npm");
        install
            .args(["ci", "--no-audit", "--no-fund"])
            .current_dir(peers)
            .stdout(std::io::stderr());
        ensure!(install.status().await.context("cannot run npm")?.success(), "npm ci failed");
    }
    let all = [
        measure(work, local.start(work).await?).await?,
        measure(work, Server::peer(Protocol::Colyseus, &peers.join("colyseus.js")).await?).await?,
        measure(work, Server::peer(Protocol::BoardgameIo, &peers.join("boardgame-io.js")).await?)
            .await?,
    ];
    let rows: [Row; 7] = [
        ("Most moves a second".into(), |each| format!("{:.0}", each.full_speed.rate())),
        (format!("Moves a second, of {} asked for", work.rate), |each| {
            format!("{:.0}", each.steady.rate())
        }),
        ("CPU for a move at that rate, µs".into(), |Results { steady, .. }| {
            format!("{:.0}", steady.microseconds_a_move(&steady.total()))
        }),
        ("Move to opponent, median and p99, ms".into(), |each| {
            let moves = &each.steady.tally.moves;
            format!("{:.1} and {:.1}", moves.ms_at(50.0), moves.ms_at(99.0))
        }),
        (
            "Memory for a socket, in the process that holds it, KB".into(),
            |Results { steady, .. }| {
                let holder =
                    steady.costs.iter().find(|cost| ["gateway", "node"].contains(&&*cost.name));
                format!("{:.1}", holder.map_or(0.0, |cost| steady.kilobytes_a_socket(cost)))
            },
        ),
        ("Memory for a socket, in all processes, KB".into(), |Results { steady, .. }| {
            format!("{:.1}", steady.kilobytes_a_socket(&steady.total()))
        }),
        ("Peak memory of all processes, MB".into(), |each| {
            format!("{:.0}", each.steady.total().peak_bytes() / 1e6)
        }),
    ];
    println!("| {} games | Outflank | Colyseus | boardgame.io |\n|---|---|---|---|", work.games);
    for (name, figure) in rows {
        println!("| {name} | {} |", all.each_ref().map(figure).join(" | "));
    }
    Ok(())
}

async fn measure(work: &Work, server: Server) -> anyhow::Result<Results> {
    let run = async |work: &Work| {
        let report = director::run(work, &server).await?;
        eprintln!("{report}");
        report.check().map(|()| report)
    };
    let steady = run(work).await?;
    Ok(Results { steady, full_speed: run(&Work { rate: 0, ..work.clone() }).await? })
}
