//! The limits on connections and tries.

use std::cell::RefCell;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::{Duration, Instant};

/// Below the 1,024 open files that Linux allows a process by default.
const MAX_CONNECTIONS: usize = 1000;
/// A classroom shares one address.
const MAX_CONNECTIONS_OF_ADDRESS: usize = 64;
const MAX_TRIES_A_MINUTE: u32 = 60;
const MAX_ADDRESSES_A_MINUTE: usize = 100_000;

#[derive(Default)]
pub(super) struct Gate {
    /// The open connections of each address, and under `None` those of all.
    connections: RefCell<HashMap<Option<IpAddr>, usize>>,
    tries: RefCell<Tries>,
}

#[derive(Default)]
struct Tries {
    minute_began: Option<Instant>,
    counts: HashMap<IpAddr, u32>,
}

/// Counts as a connection until it is dropped.
pub(super) struct Pass<'a> {
    gate: &'a Gate,
    key: Option<IpAddr>,
}

impl Gate {
    /// Counts a connection towards the limit for the whole relay.
    pub(super) fn admit(&self) -> Option<Pass<'_>> {
        self.count(None, MAX_CONNECTIONS)
    }

    /// Counts a connection towards the limit for its address.
    pub(super) fn admit_address(&self, address: IpAddr) -> Option<Pass<'_>> {
        self.count(Some(subscriber(address)), MAX_CONNECTIONS_OF_ADDRESS)
    }

    /// Counts a try to host or join, and tells whether it is within the limit.
    pub(super) fn allows_try(&self, address: IpAddr, now: Instant) -> bool {
        let mut tries = self.tries.borrow_mut();
        if tries.minute_began.is_none_or(|began| now - began >= Duration::from_secs(60)) {
            *tries = Tries { minute_began: Some(now), counts: HashMap::new() };
        }
        if tries.counts.len() >= MAX_ADDRESSES_A_MINUTE {
            return false;
        }
        let count = tries.counts.entry(subscriber(address)).or_default();
        *count += 1;
        *count <= MAX_TRIES_A_MINUTE
    }

    fn count(&self, key: Option<IpAddr>, limit: usize) -> Option<Pass<'_>> {
        let mut connections = self.connections.borrow_mut();
        let count = connections.entry(key).or_default();
        if *count >= limit {
            return None;
        }
        *count += 1;
        Some(Pass { gate: self, key })
    }
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        let mut connections = self.gate.connections.borrow_mut();
        if let Some(count @ 2..) = connections.remove(&self.key) {
            connections.insert(self.key, count - 1);
        }
    }
}

/// One subscriber has all the IPv6 addresses that share their first 64 bits.
fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    #[test]
    fn tries_are_counted_for_each_subscriber_and_minute() {
        let gate = Gate::default();
        let now = Instant::now();
        for host in 0..60 {
            assert!(gate.allows_try(address(&format!("2001:db8::{host}")), now));
        }
        assert!(!gate.allows_try(address("2001:db8::ffff"), now + Duration::from_secs(59)));
        assert!(gate.allows_try(address("2001:db8:0:1::1"), now + Duration::from_secs(59)));
        assert!(gate.allows_try(address("2001:db8::ffff"), now + Duration::from_secs(60)));
    }

    #[test]
    fn a_connection_counts_until_it_ends() {
        let gate = Gate::default();
        let mut all = Vec::from_iter(std::iter::from_fn(|| gate.admit()));
        let one = Vec::from_iter(std::iter::from_fn(|| gate.admit_address(address("192.0.2.1"))));
        assert_eq!((all.len(), one.len()), (1000, 64));
        assert!(gate.admit_address(address("::ffff:192.0.2.1")).is_none());
        assert!(gate.admit_address(address("::ffff:192.0.2.2")).is_some());

        all.pop();
        assert!(gate.admit().is_some());
        drop((all, one));
        assert!(gate.connections.borrow().is_empty());
    }
}
