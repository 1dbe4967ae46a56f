//! Who is in which room, and when a match begins.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;
use std::rc::Rc;

use futures_channel::mpsc::Sender;

use crate::protocol::{
    HOST, Hello, MAX_ARRIVALS, Member, Notice, PLAYERS, Refusal, Request, Roster, Start,
};
use crate::{RoomCode, Setup};

const MAX_ROOMS: usize = 400;

#[derive(Default)]
pub(super) struct Rooms(RefCell<HashMap<RoomCode, Rc<RefCell<Room>>>>);

impl Rooms {
    /// Opens or joins a room, whose notices then go to `outbox`.
    pub(super) fn enter(
        &self,
        hello: Hello,
        outbox: Sender<Notice>,
    ) -> Result<Ticket<'_>, Refusal> {
        let code: RoomCode = hello.code.parse().or(Err(Refusal::NoSuchRoom))?;
        let room = match hello.host.clone() {
            Some(players) => self.open(&code, hello, players)?,
            None => self.find(&code, &hello)?,
        };
        let member = room.borrow_mut().add(outbox);
        Ok(Ticket { rooms: self, code, room, member })
    }

    fn open(
        &self,
        code: &RoomCode,
        hello: Hello,
        players: RangeInclusive<usize>,
    ) -> Result<Rc<RefCell<Room>>, Refusal> {
        if !PLAYERS.contains(players.start()) || !PLAYERS.contains(players.end()) {
            return Err(Refusal::BadRequest);
        }
        let mut rooms = self.0.borrow_mut();
        if rooms.len() >= MAX_ROOMS || rooms.contains_key(code) {
            return Err(Refusal::Busy);
        }
        let room = Rc::new(RefCell::new(Room {
            game: hello.game,
            version: hello.version,
            players,
            seats: BTreeMap::new(),
            arrivals: 0,
            matches: 0,
            setup: Setup::default(),
        }));
        rooms.insert(code.clone(), room.clone());
        Ok(room)
    }

    fn find(&self, code: &RoomCode, hello: &Hello) -> Result<Rc<RefCell<Room>>, Refusal> {
        let room = self.0.borrow().get(code).cloned().ok_or(Refusal::NoSuchRoom)?;
        room.borrow().check(hello)?;
        Ok(room)
    }
}

/// A place in a room. Dropping it leaves the room.
pub(super) struct Ticket<'a> {
    rooms: &'a Rooms,
    code: RoomCode,
    room: Rc<RefCell<Room>>,
    member: Member,
}

impl Ticket<'_> {
    pub(super) fn handle(&self, request: Request) -> Result<(), Refusal> {
        let mut room = self.room.borrow_mut();
        match request {
            Request::Signal { to, signal } => {
                room.send(to, Notice::Signal { from: self.member, signal });
            }
            Request::Ready(setup) if !setup.is_within_limits() => return Err(Refusal::BadRequest),
            Request::Ready(setup) => room.set_ready(self.member, setup),
            Request::Finished => room.finish(self.member),
            Request::Pong => {}
        }
        Ok(())
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        let mut room = self.room.borrow_mut();
        room.seats.remove(&self.member);
        if self.member == HOST {
            self.rooms.0.borrow_mut().remove(&self.code);
            room.broadcast(|_| Notice::Closed(Refusal::HostLeft));
            room.seats.clear();
        } else {
            room.broadcast(Notice::Roster);
            room.start_if_ready();
        }
    }
}

struct Room {
    game: String,
    version: String,
    players: RangeInclusive<usize>,
    seats: BTreeMap<Member, Seat>,
    arrivals: Member,
    matches: u32,
    setup: Setup,
}

struct Seat {
    outbox: Sender<Notice>,
    phase: Phase,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Waiting,
    Ready,
    Playing,
}

impl Room {
    fn check(&self, guest: &Hello) -> Result<(), Refusal> {
        let is_playing = self.seats.values().any(|seat| seat.phase == Phase::Playing);
        let is_full = self.seats.len() >= *self.players.end() || self.arrivals >= MAX_ARRIVALS;
        if guest.game != self.game {
            Err(Refusal::OtherGame)
        } else if guest.version != self.version {
            Err(Refusal::OtherVersion)
        } else if is_playing || is_full {
            Err(Refusal::RoomFull)
        } else {
            Ok(())
        }
    }

    fn add(&mut self, outbox: Sender<Notice>) -> Member {
        let member = self.arrivals;
        self.arrivals += 1;
        self.seats.insert(member, Seat { outbox, phase: Phase::Waiting });
        self.broadcast(Notice::Roster);
        member
    }

    fn set_ready(&mut self, member: Member, setup: Setup) {
        let Some(seat) = self.seats.get_mut(&member) else { return };
        // The request has crossed the start of the match.
        if seat.phase == Phase::Playing {
            return;
        }
        seat.phase = Phase::Ready;
        if member == HOST {
            self.setup = setup;
        }
        self.start_if_ready();
    }

    fn finish(&mut self, member: Member) {
        if let Some(seat) = self.seats.get_mut(&member) {
            seat.phase = Phase::Waiting;
        }
    }

    fn start_if_ready(&mut self) {
        let are_all_ready = self.seats.values().all(|seat| seat.phase == Phase::Ready);
        if !are_all_ready || self.seats.len() < *self.players.start() {
            return;
        }
        for seat in self.seats.values_mut() {
            seat.phase = Phase::Playing;
        }
        self.matches += 1;
        let number = self.matches;
        let setup = self.setup.clone();
        self.broadcast(|roster| Notice::Start(Start { number, roster, setup: setup.clone() }));
    }

    /// Sends everybody a notice, which is made from the roster as they see it.
    fn broadcast(&mut self, notice: impl Fn(Roster) -> Notice) {
        let members = Vec::from_iter(self.seats.keys().copied());
        for &me in &members {
            self.send(me, notice(Roster { me, members: members.clone() }));
        }
    }

    fn send(&mut self, member: Member, notice: Notice) {
        if let Some(seat) = self.seats.get_mut(&member)
            && seat.outbox.try_send(notice).is_err()
        {
            // The player does not read. Closing the outbox ends the connection.
            seat.outbox.close_channel();
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_channel::mpsc::channel;

    use super::*;

    fn enter(rooms: &Rooms, room: usize, is_host: bool) -> Result<Ticket<'_>, Refusal> {
        let letter = |index: usize| char::from(RoomCode::ALPHABET.as_bytes()[index]);
        let code = format!("AAAA{}{}", letter(room / 26), letter(room % 26));
        let host = is_host.then_some(2..=2);
        rooms.enter(Hello { game: "a".into(), version: "1".into(), code, host }, channel(1).0)
    }

    #[test]
    fn there_are_at_most_400_rooms_and_a_host_frees_one_by_leaving() {
        let rooms = Rooms::default();
        let mut hosts = Vec::from_iter((0..400).map(|room| enter(&rooms, room, true).unwrap()));
        assert_eq!(enter(&rooms, 400, true).err(), Some(Refusal::Busy));
        hosts.pop();
        assert_eq!(enter(&rooms, 0, true).err(), Some(Refusal::Busy), "the code is taken");
        assert!(enter(&rooms, 400, true).is_ok());
    }

    #[test]
    fn a_room_closes_to_newcomers_after_64_arrivals() {
        let rooms = Rooms::default();
        let _host = enter(&rooms, 0, true).unwrap();
        for _ in 1..64 {
            assert!(enter(&rooms, 0, false).is_ok());
        }
        assert_eq!(enter(&rooms, 0, false).err(), Some(Refusal::RoomFull));
    }
}
