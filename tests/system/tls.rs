//! Credentials, permissions and TLS, to NATS and to PostgreSQL.

use std::path::Path;

use futures_util::StreamExt;
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use serde_json::json;

use crate::rig::fails_with;
use crate::rig::{Cluster, Database, Guest, PATIENCE, Process, free_port, password};

/// Writes `NAME.pem`, an authority, and the certificate and key that it gives to `localhost`.
fn make_certificates(folder: &Path, name: &str) -> [String; 3] {
    let mut params = CertificateParams::default();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params.distinguished_name.push(DnType::CommonName, name);
    let authority = CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap();
    let key = KeyPair::generate().unwrap();
    let params = CertificateParams::new(["localhost".into(), "127.0.0.1".into()]).unwrap();
    let certificate = params.signed_by(&key, &authority).unwrap();
    [("pem", authority.pem()), ("crt", certificate.pem()), ("key", key.serialize_pem())].map(
        |(ending, text)| {
            let path = folder.join(name).with_extension(ending);
            std::fs::write(&path, text).unwrap();
            path.to_str().unwrap().to_owned()
        },
    )
}

#[tokio::test]
async fn a_game_is_played_and_saved_over_verified_connections_and_no_others() {
    let folder = tempfile::tempdir().unwrap();
    let [authority, certificate, key] = make_certificates(folder.path(), "ours");
    let [stranger, ..] = make_certificates(folder.path(), "theirs");
    let cluster = Cluster::start_with(&format!(
        "tls {{ cert_file: {certificate:?}, key_file: {key:?}, ca_file: {authority:?}, verify: true, timeout: 30 }}"
    ))
    .await;
    let (database, port) = (Database::postgres(), free_port());
    let change = sqlx::raw_sql("ALTER USER outflank PASSWORD 'hidden'");
    change.execute(&mut database.connect().await).await.unwrap();
    let read = |path| std::fs::read_to_string(path).unwrap();
    database.reconfigure(&[
        ("server.crt", &read(&certificate)),
        ("server.key", &read(&key)),
        ("pg_hba.conf", "hostssl all all 127.0.0.1/32 scram-sha-256"),
        ("postgresql.conf", &format!("listen_addresses = '127.0.0.1'\nport = {port}\nssl = on")),
    ]);
    let sql = |authority: &str| {
        format!(
            "postgres://outflank:hidden@localhost:{port}/postgres?sslmode=verify-full&sslrootcert={authority}"
        )
    };
    let tls = ["--nats-ca", &authority, "--nats-cert", &certificate, "--nats-key", &key];
    let mut services = ["gateway", "tables", "ai", "accounts"].map(|service| {
        let mut command = cluster.command(&[&[service][..], &tls].concat());
        Process::spawn(command.env("OUTFLANK_DATABASE", sql(&authority)))
    });
    let guest = Guest::arrive(&services[0].ready().await).await;
    let id = guest.open(json!({"opponent": "computer", "size": 6})).await;
    let last = guest.sit(&id).await.play_out(&id).await;
    services[3].ready().await;
    guest.history_when(|views| views == [last.clone()]).await;

    let data = folder.path().join("data");
    let site = ["--listen", "127.0.0.1:0", "--data", data.to_str().unwrap()];
    let (nats, plain) = (cluster.operator_url(), Cluster::start().await);
    let wrong_password = ["--nats-user", "tables", "--nats-password", "wrong"];
    for (flags, words) in [
        (&["--nats", &nats, "--nats-ca", &stranger][..], "certificate"),
        (&["--nats", &nats, "--nats-ca", "/no/such/file"], "cannot read /no/such/file"),
        (&["--nats", &plain.operator_url(), "--nats-ca", &authority], "cannot reach NATS"),
        (&[&["--nats", &nats][..], &tls, &wrong_password].concat(), "refused the credentials"),
        (&["--database", &sql(&stranger)], "certificate"),
        (&["--database", &sql(&authority).replace("hidden", "wrong")], "password authentication"),
    ] {
        fails_with(&[&site, flags].concat(), 1, words).await;
    }
}

#[tokio::test]
async fn nats_keeps_each_service_to_its_own_subjects() {
    let mut cluster = Cluster::start().await;
    cluster.nats.may_refuse = true;
    for (user, publish, subscribe) in [
        ("gateway", "log.0", "_INBOX.accounts.>"),
        ("tables", "identity.forged", "accounts.>"),
        ("ai", "$JS.API.STREAM.MSG.GET.LOG_0", "log.*"),
        ("accounts", "$JS.API.STREAM.DELETE.LOG_0", "chat.>"),
        ("accounts", "$JS.API.STREAM.MSG.GET.ROOMS", "letters"),
        ("accounts", "$JS.API.STREAM.PURGE.BLOCKS", "presence"),
        ("gateway", "$JS.API.STREAM.MSG.GET.LOG_0", "log.*"),
    ] {
        let (sender, events) = tokio::sync::mpsc::channel(64);
        let client =
            async_nats::ConnectOptions::with_user_and_password(user.into(), password(user))
                .event_callback(move |event| {
                    let _ = sender.try_send(event.to_string());
                    async {}
                });
        let client = client.connect(&cluster.nats_url).await.unwrap();
        client.publish(publish, "".into()).await.unwrap();
        let _subscription = client.subscribe(subscribe).await.unwrap();
        let events = futures_util::stream::unfold(events, async |mut events| {
            Some((events.recv().await?, events))
        });
        let refusals = events.filter(|event| std::future::ready(event.contains("Violation")));
        let refusals = tokio::time::timeout(PATIENCE, refusals.take(2).collect::<Vec<_>>()).await;
        let refusals = refusals.unwrap().concat();
        assert!(refusals.contains(publish) && refusals.contains(subscribe), "{refusals}");
    }
}
