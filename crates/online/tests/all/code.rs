use coinop_online::{Error, RoomCode};

#[test]
fn a_code_is_read_as_people_type_it() {
    for text in ["K7M4XQ", "k7m4xq", " k7m-4XQ\r\n", "K7 M4\u{a0}XQ", "K7M\u{2013}4XQ"] {
        assert_eq!(text.parse::<RoomCode>().unwrap().to_string(), "K7M4XQ");
    }
}

#[test]
fn anything_else_is_no_code() {
    for text in ["", "K7M4X", "K7M4XQQ", "K7M4X0", "K7M4XO", "K7M4Ä", "K7M4X?"] {
        assert_eq!(text.parse::<RoomCode>(), Err(Error::BadCode), "{text}");
    }
}

#[test]
fn no_two_characters_look_alike() {
    for alike in ["0OQ", "1IL", "2Z", "5S", "6G", "8B", "UV"] {
        assert!(alike.chars().filter(|it| RoomCode::ALPHABET.contains(*it)).count() <= 1);
    }
}
