//! A link to NATS that shows each message to a filter, and loses those that it turns down.

use std::sync::Arc;

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::net::{TcpListener, TcpStream};

type Filter = Arc<dyn Fn(&str, &str) -> bool + Send + Sync>;

/// Gives its address. The filter gets the subject and the body, in both directions.
pub(crate) async fn tap(
    nats_url: &str,
    passes: impl Fn(&str, &str) -> bool + Send + Sync + 'static,
) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("nats://{}", listener.local_addr().unwrap());
    let (server, passes) = (nats_url.replace("nats://", ""), Arc::new(passes) as Filter);
    tokio::spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            let server = TcpStream::connect(&server).await.unwrap();
            client.set_nodelay(true).and(server.set_nodelay(true)).unwrap();
            let (client, server) = (client.into_split(), server.into_split());
            tokio::spawn(relay(client.0, server.1, passes.clone()));
            tokio::spawn(relay(server.0, client.1, passes.clone()));
        }
    });
    url
}

async fn relay(from: OwnedReadHalf, mut to: OwnedWriteHalf, passes: Filter) -> std::io::Result<()> {
    let (mut from, mut line) = (BufReader::new(from), String::new());
    while from.read_line(&mut line).await? > 0 {
        let words: Vec<_> = line.split_whitespace().collect();
        let has_body = matches!(words[0], "MSG" | "HMSG" | "PUB" | "HPUB");
        let length = if has_body { words.last().unwrap().parse::<usize>().unwrap() + 2 } else { 0 };
        let mut body = vec![0; length];
        from.read_exact(&mut body).await?;
        if !has_body || passes(words[1], &String::from_utf8_lossy(&body)) {
            to.write_all(&[line.as_bytes(), &body].concat()).await?;
        }
        line.clear();
    }
    Ok(())
}
