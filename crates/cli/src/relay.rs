//! `coinop relay`: the server where the players of online games meet.

use std::net::SocketAddr;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use coinop_online::Relay;

use crate::signals;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where to listen; 0.0.0.0:3536 lets other machines in, and port 0 takes any free port
    #[arg(long, value_name = "IP:PORT", default_value = "127.0.0.1:3536")]
    address: SocketAddr,
    /// Takes each player's address from X-Forwarded-For; only the proxy may reach the relay then
    #[arg(long)]
    behind_proxy: bool,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let start = if args.behind_proxy { Relay::start_behind_proxy } else { Relay::start };
    signals::deferred(|| {
        let relay =
            start(args.address).with_context(|| format!("cannot listen on {}", args.address))?;
        println!("{}", relay.url());
        eprintln!("The relay is running. Ctrl+C stops it.");
        while signals::check().is_ok() {
            thread::sleep(Duration::from_millis(100));
        }
        Ok(())
    })
}
