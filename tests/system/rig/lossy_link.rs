//! A link to NATS that can lose republished events while it stays open.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};

pub(crate) struct LossyLink {
    pub(crate) url: String,
    to_lose: Arc<AtomicUsize>,
}

impl LossyLink {
    pub(crate) async fn to(nats_url: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let link = Self {
            url: format!("nats://{}", listener.local_addr().unwrap()),
            to_lose: Arc::default(),
        };
        let (server, to_lose) = (nats_url.replace("nats://", ""), link.to_lose.clone());
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(relay(
                    client,
                    TcpStream::connect(&server).await.unwrap(),
                    to_lose.clone(),
                ));
            }
        });
        link
    }

    pub(crate) fn lose_next_event(&self) {
        self.to_lose.fetch_add(1, Ordering::SeqCst);
    }

    pub(crate) fn has_lost_it(&self) -> bool {
        self.to_lose.load(Ordering::SeqCst) == 0
    }
}

async fn relay(
    client: TcpStream,
    server: TcpStream,
    to_lose: Arc<AtomicUsize>,
) -> std::io::Result<()> {
    let ((mut from_client, mut to_client), (from_server, mut to_server)) =
        (client.into_split(), server.into_split());
    tokio::spawn(async move { tokio::io::copy(&mut from_client, &mut to_server).await });
    let mut from_server = BufReader::new(from_server);
    let mut line = String::new();
    while from_server.read_line(&mut line).await? > 0 {
        let words: Vec<_> = line.split_whitespace().collect();
        let has_body = matches!(words[0], "MSG" | "HMSG");
        let mut body =
            vec![0; if has_body { words.last().unwrap().parse::<usize>().unwrap() + 2 } else { 0 }];
        from_server.read_exact(&mut body).await?;
        let take_one = || {
            to_lose.fetch_update(Ordering::SeqCst, Ordering::SeqCst, |n| n.checked_sub(1)).is_ok()
        };
        if !(has_body && words[1].starts_with("live.") && take_one()) {
            to_client.write_all(&[line.as_bytes(), &body].concat()).await?;
        }
        line.clear();
    }
    Ok(())
}
