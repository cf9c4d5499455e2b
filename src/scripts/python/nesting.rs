//! A bound on the depth of a syntax tree, found before the tree is built.
//!
//! The parser takes memory in proportion to the depth, and dropping a tree recurses through it.

use ruff_python_ast::token::TokenKind as Token;
use ruff_python_parser::{Mode, lexer};

const MOST_DEPTH: usize = 500;

/// What is open between one pair of brackets.
#[derive(Clone, Copy, Default)]
struct Level {
    /// The depth of the levels around this one.
    base: usize,
    /// Each operator since the last comma may add a level to the tree.
    operators: usize,
    /// Those that a comma does not close, as `lambda`.
    lasting: usize,
    deepest: usize,
}

pub fn is_too_deep(code: &str) -> bool {
    if code.len() <= MOST_DEPTH {
        return false;
    }
    let mut lexer = lexer::lex(code, Mode::Module);
    let (mut level, mut outer, mut indents) = (Level::default(), Vec::new(), 0_usize);
    loop {
        match lexer.next_token() {
            Token::EndOfFile => return false,
            Token::Indent => indents += 2,
            Token::Dedent => indents = indents.saturating_sub(2),
            Token::Lpar | Token::Lsqb | Token::Lbrace => {
                outer.push(level);
                level = Level { base: level.base + level.operators + 1, ..Level::default() };
            }
            Token::Rpar | Token::Rsqb | Token::Rbrace => {
                let inner = level.deepest;
                level = outer.pop().unwrap_or(level);
                level.operators = level.operators.max(inner) + 1;
            }
            Token::Newline | Token::Semi if outer.is_empty() => level = Level::default(),
            Token::Comma => level.operators = level.lasting,
            token
                if matches!(token, Token::Lambda | Token::Yield)
                    || (token == Token::Colon && outer.is_empty()) =>
            {
                level.lasting += 1;
                level.operators += 1;
            }
            token => level.operators += usize::from(token.is_operator() || token.is_keyword()),
        }
        level.deepest = level.deepest.max(level.operators);
        if indents + level.base + level.operators > MOST_DEPTH {
            return true;
        }
    }
}
