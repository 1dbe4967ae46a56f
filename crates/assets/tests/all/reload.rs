use std::fs;

use coinop_assets::Asset;

use crate::{Folder, Sum, messages};

#[test]
fn a_reload_reaches_every_handle_and_each_is_told_once() {
    let folder = Folder::with(&[("a.sum", "1"), ("other.sum", "5")]);
    let assets = folder.assets();
    let mut sum: Asset<Sum> = assets.get("a.sum");
    let mut other: Asset<Sum> = assets.get("other.sum");
    let clone = sum.clone();
    let lent = &*clone;
    assert_eq!(assets.reload(), []);

    for text in ["2", "3"] {
        folder.save("a.sum", text);
        assert_eq!(assets.reload(), [Ok("a.sum".into())]);
    }

    assert_eq!([sum.0, clone.0, assets.get::<Sum>("a.sum").0, lent.0], [3, 3, 3, 1]);
    assert_eq!(
        [sum.was_reloaded(), sum.was_reloaded(), other.was_reloaded()],
        [true, false, false]
    );
}

#[test]
fn a_reload_reaches_the_files_that_refer_to_the_saved_one() {
    let folder = Folder::with(&[("a.sum", "1\nx/b.sum"), ("x/b.sum", "C.sum"), ("x/c.sum", "10")]);
    let assets = folder.assets();
    let sum: Asset<Sum> = assets.get("a.sum");
    folder.save("x/c.sum", "20");
    assert_eq!(assets.reload(), [Ok("a.sum".into())]);
    assert_eq!(sum.0, 21);

    folder.save("a.sum", "2");
    assets.reload();
    folder.save("x/c.sum", "30");
    assert_eq!(assets.reload(), []);
}

#[test]
fn a_broken_emptied_or_deleted_file_leaves_the_old_value() {
    let folder = Folder::with(&[("a.sum", "1")]);
    let assets = folder.assets();
    let mut sum: Asset<Sum> = assets.get("a.sum");
    let errors = || messages(assets.reload().into_iter().map(Result::unwrap_err));

    folder.save("a.sum", "two");
    assert_eq!(errors(), ["a.sum: invalid digit found in string"]);
    folder.save("a.sum", "");
    assert_eq!(errors(), ["a.sum: the file is empty"]);
    fs::remove_file(folder.0.path().join("a.sum")).unwrap();
    assert_eq!(errors(), ["a.sum: there is no such file"]);
    assert_eq!(errors(), [""; 0]);
    assert_eq!((sum.0, sum.was_reloaded()), (1, false));
    assert_eq!(assets.try_get::<Sum>("a.sum").unwrap().0, 1);

    folder.save("a.sum", "2");
    assets.reload();
    assert_eq!(sum.0, 2);
}

#[test]
fn a_new_file_takes_the_place_of_its_placeholder() {
    let folder = Folder::with(&[("a.sum", "later.sum")]);
    let assets = folder.assets();
    let sum: Asset<Sum> = assets.get("a.sum");
    assert_eq!(sum.0, -1);
    folder.save("Later.sum", "8");
    assets.reload();
    assert_eq!(sum.0, 8);
    assert!(assets.try_get::<Sum>("a.sum").is_ok());
}

#[cfg(debug_assertions)]
#[test]
fn a_watcher_notices_a_save_by_renaming() {
    let folder = Folder::with(&[("a.sum", "1")]);
    let assets = folder.assets();
    let sum: Asset<Sum> = assets.get("a.sum");
    let watcher = assets.watch().unwrap();
    for number in [2, 3] {
        folder.save("a.sum.new", number.to_string());
        fs::rename(folder.0.path().join("a.sum.new"), folder.0.path().join("a.sum")).unwrap();
        let outcomes = (0..3000).map(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            watcher.poll()
        });
        assert_eq!(outcomes.flatten().next(), Some(Ok("a.sum".into())));
        assert_eq!(sum.0, number);
    }
}
