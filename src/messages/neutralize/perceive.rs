//! Reading text as a model perceives it: without case, accents, width or invisible characters, and with
//! look-alikes taken for what they look like.

use std::cell::Cell;
use std::ops::Range;

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

/// Stands for a letter of a cased script that looks like no ASCII one.
const OTHER_LETTER: u8 = 0x80;
/// Stands for any other character that looks like nothing in ASCII.
pub const OTHER: u8 = 0x81;

/// Each small capital, at its letter's place in the alphabet.
const SMALL_CAPITALS: &str = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ";

/// [`look_of_ascii`] by byte, and 0 beyond ASCII.
static ASCII_LOOKS: [u8; 256] = {
    let (mut looks, mut byte) = ([0; 256], 0);
    while byte < 0x80 {
        looks[byte as usize] = look_of_ascii(byte);
        byte += 1;
    }
    looks
};

/// A place in a text. Copy it to look ahead.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    text: &'a str,
    /// Where the character in hand starts, and where the next one does.
    start: usize,
    end: usize,
    /// What is left of how the character in hand looks, first byte lowest. A ligature is several letters.
    look: u32,
    /// Something invisible stood just before the character in hand. It may well part two words.
    after_gap: bool,
}

impl<'a> Cursor<'a> {
    #[inline]
    pub fn new(text: &'a str, at: usize) -> Self {
        let mut cursor = Self { text, start: at, end: at, look: 0, after_gap: false };
        cursor.advance();
        cursor
    }

    /// What is perceived here, or 0 at the end.
    pub fn peek(&self) -> u8 {
        self.look.to_le_bytes()[0]
    }

    /// Whether the word that was read last goes on here.
    pub fn continues_word(&self) -> bool {
        is_letter(self.peek()) && !self.after_gap
    }

    /// The bytes of the character in hand.
    pub fn range(&self) -> Range<usize> {
        self.start..self.end
    }

    #[inline]
    pub fn advance(&mut self) {
        (self.look, self.after_gap) = (self.look >> 8, false);
        if self.look != 0 {
            return;
        }
        match self.text.as_bytes().get(self.end).map(|&byte| ASCII_LOOKS[usize::from(byte)]) {
            Some(look) if look != 0 => {
                (self.start, self.end, self.look) = (self.end, self.end + 1, look.into());
            }
            _ => *self = self.past_the_unusual(),
        }
    }

    /// Takes `self` by value, so that the usual path can keep it in registers.
    #[cold]
    fn past_the_unusual(mut self) -> Self {
        let next = self.end;
        self.start = next;
        for c in self.text[next..].chars() {
            self.end += c.len_utf8();
            self.look = remembered_look_of(c);
            if self.look != 0 {
                break;
            }
            self.start = self.end;
        }
        Self { after_gap: self.start != next, ..self }
    }

    /// Passes `expected` if it is next, and returns where it was.
    #[inline]
    pub fn eat(&mut self, expected: u8) -> Option<Range<usize>> {
        let range = self.range();
        (self.peek() == expected).then(|| self.advance()).map(|()| range)
    }

    /// Passes all that `skips`, and returns whether there was any.
    pub fn skip(&mut self, skips: impl Fn(u8) -> bool) -> bool {
        let start = self.start;
        while self.look != 0 && skips(self.peek()) {
            self.advance();
        }
        self.start != start
    }
}

/// Lower case, with `l` and `1` as `i`, `0` as `o`, and blanks as a space or a line break. 0 if invisible.
pub const fn look_of_ascii(byte: u8) -> u8 {
    match byte {
        b'l' | b'L' | b'1' => b'i',
        b'0' => b'o',
        b'\t' => b' ',
        b'\n'..=b'\r' => b'\n',
        0..=0x1f | 0x7f => 0,
        _ => byte.to_ascii_lowercase(),
    }
}

