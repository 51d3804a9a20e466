//! Names in archives that declare no encoding.

/// The C library does not know this one.
const ARABIC: &str = "CP720";

/// Windows writes and reads them in the OEM code page of its language. The first match counts.
const CODE_PAGES: [(&str, &[&str]); 15] = [
    (ARABIC, &["ar", "fa", "ur"]),
    ("CP950", &["zh_TW", "zh_HK", "zh_MO"]),
    ("CP936", &["zh"]),
    ("CP932", &["ja"]),
    ("CP949", &["ko"]),
    ("CP874", &["th"]),
    ("CP1258", &["vi"]),
    (
        "CP866",
        &["be", "bg", "kk", "ky", "mk", "mn", "ru", "tt", "uk"],
    ),
    ("CP855", &["sr"]),
    (
        "CP852",
        &["bs", "cs", "hr", "hu", "pl", "ro", "sk", "sl", "sq"],
    ),
    ("CP775", &["et", "lt", "lv"]),
    ("CP737", &["el"]),
    ("CP857", &["az", "tr", "uz"]),
    ("CP862", &["he"]),
    (
        "CP850",
        &[
            "af", "ca", "cy", "da", "de", "en_AU", "en_CA", "en_GB", "en_IE", "en_NZ", "es", "eu",
            "fi", "fo", "fr", "ga", "gl", "id", "is", "it", "ms", "nb", "nl", "nn", "pt", "sv",
        ],
    ),
];

/// `None` where the language has no code page but the archive format's own, or the bytes are not in it.
pub fn decode(bytes: &[u8], language: &str) -> Option<String> {
    // For a language that has two scripts, Windows has a code page for each.
    let language = match language.split_once('@') {
        Some((_, "latin")) if language.starts_with("sr") => "hr",
        Some((_, "cyrillic")) => "ru",
        _ => language,
    };
    let is_spoken = |code: &&str| {
        let rest = language.strip_prefix(code);
        rest.is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
    };
    let (code_page, _) = CODE_PAGES
        .iter()
        .find(|(_, codes)| codes.iter().any(is_spoken))?;
    if *code_page == ARABIC {
        return Some(oem_cp::decode_string_complete_table(
            bytes,
            &oem_cp::code_table::DECODING_TABLE_CP720,
        ));
    }
    let (text, read) = glib::convert(bytes, "UTF-8", *code_page).ok()?;
    String::from_utf8(text.to_vec())
        .ok()
        .filter(|_| read == bytes.len())
}
