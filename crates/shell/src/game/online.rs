use super::{Follow, Game};
use coinop_online::Servers;

impl<S: Follow> Game<S> {
    /// Adds Play Online to the title of a game for [several](Self::players). The players meet on
    /// these servers, and nothing connects before they ask.
    ///
    /// The whole match must be in the game's [`rules`](Self::rules): it starts from the host's seed
    /// and options, and `follow` may end it but not change the scene.
    #[must_use]
    pub fn online(self, servers: Servers) -> Self {
        self.rules().change(|design| design.servers = Some(servers))
    }
}
