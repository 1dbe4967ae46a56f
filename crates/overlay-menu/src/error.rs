/// Why a menu could not be made.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is nothing to choose from.
    #[error("the menu {title:?} has no rows")]
    NoRows {
        /// The menu's title.
        title: String,
    },
}
