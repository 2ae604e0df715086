//! What a move costs in NATS's messages and bytes. Unlike its time, that is the same on any machine.

use async_nats::{Client, Subscriber};
use futures_util::StreamExt;
use futures_util::future::join_all;
use outflank_messages::log::Batch;
use outflank_messages::stored;
use serde_json::json;

use crate::rig::{Cluster, PATIENCE, start_between};

/// The messages so far that hold a move, and their bytes. Checkpoints go by time, not by moves, and
/// are left out. So is NATS's acknowledgement of each append.
async fn cost(client: &Client, traffic: &mut Subscriber) -> (usize, usize) {
    client.publish("end", "".into()).await.unwrap();
    let (mut messages, mut bytes) = (0, 0);
    loop {
        let message = tokio::time::timeout(PATIENCE, traffic.next()).await.unwrap().unwrap();
        if message.subject.as_str() == "end" {
            return (messages, bytes);
        }
        let mut payload = message.payload.to_vec();
        if message.subject.starts_with("log.") {
            let batch: Batch = stored::decode(&payload).unwrap();
            payload = stored::encode(&Batch { checkpoints: Vec::new(), ..batch });
        }
        if String::from_utf8_lossy(&payload).contains(r#""square":"f5""#) {
            (messages, bytes) = (messages + 1, bytes + payload.len());
        }
    }
}

#[tokio::test]
async fn a_move_is_three_messages_alone_and_shares_them_in_a_crowd() {
    const CROWD: usize = 100;
    let cluster = Cluster::start().await;
    let _tables = cluster.service("tables").await;
    let mut gateway = cluster.spawn(&["gateway", "--no-rate-limits"]);
    let url = gateway.ready().await;
    let mut games = join_all((0..=CROWD).map(|_| start_between([&url; 2], None))).await;
    let client = cluster.client().await;
    let mut traffic = client.subscribe(">").await.unwrap();
    client.request("$JS.API.INFO", "".into()).await.unwrap();

    let (id, mut dark, _light) = games.pop().unwrap();
    assert_eq!(dark.place(&id, 0, "f5").await, "ack");
    let (messages, bytes) = cost(&client, &mut traffic).await;
    assert_eq!(messages, 3, "the command, the batch and the update");
    assert!(bytes <= 800, "{bytes} bytes");

    // So that they all arrive at once.
    gateway.freeze().await;
    for (id, dark, _) in &mut games {
        let request = json!({"type": "move", "table": id, "ply": 0, "square": "f5", "ref": "m"});
        dark.send(&request.to_string()).await;
    }
    gateway.signal("CONT").await;
    for (_, dark, _) in &mut games {
        assert_eq!(dark.message(|message| message["ref"] == "m").await["type"], "ack");
    }
    let (messages, bytes) = cost(&client, &mut traffic).await;
    assert!(messages <= CROWD / 2 && bytes <= CROWD * 480, "{messages} messages, {bytes} bytes");
}
