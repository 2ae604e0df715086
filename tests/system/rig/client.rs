//! A program that plays through the public protocol, knowing only its JSON.

use std::collections::{HashMap, VecDeque};

use futures_util::{SinkExt, StreamExt};
use outflank_engine::{Game, Position};
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::{PATIENCE, eventually};

pub(crate) type Stream = WebSocketStream<MaybeTlsStream<TcpStream>>;

#[derive(Clone)]
pub(crate) struct Guest {
    pub(crate) url: String,
    pub(crate) token: String,
    pub(crate) id: Value,
    pub(crate) http: reqwest::Client,
}

impl Guest {
    pub(crate) async fn arrive(url: &str) -> Self {
        let http = reqwest::Client::builder()
            .no_proxy()
            .redirect(reqwest::redirect::Policy::none())
            .tls_certs_only([])
            .timeout(PATIENCE)
            .build()
            .unwrap();
        Self::arrive_with(url, http).await
    }

    /// A new guest on the same connections.
    pub(crate) async fn classmate(&self) -> Self {
        Self::arrive_with(&self.url, self.http.clone()).await
    }

    async fn arrive_with(url: &str, http: reqwest::Client) -> Self {
        let response = http.post(format!("{url}/api/v1/guests")).send().await.unwrap();
        assert_eq!(response.status(), 201);
        let guest: Value = response.json().await.unwrap();
        let token = guest["token"].as_str().unwrap().into();
        Self { url: url.into(), token, id: guest["player"]["id"].clone(), http }
    }

    /// The same guest, at another gateway.
    pub(crate) fn at(&self, url: &str) -> Self {
        Self { url: url.into(), ..self.clone() }
    }

    pub(crate) fn anonymous(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("{}{path}", self.url))
    }

    pub(crate) fn post(&self, path: &str) -> RequestBuilder {
        self.request(Method::POST, path)
    }

    pub(crate) fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.anonymous(method, path).bearer_auth(&self.token)
    }

    /// The status and body of a call to the API.
    pub(crate) async fn call(&self, method: Method, path: &str, body: Value) -> (u16, Value) {
        Self::send(self.request(method, &format!("/api/v1/{path}")).json(&body)).await
    }

    pub(crate) fn id(&self) -> &str {
        self.id.as_str().unwrap()
    }

    /// The body at `path`, once it passes the check.
    pub(crate) async fn get_when(&self, path: &str, check: impl Fn(&Value) -> bool) -> Value {
        eventually(path, async || {
            Some(Self::send(self.request(Method::GET, path)).await.1).filter(&check)
        })
        .await
    }

    /// Every page of this guest's games, once they pass the check.
    pub(crate) async fn history_when(&self, check: impl Fn(&[Value]) -> bool) -> Vec<Value> {
        eventually("the history is as expected", async || {
            let (mut views, mut next) = (Vec::new(), Some("/api/v1/me/tables".to_owned()));
            while let Some(path) = next {
                let page = self.get_when(&path, |_| true).await;
                views.extend_from_slice(page["tables"].as_array().unwrap());
                next = page["next"].as_str().map(String::from);
            }
            Some(views).filter(|views| check(views))
        })
        .await
    }

    /// The status and body, once the answer is not "send it again".
    pub(crate) async fn send(request: RequestBuilder) -> (u16, Value) {
        let response = eventually("the server answers", async || {
            Some(request.try_clone().unwrap().send().await.unwrap()).filter(|r| r.status() != 503)
        });
        let response = response.await;
        (response.status().as_u16(), response.json().await.unwrap())
    }

    pub(crate) async fn open(&self, body: Value) -> String {
        let (status, view) = Self::send(self.post("/api/v1/tables").json(&body)).await;
        assert_eq!(status, 201, "{view}");
        view["id"].as_str().unwrap().into()
    }

    pub(crate) async fn view(&self, id: &str) -> Value {
        let (status, view) =
            Self::send(self.anonymous(Method::GET, &format!("/api/v1/tables/{id}"))).await;
        assert_eq!(status, 200, "{view}");
        view
    }

    pub(crate) async fn try_connect(&self) -> Option<Stream> {
        let url = format!("{}/api/v1/ws", self.url.replacen("http", "ws", 1));
        let mut request = url.into_client_request().unwrap();
        request
            .headers_mut()
            .insert("authorization", format!("Bearer {}", self.token).parse().unwrap());
        Some(tokio_tungstenite::connect_async_with_config(request, None, true).await.ok()?.0)
    }

    pub(crate) async fn connect(&self) -> Socket {
        let stream = self.try_connect().await.expect("the upgrade is accepted");
        let (views, others, heard) = Default::default();
        Socket { guest: self.clone(), stream, views, others, heard, requests: 0 }
    }

    /// A new socket that has sent this request.
    pub(crate) async fn socket_after(&self, request: Value) -> Socket {
        let mut socket = self.connect().await;
        socket.ok(request).await;
        socket
    }

    pub(crate) async fn enter_lobby(&self) -> Socket {
        self.socket_after(json!({"type": "lobby"})).await
    }

    pub(crate) async fn make_room(&self) -> String {
        let (status, room) = Self::send(self.post("/api/v1/rooms")).await;
        assert_eq!(status, 201, "{room}");
        room["code"].as_str().unwrap().into()
    }

    pub(crate) async fn sit(&self, id: &str) -> Socket {
        let nonce = format!("n{}", rand::random::<u32>());
        self.socket_after(json!({"type": "sit", "table": id, "nonce": nonce})).await
    }
}

