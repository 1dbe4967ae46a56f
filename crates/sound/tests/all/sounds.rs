use coinop_sound::{Channels, Sound};

#[test]
fn clones_share_their_samples() {
    let sound = Sound::mono([0.1, 0.2], 44_100);
    assert!(sound.is_same(&sound.clone()));
    assert!(!sound.is_same(&Sound::mono([0.1, 0.2], 44_100)));
}

#[test]
fn then_joins_and_mix_layers() {
    let a = Sound::mono([0.5, 0.25], 8_000);
    let b = Sound::mono([0.125], 8_000);
    assert_eq!(a.then(&b).samples(), [0.5, 0.25, 0.125]);
    assert_eq!(b.mix(&a).samples(), [0.625, 0.25]);
}

#[test]
fn unlike_sounds_meet_at_the_higher_rate_and_in_stereo() {
    let mono = Sound::mono([0.5; 100], 8_000);
    let stereo = Sound::stereo([0.25, -0.25], 16_000);
    let joined = mono.then(&stereo);
    assert_eq!(
        (joined.rate(), joined.channels(), joined.frames()),
        (16_000, Channels::Stereo, 201)
    );
    assert!(joined.samples()[200..202].iter().all(|sample| (sample - 0.5).abs() < 1e-3));
    assert_eq!(joined.samples()[400..], [0.25, -0.25]);
}

#[test]
fn impossible_input_is_made_harmless() {
    let sound = Sound::stereo([f32::NAN, f32::INFINITY, 0.5], 0);
    assert_eq!((sound.samples(), sound.rate()), (&[0.0, 0.0][..], 1_000));
    assert_eq!(sound.clone().looping_over(0..9).loop_region(), Some(0..1));
    assert_eq!(sound.looping_over(5..9).loop_region(), None);
    assert_eq!(Sound::default().resampled(48_000).then(&Sound::default()).frames(), 0);
}
