//! The connections to the relay and to the other players. A task in the background keeps them, so
//! that they last while the game is not polled, as in a hidden tab.

mod peers;
#[cfg_attr(target_arch = "wasm32", path = "link/browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "link/desktop.rs")]
mod platform;
mod relay;
mod sdp;
mod shared;
mod signaller;
#[cfg(test)]
mod tests;

use std::sync::{Arc, MutexGuard};

use futures_channel::mpsc::{self, UnboundedSender};
use futures_channel::oneshot;
use futures_timer::Delay;
use futures_util::{FutureExt, select};
use matchbox_socket::{PeerId, WebRtcSocket};
use uuid::Uuid;

use super::Servers;
use super::packet::{Packet, encode};
use crate::Error;
use crate::protocol::{Hello, Member, Request};
use shared::{Shared, State};
use signaller::Signaller;

/// The data channels, in the order in which they are added.
const UNRELIABLE: usize = 0;
const RELIABLE: usize = 1;

/// The game's end of the task. Dropping it leaves the relay at once, and the players a little later.
pub(super) struct Link {
    shared: Shared,
    requests: UnboundedSender<Request>,
    channels: [UnboundedSender<(PeerId, matchbox_socket::Packet)>; 2],
    _alive: oneshot::Sender<()>,
}

impl Link {
    pub(super) fn open(servers: &Servers, hello: Hello) -> Result<Self, Error> {
        let (requests, pending_requests) = mpsc::unbounded();
        let (signaller, handshakes) = Signaller::new(requests.clone());
        let (socket, message_loop) = WebRtcSocket::builder("")
            // Always given, even with no server in it: matchbox's default is someone else's.
            .ice_server(servers.ice()?)
            .signaller_builder(Arc::new(signaller))
            .signaling_keep_alive_interval(None)
            .add_unreliable_channel()
            .add_reliable_channel()
            .build();
        let (alive, dropped) = oneshot::channel();
        let link = Self {
            shared: Shared::default(),
            requests,
            channels: [UNRELIABLE, RELIABLE].map(|index| socket.channel(index).sender_clone()),
            _alive: alive,
        };

        let shared = link.shared.clone();
        let url = servers.relay.clone();
        platform::spawn(async move {
            let _ending = Ending(shared.clone());
            let stay = async {
                // Unfused, it would count as finished once the link is dropped, and never be selected.
                let mut dropped = dropped.fuse();
                select! {
                    error = relay::talk(&url, hello, pending_requests, handshakes, &shared).fuse() => {
                        shared.lock().relay_error = Some(error);
                        _ = dropped.await;
                    }
                    _ = dropped => {}
                }
                Delay::new(platform::LINGER).await;
            };
            select! {
                () = stay.fuse() => {}
                () = peers::listen(socket, &shared).fuse() => {}
                _ = message_loop.fuse() => {}
            }
        })?;
        Ok(link)
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, State> {
        self.shared.lock()
    }

    // A send fails only when the task has ended, which `Ending` reports.
    pub(super) fn request(&self, request: Request) {
        _ = self.requests.unbounded_send(request);
    }

    pub(super) fn send(&self, packets: impl IntoIterator<Item = (Member, Packet)>) {
        for (to, packet) in packets {
            let channel = if let Packet::Farewell { .. } = packet { RELIABLE } else { UNRELIABLE };
            _ = self.channels[channel].unbounded_send((peer_id(to), encode(&packet).into()));
        }
    }
}

/// Closes the room if the task ends before it, as when matchbox can open no socket.
struct Ending(Shared);

impl Drop for Ending {
    fn drop(&mut self) {
        self.0.lock().relay_error.get_or_insert(Error::NoConnection);
    }
}

fn peer_id(member: Member) -> PeerId {
    PeerId(Uuid::from_u128(member.into()))
}

fn member(peer: PeerId) -> Member {
    peer.0.as_u128() as Member
}
