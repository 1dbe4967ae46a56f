//! eSpeak NG as a library, so that it runs on the timed thread and its start-up is left out.

use std::cell::RefCell;
use std::ffi::{CString, c_char, c_int, c_uint, c_void};
use std::ptr::{null, null_mut};

/// `AUDIO_OUTPUT_SYNCHRONOUS`: samples go to the callback before `espeak_Synth` returns.
const SYNCHRONOUS: c_int = 2;
const BY_CHARACTER: c_int = 1;
const UTF8: c_uint = 1;

#[link(name = "libespeak-ng.so.1", modifiers = "+verbatim")]
unsafe extern "C" {
    fn espeak_Initialize(output: c_int, ms: c_int, path: *const c_char, options: c_int) -> c_int;
    fn espeak_SetSynthCallback(callback: extern "C" fn(*mut i16, c_int, *mut c_void) -> c_int);
    fn espeak_SetVoiceByName(name: *const c_char) -> c_int;
    fn espeak_Synth(
        text: *const c_char,
        size: usize,
        position: c_uint,
        position_type: c_int,
        end_position: c_uint,
        flags: c_uint,
        identifier: *mut c_uint,
        user_data: *mut c_void,
    ) -> c_int;
}

thread_local!(static SAMPLES: RefCell<Vec<i16>> = const { RefCell::new(Vec::new()) });

extern "C" fn collect(samples: *mut i16, count: c_int, _events: *mut c_void) -> c_int {
    if !samples.is_null() {
        // SAFETY: the library hands over `count` samples that live until this returns.
        let samples = unsafe { std::slice::from_raw_parts(samples, count as usize) };
        SAMPLES.with_borrow_mut(|all| all.extend_from_slice(samples));
    }
    0
}

pub struct Espeak {
    pub rate: u32,
}

impl Espeak {
    pub fn start() -> Self {
        // SAFETY: a null path means the installed data, and the name ends in a zero.
        unsafe {
            let rate = espeak_Initialize(SYNCHRONOUS, 1000, null(), 0);
            espeak_SetSynthCallback(collect);
            assert_eq!(espeak_SetVoiceByName(c"en-us".as_ptr()), 0);
            Self { rate: rate.try_into().expect("eSpeak NG did not start") }
        }
    }

    pub fn say(&self, text: &str) -> Vec<i16> {
        let size = text.len() + 1;
        let text = CString::new(text).unwrap();
        // SAFETY: the library has started, and the text outlives the call.
        let status = unsafe {
            espeak_Synth(text.as_ptr(), size, 0, BY_CHARACTER, 0, UTF8, null_mut(), null_mut())
        };
        assert_eq!(status, 0);
        SAMPLES.take()
    }
}
