//! The relay's limits, as a program sees them that speaks its protocol.

use std::net::TcpStream;

use async_tungstenite::tungstenite::client::IntoClientRequest;
use async_tungstenite::tungstenite::{Message, WebSocket, client};
use coinop_online::{Error, Relay, Room, Status};
use serde_json::{Value, json};

use crate::{Machine, config, end_of_last, play, start_relay};

struct Client(WebSocket<TcpStream>);

impl Client {
    fn connect(relay: &Relay, forwarded_for: &str) -> Option<Self> {
        let mut request = relay.url().into_client_request().unwrap();
        request.headers_mut().insert("x-forwarded-for", forwarded_for.parse().unwrap());
        let stream = TcpStream::connect(relay.address()).unwrap();
        stream.set_nodelay(true).unwrap();
        Some(Self(client(request, stream).ok()?.0))
    }

    /// Hosts or joins, and gives the relay's answer.
    fn enter(&mut self, code: &str, is_host: bool) -> Option<Value> {
        let host = is_host.then(|| json!({ "start": 2, "end": 2 }));
        self.send(json!({ "game": "hash", "version": "1 60 1", "code": code, "host": host }));
        self.receive()
    }

    fn inside(relay: &Relay, code: &str, is_host: bool) -> Self {
        let mut client = Self::connect(relay, "").unwrap();
        assert!(client.enter(code, is_host).unwrap()["Roster"].is_object());
        client
    }

    fn send(&mut self, message: Value) {
        _ = self.0.send(Message::text(message.to_string()));
    }

    fn signal(&mut self, to: u8, signal: &str) {
        self.send(json!({ "Signal": { "to": to, "signal": signal } }));
    }

    fn receive(&mut self) -> Option<Value> {
        serde_json::from_str(self.0.read().ok()?.to_text().ok()?).ok()
    }
}

fn closed(reason: &str) -> Option<Value> {
    Some(json!({ "Closed": reason }))
}

fn try_to_join(relay: &Relay, forwarded_for: &str) -> Option<Value> {
    Client::connect(relay, forwarded_for)?.enter("AAAAAA", false)
}

#[test]
fn a_signal_stays_in_its_room_and_names_its_true_sender() {
    let relay = start_relay();
    let mut rooms = ["AAAAAA", "CCCCCC"].map(|code| {
        (code, Client::inside(&relay, code, true), Client::inside(&relay, code, false))
    });
    for (code, host, guest) in &mut rooms {
        host.signal(2, "nobody is there");
        host.signal(1, code);
        assert_eq!(guest.receive(), Some(json!({ "Signal": { "from": 0, "signal": code } })));
    }
}

#[test]
fn an_address_has_sixty_tries_a_minute_whatever_it_claims_to_be() {
    let relay = start_relay();
    for attempt in 0..60 {
        assert_eq!(try_to_join(&relay, &format!("192.0.2.{attempt}")), closed("NoSuchRoom"));
    }
    let host = Machine::new(Room::host(&config(&relay)));
    assert_eq!(end_of_last(&mut [host]), Status::Closed(Error::RelayBusy));
}

#[test]
fn behind_a_proxy_the_address_is_the_one_that_the_proxy_adds() {
    let relay = Relay::start_behind_proxy("127.0.0.1:0".parse().unwrap()).unwrap();
    for attempt in 0..60 {
        let addresses = format!("192.0.2.{attempt}, 198.51.100.1");
        assert_eq!(try_to_join(&relay, &addresses), closed("NoSuchRoom"));
    }
    assert_eq!(try_to_join(&relay, "198.51.100.1"), closed("Busy"));
    assert_eq!(try_to_join(&relay, "198.51.100.2"), closed("NoSuchRoom"));
}

#[test]
fn an_address_has_64_connections() {
    let relay = start_relay();
    let clients = Vec::from_iter((0..70).map_while(|_| Client::connect(&relay, "")));
    assert_eq!(clients.len(), 64);
}

#[test]
fn a_message_that_is_too_long_or_malformed_ends_the_connection() {
    let relay = start_relay();
    let mut host = Client::inside(&relay, "AAAAAA", true);
    host.signal(0, &"x".repeat(8000));
    assert!(host.receive().unwrap()["Signal"].is_object());
    host.signal(0, &"x".repeat(8200));
    assert_eq!(host.receive(), None);

    let options = vec![("n", 0); 33];
    for request in [json!("Launch"), json!({ "Ready": { "seed": 1, "options": options } })] {
        let mut host = Client::inside(&relay, "CCCCCC", true);
        host.send(request);
        assert_eq!(host.receive(), closed("BadRequest"));
    }
}

#[test]
fn too_many_messages_end_the_connection() {
    let relay = start_relay();
    let mut host = Client::inside(&relay, "AAAAAA", true);
    (0..1000).for_each(|_| host.send(json!("Pong")));
    assert_eq!(host.receive(), closed("Busy"));
}

#[test]
fn a_handshake_that_webrtc_would_refuse_is_bad_data() {
    let relay = start_relay();
    for signal in ["", r#"{"Answer":"v=0"}"#, r#"{"IceCandidate":"{\"candidate\":\"x\"}"}"#] {
        let host = Machine::host(&config(&relay));
        let mut guest = Client::inside(&relay, &host.room.code().to_string(), false);
        guest.signal(0, signal);
        assert_eq!(end_of_last(&mut [host]), Status::Closed(Error::BadData));
    }
}

#[test]
fn a_host_outlasts_a_guest_whose_handshake_is_odd_and_leads_nowhere() {
    let relay = start_relay();
    let config = config(&relay).players(2..=3);
    let host = Machine::host(&config);
    let mut odd = Client::inside(&relay, &host.room.code().to_string(), false);
    let token = "/".repeat(256);
    let fingerprint = ["aB"; 32].join(":");
    let answer = format!(
        "a=ice-ufrag:{token}\na=ice-pwd:{token}\na=fingerprint:sha-256 {fingerprint}\n\
         a=setup:passive\na=mid:other\nm=video\n\
         a=candidate:+ 1 udp 1 00000000-0000-0000-0000-000000000000.local 1024 typ relay\n"
    );
    assert!(odd.receive().unwrap()["Signal"].is_object());
    odd.signal(0, &json!({ "Answer": answer }).to_string());
    drop(odd);

    let guest = Machine::new(Room::join(&config, host.room.code()));
    play(&mut [host, guest], 1, 10);
}
