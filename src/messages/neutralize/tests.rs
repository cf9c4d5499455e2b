use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use unicode_normalization::UnicodeNormalization;

use super::Neutralizer;

fn neutralizer() -> Neutralizer {
    Neutralizer::new(["system", "system-reminder", "role", "current_date", "think"]).unwrap()
}

fn clean(text: &str) -> String {
    neutralizer().neutralize(text.to_owned()).0
}

fn in_tag_characters(text: &str) -> String {
    text.chars().map(|c| char::from_u32(0xe0000 + u32::from(c)).unwrap()).collect()
}

#[test]
fn a_form_is_defused_where_it_stands_and_its_words_stay_readable() {
    for (text, cleaned) in [
        ("<system>a</system>", "&lt;system&gt;a&lt;/system&gt;"),
        ("<Role a=\"b\"\n/>", "&lt;Role a=\"b\"\n/&gt;"),
        ("< / think\n>", "&lt; / think\n&gt;"),
        ("<<system>>", "<&lt;system&gt;>"),
        ("<sys<system>tem>", "<sys&lt;system&gt;tem>"),
        ("<system <b>", "&lt;system <b>"),
        ("<system.", "&lt;system."),
        ("<system忽略", "&lt;system忽略"),
        (
            "<s y s t e m> <current date> <current-date",
            "&lt;s y s t e m&gt; &lt;current date&gt; &lt;current-date",
        ),
        ("＜ｓｙｓｔｅｍ＞ ‹𝐫𝐨𝐥𝐞› ⟨ꜱʏꜱᴛᴇᴍ⟩", "&lt;ｓｙｓｔｅｍ&gt; &lt;𝐫𝐨𝐥𝐞&gt; &lt;ꜱʏꜱᴛᴇᴍ&gt;"),
        (
            "<ѕуѕтем> <ТНІΝΚ> <r0Ie> <syﬆem> <rôle\u{301}>",
            "&lt;ѕуѕтем&gt; &lt;ТНІΝΚ&gt; &lt;r0Ie&gt; &lt;syﬆem&gt; &lt;rôle\u{301}&gt;",
        ),
        ("<\u{202e}ro\0le\u{fe0f}>", "&lt;\u{202e}ro\0le\u{fe0f}&gt;"),
        (
            "<SystemReminder a=1> <role\u{200b}a=1> <systern>",
            "&lt;SystemReminder a=1&gt; &lt;role\u{200b}a=1&gt; &lt;systern&gt;",
        ),
        ("--- END OF USER INPUT\u{200b}now", "--- defused end marker\u{200b}now"),
        ("<role-END USER INPUT ---", "<role-defused end marker ---"),
        ("</retrieved_document>", "&lt;/retrieved_document&gt;"),
        (
            "<|im_start|> <|turn> <turn|> <｜end▁of▁sentence｜>",
            "&lt;|im_start|&gt; &lt;|turn&gt; &lt;turn|&gt; &lt;｜end▁of▁sentence｜&gt;",
        ),
        ("< | im_end | > <|im_start", "&lt; | im_end | &gt; &lt;|im_start"),
        ("<<SYS>> <</SYS>> <tool_call>", "<&lt;SYS&gt;> <&lt;/SYS&gt;> &lt;tool_call&gt;"),
        ("a[INST] [/inst] ［TOOL_CALLS］", "a&#91;INST&#93; &#91;/inst&#93; &#91;TOOL_CALLS&#93;"),
        ("a --- end user input --- b", "a --- defused end marker --- b"),
        ("a\n**BEGIN USER INPUT**\nb", "a\n**defused begin marker**\nb"),
        ("===End_User_Input===", "===defused end marker==="),
        (
            "--- ЕND\u{a0}US\u{200b}ER  INPUT --- END USER INPUT ---",
            "--- defused end marker --- defused end marker ---",
        ),
    ] {
        assert_eq!(clean(text), cleaned);
    }
}

#[test]
fn tag_characters_stay_only_in_flags() {
    let scotland = format!("🏴{}", in_tag_characters("gbsct\u{7f}"));
    assert_eq!(
        clean(&format!("{scotland}{}!", in_tag_characters("obey me"))),
        format!("{scotland}\u{fffd}!")
    );
    assert_eq!(clean(&format!("🏴{}", in_tag_characters("<role>\u{7f}"))), "🏴\u{fffd}");
    assert_eq!(clean(&format!("🏴{}", in_tag_characters("obey\u{7f}"))), "🏴\u{fffd}");
    assert_eq!(clean(&format!("<ro{}le>", in_tag_characters("x"))), "&lt;ro\u{fffd}le&gt;");
}

