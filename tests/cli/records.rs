//! Printing the records.

use super::*;

#[test]
fn records_are_printed_for_people_and_for_programs() {
    let home = Home::default();
    assert_eq!(run(&home, &["records", "--json"]).1, "[]\n");
    write(
        home.path().join("data/quinze/games.db"),
        include_bytes!("../fixtures/games-1.db"),
    );
    assert_eq!(
        outcome(quinze(&home, &["records"]).env("TZ", "UTC")).1,
        "Finished          Size     Time  Moves  Ranked  Mode     Shuffle  Puzzle\n\
         2026-12-25 00:00  3×3   0:12.00      2  yes     Classic  Full     Pets\n"
    );
    let record = &parsed(&run(&home, &["records", "--json"]).1)[0];
    assert_eq!(
        [&record["finished"], &record["milliseconds"]],
        [&json!("2026-12-25T00:00:00Z"), &json!(12_000)]
    );
}

#[test]
fn released_records_keep_their_fields_and_gain_the_new_ones() {
    let home = Home::default();
    write(
        home.path().join("data/quinze/games.db"),
        include_bytes!("../fixtures/games-1-played.db"),
    );
    let mut expected = parsed(include_str!("../fixtures/games-1-played.json"));
    for record in expected.as_array_mut().unwrap() {
        record["columns"] = record["size"].clone();
        record["rows"] = record["size"].clone();
        record["mode"] = json!("classic");
        record["shuffle"] = json!("full");
        record["move_times"] = Value::Null;
        record["outcome"] = json!("won");
        record["session"] = Value::Null;
    }
    assert_eq!(parsed(&run(&home, &["records", "--json"]).1), expected);
}

#[test]
fn all_records_are_read_from_a_read_only_folder_which_stays_as_it_is() {
    let home = Home::default();
    let folder = home.path().join("data/quinze");
    write(
        folder.join("games.db"),
        include_bytes!("../fixtures/games-2-played.db"),
    );
    let set_mode = |mode| {
        std::fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(mode))
            .unwrap()
    };
    set_mode(0o500);
    let (_, csv, _) = run(&home, &["records", "--all", "--csv"]);
    set_mode(0o700);
    assert!(
        csv.contains("\n,,,3,,,,,true,,3,3,speed,full,dnf,1\n"),
        "{csv}"
    );
    assert_eq!(
        run(&home, &["records", "--all"]).1.matches("DNF").count(),
        2
    );
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
}
