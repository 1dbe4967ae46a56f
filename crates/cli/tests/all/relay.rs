use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Stdio;

use nix::sys::signal::Signal::SIGINT;

use crate::coinop;
use crate::interrupt::{command, send};

const HANDSHAKE: &str = "GET / HTTP/1.1\r\nHost: relay\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
    Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";

fn first_line(stream: impl std::io::Read) -> String {
    BufReader::new(stream).lines().next().unwrap().unwrap()
}

#[test]
fn it_serves_at_the_url_that_it_prints_until_it_is_interrupted() {
    let mut relay = command(&["relay", "--address", "127.0.0.1:0"]);
    let mut relay = relay.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let url = first_line(relay.stdout.take().unwrap());
    let address = url.strip_prefix("ws://").unwrap();
    let mut player = TcpStream::connect(address).unwrap();
    player.write_all(HANDSHAKE.as_bytes()).unwrap();
    let answer = first_line(&player);
    let second = coinop(Path::new("."), &["relay", "--address", address]);
    send(&relay, SIGINT);

    assert_eq!(relay.wait().unwrap().signal(), Some(SIGINT as i32));
    assert_eq!(answer, "HTTP/1.1 101 Switching Protocols");
    assert_eq!(second.status, 1);
    assert!(second.stderr.starts_with(&format!("error: cannot listen on {address}: ")));
}

#[test]
fn it_listens_on_loopback_unless_told_otherwise() {
    let help = coinop(Path::new("."), &["help", "relay"]).stdout;
    assert!(help.contains("[default: 127.0.0.1:3536]"), "{help}");
}
