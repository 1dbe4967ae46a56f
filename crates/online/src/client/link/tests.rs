//! A real room against a mock guest, which is a bare link.

use std::thread;
use std::time::{Duration, Instant};

use super::*;
use crate::{Config, Relay, Room, Setup, Status};

#[track_caller]
fn wait(mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !is_done() {
        assert!(Instant::now() < deadline, "it hangs");
        thread::sleep(Duration::from_millis(2));
    }
}

/// Begins a match, in which the guest sends `bytes` so many times.
fn status_after(bytes: Vec<u8>, times: usize) -> Status {
    let relay = Relay::start("127.0.0.1:0".parse().unwrap()).unwrap();
    let config = Config::new(Servers::relay(relay.url()), "game", "1");
    let mut host = Room::<()>::host(&config);
    host.set_ready(Setup::default());
    wait(|| host.poll().is_none() && host.status() == Status::Waiting);
    let guest = Link::open(&config.servers, config.hello(host.code(), false)).unwrap();
    wait(|| guest.lock().is_connected(0));
    guest.request(Request::Ready(Setup::default()));
    wait(|| host.poll().is_some());

    for _ in 0..times {
        guest.channels[RELIABLE].unbounded_send((peer_id(0), bytes.clone().into())).unwrap();
    }
    guest.send([(0, Packet::Farewell { number: 1, last_inputs: None, is_out_of_step: false })]);
    wait(|| host.poll().is_none() && host.status() != Status::Playing);
    host.status()
}

#[test]
fn malformed_or_endless_data_ends_the_match() {
    let ping = encode(&Packet::Ping(0));
    assert_eq!(status_after(ping.clone(), 100), Status::Closed(Error::PeerLost));
    assert_eq!(status_after(ping, 10_000), Status::Closed(Error::BadData));
    assert_eq!(status_after(vec![9, 9, 9], 1), Status::Closed(Error::BadData));
    assert_eq!(status_after(vec![0; 60_000], 1), Status::Closed(Error::BadData));
}
