//! What the task has learned, for the game to read.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::Error;
use crate::budget::Budget;
use crate::client::packet::Packet;
use crate::protocol::{Member, Roster, Start};

// An honest player sends two packets for each step, and up to twenty a second besides.
const PACKETS_PER_STEP: f32 = 8.0;
const PACKETS_PER_SECOND: f32 = 50.0;
const PACKET_BURST: usize = 1000;

#[derive(Clone, Default)]
pub(super) struct Shared(Arc<Mutex<State>>);

impl Shared {
    pub(super) fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
pub(in crate::client) struct State {
    /// Who was in the room when the relay last spoke.
    pub(in crate::client) roster: Option<Roster>,
    pub(in crate::client) start: Option<Start>,
    /// Why the talk with the relay has ended.
    pub(in crate::client) relay_error: Option<Error>,
    peers: BTreeMap<Member, Peer>,
}

impl State {
    pub(in crate::client) fn is_connected(&self, member: Member) -> bool {
        self.peers.get(&member).is_some_and(|peer| peer.is_connected)
    }

    pub(in crate::client) fn round_trip(&self, member: Member) -> Option<Duration> {
        self.peers.get(&member)?.round_trip
    }

    /// The packets that the others have sent, unless one of them has sent bad data.
    pub(in crate::client) fn take_packets(
        &mut self,
        roster: &Roster,
    ) -> Result<Vec<(Member, Packet)>, Error> {
        let mut packets = Vec::new();
        for member in roster.others() {
            let peer = self.peer(member);
            if peer.has_sent_bad_data {
                return Err(Error::BadData);
            }
            packets.extend(peer.inbox.drain(..).map(|packet| (member, packet)));
        }
        Ok(packets)
    }

    /// Lets the others send the packets of one more step, however fast the steps come.
    pub(in crate::client) fn allow_step(&mut self) {
        for peer in self.peers.values_mut() {
            peer.budget.add(PACKETS_PER_STEP);
        }
    }

    pub(super) fn peer(&mut self, member: Member) -> &mut Peer {
        self.peers.entry(member).or_insert_with(|| Peer {
            is_connected: false,
            has_sent_bad_data: false,
            round_trip: None,
            inbox: Vec::new(),
            budget: Budget::new(PACKET_BURST as f32, PACKETS_PER_SECOND),
        })
    }
}

pub(super) struct Peer {
    pub(super) is_connected: bool,
    /// From then on, all that they send is dropped.
    pub(super) has_sent_bad_data: bool,
    pub(super) round_trip: Option<Duration>,
    pub(super) inbox: Vec<Packet>,
    budget: Budget,
}

impl Peer {
    /// Counts a packet, and tells whether it is within the limits.
    pub(super) fn may_send(&mut self) -> bool {
        !self.has_sent_bad_data && self.inbox.len() < PACKET_BURST && self.budget.spend()
    }
}
