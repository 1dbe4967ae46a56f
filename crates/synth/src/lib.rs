//! Tones, tunes, FM, drums, MIDI and live synthesizers.
