//! What languages call themselves, from Unicode's locale data (CLDR 48).

#[rustfmt::skip]
const NAMES: &[(&str, &str)] = &[
    ("af", "Afrikaans"), ("am", "አማርኛ"), ("ar", "العربية"), ("az", "Azərbaycan"),
    ("be", "Беларуская"), ("bg", "Български"), ("bn", "বাংলা"), ("br", "Brezhoneg"),
    ("bs", "Bosanski"), ("ca", "Català"), ("cs", "Čeština"), ("cy", "Cymraeg"),
    ("da", "Dansk"), ("de", "Deutsch"), ("el", "Ελληνικά"), ("en", "English"),
    ("eo", "Esperanto"), ("es", "Español"), ("et", "Eesti"), ("eu", "Euskara"),
    ("fa", "فارسی"), ("fi", "Suomi"), ("fil", "Filipino"), ("fr", "Français"), ("fy", "Frysk"),
    ("ga", "Gaeilge"), ("gd", "Gàidhlig"), ("gl", "Galego"), ("gu", "ગુજરાતી"),
    ("he", "עברית"), ("hi", "हिन्दी"), ("hr", "Hrvatski"), ("hu", "Magyar"), ("hy", "Հայերեն"),
    ("id", "Indonesia"), ("is", "Íslenska"), ("it", "Italiano"), ("ja", "日本語"),
    ("ka", "ქართული"), ("kk", "Қазақ тілі"), ("km", "ខ្មែរ"), ("kn", "ಕನ್ನಡ"), ("ko", "한국어"),
    ("lb", "Lëtzebuergesch"), ("lt", "Lietuvių"), ("lv", "Latviešu"), ("mk", "Македонски"),
    ("ml", "മലയാളം"), ("mn", "Монгол"), ("mr", "मराठी"), ("ms", "Melayu"), ("mt", "Malti"),
    ("my", "မြန်မာ"), ("nb", "Norsk bokmål"), ("ne", "नेपाली"), ("nl", "Nederlands"),
    ("nn", "Norsk nynorsk"), ("no", "Norsk"), ("pa", "ਪੰਜਾਬੀ"), ("pl", "Polski"),
    ("pt", "Português"), ("ro", "Română"), ("ru", "Русский"), ("si", "සිංහල"),
    ("sk", "Slovenčina"), ("sl", "Slovenščina"), ("sq", "Shqip"), ("sr", "Српски"),
    ("sr-Latn", "Srpski"), ("sv", "Svenska"), ("sw", "Kiswahili"), ("ta", "தமிழ்"),
    ("te", "తెలుగు"), ("th", "ไทย"), ("tr", "Türkçe"), ("uk", "Українська"), ("ur", "اردو"),
    ("uz", "O‘zbek"), ("vi", "Tiếng Việt"), ("zh-Hans", "简体中文"), ("zh-Hant", "繁體中文"),
    ("zu", "IsiZulu"),
];

pub(crate) fn own_name(tag: &str) -> Option<&'static str> {
    NAMES.iter().find(|(known, _)| *known == tag).map(|(_, name)| *name)
}

/// The name of a wider language, with what sets `tag` apart from it: `Deutsch (AT)`.
pub(crate) fn narrowed(name: &str, wider: &str, tag: &str) -> String {
    let is_new = |subtag: &&str| !wider.split('-').any(|known| known == *subtag);
    let rest: Vec<&str> = tag.split('-').skip(1).filter(is_new).collect();
    if rest.is_empty() { name.into() } else { format!("{name} ({})", rest.join(", ")) }
}