pub(crate) struct Socket {
    pub(crate) guest: Guest,
    pub(crate) stream: Stream,
    /// Every text frame so far.
    pub(crate) heard: Vec<String>,
    views: HashMap<String, Value>,
    others: VecDeque<Value>,
    requests: u32,
}

impl Socket {
    pub(crate) async fn frame(&mut self) -> Message {
        let frame =
            tokio::time::timeout(PATIENCE, self.stream.next()).await.expect("a frame in time");
        frame.expect("an open socket").unwrap()
    }

    pub(crate) async fn close_code(&mut self) -> u16 {
        loop {
            if let Message::Close(close) = self.frame().await {
                return close.unwrap().code.into();
            }
        }
    }

    async fn listen(&mut self) {
        let Message::Text(text) = self.frame().await else { return };
        self.heard.push(text.to_string());
        let mut message: Value = serde_json::from_str(&text).unwrap();
        if message["type"] != "table" {
            return self.others.push_back(message);
        }
        let view = message["table"].take();
        let version = view["version"].as_u64();
        let before = self.views.insert(view["id"].as_str().unwrap().into(), view);
        assert!(
            before.and_then(|before| before["version"].as_u64()) <= version,
            "versions never go back"
        );
    }

    /// The first message, other than a view, that passes the check.
    pub(crate) async fn message(&mut self, check: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Some(index) = self.others.iter().position(&check) {
                return self.others.remove(index).unwrap();
            }
            self.listen().await;
        }
    }

    /// The first message of this type that passes the check. Earlier ones of its type are dropped.
    pub(crate) async fn next(&mut self, kind: &str, check: impl Fn(&Value) -> bool) -> Value {
        let wait = async {
            loop {
                let message = self.message(|message| message["type"] == kind).await;
                if check(&message) {
                    return message;
                }
            }
        };
        let found = tokio::time::timeout(PATIENCE, wait).await;
        found.unwrap_or_else(|_| panic!("no awaited {kind} after {:?}", self.heard.last()))
    }

    /// How many messages of this type have arrived.
    pub(crate) fn count(&self, kind: &str) -> usize {
        self.heard.iter().filter(|text| text.starts_with(&format!(r#"{{"type":"{kind}","#))).count()
    }

    /// The latest view of the table, once it passes the check.
    pub(crate) async fn view(&mut self, id: &str, check: impl Fn(&Value) -> bool) -> Value {
        let wait = async {
            loop {
                if let Some(view) = self.views.get(id).filter(|view| check(view)) {
                    return view.clone();
                }
                self.listen().await;
            }
        };
        tokio::time::timeout(PATIENCE, wait).await.expect("the awaited view in time")
    }

    pub(crate) async fn after(&mut self, id: &str, ply: usize) -> Value {
        self.view(id, |view| view["moves"].as_array().unwrap().len() >= ply).await
    }

    pub(crate) async fn send(&mut self, text: &str) {
        self.stream.send(Message::text(text)).await.unwrap();
    }

    /// `ack`, or the error's code.
    pub(crate) async fn ask_once(&mut self, mut request: Value) -> String {
        self.requests += 1;
        request["ref"] = self.requests.to_string().into();
        self.send(&request.to_string()).await;
        let answer = self.message(|message| message["ref"] == request["ref"]).await;
        answer.get("code").unwrap_or(&answer["type"]).as_str().unwrap().into()
    }

    /// Sends again for as long as the answer is `unavailable`, as clients do.
    pub(crate) async fn ask(&mut self, request: Value) -> String {
        eventually("the server answers", async || {
            Some(self.ask_once(request.clone()).await).filter(|answer| answer != "unavailable")
        })
        .await
    }

    pub(crate) async fn ok(&mut self, request: Value) {
        assert_eq!(self.ask(request.clone()).await, "ack", "{request}");
    }

    pub(crate) async fn place(&mut self, id: &str, ply: usize, square: &str) -> String {
        self.ask(json!({"type": "move", "table": id, "ply": ply, "square": square})).await
    }

    pub(crate) fn is_to_move(&self, view: &Value) -> bool {
        let mine = |seat: &Value| seat["player"] == self.guest.id && seat["colour"] == view["turn"];
        view["status"] == "playing" && view["seats"].as_array().unwrap().iter().any(mine)
    }

    /// Plays this guest's side until the game ends, and gives the last view.
    pub(crate) async fn play_out(&mut self, id: &str) -> Value {
        let mut view = self.view(id, |view| view["status"] != "waiting").await;
        while view["status"] == "playing" {
            if self.is_to_move(&view) {
                let (ply, squares) =
                    (view["moves"].as_array().unwrap().len(), legal_squares(&view));
                assert_eq!(self.place(id, ply, &squares[ply % squares.len()]).await, "ack");
            }
            let version = view["version"].as_u64();
            view = self.view(id, |view| view["version"].as_u64() > version).await;
        }
        view
    }
}

pub(crate) fn legal_squares(view: &Value) -> Vec<String> {
    let standard = Position::start(serde_json::from_value(view["size"].clone()).unwrap());
    let mut game = Game::from_position(
        view["start"].as_str().map_or(standard, |start| start.parse().unwrap()),
    );
    for square in view["moves"].as_array().unwrap() {
        game.play(square.as_str().unwrap().parse().unwrap()).unwrap();
    }
    game.position().legal_moves().map(|square| square.to_string()).collect()
}

/// Starts a game between new guests at these gateways. Gives its id, and dark's and light's sockets.
pub(crate) async fn start_between(
    urls: [&str; 2],
    turn_seconds: Option<u32>,
) -> (String, Socket, Socket) {
    let (opener, friend) = (Guest::arrive(urls[0]).await, Guest::arrive(urls[1]).await);
    let id = opener.open(json!({"opponent": "friend", "turn_seconds": turn_seconds})).await;
    let (mut opener, friend) = (opener.sit(&id).await, friend.sit(&id).await);
    let view = opener.view(&id, |view| view["status"] == "playing").await;
    if view["seats"][0]["colour"] == "dark" { (id, opener, friend) } else { (id, friend, opener) }
}

/// Plays the first legal move until the game has this many. Four are enough for it to be rated.
pub(crate) async fn play_up_to(mut sockets: [&mut Socket; 2], id: &str, plies: usize) {
    let mut view = sockets[0].view(id, |view| view["status"] == "playing").await;
    for ply in view["moves"].as_array().unwrap().len()..plies {
        let mover = sockets.iter_mut().find(|socket| socket.is_to_move(&view)).unwrap();
        assert_eq!(mover.place(id, ply, &legal_squares(&view)[0]).await, "ack");
        view = sockets[0].after(id, ply + 1).await;
    }
}
