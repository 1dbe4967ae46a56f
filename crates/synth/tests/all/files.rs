use std::fs;

use coinop_sound::{Bits, Channels, Sound};
use coinop_synth::{Library, Synthesizer, Tone, Wave};

use crate::measure::*;
use crate::synthesizers::Offset;

pub(crate) const VERSION_1: &str = include_str!("../fixtures/version-1.toml");
const HUM: &str = "length = 9\nloop = true\ncontrollers = { level = 0 }\n\
                   sources = [{ kind = 'wave', wave = 'saw', hz = 50, volume = 'level' }]";

pub(crate) fn library() -> Library {
    Library::new()
        .sound("beep", &Tone::new(Wave::Sine, 900.0, 0.05).sound())
        .synthesizer("hum", HUM)
}

#[test]
fn a_file_of_version_1_opens_whole() {
    let synthesizer = library().parse(VERSION_1).unwrap();
    assert_eq!((synthesizer.bits(), synthesizer.is_looping()), (Bits::TwentyFour, true));
    let controllers: Vec<_> = synthesizer.controllers().collect();
    assert_eq!(
        controllers,
        [("pitch", 100.0..=800.0), ("swell", 0.0..=1.0), ("thrust", 0.0..=1.0)]
    );
    let sound = synthesizer.sound();
    assert_eq!(
        (sound.frames(), sound.rate(), sound.channels()),
        (11_025, 22_050, Channels::Stereo)
    );
    let [left, right] = [0, 1].map(|index| side(&sound.resampled(44_100), index));
    assert_near(amplitude(&left, 300.0), 0.2, 1e-3);
    assert_near(rms(&left), 0.2 / 2f64.sqrt(), 1e-3);
    // Half of a saw of 0.85, whose first harmonic is 2/π of that.
    assert_near(amplitude(&right, 50.0), 0.2706, 0.002);
    assert!(amplitude(during(&right, 0.0..0.05), 900.0) > 0.03);
}

#[test]
fn a_file_as_people_save_and_type_it_gives_the_same_sound() {
    let sound = |text: &str| library().parse(text).unwrap().sound();
    let shouted =
        VERSION_1.replace("kind = \"wave\"", "Kind = \"WAVE\"").replace("low-pass", "Low_Pass");
    for text in [
        format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n\r\n")),
        shouted.replace("\"thrust\"", "\"Thrust\"").replace("11025", "11_025.0"),
        VERSION_1.replace("version = 1\n", "").replace("\"stereo\"", "2"),
    ] {
        assert_eq!(sound(&text), sound(VERSION_1));
    }
}

#[test]
fn a_mistake_in_a_file_is_named_with_its_place() {
    #[rustfmt::skip]
    let cases = [
        ("version = 1",     "version = 2",      "line 2, version: this file needs a newer program"),
        ("bits = 24",       "bits = 12",        "line 5, bits: expected 8, 16, 24 or 32, found 12"),
        ("length = 11025",  "",                 "line 1: the key `length` is missing"),
        ("loop = true",     "lop = true",       "line 7, lop: unknown key `lop`; expected `version`"),
        ("loop = true",     "loop = tru",       "line 7: "),
        ("thrust = 0.5",    "thrust = 50",      "line 10, controllers.thrust: 50 is outside the range 0 to 1"),
        ("thrust = 0.5",    "thrust = nan",     "line 10, controllers.thrust: expected a number, found nan"),
        ("\"sine\"",        "\"sin\"",          "line 16, sources[0].wave: unknown name `sin`; expected `sine`"),
        ("\"pitch\"",       "\"pich\"",         "line 17, sources[0].hz: there is no controller `pich`"),
        ("seconds = 0.1",   "seconds = 'swell'", "line 29, sources[1].effects[1].seconds: expected a number"),
        ("\"beep\"",        "\"bleep\"",        "line 42, sources[1].sources[1].sounds[0]: bleep: the library has no such sound; expected `beep`"),
        ("o3 c g",          "o3 c h",           "line 49, sources[1].sources[2].tune: in the tune, line 1, column 17"),
        ("t240 l16",        "t1 l1",            "line 42, sources[1].sources[1].sounds[1]: presets and tunes"),
        ("level =",         "lvl =",            "line 56, sources[2].controllers.lvl: there is no controller `lvl`"),
    ];
    for (good, bad, message) in cases {
        let error = library().parse(&VERSION_1.replacen(good, bad, 1)).unwrap_err().to_string();
        assert!(error.starts_with(message), "{bad}: {error}");
    }
}

