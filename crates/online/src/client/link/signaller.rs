//! Carries matchbox's handshakes over the connection to the relay.

use std::collections::BTreeMap;
use std::sync::Mutex;

use futures_channel::mpsc::{self, UnboundedReceiver, UnboundedSender};
use futures_util::StreamExt;
use matchbox_socket::async_trait::async_trait;
use matchbox_socket::{PeerEvent, PeerRequest, SignalingError};

use super::{member, peer_id, sdp};
use crate::Error;
use crate::protocol::{Member, Request, Roster, to_json};

/// An offer or an answer, and one for each network address.
const MAX_SIGNALS_OF_PEER: usize = 200;

/// Hands matchbox its end of the handshakes, once.
#[derive(Debug)]
pub(super) struct Signaller(Mutex<Option<Channels>>);

#[derive(Debug)]
struct Channels {
    requests: UnboundedSender<Request>,
    events: UnboundedReceiver<PeerEvent>,
}

/// The relay's end of the handshakes.
pub(super) struct Handshakes {
    events: UnboundedSender<PeerEvent>,
    newest_member: Member,
    signal_counts: BTreeMap<Member, usize>,
}

impl Signaller {
    pub(super) fn new(requests: UnboundedSender<Request>) -> (Self, Handshakes) {
        let (sender, events) = mpsc::unbounded();
        let handshakes =
            Handshakes { events: sender, newest_member: 0, signal_counts: BTreeMap::new() };
        (Self(Mutex::new(Some(Channels { requests, events }))), handshakes)
    }
}

impl Handshakes {
    /// Makes an offer to those who came after this player. A second one would make matchbox panic.
    pub(super) fn greet_newcomers(&mut self, roster: &Roster) {
        for &member in &roster.members {
            if member > self.newest_member.max(roster.me) {
                self.newest_member = member;
                _ = self.events.unbounded_send(PeerEvent::NewPeer(peer_id(member)));
            }
        }
    }

    pub(super) fn receive(&mut self, from: Member, signal: &str) -> Result<(), Error> {
        // A later offer of ours would replace the handshake that this signal begins.
        self.newest_member = self.newest_member.max(from);
        let count = self.signal_counts.entry(from).or_default();
        *count += 1;
        if *count > MAX_SIGNALS_OF_PEER {
            return Err(Error::BadData);
        }
        let data =
            serde_json::from_str(signal).ok().and_then(sdp::rewrite).ok_or(Error::BadData)?;
        _ = self.events.unbounded_send(PeerEvent::Signal { sender: peer_id(from), data });
        Ok(())
    }
}

#[cfg_attr(target_arch = "wasm32", async_trait(?Send))]
#[cfg_attr(not(target_arch = "wasm32"), async_trait)]
impl matchbox_socket::SignallerBuilder for Signaller {
    async fn new_signaller(
        &self,
        _attempts: Option<u16>,
        _url: String,
    ) -> Result<Box<dyn matchbox_socket::Signaller>, SignalingError> {
        match self.0.lock().ok().and_then(|mut channels| channels.take()) {
            Some(channels) => Ok(Box::new(channels)),
            None => Err(SignalingError::UserImplementationError("it is in use".into())),
        }
    }
}

// Neither method fails when the relay has gone, since the connections must outlast it.
#[cfg_attr(target_arch = "wasm32", async_trait(?Send))]
#[cfg_attr(not(target_arch = "wasm32"), async_trait)]
impl matchbox_socket::Signaller for Channels {
    async fn send(&mut self, request: PeerRequest) -> Result<(), SignalingError> {
        if let PeerRequest::Signal { receiver, data } = request
            && let Some(signal) = sdp::rewrite(data)
        {
            let request = Request::Signal { to: member(receiver), signal: to_json(&signal) };
            _ = self.requests.unbounded_send(request);
        }
        Ok(())
    }

    async fn next_message(&mut self) -> Result<PeerEvent, SignalingError> {
        match self.events.next().await {
            Some(event) => Ok(event),
            None => std::future::pending().await,
        }
    }
}
