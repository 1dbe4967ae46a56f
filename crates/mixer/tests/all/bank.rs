use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use coinop_mixer::sound::Bits;
use coinop_mixer::{Bank, Sound};

use crate::counting;

#[test]
fn a_sound_is_loaded_once_however_many_threads_ask() {
    static LOADS: AtomicUsize = AtomicUsize::new(0);
    let bank = Bank::new().made("boom", || counting(500_000 + LOADS.fetch_add(1, Relaxed)));
    bank.load_in_background();
    let askers = [(); 8].map(|()| bank.clone()).map(|it| thread::spawn(move || it.get("boom")));
    let sounds = askers.map(|asker| asker.join().unwrap().unwrap());
    assert!(sounds.iter().all(|sound| sound.is_same(&sounds[0])));
    assert_eq!(LOADS.load(Relaxed), 1);
}

#[test]
fn progress_counts_what_has_loaded_in_the_background() {
    let ((begun, has_begun), (go_on, may_go_on)) = (mpsc::channel(), mpsc::channel());
    let bank =
        Bank::new().bytes("a", counting(5).to_wav(Bits::Float).unwrap()).made("b", move || {
            begun.send(()).unwrap();
            may_go_on.recv().unwrap()
        });
    assert_eq!(bank.progress(), 0.0);
    bank.load_in_background();
    has_begun.recv().unwrap();
    assert_eq!(bank.progress(), 0.5);
    assert_eq!(bank.get_if_loaded("a").unwrap(), Some(counting(5)));
    assert_eq!(bank.get_if_loaded("b").unwrap(), None);
    go_on.send(Sound::default()).unwrap();
    bank.load().unwrap();
    assert_eq!((bank.progress(), Bank::new().progress()), (1.0, 1.0));
}

#[test]
fn errors_name_the_sound_and_spare_the_others() {
    let bank =
        Bank::new().file("gone", "gone.wav").made("mad", || panic!()).made("ok", Sound::default);
    assert_eq!(bank.get("nope").unwrap_err().to_string(), "there is no sound named `nope`");
    let error = bank.load().unwrap_err().to_string();
    assert!(error.starts_with("cannot load the sound `gone`: gone.wav: "), "{error}");
    assert!(bank.get("mad").is_err() && bank.get("ok").is_ok() && bank.progress() == 1.0);
}
