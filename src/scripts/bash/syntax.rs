//! The syntax tree of a shell script, with only what the walk needs.

use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

pub type Script = Vec<Statement>;

pub struct Statement {
    /// Joined by `&&` or `||`, so that only the first is sure to run.
    pub pipelines: Vec<Pipeline>,
    pub background: bool,
}

pub struct Pipeline {
    pub commands: Vec<Command>,
    pub negated: bool,
}

pub struct Command {
    pub kind: Kind,
    pub redirects: Vec<Redirect>,
    pub span: Range<usize>,
}

pub enum Kind {
    Simple(Simple),
    Group(Script),
    Subshell(Script),
    If {
        arms: Vec<(Script, Script)>,
        otherwise: Script,
    },
    While {
        goes_on_if: bool,
        condition: Script,
        body: Script,
    },
    /// Without `items`, it goes through the arguments.
    For {
        name: String,
        items: Option<Vec<Word>>,
        body: Script,
    },
    /// `for ((…; …; …))`.
    Counted {
        header: Word,
        body: Script,
    },
    Case {
        subject: Word,
        arms: Vec<(Vec<Word>, Script)>,
    },
    /// `[[ … ]]`.
    Test(Vec<Word>),
    /// `(( … ))`.
    Arithmetic(Word),
    Function {
        name: String,
        body: Rc<Command>,
    },
}

#[derive(Default)]
pub struct Simple {
    /// Those before the command's name, and those that it declares, as `local` does.
    pub assignments: Vec<Assignment>,
    pub words: Vec<Word>,
}

pub struct Assignment {
    pub name: String,
    pub index: Option<Word>,
    pub append: bool,
    pub value: Assigned,
}

pub enum Assigned {
    Scalar(Word),
    Array(Vec<Word>),
}

pub struct Redirect {
    pub descriptor: Option<u32>,
    pub kind: Redirection,
}

pub enum Redirection {
    From(Word),
    To {
        file: Word,
        append: bool,
    },
    /// `>&` or `<&`.
    Duplicate(Word),
    HereString(Word),
    /// Filled in when the parser reaches the end of the line.
    HereDocument(Rc<OnceCell<Word>>),
}

pub type Word = Vec<Part>;

pub enum Part {
    Bare(String),
    Quoted(String),
    Double(Word),
    Parameter(Box<Parameter>),
    Substitution(Script),
    /// Code that the shell parses only when it comes to run it.
    Backticks(String),
    /// `<( … )`, which is `readable`, or `>( … )`.
    Process {
        script: Script,
        readable: bool,
    },
    Arithmetic(Word),
}

/// `${<prefix><name>[<index>]<operator><operand>}`.
#[derive(Default)]
pub struct Parameter {
    pub prefix: Option<char>,
    pub name: String,
    pub index: Option<Word>,
    pub operator: &'static str,
    pub operand: Word,
}

/// The text of a word that has no quotes or expansions.
pub fn bare(word: &[Part]) -> Option<&str> {
    if let [Part::Bare(text)] = word { Some(text) } else { None }
}

pub fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}