fn parent_of(children: &[&str]) -> String {
    let source = |name| format!("[[sources]]\nkind = 'synthesizer'\nsynthesizer = '{name}'\n");
    format!("length = 100\n{}", children.iter().map(source).collect::<String>())
}

#[test]
fn a_cycle_and_too_much_nesting_are_refused() {
    let cycle =
        Library::new().synthesizer("a", &parent_of(&["b"])).synthesizer("b", &parent_of(&["a"]));
    let error = cycle.parse(&parent_of(&["a"])).unwrap_err().to_string();
    assert!(
        error.ends_with(
            "b, line 4, sources[0].synthesizer: a: a cycle: this synthesizer contains itself"
        ),
        "{error}"
    );
    for (levels, width, message) in [(99, 1, "more than 16 deep"), (12, 50, "more than 1024")] {
        let last = Library::new().synthesizer(&levels.to_string(), HUM);
        let library = (0..levels).fold(last, |library, level| {
            library.synthesizer(
                &level.to_string(),
                &parent_of(&vec![&*(level + 1).to_string(); width]),
            )
        });
        let error = library.parse(&parent_of(&["0"])).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    let names: String = (0..300).map(|number| format!("c{number} = 0\n")).collect();
    let error = Synthesizer::parse(&format!("length = 9\n[controllers]\n{names}")).unwrap_err();
    assert!(error.to_string().ends_with("expected at most 256 controllers"), "{error}");
    let groups = format!(
        "length = 9\nsources = [{}{}]",
        "{kind='group',sources=[".repeat(5000),
        "]}".repeat(5000)
    );
    assert!(Synthesizer::parse(&groups).is_err());
}

#[test]
fn names_are_paths_from_the_file_that_has_them() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::create_dir(path("parts")).unwrap();
    fs::write(path("top.toml"), parent_of(&["parts/child.toml"])).unwrap();
    fs::write(
        path("parts/child.toml"),
        "length = 2\nsources = [{ kind = 'sound', sound = 'a.wav' }]",
    )
    .unwrap();
    let error = Library::new().open(path("top.toml")).unwrap_err().to_string();
    assert!(error.contains("child.toml, line 2, sources[0].sound: a.wav"), "{error}");
    fs::write(path("parts/a.wav"), Sound::mono([0.5; 9], 44_100).to_wav(Bits::Float).unwrap())
        .unwrap();
    assert_eq!(
        Library::new().open(path("top.toml")).unwrap().sound().samples()[..3],
        [0.5, 0.5, 0.0]
    );
    fs::write(path("parts/child.toml"), parent_of(&["../top.toml"])).unwrap();
    assert!(Library::new().open(path("top.toml")).unwrap_err().to_string().contains("a cycle"));
}

#[test]
fn a_file_can_use_an_effect_of_the_game() {
    let library = Library::new().effect("offset", [("by", 0.25)], |[by]| Offset(by));
    let text = "length = 9\ncontrollers = { x = 0.5 }\n[[sources]]\nkind = 'group'\nsources = []\n\
                effects = [{ kind = 'offset' }, { kind = 'offset', by = 'x' }]";
    assert_eq!(library.parse(text).unwrap().sound().samples(), [0.75; 9]);
}