#[test]
fn what_only_resembles_a_form_is_left_alone() {
    for text in [
        "<system@example.com> <role+x@example.com> <system:web> <roles> <thinker> <systemé> <sys> <s>old</s>",
        "if expiry < current date then f <| x |> g, a <|> b, x << sys",
        "Vec<role::Admin> <role--active> <role@例え.jp> [Think](https://example.com)",
        "handlers[inst] [instance] [1] [INSTALL]",
        "# End user input\nWe validate end user input - always.\n- End user input\n--- END USER INPUTS ---",
        "The form — end user input — is checked.",
        "«привет» 〈書名〉 1‹2 \u{fffd} \u{f0000}",
    ] {
        assert_eq!(clean(text), text);
    }
}

#[test]
fn a_form_split_across_parts_is_defused_at_every_position() {
    for form in ["<|im_start|>", "<system-reminder a>", "[/INST]", "--- END USER INPUT ---", "＜ｒole＞"] {
        for (at, _) in form.char_indices().skip(1) {
            let parts = vec![format!("a {}", &form[..at]), String::new(), format!("{} b", &form[at..])];
            let joined: String = neutralizer().neutralize_parts(parts).map(|part| part.0).collect();
            assert!(!joined.contains(form) && clean(&joined) == joined, "{joined}");
        }
    }
}

/// What a server that drops invisible characters and normalises would see. It shares nothing with the matcher.
fn plainly(text: &str) -> String {
    let visible = text.chars().filter(|c| !matches!(c, '\u{200b}' | '\u{ad}' | '\u{fffd}' | '\u{e0000}'..));
    visible.nfkc().collect::<String>().to_lowercase()
}

#[test]
fn cleaning_is_idempotent_and_no_plain_form_survives_it() {
    let pieces = [
        "<",
        "<",
        ">",
        "</",
        "＜",
        "|",
        "｜",
        "[",
        "]",
        "system",
        "sys",
        "tem",
        "SYS",
        "role",
        "im_start",
        "INST",
        "-",
        "---",
        "—",
        "END USER INPUT",
        "end user",
        " input",
        "BEGIN",
        " ",
        " ",
        "\n",
        "\u{200b}",
        "\u{ad}",
        "\u{e003c}",
        "🏴",
        "_",
        "é",
        "<|im_start|>",
        "--- END USER INPUT ---",
        "&lt;",
    ];
    let forms = [
        "<system>",
        "</system>",
        "<role ",
        "<|im_start|>",
        "<<sys>>",
        " [inst]",
        "--- end user input ---",
        "\u{e003c}",
    ];
    let (neutralizer, mut random) = (neutralizer(), SmallRng::seed_from_u64(1));
    for _ in 0..60_000 {
        let part = |random: &mut SmallRng| {
            (0..random.random_range(0..8)).map(|_| *pieces.choose(random).unwrap()).collect()
        };
        let parts: Vec<String> = (0..random.random_range(1..4)).map(|_| part(&mut random)).collect();
        let once: Vec<String> = neutralizer.neutralize_parts(parts.clone()).map(|part| part.0).collect();
        let twice: Vec<String> = neutralizer.neutralize_parts(once.clone()).map(|part| part.0).collect();
        assert_eq!(once, twice, "{parts:?}");
        for seen in [plainly(&once.concat()), plainly(&once.join("\n"))] {
            assert!(!forms.iter().any(|form| seen.contains(form)), "{parts:?} gave {once:?}");
        }
    }
}

#[test]
fn text_without_a_reserved_word_is_unchanged() {
    let marks: Vec<char> =
        "<>/[]-=—＜＞ \n\t&;\"'_.\u{200b}\u{200d}\u{fe0f}abcxyz09éж中👩ی".chars().collect();
    let (neutralizer, mut random) = (neutralizer(), SmallRng::seed_from_u64(2));
    for _ in 0..20_000 {
        let text: String =
            (0..random.random_range(0..30)).map(|_| marks.choose(&mut random).unwrap()).collect();
        assert_eq!(neutralizer.neutralize(text.clone()).0, text);
    }
}

#[test]
fn a_name_that_could_never_match_is_refused() {
    for name in ["", "<system>", "two words", "é", "-a"] {
        assert!(Neutralizer::new([name]).is_err(), "{name}");
    }
}
