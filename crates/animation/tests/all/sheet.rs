use crate::files::{BLUE, CLEAR, GREEN, RED, SHEET, load, pixels, sheet_picture};

#[test]
fn trimmed_and_rotated_frames_are_restored_in_the_order_of_the_file() {
    let hash: serde_json::Value = serde_json::from_str(SHEET).unwrap();
    let mut array = hash.clone();
    array["frames"] =
        [9, 10, 11].map(|n| hash["frames"][format!("knight {n}.aseprite")].clone()).into();
    let from_windows = format!("\u{feff}{}", SHEET.replace('\n', "\r\n"));
    for text in [SHEET, &array.to_string(), &from_windows] {
        let art =
            load(&[("knight.JSON", text.as_bytes()), ("knight.png", &sheet_picture())]).unwrap();
        assert_eq!(pixels(&art, 0), [RED, GREEN, BLUE, CLEAR]);
        assert_eq!(pixels(&art, 1), [CLEAR, BLUE, CLEAR, CLEAR]);
        assert_eq!(pixels(&art, 2), [CLEAR, CLEAR, RED, GREEN]);
    }
}

#[test]
fn the_picture_is_asked_for_by_a_normalised_path() {
    for (named, asked) in [
        ("./k.png", "art/hero/k.png"),
        (r"..\\sheets\\k.png", "art/sheets/k.png"),
        ("../../../k.png", "../k.png"),
        (r"C:\\Users\\artist\\k.png", "art/hero/k.png"),
        ("/home/artist/k.png", "art/hero/k.png"),
    ] {
        let text = SHEET.replace("knight.png", named);
        load(&[("art/hero/k.json", text.as_bytes()), (asked, &sheet_picture())]).unwrap();
    }
}

#[test]
fn a_bad_sheet_is_refused_with_the_file_and_the_cause() {
    for (good, bad, start) in [
        ("knight.png", "gone.png", "gone.png: "),
        ("knight.png", "k.json", "k.json: not a"),
        (r#""image""#, r#""imago""#, "k.json: `meta.image` does not name"),
        (r#""x": 3"#, r#""x": 4"#, "k.json: frame 2: it lies outside the picture, which is 4 × 2"),
        (r#""x": 3"#, r#""x": -3"#, "k.json: invalid value: integer `-3`, expected u32 at line 9"),
        (r#""from": 1"#, r#""from": 3"#, r#"k.json: "swing" is on frame 3"#),
        ("forward", "sideways", r#"k.json: tag "idle": the direction "sideways""#),
        (r#""sourceSize": { "w": 2"#, r#""sourceSize": { "w": 9000"#, "k.json: there are 9000"),
    ] {
        let text = SHEET.replace(good, bad);
        let error = load(&[("k.json", text.as_bytes()), ("knight.png", &sheet_picture())]);
        let error = error.unwrap_err().to_string();
        assert!(error.starts_with(start), "{error}");
    }
}
