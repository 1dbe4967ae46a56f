//! Settings, scores and saves that are never lost.
