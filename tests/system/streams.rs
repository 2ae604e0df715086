//! Streams are made and updated at start, and spared more work than they can do.

use std::time::Duration;

use async_nats::jetstream::stream::Config;
use futures_util::StreamExt;
use futures_util::future::join_all;
use outflank_runtime::Store;

use crate::rig::{Cluster, PATIENCE};

#[tokio::test]
async fn a_start_mends_the_settings_that_matter_and_touches_nothing_else() {
    let cluster = Cluster::start().await;
    cluster.service("tables").await.kill().await;
    let ours = cluster.stream("LOG_0").await.cached_info().config.clone();
    let (max_bytes, max_age) = (1 << 30, Duration::from_secs(600));
    let changed = Config { max_bytes, max_age, ..ours.clone() };
    cluster.jetstream().await.update_stream(changed).await.unwrap();

    let client = cluster.client().await;
    let mut updates = client.subscribe("$JS.API.STREAM.UPDATE.*").await.unwrap();
    client.request("$JS.API.INFO", "".into()).await.unwrap();
    let _both = [cluster.service("tables").await, cluster.service("tables").await];
    assert_eq!(cluster.stream("LOG_0").await.cached_info().config, Config { max_bytes, ..ours });
    client.publish("$JS.API.STREAM.UPDATE.end", "".into()).await.unwrap();
    for stream in ["LOG_0", "end"] {
        let update = tokio::time::timeout(PATIENCE, updates.next()).await.unwrap().unwrap();
        assert_eq!(update.subject.rsplit('.').next(), Some(stream));
    }
}

#[tokio::test]
async fn a_stream_that_does_not_answer_is_not_sent_all_that_waits_for_it() {
    let cluster = Cluster::start().await;
    let bus = cluster.bus().await;
    let silent = bus.client().subscribe("log.0").await.unwrap();
    let store = Store::open(&bus, "LOG_0").await.unwrap();
    let appends = join_all((0..5000).map(|_| store.append_after("log.0".into(), 0, &0))).await;
    assert!(appends.iter().all(Result::is_err));

    bus.client().publish("log.0", "end".into()).await.unwrap();
    let sent = silent.take_while(|message| std::future::ready(message.payload != "end")).count();
    let sent = tokio::time::timeout(PATIENCE, sent).await.unwrap();
    // Turns are waited for twice as long as answers, so there are three rounds at most.
    assert!((1..=3 * 512).contains(&sent), "{sent} were sent");
}
