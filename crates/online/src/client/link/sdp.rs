//! Writes each part of a WebRTC handshake anew, from the few values that it needs.
//!
//! matchbox panics when WebRTC refuses a description or a candidate, and no check could foresee
//! all that each browser refuses. So WebRTC never reads a text that another machine wrote.
//! The grammar is that of RFC 8839 and RFC 8841.

use std::net::{IpAddr, Ipv4Addr};
use std::ops::RangeInclusive;

use matchbox_socket::PeerSignal;
use serde_json::{Value, json};
use uuid::Uuid;

/// With these, a description still fits in a message to the relay.
const MAX_CANDIDATES: usize = 32;

/// The same signal in plain form, unless it is malformed or of no use.
pub(super) fn rewrite(signal: PeerSignal) -> Option<PeerSignal> {
    match signal {
        PeerSignal::Offer(sdp) => Some(PeerSignal::Offer(description(&sdp, &["actpass"])?)),
        PeerSignal::Answer(sdp) => {
            Some(PeerSignal::Answer(description(&sdp, &["active", "passive"])?))
        }
        PeerSignal::IceCandidate(text) => {
            let init: Value = serde_json::from_str(&text).ok()?;
            let candidate = candidate(init["candidate"].as_str()?)?;
            let init = json!({ "candidate": candidate, "sdpMid": "0", "sdpMLineIndex": 0 });
            Some(PeerSignal::IceCandidate(init.to_string()))
        }
    }
}

fn description(sdp: &str, roles: &[&str]) -> Option<String> {
    let attribute = |prefix: &str| sdp.lines().find_map(|line| line.strip_prefix(prefix));
    let user = attribute("a=ice-ufrag:")?;
    let password = attribute("a=ice-pwd:")?;
    let fingerprint = attribute("a=fingerprint:sha-256 ")?;
    let role = attribute("a=setup:")?;
    let is_byte = |text: &str| text.len() == 2 && text.chars().all(|it| it.is_ascii_hexdigit());
    let is_valid = is_token(user, 4..=256)
        && is_token(password, 22..=256)
        && fingerprint.split(':').count() == 32
        && fingerprint.split(':').all(is_byte)
        && roles.contains(&role);
    if !is_valid {
        return None;
    }
    let mut text = format!(
        "v=0\r\n\
         o=- 1 1 IN IP4 0.0.0.0\r\n\
         s=-\r\n\
         t=0 0\r\n\
         a=group:BUNDLE 0\r\n\
         m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\n\
         c=IN IP4 0.0.0.0\r\n\
         a=mid:0\r\n\
         a=sctp-port:5000\r\n\
         a=ice-options:trickle\r\n\
         a=ice-ufrag:{user}\r\n\
         a=ice-pwd:{password}\r\n\
         a=fingerprint:sha-256 {fingerprint}\r\n\
         a=setup:{role}\r\n"
    );
    let candidates = sdp.lines().filter_map(|line| candidate(line.strip_prefix("a=")?));
    for candidate in candidates.take(MAX_CANDIDATES) {
        text += &format!("a={candidate}\r\n");
    }
    Some(text)
}

/// Keeps a candidate for UDP. With one for TCP, a player could make this machine call any server.
fn candidate(text: &str) -> Option<String> {
    let words = Vec::from_iter(text.strip_prefix("candidate:")?.split(' ').take(8));
    let [foundation, "1", "udp" | "UDP", priority, address, port, "typ", kind] = words[..] else {
        return None;
    };
    let priority: i32 = priority.parse().ok()?;
    let address = match address.strip_suffix(".local") {
        // The random name behind which a browser hides its address in the local network.
        Some(name) if kind == "host" => format!("{}.local", Uuid::try_parse(name).ok()?),
        _ => unicast(address.parse().ok()?)?.to_string(),
    };
    let port: u16 = port.parse().ok()?;
    let origin = match kind {
        "host" => "",
        "srflx" | "prflx" | "relay" => " raddr 0.0.0.0 rport 0",
        _ => return None,
    };
    // Browsers refuse the ports of well-known services.
    if !is_token(foundation, 1..=32) || priority <= 0 || port < 1024 {
        return None;
    }
    Some(format!("candidate:{foundation} 1 udp {priority} {address} {port} typ {kind}{origin}"))
}

fn unicast(address: IpAddr) -> Option<IpAddr> {
    match address.to_canonical() {
        // On a machine with no network, webrtc-rs listens everywhere and offers that as its address.
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Some(Ipv4Addr::LOCALHOST.into()),
        address if address.is_unspecified() || address.is_multicast() => None,
        address => Some(address),
    }
}

fn is_token(text: &str, lengths: RangeInclusive<usize>) -> bool {
    lengths.contains(&text.len())
        && text.chars().all(|it| it.is_ascii_alphanumeric() || matches!(it, '+' | '/'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_plain_candidate_for_udp_is_kept() {
        let name = "0b1f6c2e-58a4-4d07-9c3b-7e5d2a9f4c10.local";
        let kept = |text: &str| candidate(&format!("candidate:7 1 {text}"));
        for (sent, expected) in [
            ("UDP 5 192.0.2.1 5000 typ host generation 0", "udp 5 192.0.2.1 5000 typ host"),
            ("udp 5 0.0.0.0 5000 typ host", "udp 5 127.0.0.1 5000 typ host"),
            (
                "udp 5 ::1 5000 typ relay raddr ::2",
                "udp 5 ::1 5000 typ relay raddr 0.0.0.0 rport 0",
            ),
            (&format!("udp 5 {name} 5000 typ host"), &format!("udp 5 {name} 5000 typ host")),
        ] {
            assert_eq!(kept(sent), Some(format!("candidate:7 1 {expected}")));
        }
        for sent in [
            "tcp 5 192.0.2.1 5000 typ host tcptype passive",
            "udp 5 192.0.2.1 53 typ host",
            "udp 5 224.0.0.1 5000 typ host",
            "udp 5 example.com 5000 typ host",
            "udp 5 printer.local 5000 typ host",
            &format!("udp 5 {name} 5000 typ srflx"),
        ] {
            assert_eq!(kept(sent), None, "{sent}");
        }
    }
}
