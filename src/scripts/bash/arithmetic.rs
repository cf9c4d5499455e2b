//! Shell arithmetic, as far as sizes, delays and the bounds of loops need it.

use super::syntax::is_name_char;

/// A longer expression is taken as unknown, which also bounds the recursion.
const LONGEST: usize = 200;

/// From the loosest to the tightest. Within a level, longer operators come first.
const LEVELS: [&[&str]; 6] =
    [&["==", "!="], &["<=", ">=", "<", ">"], &["<<"], &["+", "-"], &["*", "/", "%"], &["**"]];

pub type Lookup<'a> = &'a mut dyn FnMut(&str) -> Option<i64>;

pub fn evaluate(expression: &str, lookup: Lookup<'_>) -> Option<i64> {
    let mut rest = Some(expression).filter(|text| text.len() <= LONGEST && assigned(text).is_empty())?;
    binary(&mut rest, 0, lookup).filter(|_| rest.trim().is_empty())
}

/// The variables that `expression` may assign.
pub fn assigned(expression: &str) -> Vec<&str> {
    let comparisons: usize =
        ["==", "!=", "<=", ">="].iter().map(|operator| expression.matches(operator).count()).sum();
    let assigns = expression.matches('=').count() > comparisons + expression.matches("==").count();
    if !assigns && !expression.contains("++") && !expression.contains("--") {
        return Vec::new();
    }
    let is_name = |word: &&str| word.starts_with(|c: char| !c.is_ascii_digit());
    expression.split(|c| !is_name_char(c)).filter(is_name).collect()
}

/// How often `for ((header))` goes round: `u64::MAX` if its condition always holds.
pub fn rounds(header: &str, lookup: Lookup<'_>) -> Option<u64> {
    let condition = header.split(';').nth(1)?.trim();
    if condition.is_empty() || evaluate(condition, &mut |_| None).is_some_and(|value| value != 0) {
        return Some(u64::MAX);
    }
    let bound = condition.split_once('<')?.1.trim_start_matches('=');
    evaluate(bound, lookup)?.try_into().ok().filter(|_| header.contains("++"))
}

fn binary(rest: &mut &str, level: usize, lookup: Lookup<'_>) -> Option<i64> {
    let Some(operators) = LEVELS.get(level) else { return operand(rest, lookup) };
    let mut left = binary(rest, level + 1, lookup)?;
    while let Some(operator) = operators.iter().find(|operator| rest.trim_start().starts_with(**operator)) {
        *rest = &rest.trim_start()[operator.len()..];
        let right = binary(rest, level + 1, lookup)?;
        left = match *operator {
            "+" => left.checked_add(right)?,
            "-" => left.checked_sub(right)?,
            "*" => left.checked_mul(right)?,
            "/" => left.checked_div(right)?,
            "%" => left.checked_rem(right)?,
            "**" => left.checked_pow(right.try_into().ok()?)?,
            "<<" => left.checked_shl(right.try_into().ok()?)?,
            "!=" => (left != right).into(),
            _ => operator
                .contains(['<', '=', '>'][(left.cmp(&right) as i8 + 1).unsigned_abs() as usize])
                .into(),
        };
    }
    Some(left)
}

fn operand(rest: &mut &str, lookup: Lookup<'_>) -> Option<i64> {
    *rest = rest.trim_start();
    if let Some(inner) = rest.strip_prefix('(') {
        *rest = inner;
        let value = binary(rest, 0, lookup)?;
        *rest = rest.trim_start().strip_prefix(')')?;
        return Some(value);
    }
    let (word, after) = rest.split_at(rest.find(|c| !is_name_char(c)).unwrap_or(rest.len()));
    *rest = after;
    word.parse().ok().or_else(|| lookup(Some(word).filter(|word| !word.is_empty())?))
}
