//! The server that introduces players. It is built on tungstenite and not on matchbox's own server,
//! which takes in 64 MB of a message, and any number of connections, before it asks its user.

mod connection;
mod gate;
mod rooms;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use async_executor::LocalExecutor;
use async_io::{Async, Timer};
use futures_channel::oneshot;

use gate::Gate;
use rooms::Rooms;

/// The server where players meet. It keeps the rooms, passes on the handshakes and starts the
/// matches, whose input then goes straight from player to player.
///
/// It runs on a thread of its own until it is dropped.
#[derive(Debug)]
pub struct Relay {
    address: SocketAddr,
    /// Dropping the sender ends the thread.
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Relay {
    /// Listens on `address`. With port 0 the system chooses a free port.
    ///
    /// # Errors
    /// If the address is in use, or is not this machine's.
    pub fn start(address: SocketAddr) -> io::Result<Self> {
        Self::spawn(address, false)
    }

    /// Like [`start`](Self::start), for a relay that only a reverse proxy can reach. The limits for
    /// each address then count the last address in the header `X-Forwarded-For`.
    ///
    /// # Errors
    /// If the address is in use, or is not this machine's.
    pub fn start_behind_proxy(address: SocketAddr) -> io::Result<Self> {
        Self::spawn(address, true)
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Its address as a game names it, such as `ws://127.0.0.1:3536`.
    pub fn url(&self) -> String {
        format!("ws://{}", self.address)
    }

    fn spawn(address: SocketAddr, is_behind_proxy: bool) -> io::Result<Self> {
        let listener = Async::new(TcpListener::bind(address)?)?;
        let address = listener.get_ref().local_addr()?;
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().name("relay".into()).spawn(move || {
            let server = Server { is_behind_proxy, ..Server::default() };
            let executor = LocalExecutor::new();
            let accept = async {
                loop {
                    match listener.accept().await {
                        Ok((stream, origin)) => {
                            let connection = connection::serve(&server, stream, origin.ip());
                            executor.spawn(connection).detach();
                        }
                        // Most likely the process has too many open files, which passes.
                        Err(_) => _ = Timer::after(Duration::from_millis(100)).await,
                    }
                    futures_lite::future::yield_now().await;
                }
            };
            _ = async_io::block_on(executor.run(futures_lite::future::or(stopped, accept)));
        })?;
        Ok(Self { address, running: Some((stop, thread)) })
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}

/// What all connections share.
#[derive(Default)]
struct Server {
    is_behind_proxy: bool,
    gate: Gate,
    rooms: Rooms,
}
