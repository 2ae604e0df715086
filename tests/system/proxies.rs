//! The files in `examples/`, in real nginx and Caddy. `scripts/test-proxies` finds those, and runs these.

use std::fs;
use std::process::Stdio;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::process::Command;

use crate::rig::{Site, eventually, free_port};

const NAME: &str = "reversi.example.org";

async fn serves_through(program: &str) {
    let (folder, [http, https]) = (tempfile::tempdir().unwrap(), [free_port(), free_port()]);
    let (public, path) = (format!("https://localhost:{https}"), folder.path().to_str().unwrap());
    let site = Site::start_with(&["--public-url", &public, "--trusted-proxies", "127.0.0.1"]).await;
    let key = rcgen::generate_simple_self_signed(["localhost".into()]).unwrap();
    fs::write(folder.path().join("fullchain.pem"), key.cert.pem()).unwrap();
    fs::write(folder.path().join("privkey.pem"), key.signing_key.serialize_pem()).unwrap();

    // Only names, ports and the certificate differ from what is shipped.
    let here =
        |example: &str| example.replace("127.0.0.1:8080", site.url.trim_start_matches("http://"));
    let mut command = Command::new(program);
    if program == "nginx" {
        let example = here(include_str!("../../examples/nginx.conf"))
            .replace(&format!("/etc/letsencrypt/live/{NAME}"), path)
            .replace("listen [::]", "# listen [::]")
            .replace("listen 80", &format!("listen 127.0.0.1:{http}"))
            .replace("listen 443", &format!("listen 127.0.0.1:{https}"));
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {path};"));
        let whole = format!(
            "daemon off; master_process off; pid {path}/pid; events {{}} http {{ access_log off; {}\n{example} }}",
            temporary.concat()
        );
        fs::write(folder.path().join("conf"), whole).unwrap();
        command.args(["-e", "stderr", "-c", &format!("{path}/conf")]);
    } else {
        let own = format!(
            "localhost:{https} {{\nbind 127.0.0.1\ntls {path}/fullchain.pem {path}/privkey.pem"
        );
        let example =
            here(include_str!("../../examples/Caddyfile")).replace(&format!("{NAME} {{"), &own);
        fs::write(
            folder.path().join("Caddyfile"),
            format!("{{\nadmin off\nauto_https off\n}}\n{example}"),
        )
        .unwrap();
        command
            .arg("run")
            .current_dir(path)
            .envs(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, path)))
            .stderr(Stdio::null());
    }
    let _proxy = command.kill_on_drop(true).spawn().expect("scripts/test-proxies finds it");

    let client = |from: [u8; 4]| {
        let certificate = reqwest::Certificate::from_der(key.cert.der()).unwrap();
        let client =
            reqwest::Client::builder().no_proxy().http1_only().tls_certs_only([certificate]);
        client
            .local_address(Some(from.into()))
            .resolve("localhost", ([127, 0, 0, 1], https).into())
            .build()
            .unwrap()
    };
    let (one, other, api) =
        (client([127, 0, 0, 2]), client([127, 0, 0, 3]), format!("{public}/api/v1"));
    let session = eventually("the proxy listens", async || {
        one.post(format!("{api}/session")).header("origin", &public).send().await.ok()
    })
    .await;
    let cookie = session.headers()["set-cookie"].to_str().unwrap().to_owned();
    assert!(cookie.contains("Secure"), "{cookie}");
    let as_page = |request: reqwest::RequestBuilder| {
        request.header("cookie", cookie.split(';').next().unwrap()).header("origin", &public)
    };

    let table = as_page(one.post(format!("{api}/tables")))
        .json(&json!({"opponent": "computer", "colour": "dark"}));
    let id = table.send().await.unwrap().json::<Value>().await.unwrap()["id"].take();
    let upgrade = as_page(one.get(format!("{api}/ws")))
        .header("connection", "upgrade")
        .header("upgrade", "websocket")
        .header("sec-websocket-version", "13")
        .header("sec-websocket-key", "dGhlIHNhbXBsZSBub25jZQ==");
    let upgraded = upgrade.send().await.unwrap().upgrade().await.unwrap();
    let role = tokio_tungstenite::tungstenite::protocol::Role::Client;
    let mut socket =
        tokio_tungstenite::WebSocketStream::from_raw_socket(upgraded, role, None).await;
    for request in [
        json!({"type": "sit", "table": id, "nonce": "n"}),
        json!({"type": "move", "table": id, "ply": 0, "square": "f5"}),
    ] {
        socket.send(request.to_string().into()).await.unwrap();
    }
    while !socket
        .next()
        .await
        .unwrap()
        .unwrap()
        .to_string()
        .contains(r#""moved_by":["player","bot"]"#)
    {}

    let record = format!("f5d6{}", " ".repeat(2 << 20));
    assert_eq!(
        as_page(one.post(format!("{api}/records"))).body(record).send().await.unwrap().status(),
        200
    );

    // A claim to be someone else earns no fresh allowance, and uses up nobody else's.
    let guest = async |client: &reqwest::Client, claim: usize| {
        let claim = format!("198.18.{}.{}", claim / 256, claim % 256);
        client
            .post(format!("{api}/guests"))
            .header("x-forwarded-for", claim)
            .send()
            .await
            .unwrap()
            .status()
    };
    let mut claims = 0..5000;
    while guest(&one, claims.next().expect("nothing was refused")).await == 201 {}
    assert_eq!(guest(&other, 0).await, 201);
}

#[tokio::test]
#[ignore = "it needs nginx"]
async fn nginx_carries_sockets_large_records_and_true_addresses() {
    serves_through("nginx").await;
}

#[tokio::test]
#[ignore = "it needs Caddy"]
async fn caddy_carries_sockets_large_records_and_true_addresses() {
    serves_through("caddy").await;
}
