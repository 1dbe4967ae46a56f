//! Runs a Coinop game in a desktop window or a browser.
