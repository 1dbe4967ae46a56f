//! Empties matchbox's queues, which have no limit, and measures the round trips.

use std::time::Duration;

use futures_timer::Delay;
use futures_util::{FutureExt, StreamExt, select, stream};
use matchbox_socket::{PeerState, WebRtcSocket};
use web_time::Instant;

use super::shared::{Peer, Shared};
use super::{RELIABLE, UNRELIABLE, member, peer_id};
use crate::client::packet::{Packet, decode, encode};
use crate::protocol::Member;

const PING_INTERVAL: Duration = Duration::from_millis(500);

pub(super) async fn listen(mut socket: WebRtcSocket, shared: &Shared) {
    let (Ok(unreliable), Ok(reliable)) =
        (socket.take_channel(UNRELIABLE), socket.take_channel(RELIABLE))
    else {
        return;
    };
    let sender = unreliable.sender_clone();
    let send =
        |to: Member, packet| _ = sender.unbounded_send((peer_id(to), encode(&packet).into()));
    let mut packets = stream::select(unreliable, reliable);
    let clock = Instant::now();
    let mut next_ping = Delay::new(PING_INTERVAL).fuse();
    loop {
        select! {
            packet = packets.next() => {
                let Some((from, bytes)) = packet else { return };
                if let Some(answer) = receive(shared.lock().peer(member(from)), &bytes, clock.elapsed()) {
                    send(member(from), answer);
                }
            }
            () = next_ping => {
                next_ping = Delay::new(PING_INTERVAL).fuse();
                let state = shared.lock();
                let others = state.roster.iter().flat_map(|roster| roster.others());
                for to in others.filter(|member| state.is_connected(*member)) {
                    send(to, Packet::Ping(clock.elapsed().as_micros() as u64));
                }
            }
            change = socket.next().fuse() => {
                let Some((peer, state)) = change else { return };
                shared.lock().peer(member(peer)).is_connected = state == PeerState::Connected;
            }
        }
    }
}

/// Takes a packet in, and gives the answer to it.
fn receive(peer: &mut Peer, bytes: &[u8], now: Duration) -> Option<Packet> {
    let packet = if peer.may_send() { decode(bytes) } else { None };
    match packet {
        Some(Packet::Ping(sent_at)) => return Some(Packet::Pong(sent_at)),
        Some(Packet::Pong(sent_at)) => {
            peer.round_trip = now.checked_sub(Duration::from_micros(sent_at));
        }
        Some(packet) => peer.inbox.push(packet),
        None => {
            peer.has_sent_bad_data = true;
            peer.inbox = Vec::new();
        }
    }
    None
}
