use std::fs;
use std::path::{Path, PathBuf};

fn at(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn read(path: &str) -> String {
    fs::read_to_string(at(path)).unwrap()
}

#[test]
fn the_tutorials_code_is_the_game_that_the_tests_build() {
    let page = read("docs/tutorial.md");
    let fenced = page.split("```").skip(1).step_by(2);
    let blocks =
        fenced.filter_map(|block| block.strip_prefix("rust").or(block.strip_prefix("ftl")));
    let files = ["src/rules.rs", "src/lib.rs", "texts/en.ftl", "texts/de.ftl", "src/tests.rs"];
    let built = files.map(|file| read(&format!("tests/tutorial/{file}"))).join("\n");
    assert_eq!(blocks.collect::<String>().trim(), built.trim());
}

#[test]
fn every_link_in_the_manual_leads_to_a_file() {
    let pages = fs::read_dir(at("docs")).unwrap().map(|entry| entry.unwrap().path());
    for page in pages.filter(|path| path.is_file()).chain([at("README.md")]) {
        for rest in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = rest.split([')', '#']).next().unwrap();
            let is_there = target.contains("://") || page.with_file_name(target).exists();
            assert!(is_there, "{} links to {target}", page.display());
        }
    }
}

#[test]
fn catch_is_a_whole_game_in_sixty_lines() {
    assert!(read("crates/coinop/examples/catch.rs").lines().count() <= 60);
}
