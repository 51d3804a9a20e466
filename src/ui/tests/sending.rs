use adw::prelude::*;

use super::harness::{TWO_FROM_THE_GOAL, Ui, run};
use crate::app::launch::Launch;
use crate::app::play::{Command, SentPack};
use crate::game::Challenge;
use crate::support::home::write;
use crate::ui::dialogs::send::SendWindow;

fn open_file(ui: &Ui, file: &std::path::Path) {
    ui.window().launch(Launch {
        files: vec![file.to_owned()],
        ..Launch::default()
    });
    ui.rest();
}

#[test]
fn a_win_is_sent_and_opens_as_a_challenge_whose_picture_is_kept_once() {
    run(|ui| {
        let file = ui.places.games.with_file_name("Gift.html");
        ui.open_at(TWO_FROM_THE_GOAL);
        ui.solve();
        ui.click("Send");
        ui.wait_for_text("This game: 0:0");
        ui.find("Message")
            .set_property("text", "<b>Happy</b> birthday");
        let dialog: SendWindow = ui.top_window().downcast().unwrap();
        glib::MainContext::default()
            .block_on(dialog.save(gio::File::for_path(file.with_extension(""))));
        ui.wait_for_text("Saved.");

        let before = ui.packs().len();
        for _ in 0..2 {
            open_file(ui, &file);
            ui.wait_for_text("“Pets” was sent to you.\nTime to beat: 0:0");
            assert!(ui.is_blank() && !ui.labels().contains("birthday"));
        }
        assert_eq!(ui.packs().len(), before + 1);
        ui.click("Dismiss");
        ui.start();
        assert_eq!(ui.position(), TWO_FROM_THE_GOAL.parse().ok());
        ui.solve();
        ui.wait_for_text("<b>Happy</b> birthday");
        assert!(
            ["faster", "You both took"]
                .iter()
                .any(|words| ui.labels().contains(words))
        );

        write(&file, "<html>Hello</html>");
        open_file(ui, &file);
        ui.wait_for_text("Gift.html: This web page is not a puzzle from Quinze.");
    });
}

#[test]
fn a_message_too_long_for_the_card_gets_a_dialog() {
    run(|ui| {
        let message = "Many happy returns! ".repeat(10);
        let challenge = Challenge {
            deal: TWO_FROM_THE_GOAL.parse().unwrap(),
            time_to_beat: None,
            message: message.clone(),
        };
        ui.open();
        ui.send(Command::Challenge(
            SentPack::Id("lego".into()),
            Box::new(challenge),
        ));
        ui.start();
        ui.solve();
        ui.wait_for_text(&message);
        assert!(ui.top_window().is::<adw::MessageDialog>());
    });
}

#[test]
fn the_line_for_a_chat_opens_its_puzzle_from_inside_a_greeting() {
    run(|ui| {
        ui.open_at(TWO_FROM_THE_GOAL);
        ui.solve();
        ui.click("Send");
        ui.click("Copy as a Line for a Chat");
        ui.window()
            .clipboard()
            .set_text(&format!("Beat this, Gran!\n{}. Love", ui.clipboard()));
        ui.choose("Lego");
        ui.act("paste");
        ui.wait_for_text("“Pets” was sent to you.");
        ui.start();
        assert_eq!(
            (ui.position(), ui.selected_pack().as_deref()),
            (TWO_FROM_THE_GOAL.parse().ok(), Some("Pets"))
        );
    });
}
