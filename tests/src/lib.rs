//! Tests that need several crates, a real window or a sound server.
