//! Records in and out, by `outflank replay` and by the API.

use std::process::{Output, Stdio};

use reqwest::Method;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::rig::{Guest, Site, outflank};

async fn replay(flags: &[&str], file: &str) -> Output {
    let mut command = outflank(["replay", "-"]);
    command.args(flags).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(file.as_bytes()).await.unwrap();
    child.wait_with_output().await.unwrap()
}

#[tokio::test]
async fn replay_prints_a_line_for_each_game_or_else_only_the_fault() {
    let two = "[Event \"a\"]\n1. f5 d6\n[Event \"b\"]\nf5d6c5f6e7f4g5e6e3";
    let expected = concat!(
        r#"{"size":8,"start":null,"moves":"f5d6","dark":3,"light":3,"finished":false,"score":null,"title":"a"}"#,
        "\n",
        r#"{"size":8,"start":null,"moves":"f5d6c5f6e7f4g5e6e3","dark":13,"light":0,"finished":true,"score":[64,0],"title":"b"}"#,
        "\n"
    );
    assert_eq!(String::from_utf8(replay(&[], two).await.stdout).unwrap(), expected);
    assert!(replay(&["--size", "10"], "g6").await.stdout.starts_with(br#"{"size":10,"#));
    let Output { status, stdout, stderr } = replay(&[], &format!("{two}a1")).await;
    assert_eq!((status.code(), stdout.len()), (Some(1), 0));
    assert_eq!(stderr, b"outflank: game 2, move 10: a1 comes after the end of the game\n");
}

#[tokio::test]
async fn a_download_reads_back_and_a_broken_or_huge_file_is_refused() {
    let site = Site::start().await;
    let guest = Guest::arrive(&site.url).await;
    let read = async |file: String| Guest::send(guest.post("/api/v1/records").body(file)).await;
    for (format, name) in [("pgn", "\"]B[a1 <b>"), ("ggf", "\")B(a1 <b>")] {
        let path = format!("/api/v1/records/game.{format}?size=6&moves=e4&dark=%22]B[a1%0A<b>");
        let download = guest.anonymous(Method::GET, &path).send().await.unwrap();
        let disposition = download.headers()["content-disposition"].to_str().unwrap();
        assert_eq!(disposition, format!("attachment; filename=\"reversi.{format}\""));
        let game = json!({"size": 6, "start": null, "moves": "e4", "dark": 4, "light": 1,
            "finished": false, "score": null, "names": {"dark": name, "light": null}});
        let file = download.text().await.unwrap();
        assert_eq!(read(file).await.1, json!({"format": format, "games": [game]}));
    }
    let refusal = json!({"code": "bad_request", "message": "Move 2: a1 flips no discs."});
    assert_eq!(read("f5 a1".into()).await, (400, refusal));
    let pgn = |query| guest.anonymous(Method::GET, &format!("/api/v1/records/game.pgn?{query}"));
    for wrong in ["size=7", "at=253402300800000", "date=2025-02-30", "result=won"] {
        assert_eq!(Guest::send(pgn(wrong)).await.1["code"], "bad_request");
    }
    let last = pgn("at=253402300799999").send().await.unwrap().text().await.unwrap();
    assert!(last.contains("[Date \"9999.12.31\"]"), "{last}");

    // Its body is never sent.
    let mut stream = TcpStream::connect(site.url.trim_start_matches("http://")).await.unwrap();
    let head = format!(
        "POST /api/v1/records HTTP/1.1\r\nhost: x\r\nauthorization: Bearer {}\r\ncontent-length: 9000000\r\n\r\n",
        guest.token
    );
    stream.write_all(head.as_bytes()).await.unwrap();
    let mut status = [0; 12];
    stream.read_exact(&mut status).await.unwrap();
    assert_eq!(&status, b"HTTP/1.1 413");
}

#[tokio::test]
async fn on_request_faulty_games_are_named_and_the_others_given() {
    let file = "[Black \"Ann\"]\n[Result \"38-26\"]\nf5\n[Black \"Bob\"]\na1\n";
    let Output { status, stdout, stderr } = replay(&["--skip-faults"], file).await;
    let game: serde_json::Value = serde_json::from_slice(&stdout).unwrap();
    assert_eq!(
        (status.code(), &game["names"]["dark"], &game["result"]),
        (Some(0), &json!("Ann"), &json!("38-26"))
    );
    let said = String::from_utf8(stderr).unwrap();
    assert!(
        said.contains("skipped game 2, move 1: a1") && said.contains("stop before the end"),
        "{said}"
    );

    let site = Site::start().await;
    let guest = Guest::arrive(&site.url).await;
    let part = |name, text| {
        format!(
            "--cut\r\ncontent-disposition: form-data; name=\"file\"; filename=\"{name}\"\r\n\r\n{text}\r\n"
        )
    };
    let form = format!("{}{}--cut--\r\n", part("é.pgn", file), part("b.txt", "d3"));
    let send = async |query: &str, form: &str| {
        let request = guest.post(&format!("/api/v1/records{query}")).body(form.to_owned());
        Guest::send(request.header("content-type", "multipart/form-data; boundary=cut")).await
    };
    let message = "é.pgn: Game 2, move 1: a1 flips no discs.";
    assert_eq!(send("", &form).await, (400, json!({"code": "bad_request", "message": message})));
    let (_, read) = send("?skip_faults=true", &form).await;
    assert_eq!(read["skipped"], json!([{"file": "é.pgn", "game": 2, "message": message}]));
    assert_eq!([&read["games"][0]["moves"], &read["games"][1]["moves"]], ["f5", "d3"]);
    assert_eq!(send("", &form[..100]).await.1["message"], "The form of files is broken.");
}
