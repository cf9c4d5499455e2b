//! A string as far as it is known before the script runs, and where it came from.

/// Stands for a stretch of text that is not known.
pub const HOLE: char = '\u{fffc}';

/// Longer text is cut, and ends in a hole.
const LONGEST: usize = 512 << 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    chars: String,
    pub taint: Taint,
    /// How many bytes the holes are known to stand for.
    pub bulk: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Taint {
    pub secrecy: Secrecy,
    /// It came from the network, or through a pipe that is dressed as a file.
    pub foreign: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Secrecy {
    #[default]
    None,
    /// The whole environment, from which a filter may still pick what is harmless.
    Environment,
    Secret,
}

impl Taint {
    pub const NONE: Self = Self { secrecy: Secrecy::None, foreign: false };
    pub const SECRET: Self = Self { secrecy: Secrecy::Secret, foreign: false };
    pub const ENVIRONMENT: Self = Self { secrecy: Secrecy::Environment, foreign: false };
    pub const FOREIGN: Self = Self { secrecy: Secrecy::None, foreign: true };

    pub fn and(self, other: Self) -> Self {
        Self { secrecy: self.secrecy.max(other.secrecy), foreign: self.foreign || other.foreign }
    }
}

impl Text {
    pub fn unknown() -> Self {
        Self::tainted(Taint::default())
    }

    pub fn tainted(taint: Taint) -> Self {
        Self { chars: HOLE.into(), taint, bulk: 0 }
    }

    pub fn empty(taint: Taint) -> Self {
        Self { taint, ..Self::default() }
    }

    /// So many unknown bytes.
    pub fn filler(bulk: u64) -> Self {
        Self { bulk, ..Self::unknown() }
    }

    pub fn as_str(&self) -> &str {
        &self.chars
    }

    pub fn known(&self) -> Option<&str> {
        (!self.chars.contains(HOLE)).then_some(&self.chars)
    }

    pub fn size(&self) -> u64 {
        self.bulk.saturating_add(self.chars.len() as u64)
    }

    /// Other characters from the same source.
    pub fn with(&self, chars: impl Into<String>) -> Self {
        Self { chars: chars.into(), taint: self.taint, bulk: self.bulk }
    }

    /// What an operation that is not followed makes of this.
    pub fn blurred(&self) -> Self {
        Self { bulk: self.size(), ..Self::tainted(self.taint) }
    }

    pub fn push_str(&mut self, chars: &str) {
        if self.chars.len() + chars.len() <= LONGEST {
            self.chars.push_str(chars);
        } else {
            self.bulk = self.bulk.saturating_add(chars.len() as u64);
            if !self.chars.ends_with(HOLE) {
                self.chars.push(HOLE);
            }
        }
    }

    pub fn push(&mut self, other: &Self) {
        self.push_str(&other.chars);
        self.taint = self.taint.and(other.taint);
        self.bulk = self.bulk.saturating_add(other.bulk);
    }

    pub fn followed_by(mut self, chars: &str) -> Self {
        self.push_str(chars);
        self
    }

    pub fn join<'a>(texts: impl IntoIterator<Item = &'a Self>, between: &str) -> Self {
        let mut joined = Self::default();
        for (at, text) in texts.into_iter().enumerate() {
            joined.push_str(if at == 0 { "" } else { between });
            joined.push(text);
        }
        joined
    }

    /// With every `from` made `to`. The result is bounded, as all text is.
    pub fn replace(&self, from: &str, to: &Self) -> Self {
        let mut replaced = self.with("");
        for (at, piece) in self.chars.split(from).enumerate() {
            if at > 0 {
                replaced.push(to);
            }
            replaced.push_str(piece);
        }
        replaced
    }

    /// This as a path, and `name` in it. An absolute `name` stands alone.
    pub fn child(&self, name: &Self) -> Self {
        if name.chars.starts_with('/') || self.chars.is_empty() {
            return name.clone();
        }
        Self::join([self, name], if self.chars.ends_with('/') { "" } else { "/" })
    }

    pub fn file_name(&self) -> &str {
        self.chars.trim_end_matches('/').rsplit('/').next().unwrap_or_default()
    }

    pub fn parent(&self) -> Self {
        match self.chars.trim_end_matches('/').rsplit_once('/') {
            _ if self.file_name().contains(HOLE) => self.blurred(),
            Some(("", _)) => self.with("/"),
            Some((parent, _)) => self.with(parent),
            None => self.with(if self.chars == "~" { "/home" } else { "." }),
        }
    }

    pub fn decode_base64(&self) -> Self {
        use base64::Engine;
        let digits = self.chars.chars().filter(|&c| !c.is_ascii_whitespace() && c != '=');
        let digits = digits.collect::<String>().replace('-', "+").replace('_', "/");
        self.decoded(base64::engine::general_purpose::STANDARD_NO_PAD.decode(digits).ok())
    }

    pub fn decode_hex(&self) -> Self {
        self.decoded(hex::decode(self.chars.split_ascii_whitespace().collect::<String>()).ok())
    }

    fn decoded(&self, bytes: Option<Vec<u8>>) -> Self {
        bytes.and_then(|bytes| String::from_utf8(bytes).ok()).map_or_else(|| self.blurred(), |s| self.with(s))
    }

    /// With the backslash escapes of `$'…'`, `printf` and `echo -e` resolved.
    pub fn unescaped(&self) -> Self {
        let (mut plain, mut rest) = (String::new(), self.as_str());
        while let Some((before, escape)) = rest.split_once('\\') {
            plain.push_str(before);
            let (skip, radix, most) = match escape.as_bytes().first() {
                Some(b'x') => (1, 16, 2),
                Some(b'u') => (1, 16, 4),
                Some(b'U') => (1, 16, 8),
                _ => (0, 8, 3),
            };
            let digits = escape[skip..].chars().take(most).take_while(|c| c.is_digit(radix)).count();
            let code = u32::from_str_radix(&escape[skip..skip + digits], radix).ok();
            let (c, used) = match (code, escape.chars().next()) {
                // Shells differ on what NUL, a wrapped octal and a control escape do.
                (Some(code), _) if code == 0 || (radix == 8 && code > 0x7f) => (HOLE, skip + digits),
                (Some(code), _) => (char::from_u32(code).unwrap_or(HOLE), skip + digits),
                (_, Some('c')) => (HOLE, 1),
                (_, Some('n')) => ('\n', 1),
                (_, Some('t')) => ('\t', 1),
                (_, Some('r')) => ('\r', 1),
                (_, Some(c @ ('\\' | '\'' | '"'))) => (c, 1),
                _ => ('\\', 0),
            };
            plain.push(c);
            rest = &escape[used..];
        }
        self.with(plain + rest)
    }
}

impl<S: Into<String>> From<S> for Text {
    fn from(chars: S) -> Self {
        Self { chars: chars.into(), ..Self::default() }
    }
}

impl std::fmt::Display for Text {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.taint.secrecy {
            Secrecy::None => f.write_str(
                &self.chars[..self.chars.floor_char_boundary(4096)].replace(HOLE, "…").replace(is_mark, ""),
            ),
            _ => f.write_str("…"),
        }
    }
}

/// The noncharacters by which the analysis marks text for itself.
fn is_mark(c: char) -> bool {
    ('\u{fdd0}'..='\u{fdef}').contains(&c)
}
