//! The rules of tables, and their stored form.

use coinop_highscores::{Entry, Scores, Table};

fn values(scores: &Scores, table: &Table) -> Vec<i64> {
    scores.top(table).iter().map(|entry| entry.value).collect()
}

/// The first version of the format, which must open in every release: never edit the file.
fn first_version() -> Scores {
    let mut file: toml::Table = include_str!("../fixtures/scores.toml").parse().unwrap();
    file.remove("version");
    file.try_into().unwrap()
}

#[test]
fn a_table_is_the_start_of_a_stable_sort_of_all_scores() {
    let mut random = fastrand::Rng::with_seed(1);
    for length in 0..8 {
        for (table, sign) in [(Table::highest("t"), -1), (Table::lowest("t"), 1)] {
            let table = table.length(length);
            let mut scores = Scores::default();
            let mut all = Vec::new();
            for number in 0..40 {
                let entry = Entry::new(number.to_string(), random.i64(-6..6));
                all.push(entry.clone());
                all.sort_by_key(|entry| sign * entry.value);
                let top: Vec<&Entry> = all.iter().take(length).collect();
                let place = top.iter().position(|&other| *other == entry).map(|index| index + 1);
                assert_eq!(scores.qualifies(&table, entry.value), place.is_some());
                assert_eq!(scores.insert(&table, entry), place);
                assert_eq!(scores.top(&table), top);
                assert_eq!(scores.best(&table), top.first().map(|entry| entry.value));
            }
        }
    }
}

#[test]
fn the_ends_of_the_range_rank_like_any_value() {
    let table = Table::highest("t");
    let mut scores = Scores::default();
    let places = [0, i64::MIN, i64::MAX].map(|value| scores.insert(&table, Entry::new("", value)));
    assert_eq!(places, [Some(1), Some(2), Some(1)]);
}

#[test]
fn the_first_version_opens() {
    let scores = first_version();
    let zoe = Entry::new("Zoë", 1250).unix_seconds(1_798_230_000);
    assert_eq!(scores.top(&Table::highest("points"))[0], &zoe);
    assert_eq!(values(&scores, &Table::lowest("sprint")), [42]);
}

#[test]
fn a_shorter_table_or_an_unknown_one_loses_nothing() {
    let mut scores = first_version();
    let short = Table::highest("points").length(1);
    scores.insert(&short, Entry::new("Cy", 2000));
    assert_eq!(values(&scores, &short), [2000]);

    let scores: Scores = toml::from_str(&toml::to_string(&scores).unwrap()).unwrap();
    assert_eq!(values(&scores, &Table::highest("points")), [2000, 1250, 90]);
    assert_eq!(values(&scores, &Table::lowest("sprint")), [42]);
}

#[test]
fn a_renamed_entry_keeps_its_turn_among_equals() {
    let table = Table::highest("t").length(3);
    let mut scores = Scores::default();
    let nobody = Entry::new("", 5);
    for entry in [nobody.clone(), nobody.clone(), Entry::new("Bo", 5), Entry::new("Cy", 9)] {
        scores.insert(&table, entry);
    }
    assert_eq!(scores.rename(&table, &nobody, "Ada"), Some(3));
    assert_eq!(scores.rename(&table, &Entry::new("Bo", 5), "Di"), None, "below the last place");
    assert_eq!(scores.rename(&table, &Entry::new("", 6), "Ed"), None, "never entered");
    let names = scores.top(&table.length(9)).into_iter().map(|entry| &entry.name);
    assert_eq!(Vec::from_iter(names), ["Cy", "", "Ada", "Di"]);
}

#[test]
fn a_reset_empties_one_table() {
    let mut scores = first_version();
    let points = Table::highest("points");
    scores.reset(&points);
    assert_eq!((scores.best(&points), scores.best(&Table::lowest("sprint"))), (None, Some(42)));
}

#[test]
fn a_misspelt_file_is_an_error_and_not_an_empty_table() {
    let error = toml::from_str::<Scores>("[[table.points]]\nname = 'A'\nvalue = 1").unwrap_err();
    assert!(error.to_string().contains("tables"));
}
