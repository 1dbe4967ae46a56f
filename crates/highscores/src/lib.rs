//! Ranked score tables and their rules.