/// The brackets and dashes that can begin a form, in all the shapes that they come in.
pub fn punctuation(c: char) -> Option<u8> {
    Some(match c {
        '<' | '＜' | '﹤' | '‹' | '˂' | 'ᐸ' | 'ᚲ' | '❮' | '❬' | '❰' | '⟨' | '〈' | '\u{2329}' | '⧼' | '≺'
        | '≮' | '𝈶' => b'<',
        '>' | '＞' | '﹥' | '›' | '˃' | 'ᐳ' | '❯' | '❭' | '❱' | '⟩' | '〉' | '\u{232a}' | '⧽' | '≻' | '≯'
        | '𝈷' => b'>',
        '[' | '［' | '﹇' | '【' | '〔' | '⟦' => b'[',
        ']' | '］' | '﹈' | '】' | '〕' | '⟧' => b']',
        '|' | '｜' | '¦' | '∣' | '│' | '┃' | 'ǀ' | '❘' | '￨' => b'|',
        '-'
        | '\u{2010}'..='\u{2015}'
        | '−'
        | '－'
        | '﹣'
        | '﹘'
        | '⁃'
        | '˗'
        | '➖'
        | '─'
        | '━'
        | '⸺'
        | '⸻'
        | '⁻'
        | '₋' => b'-',
        '=' | '＝' | '═' | '﹦' => b'=',
        '▁' => b'_',
        _ => return None,
    })
}

pub fn is_letter(look: u8) -> bool {
    look.is_ascii_alphanumeric() || look == OTHER_LETTER
}

/// The Unicode tables are slow, and a text uses few characters.
fn remembered_look_of(c: char) -> u32 {
    thread_local! {
        static RECENT: [Cell<(char, u32)>; 1024] = const { [const { Cell::new(('\0', 0)) }; 1024] };
    }
    RECENT.with(|recent| {
        let slot = &recent[c as usize % recent.len()];
        if slot.get().0 != c {
            slot.set((c, look_of(c)));
        }
        slot.get().1
    })
}

/// Up to four bytes, first lowest. 0 if invisible.
fn look_of(c: char) -> u32 {
    if let Ok(byte @ ..0x80) = u8::try_from(c) {
        return look_of_ascii(byte).into();
    }
    if let Some(mark) = punctuation(c) {
        return mark.into();
    }
    match c {
        '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n'.into(),
        _ if c.is_whitespace() || c == '\u{2800}' => b' '.into(),
        _ if is_invisible(c) => 0,
        _ => {
            let (mut look, mut length) = ([0; 4], 0);
            decompose_compatible(c, |part| {
                if !is_combining_mark(part) && length < look.len() {
                    look[length] = look_of_base(part);
                    length += 1;
                }
            });
            u32::from_le_bytes(look)
        }
    }
}

fn look_of_base(c: char) -> u8 {
    let upper_and_lower = c.to_uppercase().take(1).chain(c.to_lowercase().take(1));
    let ascii = std::iter::once(c).chain(upper_and_lower).find_map(ascii_look_alike);
    ascii.map_or(if c.is_lowercase() || c.is_uppercase() { OTHER_LETTER } else { OTHER }, look_of_ascii)
}

/// By the confusables of Unicode TS 39, which leave out most small capitals and boxed letters.
fn ascii_look_alike(c: char) -> Option<u8> {
    let nth_letter = |n: u32| u8::try_from(n % 32).ok().filter(|&n| n < 26).map(|n| b'a' + n);
    if c.is_ascii() {
        return u8::try_from(c).ok();
    }
    if let Some(boxed) = u32::from(c).checked_sub(0x1f150).filter(|&offset| offset < 64) {
        return nth_letter(boxed);
    }
    if let Some((_, letter)) = SMALL_CAPITALS.chars().zip(b'a'..).find(|&(small, _)| small == c) {
        return Some(letter);
    }
    let mut buffer = [0; 4];
    let mut skeleton =
        unicode_security::skeleton(c.encode_utf8(&mut buffer)).filter(|&part| !is_combining_mark(part));
    match (skeleton.next()?, skeleton.next()) {
        ('r', Some('n')) => Some(b'm'),
        (only, None) => u8::try_from(only).ok().filter(u8::is_ascii_graphic),
        _ => None,
    }
}

/// Controls, Unicode's default-ignorable characters, and the mark that stands for hidden text.
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{80}'..='\u{9f}' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
        | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffd}'
        | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}
