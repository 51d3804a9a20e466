//! Bundles the resources, and compiles the translations for a game that is run in place.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

fn main() -> std::io::Result<()> {
    glib_build_tools::compile_resources(
        &["data", "."],
        "data/quinze.gresource.xml",
        "quinze.gresource",
    );

    println!("cargo::rerun-if-changed=po");
    let locale = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("locale");
    let linguas = fs::read_to_string("po/LINGUAS")?;
    for language in linguas
        .lines()
        .filter(|line| !line.starts_with('#'))
        .flat_map(str::split_whitespace)
    {
        let folder = locale.join(language).join("LC_MESSAGES");
        fs::create_dir_all(&folder)?;
        let mut msgfmt = Command::new("msgfmt");
        msgfmt
            .arg(format!("po/{language}.po"))
            .arg("-o")
            .arg(folder.join("quinze.mo"));
        if !msgfmt.status().is_ok_and(|status| status.success()) {
            println!("cargo::warning=msgfmt could not compile po/{language}.po");
        }
    }
    Ok(())
}
